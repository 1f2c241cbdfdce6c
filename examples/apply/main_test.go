package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/podplacement/podplacement/internal/testing/sample"
)

func apply(stdin string, args ...string) (stdout, stderr string, err error) {
	var out, warnings strings.Builder
	err = run(args, strings.NewReader(stdin), &out, &warnings)
	return out.String(), warnings.String(), err
}

func write(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(sample.Expand(text)), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func read(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestShippedFiles(t *testing.T) {
	want := read(t, "testdata/result.yaml")
	for _, manifest := range []string{"testdata/app.yaml", "testdata/result.yaml"} {
		got, warnings, err := apply("", "-p", "testdata/pool.yaml", manifest)
		if diff := cmp.Diff(want, got); err != nil || warnings != "" || diff != "" {
			t.Errorf("%s: %v %s\n%s", manifest, err, warnings, diff)
		}
	}
}

const pod = "apiVersion: v1\nkind: Pod\nmetadata: {name: web}\nspec:\n  containers: []\n"

func TestLayersApplyInOrder(t *testing.T) {
	got, _, err := apply("nodeSelector: {a: on}", "-p", write(t, "first.yaml", "nodeSelector: {a: 1, b: 1.10}"), "-p", "-", write(t, "pod.yaml", pod))
	if diff := cmp.Diff(pod+"  nodeSelector:\n    a: \"on\"\n    b: \"1.10\"\n", got); err != nil || diff != "" {
		t.Errorf("%v\n%s", err, diff)
	}
}

func TestWarnings(t *testing.T) {
	for name, c := range map[string]struct{ layer, manifest, want string }{
		"no workload": {
			manifest: "apiVersion: v1\nkind: Service\n",
			want:     "warning: standard input: found no workload",
		},
		"empty": {want: "found no workload"},
		"other group": {
			manifest: "apiVersion: extensions/v1beta1\nkind: Deployment\n",
			want:     `Deployment "": left as it is`,
		},
		"no pod labels": {
			layer:    read(t, "testdata/pool.yaml"),
			manifest: pod,
			want:     `Pod "web": has no pod labels`,
		},
		"in the layer": {
			layer:    "nodeSelector: {beta.kubernetes.io/os: linux}",
			manifest: pod,
			want:     "layer.yaml: nodeSelector[beta.kubernetes.io/os]: ",
		},
		"against a pod": {
			layer:    sample.Required("a In x"),
			manifest: pod + "  nodeSelector: {a: z}\n",
			want:     `no node can satisfy both this and standard input: line 1: Pod "web": nodeSelector[a]`,
		},
	} {
		_, warnings, err := apply(c.manifest, "-p", write(t, "layer.yaml", c.layer), "-")
		if err != nil || !strings.Contains(warnings, c.want) {
			t.Errorf("%s: got %q, %v; want %q", name, warnings, err, c.want)
		}
	}
}

func TestBadInput(t *testing.T) {
	layer := func(text string) string { return write(t, "layer.yaml", text) }
	many := func(key string) string {
		terms := make([]string, 40)
		for i := range terms {
			terms[i] = fmt.Sprint(key, i, " Exists")
		}
		return sample.Required(terms...)
	}
	for name, c := range map[string]struct {
		args        []string
		stdin, want string
	}{
		"no layer":     {args: []string{"-"}, stdin: pod, want: "usage:"},
		"no manifest":  {args: []string{"-p", layer("")}, stdin: pod, want: "usage:"},
		"stdin twice":  {args: []string{"-p", "-", "-"}, stdin: pod, want: "only once"},
		"missing file": {args: []string{"-p", "absent.yaml", "-"}, stdin: pod, want: "absent.yaml"},
		"unknown key": {
			args:  []string{"-p", layer("nodeName: a"), "-"},
			stdin: pod,
			want:  `layer.yaml: line 1: unknown key "nodeName"`,
		},
		"invalid layer": {
			args:  []string{"-p", layer("tolerations: [{}]"), "-"},
			stdin: pod,
			want:  "layer.yaml: tolerations[0].key: Required value",
		},
		"contradiction": {
			args:  []string{"-p", layer("nodeSelector: {a: x}"), "-p", layer(sample.Required("a In z")), "-"},
			stdin: pod,
			want:  "layer.yaml: dropInherited",
		},
		"bad later pod": {
			args:  []string{"-p", layer("nodeSelector: {a: x}"), "-"},
			stdin: pod + "---\n" + pod + "  nodeSelector: {b: on}",
			want:  `standard input: line 7: Pod "web": spec.nodeSelector: found a bool`,
		},
		"too many terms": {
			args:  []string{"-p", layer(many("a")), "-"},
			stdin: pod + "  " + sample.Expand(many("b")),
			want:  "limit of 1024",
		},
	} {
		if out, _, err := apply(c.stdin, c.args...); out != "" || err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: printed %q with the error %v; want %q", name, out, err, c.want)
		}
	}
}
