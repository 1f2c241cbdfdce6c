package manifest_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/podplacement/podplacement/internal/manifest"
)

const nested = `# a comment
apiVersion: v1
kind: Service
metadata: {name: a}
---
---
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {generateName: b-}}
- apiVersion: v1
  kind: PodList
  items:
  - {metadata: {name: c}}
`

func TestListsAreFlattened(t *testing.T) {
	f, err := manifest.Parse([]byte(nested), 1<<20)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, obj := range f.Objects {
		got = append(got, fmt.Sprint(obj.Line, " ", obj))
	}
	if diff := cmp.Diff([]string{`2 Service "a"`, `10 Pod "b-"`, `14 Pod "c"`}, got); diff != "" {
		t.Error(diff)
	}
	f.Objects[2].SetName("d")
	out, err := f.Bytes()
	if diff := cmp.Diff(strings.Replace(nested, "name: c", "name: d", 1), string(out)); err != nil || diff != "" {
		t.Errorf("%v\n%s", err, diff)
	}
}

func TestErrors(t *testing.T) {
	for text, want := range map[string]string{
		"just text":      "line 1: not a Kubernetes object",
		"apiVersion: v1": "line 1: kind: required",
		"{apiVersion: v1, kind: List, items: [{}]}": "kind: required",
		"kind: Pod":                                `line 1: Pod "": apiVersion: required`,
		"{apiVersion: v1, kind: List, items: 1}":   "items: must be a list",
		"apiVersion: v1\nkind: List\nitems:\n- ~":  "line 4: not a Kubernetes object",
		"apiVersion: v1\nkind: Pod\napiVersion: v": `line 3: key "apiVersion" repeats line 1`,
		strings.Repeat("#", 2<<20):                 "larger than the limit of 1 MiB",
	} {
		if _, err := manifest.Parse([]byte(text), 1<<20); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.50q: got %v, want an error with %q", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(nested)
	f.Add(`{"apiVersion": "v1", "kind": "Pod"}`)
	f.Fuzz(func(t *testing.T, text string) {
		file, err := manifest.Parse([]byte(text), 1<<20)
		if err != nil {
			return
		}
		if out, err := file.Bytes(); err != nil || string(out) != text {
			t.Fatalf("an unchanged file became %q: %v", out, err)
		}
	})
}
