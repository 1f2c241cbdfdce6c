package printable_test

import (
	"strings"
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

func TestList(t *testing.T) {
	tests := []struct {
		names []string
		want  string
	}{
		{names: nil, want: ""},
		{names: []string{"a", "b", "c"}, want: "a, b, c"},
		{names: []string{"a", "b", "c", "d", "e"}, want: "a, b, c and 2 more"},
		{names: []string{"a\nb"}, want: `a\nb`},
		{names: []string{strings.Repeat("a", 300), "b", "c", "d"}, want: strings.Repeat("a", 240) + "... and 1 more"},
	}
	for _, test := range tests {
		if got := printable.List(test.names); got != test.want {
			t.Errorf("List(%q) = %q, want %q", test.names, got, test.want)
		}
	}
}
