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

func TestItemsWithNoKind(t *testing.T) {
	const definition = "{metadata: {name: a}, spec: {group: g, names: {}%s}}"
	for name, c := range map[string]struct{ text, want string }{
		"a typed list":     {text: "{apiVersion: apps/v1, kind: DeploymentList, items: [{}]}", want: "apps/v1, Kind=Deployment"},
		"CRDs in a List":   {text: "{apiVersion: v1, kind: List, items: [" + fmt.Sprintf(definition, "") + "]}", want: "apiextensions.k8s.io/v1, Kind=CustomResourceDefinition"},
		"an array of CRDs": {text: "[" + fmt.Sprintf(definition, ", version: v1") + "]", want: "apiextensions.k8s.io/v1beta1, Kind=CustomResourceDefinition"},
	} {
		f, err := manifest.Parse([]byte(c.text), 1<<20)
		if err != nil || len(f.Objects) != 1 || f.Objects[0].GroupVersionKind().String() != c.want {
			t.Errorf("%s: got %v, %v", name, f.Objects, err)
		}
	}
}

func TestErrors(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{text: "just text", want: "line 1: not a Kubernetes object"},
		{text: "apiVersion: v1", want: "line 1: kind: required"},
		{text: "{apiVersion: v1, kind: List, items: [{}]}", want: "kind: required"},
		{text: "kind: Pod", want: `line 1: Pod "": apiVersion: required`},
		{text: "{apiVersion: v1, kind: List, items: 1}", want: "items: must be a list"},
		{text: "apiVersion: v1\nkind: List\nitems:\n- ~", want: "line 4: not a Kubernetes object"},
		{text: "apiVersion: v1\nkind: Pod\napiVersion: v", want: `line 3: key "apiVersion" repeats line 1`},
		{text: "apiVersion: v1: Pod\nkind: Pod", want: "invalid YAML: line 1: mapping values"},
		{text: "\ufeff\tapiVersion: v1", want: "invalid YAML: line 1: "},
		{text: "a: 1\nb: *c", want: "invalid YAML from line 1 on: unknown anchor"},
		{text: "[" + strings.Repeat("a,", 1_000_000) + "]", want: "too many values"},
		{text: strings.Repeat("a", 5<<20), want: "larger than the limit of 4 MiB"},
	} {
		if _, err := manifest.Parse([]byte(c.text), 4<<20); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.50q: got %v, want an error with %q", c.text, err, c.want)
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
