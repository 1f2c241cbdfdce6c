package printable_test

import (
	"testing"

	"github.com/podplacement/podplacement/internal/printable"
)

func TestString(t *testing.T) {
	for in, want := range map[string]string{
		`zoné "a" 100%`: `zoné "a" 100%`,
		"a\nb\x1b[2J":   `a\nb\x1b[2J`,
		"a\u202eb":      `a\u202eb`,
	} {
		if got := printable.String(in); got != want {
			t.Errorf("String(%q) = %q, want %q", in, got, want)
		}
	}
}
