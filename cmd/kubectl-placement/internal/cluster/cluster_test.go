package cluster

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/yaml"

	"github.com/podplacement/podplacement/internal/testing/dumptest"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// large returns a dump that is read item by item.
func large(t testing.TB) string {
	var text bytes.Buffer
	must(t, dumptest.Write(&text, dumptest.Cluster(10), "  "))
	return text.String()
}

func read(text string) (*Dump, error) {
	d := &Dump{Kinds: Kinds}
	return d, d.Read(strings.NewReader(text))
}

func TestALargeDumpReadsTheSameInAnyForm(t *testing.T) {
	text := large(t)
	asYAML, err := yaml.JSONToYAML([]byte(text))
	must(t, err)
	var typed, lines strings.Builder
	for _, kind := range []string{"Node", "Pod"} {
		var items []runtime.Object
		for obj := range dumptest.Cluster(10) {
			if obj.GetObjectKind().GroupVersionKind().Kind == kind {
				line, err := json.Marshal(obj)
				must(t, err)
				fmt.Fprintf(&lines, "%s\n", line)
				obj.GetObjectKind().SetGroupVersionKind(schema.GroupVersionKind{})
				items = append(items, obj)
			}
		}
		list, err := json.Marshal(items)
		must(t, err)
		fmt.Fprintf(&typed, `{"kind":"%sList","apiVersion":"v1","metadata":{},"items":%s}`, kind, list)
	}
	want, err := read(text)
	must(t, err)
	if len(All[*corev1.Node](want)) != 10 || len(All[*corev1.Pod](want)) != 300 {
		t.Fatalf("read %d objects", len(want.Objects))
	}
	for name, form := range map[string]string{"YAML": string(asYAML), "typed lists": typed.String(), "JSON lines": lines.String()} {
		got, err := read(form)
		must(t, err)
		if !slices.EqualFunc(want.Objects, got.Objects, func(a, b Object) bool { return equality.Semantic.DeepEqual(a, b) }) {
			t.Errorf("%s:\n%s", name, cmp.Diff(want.Objects, got.Objects))
		}
	}
}

func TestAFaultInALargeDumpHasItsLine(t *testing.T) {
	text := large(t)
	name := strings.Index(text, `"name": "app-0-250"`)
	line := 1 + strings.Count(text[:strings.LastIndex(text[:name], "\n{")+1], "\n")
	for _, c := range []struct{ old, new, want string }{
		{`"200m"`, `"1e-999999999"`, `quantity "1e-999999999": the exponent has more than three digits`},
		{`"200m"`, `"2 cores"`, "quantities must match"},
		{`"t0"`, `0`, "metadata.labels: found a number where text belongs"},
	} {
		_, err := read(text[:name] + strings.Replace(text[name:], c.old, c.new, 1))
		if want := fmt.Sprintf(`line %d: Pod "app-0-250": %s`, line, c.want); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if _, err := read(strings.Replace(text, `"name": "app-0-250"`, `"name": "app-0-1"`, 1)); err == nil || !strings.Contains(err.Error(), "is listed twice") {
		t.Errorf("got %v", err)
	}
	if _, err := read(text[:name]); err == nil {
		t.Error("a dump that was cut short was read")
	}
}

func TestMayHaveHugeExponent(t *testing.T) {
	for word, want := range map[string]bool{"1e9999": true, "-.5E-12345": true, "e1234": true, "1e999": false, "a1e9999": false, "12e45678-0000": false, "123456": false} {
		for padding := range 4 {
			if text := strings.Repeat(" ", padding) + `["1", "` + word + `"]`; mayHaveHugeExponent([]byte(text)) != want {
				t.Errorf("%s: want %t", text, want)
			}
		}
	}
}

func TestALaterFileReplacesAnObject(t *testing.T) {
	d, err := read("{apiVersion: v1, kind: Node, metadata: {name: a}}")
	must(t, err)
	must(t, d.Read(strings.NewReader("{apiVersion: v1, kind: Node, metadata: {name: a}, spec: {unschedulable: true}}")))
	if nodes := All[*corev1.Node](d); len(nodes) != 1 || !nodes[0].Spec.Unschedulable {
		t.Errorf("got %v", nodes)
	}
}

func TestTooManyObjects(t *testing.T) {
	defer func(usual int) { maxObjects = usual }(maxObjects)
	maxObjects = 200
	if _, err := read(large(t)); err == nil || !strings.Contains(err.Error(), "more than the limit of 200 objects") {
		t.Errorf("got %v", err)
	}
}
