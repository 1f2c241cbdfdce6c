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
		{from: "Limit = 3", to: "Limit = 4", breaks: true},
		{from: "Limit = 3", to: "Limit int = 3", breaks: true},
		{from: "const Name", to: "var Name", breaks: true},
		{from: "Default Point", to: "Default *Point", breaks: true},
		{from: "func Map", to: "func mapped", breaks: true},
		{from: "T any", to: "T comparable", breaks: true},
		{from: "...Option", to: "[]Option", breaks: true},
		{from: "X int", to: "X int32", breaks: true},
		{from: `\"x\"`, to: `\"y\"`, breaks: true},
		{from: "hidden int", to: "hidden []int", breaks: true},
		{from: "Depth int", to: "depth int", breaks: true},
		{from: "Promoted", to: "promoted", breaks: true},
		{from: "(Point) Value", to: "(*Point) Value", breaks: true},
		{from: "(n int", to: "(n uint", breaks: true},
		{from: "A() }", to: "A(); B() }", breaks: true},
		{from: "A() }", to: "A(); b() }", breaks: true},
		{from: "Alias = int", to: "Alias int", breaks: true},
		{from: "(n int", to: "(count int"},
		{from: "hidden int", to: "Y string"},
		{from: "options", to: "settings"},
		{from: "(*Point) Pointer", to: "(Point) Pointer"},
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
