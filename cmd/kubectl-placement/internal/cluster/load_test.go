package cluster

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
)

func folder(t *testing.T, files map[string]string) string {
	dir := t.TempDir()
	for name, text := range files {
		name = filepath.Join(dir, name)
		must(t, os.MkdirAll(filepath.Dir(name), 0o700))
		must(t, os.WriteFile(name, []byte(text), 0o600))
	}
	return dir
}

func TestFolders(t *testing.T) {
	const (
		node = `{"metadata": {"name": "a"}}`
		pod  = `{"metadata": {"name": "p", "namespace": "nodes"}}`
	)
	version := func(number, node string) string {
		return "{apiVersion: v1, kind: Pod, metadata: {name: p, namespace: nodes, resourceVersion: '" + number + "'}, spec: {nodeName: '" + node + "'}}"
	}
	for name, c := range map[string]struct {
		files  map[string]string
		read   string
		unread []string
		idle   int // how many more could not be read, but hold no kind that is kept
	}{
		"cluster-info dump": {
			read: "read 3 files",
			files: map[string]string{
				"nodes.json":        `{"kind": "NodeList", "apiVersion": "v1", "items": [` + node + "]}",
				"nodes/pods.json":   `{"kind": "PodList", "apiVersion": "v1", "items": [` + pod + "]}",
				"nodes/events.json": `{"kind": "EventList", "apiVersion": "v1", "items": null}`,
				"nodes/p/logs.txt":  "{",
			},
		},
		"troubleshoot.sh": {
			read:   "read 8 files",
			idle:   1,
			unread: []string{"cluster-resources/pods-errors.json"},
			files: map[string]string{
				"cluster-info/cluster_version.json":         `{"info": {"major": "1"}}`,
				"cluster-resources/nodes.json":              "[" + node + "]",
				"cluster-resources/pods/nodes.json":         `{"metadata": {}, "items": [` + pod + "]}",
				"cluster-resources/events/nodes.json":       `[{"metadata": {"name": "e"}}]`,
				"cluster-resources/resources.json":          `[{"kind": "APIResourceList", "resources": []}]`,
				"cluster-resources/pods-errors.json":        `{"shop": "pods is forbidden"}`,
				"cluster-resources/pvcs-errors.json":        "{}",
				"cluster-resources/ingress-errors.json":     `["not found"]`,
				"cluster-resources/custom-resources/a.yaml": "- {apiVersion: example.com/v1, kind: Node}",
				"cluster-resources/custom-resources/b.yaml": "- ip: ***HIDDEN***",
			},
		},
		"must-gather": {
			read:   "read 3 files",
			unread: []string{"image/cut\x1b.json", "image/kindless.yaml"},
			files: map[string]string{
				"image/cluster-scoped-resources/core/nodes/a.yaml": "---\n{apiVersion: v1, kind: Node, metadata: {name: a}}",
				"image/namespaces/nodes/core/pods.yaml":            "---\napiVersion: v1\nitems:\n- " + version("10", "") + "\nkind: PodList\n",
				"image/namespaces/nodes/pods/p/p.yaml":             version("9", "stale"),
				"image/cut\x1b.json":                               `{"items": [`,
				"image/kindless.yaml":                              node,
			},
		},
	} {
		t.Run(name, func(t *testing.T) {
			var d Dump
			must(t, d.Load(folder(t, c.files), nil))
			kept, _ := d.Get(Ref{Kind: "Pod", Namespace: "nodes", Name: "p"}).(*corev1.Pod)
			if len(d.Objects) != 2 || d.Get(Ref{Kind: "Node", Name: "a"}) == nil || kept == nil || kept.Spec.NodeName != "" {
				t.Errorf("kept %v", d.Objects)
			}
			if diff := cmp.Diff(c.unread, d.unread); diff != "" || len(d.Unjudged()) != min(1, len(c.unread)) {
				t.Errorf("not judged: %v\n%s", d.Unjudged(), diff)
			}
			printed := strings.Join(append(d.Unjudged(), d.Notes...), "\n")
			if len(d.Notes) != 1+len(c.unread)+c.idle || !strings.Contains(printed, c.read) || strings.Contains(printed, "\x1b") {
				t.Errorf("printed %q", printed)
			}
		})
	}
}

func TestWhatFailsAFolder(t *testing.T) {
	defer func(usual int) { maxObjects = usual }(maxObjects)
	maxObjects = 1
	tooLarge := folder(t, map[string]string{"a.json": "", "b/c.json": ""})
	must(t, os.Truncate(filepath.Join(tooLarge, "a.json"), 3<<30))
	must(t, os.Truncate(filepath.Join(tooLarge, "b/c.json"), 3<<30))
	for _, c := range []struct{ dir, want string }{
		{dir: tooLarge, want: "larger than the limit of 4096 MiB"},
		{dir: folder(t, map[string]string{"a.yaml": pod("spec: {nodeName: 1}")}), want: `a.yaml: line 1: Pod "p": spec.nodeName: `},
		{
			dir:  folder(t, map[string]string{"a.yaml": pod("spec: {}"), "b.yaml": "{apiVersion: v1, kind: Node, metadata: {name: a}}"}),
			want: "more than the limit of 1 objects",
		},
	} {
		if err := new(Dump).Load(c.dir, nil); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}
