package generate

import (
	"flag"
	"testing"

	"pgregory.net/rapid"
)

// Check runs a property on a fixed series of cases, unless the command line
// gives rapid another seed or count.
func Check(t *testing.T, property func(t *rapid.T, g *Generator)) {
	t.Helper()
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "2000"} {
		if f := flag.Lookup(name); f.Value.String() == f.DefValue {
			if err := f.Value.Set(value); err != nil {
				t.Fatal(err)
			}
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		property(t, &Generator{intN: func(n int) int { return rapid.IntRange(0, n-1).Draw(t, "choice") }})
	})
}
