//go:build unix

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// standIn writes a kubectl that logs its arguments, runs the cases of a shell
// switch on them, and otherwise lists nothing. It has only the shell's built-ins.
func standIn(t *testing.T, cases string) (dir string) {
	dir = t.TempDir()
	script := `#!/bin/sh
echo "$*" >> "$HOME/log"
case "$*" in
` + cases + `
"config view"*) echo shop ;;
"get nodes"*) echo '{"apiVersion": "v1", "kind": "Node", "metadata": {"name": "a"}}' ;;
*) echo '{"apiVersion": "v1", "kind": "List", "items": []}' ;;
esac
`
	must(t, os.WriteFile(filepath.Join(dir, "kubectl"), []byte(script), 0o700))
	return dir
}

func TestKubectlOnlyReads(t *testing.T) {
	dir := standIn(t, "")
	_, _, stderr := pluginOn(t, dir, "", "why", "deploy/--all", "--context", "prod", "--kubeconfig", filepath.Join(dir, "own"))
	if want := `Deployment "--all" not found in namespace "shop"`; !strings.Contains(stderr, want) {
		t.Errorf("got %s", stderr)
	}
	calls := strings.Split(strings.TrimSpace(read(t, filepath.Join(dir, "log"))), "\n")
	for i, call := range calls {
		if !strings.HasPrefix(call, "get ") && (i > 0 || !strings.HasPrefix(call, "config view ")) || !strings.HasSuffix(call, " --context=prod --kubeconfig="+filepath.Join(dir, "own")) {
			t.Errorf("ran kubectl %s", call)
		}
	}
	if last := calls[len(calls)-1]; !strings.HasPrefix(last, "get deployments.apps/--all --namespace=shop ") {
		t.Errorf("ran kubectl %s", last)
	}
}

func TestAClaimThatDoesNotExist(t *testing.T) {
	const (
		nodes = `"get nodes"*) echo '{apiVersion: v1, kind: Node, metadata: {name: a}, status: {allocatable: {pods: 9}}}' ;;`
		pod   = "{apiVersion: v1, kind: Pod, metadata: {name: p}, spec: {volumes: [{name: v, persistentVolumeClaim: {claimName: data}}]}}"
		claim = "\n---\n{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}}"
		set   = "{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: s}, spec: {template: {spec: {}}, volumeClaimTemplates: [{metadata: {name: data}}]}}"
	)
	for _, test := range []struct {
		name     string
		cases    string
		manifest string
		status   int
		want     string
	}{
		{name: "missing", cases: nodes, manifest: pod, status: no, want: "claim data does not exist"},
		{name: "in the manifest", cases: nodes, manifest: pod + claim, status: yes, want: "not judged: Volumes"},
		{name: "from a template", cases: nodes, manifest: set, status: yes, want: "room for 1 of 1 pod"},
		{
			name:     "may not be listed",
			cases:    `"get nodes,"* | "get persistentvolumeclaims"*) ` + forbidden + "\n" + nodes,
			manifest: pod,
			status:   yes,
			want:     "not judged: Volumes",
		},
	} {
		if status, stdout, stderr := pluginOn(t, standIn(t, test.cases), test.manifest, "why", "-f", "-"); status != test.status || !strings.Contains(stdout, test.want) {
			t.Errorf("%s: got status %d and %s", test.name, status, stdout+stderr)
		}
	}
}

const forbidden = `echo 'Error from server (Forbidden): no' >&2; exit 1 ;;`

func TestOnlyWhyDoesWithoutTheLiveObject(t *testing.T) {
	dir := standIn(t, `"get deployments"*) `+forbidden)
	web := strings.Replace(read(t, "testdata/web.yaml"), "  replicas: 12\n", "", 1)
	for command, want := range map[string]string{"why": "what you may not list: the live workloads of namespace shop\n", "rollout": "error: kubectl: Error from server (Forbidden)"} {
		if _, stdout, stderr := pluginOn(t, dir, web, command, "-f", "-"); !strings.Contains(stdout+stderr, want) {
			t.Errorf("%s: got %s", command, stdout+stderr)
		}
	}
}

func TestKubectlFailures(t *testing.T) {
	for _, test := range []struct {
		name   string
		cases  string
		status int
		want   string
	}{
		{
			name:   "forbidden kinds",
			cases:  `"get nodes,"* | "get pods --all"* | "get csinodes"*) ` + forbidden,
			status: yes,
			want:   "not judged: what you may not list: pods outside namespace shop, csinodes\n",
		},
		{name: "forbidden nodes", cases: `"get nodes"*) ` + forbidden, status: badInput, want: "nothing can be judged without the nodes"},
		{
			name:   "a late failure",
			cases:  `"get nodes"*) echo '{"items": ['; echo 'E1 log' >&2; echo 'error: timeout' >&2; exit 1 ;;`,
			status: badInput,
			want:   "error: kubectl: timeout\n",
		},
		{name: "a silent one", cases: `"get nodes"*) exit 3 ;;`, status: badInput, want: "kubectl: exit status 3"},
		{
			name:   "other output",
			cases:  `"get nodes"*) echo 'Please log in' ;;`,
			status: badInput,
			want:   "the output of kubectl get: line 1: not a Kubernetes object",
		},
	} {
		if status, stdout, stderr := pluginOn(t, standIn(t, test.cases), "", "why"); status != test.status || !strings.Contains(stdout+stderr, test.want) {
			t.Errorf("%s: got status %d and %s", test.name, status, stdout+stderr)
		}
	}
}
