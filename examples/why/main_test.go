package main

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/yaml"
)

var update = flag.Bool("update", false, "rewrite the golden files")

const (
	dump = "testdata/cluster.yaml"
	app  = "testdata/app.yaml"
)

// why runs the command, and returns its status and all that it printed.
func why(stdin string, args ...string) (int, string) {
	var out bytes.Buffer
	status, err := run(args, strings.NewReader(stdin), &out, &out)
	if err != nil {
		fmt.Fprintln(&out, err)
	}
	return status, out.String()
}

func read(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestGolden(t *testing.T) {
	asJSON, err := yaml.YAMLToJSON([]byte(read(t, dump)))
	if err != nil {
		t.Fatal(err)
	}
	for _, tt := range []struct {
		golden string
		args   []string
		status int
	}{
		{"app.txt", []string{dump, app}, someDoNotFit},
		{"app.txt", []string{"-", app}, someDoNotFit},
		{"ci.txt", []string{"-p", "testdata/ci.yaml", dump, app}, allFit},
	} {
		status, got := why(string(asJSON), tt.args...)
		golden := filepath.Join("testdata", tt.golden)
		if *update {
			if err := os.WriteFile(golden, []byte(got), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if diff := cmp.Diff(read(t, golden), got); diff != "" || status != tt.status {
			t.Errorf("%v: status %d, want %d\n%s", tt.args, status, tt.status, diff)
		}
	}
}

func TestMessages(t *testing.T) {
	const node = "{apiVersion: v1, kind: Node, metadata: {name: a}}\n"
	pod := func(spec string) string {
		return "{apiVersion: v1, kind: Pod, metadata: {name: p}, spec: {" + spec + "}}\n"
	}
	workload := func(kind, more, spec string) string {
		return "{apiVersion: apps/v1, kind: " + kind + ", metadata: {name: w, namespace: shop}, spec: {" + more + "template: {metadata: {labels: {app: web}}, spec: {" + spec + "}}}}"
	}
	var many strings.Builder
	for i := range 30 {
		fmt.Fprintf(&many, "---\n{apiVersion: v1, kind: Node, metadata: {name: n%d}, spec: {taints: [{key: k%d, effect: NoSchedule}]}}\n", i, max(i, 4))
	}
	asCluster, asManifest := []string{"-", app}, []string{dump, "-"}
	for name, tt := range map[string]struct {
		args   []string
		stdin  string
		status int
		want   string
	}{
		"help":              {[]string{"-h"}, "", allFit, "usage: why"},
		"one file":          {[]string{app}, "", badInput, "expected any -p layers, and then a cluster and a manifest\nusage:"},
		"stdin twice":       {[]string{"-", "-"}, "", badInput, "standard input can be read only once"},
		"no such file":      {[]string{dump, "missing.yaml"}, "", badInput, "missing.yaml"},
		"swapped files":     {[]string{app, dump}, "", badInput, app + ": has no nodes"},
		"a bad layer":       {[]string{"-p", "-", dump, app}, "nodeSelecter: {}", badInput, "nodeSelecter"},
		"a repeated node":   {asCluster, node + "---\n" + node, badInput, `line 3: Node "a": is listed twice`},
		"a bad node":        {asCluster, "{apiVersion: v1, kind: Node, spec: {unschedulable: maybe}}", badInput, "spec.unschedulable: expected bool"},
		"no pods":           {asCluster, node, someDoNotFit, "has no pods, so every node counts as empty"},
		"other kinds":       {asCluster, node + "---\n{apiVersion: v1, kind: pod}", someDoNotFit, "ignored, as is all that is no v1 Node, Pod or Namespace (1 in all)"},
		"escapes":           {asCluster, `{apiVersion: v1, kind: Node, metadata: {name: "\e[2J\t%s"}}`, someDoNotFit, `  \x1b[2J\t%s  Resource`},
		"a long row":        {asCluster, many.String(), someDoNotFit, "n0 and 4 more"},
		"a long table":      {asCluster, many.String(), someDoNotFit, "and 6 more, with as many causes or more"},
		"no workloads":      {asManifest, "{apiVersion: v1, kind: Service}", badInput, "has no workloads"},
		"a wrong group":     {asManifest, pod("") + "---\n{apiVersion: v1, kind: Deployment}", allFit, "not judged"},
		"a custom workload": {asManifest, pod("") + "---\n{apiVersion: x.io/v1, kind: Set, spec: {jobs: [{containers: []}]}}", allFit, "line 3: Set \"\": not judged"},
		"a nameless node":   {asCluster, "{apiVersion: v1, kind: Node}", badInput, "metadata.name: required"},
		"a huge exponent":   {asManifest, pod("containers: [{resources: {limits: {cpu: '1e-999999999'}}}]"), badInput, "the exponent has more than three digits"},
		"one on a node":     {asCluster, "{apiVersion: v1, kind: Node, status: {capacity: {cpu: '1e-999999999'}}}", badInput, "the exponent has more than three digits"},
		"a commit hash":     {asManifest, pod("containers: [{image: '12e45678'}]"), allFit, "fits on 2 of 6 nodes"},
		"a mistyped field":  {asManifest, pod("nodeSelecter: {a: b}"), allFit, `unknown field "spec.nodeSelecter"`},
		"a bad quantity":    {asManifest, pod("overhead: {cpu: 1 core}"), badInput, `Pod "p": quantities must match`},
		"invalid placement": {asManifest, pod("tolerations: [{operator: Equals, key: k}]"), badInput, "pod spec.tolerations[0].operator"},
		"a daemon":          {asManifest, workload("DaemonSet", "", ""), allFit, "fits on 3 of 6 nodes"},
		"claim templates":   {asManifest, workload("StatefulSet", "volumeClaimTemplates: [{}], ", ""), allFit, "not judged: Volumes"},
		"a new revision": {
			asManifest, workload("Deployment", "", `affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [
				{topologyKey: pool, labelSelector: {matchLabels: {app: web}}, matchLabelKeys: [pod-template-hash]}]}}`), allFit, "fits on 2 of 6 nodes",
		},
	} {
		if status, got := why(tt.stdin, tt.args...); status != tt.status || !strings.Contains(got, tt.want) {
			t.Errorf("%s: got status %d and\n%s\nwant status %d and %q", name, status, got, tt.status, tt.want)
		}
	}
}

// FuzzWhy gives the command any text as its cluster and as its manifest.
func FuzzWhy(f *testing.F) {
	f.Add(read(f, dump))
	f.Add(read(f, app))
	f.Fuzz(func(t *testing.T, text string) {
		for _, args := range [][]string{{"-", app}, {dump, "-"}} {
			_, out := why(text, args...)
			if strings.ContainsFunc(out, func(r rune) bool { return r < ' ' && r != '\n' }) {
				t.Errorf("printed a control character: %q", out)
			}
		}
	})
}
