// Package api_test holds the root module's exported API against two lists, with
// one symbol a line: released.txt is promised for good, and next.txt has what
// the next release adds.
package api_test

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/util/sets"
)

var update = flag.Bool("update", false, "rewrite next.txt")

func TestAPI(t *testing.T) {
	now, released := symbols(t, "../.."), read(t, "released.txt")
	if released.Len() == 0 {
		t.Fatal("released.txt is empty")
	}
	for _, line := range sets.List(released.Difference(now)) {
		t.Errorf("released, and now gone or changed: %s", line)
	}

	added := sets.List(now.Difference(released))
	if *update {
		must(t, os.WriteFile("next.txt", []byte(strings.Join(append(added, ""), "\n")), 0o644))
	}
	if diff := cmp.Diff(sets.List(read(t, "next.txt")), added); diff != "" {
		t.Errorf("if these are to be kept for good, run `make record-api` (-next.txt +now):\n%s", diff)
	}
}

// Each edit breaks some program, or else none.
func TestBreaksAreCaught(t *testing.T) {
	const before = `package p
		const Limit = 3
		const Name string = "a"
		var Default Point
		func Map[T any](in []T, opts ...Option) (out []T) { return nil }
		type Option func(*options)
		type options struct{}
		type Point struct { X int "json:\"x\""; base; hidden int }
		type base struct{ Depth int }
		func (base) Promoted() {}
		func (Point) Value() {}
		func (*Point) Pointer(n int) {}
		type Open interface{ A() }
		type Alias = int`
	for _, tt := range []struct {
		from, to string
		breaks   bool
	}{
		{"Limit = 3", "Limit = 4", true},
		{"Limit = 3", "Limit int = 3", true},
		{"const Name", "var Name", true},
		{"Default Point", "Default *Point", true},
		{"func Map", "func mapped", true},
		{"T any", "T comparable", true},
		{"...Option", "[]Option", true},
		{"X int", "X int32", true},
		{`\"x\"`, `\"y\"`, true},
		{"hidden int", "hidden []int", true},
		{"Depth int", "depth int", true},
		{"Promoted", "promoted", true},
		{"(Point) Value", "(*Point) Value", true},
		{"(n int", "(n uint", true},
		{"A() }", "A(); B() }", true},
		{"A() }", "A(); b() }", true},
		{"Alias = int", "Alias int", true},
		{"(n int", "(count int", false},
		{"hidden int", "Y string", false},
		{"options", "settings", false},
		{"(*Point) Pointer", "(Point) Pointer", false},
	} {
		lost := describeSource(t, before).Difference(describeSource(t, strings.ReplaceAll(before, tt.from, tt.to)))
		if (lost.Len() > 0) != tt.breaks {
			t.Errorf("changing %q to %q loses %q", tt.from, tt.to, sets.List(lost))
		}
	}
}

func read(t *testing.T, name string) sets.Set[string] {
	data, err := os.ReadFile(name)
	must(t, err)
	return sets.New(slices.DeleteFunc(strings.Split(string(data), "\n"), func(line string) bool { return line == "" })...)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
