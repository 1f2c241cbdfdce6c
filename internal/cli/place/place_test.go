package place_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/podplacement/podplacement/internal/cli/place"
)

const pod = "apiVersion: v1\nkind: Pod\nmetadata: {name: web}\nspec:\n  containers: []\n"

// placer returns a placer for a layer, and the warnings that it prints.
func placer(t *testing.T, layer string) (*place.Placer, *strings.Builder) {
	t.Helper()
	warnings := &strings.Builder{}
	p, err := place.New([]string{"-"}, strings.NewReader(layer), warnings)
	if err != nil {
		t.Fatal(err)
	}
	return p, warnings
}

func file(t *testing.T, text string) string {
	t.Helper()
	name := filepath.Join(t.TempDir(), "app.yaml")
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return name
}

func TestWarnings(t *testing.T) {
	object := func(apiVersion, kind, spec string) string {
		return fmt.Sprintf("---\n{apiVersion: %s, kind: %s, metadata: {name: a}, spec: {%s}}\n", apiVersion, kind, spec)
	}
	const layer = "nodeSelector: {pool: batch}"
	for name, c := range map[string]struct{ layer, manifest, want string }{
		"an empty layer":     {layer: "# nothing", manifest: pod, want: "standard input: has no placement in it"},
		"only dropInherited": {layer: "dropInherited: [nodeSelector]", manifest: pod + "  nodeSelector: {a: b}\n"},
		"no workload": {
			layer: layer, manifest: object("v1", "Service", ""),
			want: "FILE: found no workload to apply the placement to",
		},
		"built-in kinds": {layer: layer, manifest: pod + object("rbac.authorization.k8s.io/v1", "Role", "")},
		"another group": {
			layer: layer, manifest: pod + object("extensions/v1beta1", "Deployment", ""),
			want: `FILE: line 7: Deployment "a": left as it is: Kubernetes has no such workload in "extensions/v1beta1"`,
		},
		"a custom resource with a pod spec": {
			layer: layer, manifest: object("example.com/v1", "Shipper", "pod: {containers: [{image: a}]}"),
		},
		"a custom resource with none": {
			layer: layer, manifest: pod + object("example.com/v1", "Store", "count: 3"),
			want: `FILE: line 7: Store "a": not placed: found no pod spec in this custom resource`,
		},
	} {
		p, warnings := placer(t, c.layer)
		manifest := file(t, c.manifest)
		err := p.Print(&strings.Builder{}, manifest)
		got := strings.NewReplacer(manifest, "FILE", "warning: ", "", "\n", "").Replace(warnings.String())
		if err != nil || got != c.want {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, c.want)
		}
	}
}

func TestSeveralFilesMakeOneStream(t *testing.T) {
	const service = `{"apiVersion":"v1","kind":"Service"}` + "\n"
	p, _ := placer(t, "schedulerName: other")
	var out strings.Builder
	err := p.Print(&out, file(t, service+service), file(t, "\ufeff"+pod), file(t, "---\napiVersion: v1\nkind: Secret"))
	want := "---\n" + service + "---\n" + service + "---\n" + pod + "  schedulerName: other\n---\napiVersion: v1\nkind: Secret\n"
	if diff := cmp.Diff(want, out.String()); err != nil || diff != "" {
		t.Errorf("%v\n%s", err, diff)
	}
}

func TestALargeLayerOnManyPodSpecs(t *testing.T) {
	layer := "nodeSelector:\n"
	for i := range 500 {
		layer += fmt.Sprintf("  %s/k%d: v\n", strings.Repeat("a.", 120)+"a", i)
	}
	items := strings.Repeat("{apiVersion: v1, kind: Pod, spec: {}},", 100)
	p, _ := placer(t, layer)
	err := p.Print(&strings.Builder{}, file(t, "{apiVersion: v1, kind: List, items: ["+items+"]}"))
	if err == nil || !strings.Contains(err.Error(), "pod specs passes the limit") {
		t.Errorf("got %v", err)
	}
}

func TestReadErrors(t *testing.T) {
	const service = "{apiVersion: v1, kind: Service}\n---\n"
	for _, c := range []struct{ manifest, want string }{
		{manifest: "", want: "app.yaml: has no workloads"},
		{manifest: service + service + "{apiVersion: apps/v1, kind: DEPLOYMENT}", want: "has no workloads, only DEPLOYMENT of apps/v1, Service"},
		{manifest: "{apiVersion: v1, kind: Pod, spec: {}}", want: `app.yaml: line 1: Pod "": metadata.name: required`},
		{manifest: pod + "  overhead: {cpu: '1e-999999999'}", want: `spec.overhead.cpu: found "1e-999999999", where a quantity such as 500m or 16Gi belongs`},
		{manifest: pod + "  dnsPolicy: 1", want: "spec.dnsPolicy: found 1, where text belongs: quote it"},
	} {
		p, _ := placer(t, "")
		if _, err := p.Read(file(t, c.manifest)); err == nil || !strings.HasSuffix(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}
