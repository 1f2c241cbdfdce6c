package placement_test

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"sigs.k8s.io/yaml"

	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/validate"
)

var update = flag.Bool("update", false, "rewrite the result.yaml files under testdata")

// TestGolden applies the layers of each folder, in order, to its pod spec.
func TestGolden(t *testing.T) {
	for _, dir := range glob(t, "../testdata/golden/*") {
		t.Run(filepath.Base(dir), func(t *testing.T) {
			pod := read[corev1.PodSpec](t, dir, "pod.yaml")
			inOrder := pod.DeepCopy()
			merged := pod.DeepCopy()
			var layers []*placement.Scheduling
			var named []validate.Layer
			for _, name := range glob(t, filepath.Join(dir, "layer-*.yaml")) {
				layer := sample.Layer(t, content(t, name))
				layer.ApplyTo(inOrder)
				layers = append(layers, layer)
				named = append(named, validate.Layer{Path: field.NewPath(strings.TrimSuffix(filepath.Base(name), ".yaml")), Scheduling: layer})
			}
			var got strings.Builder
			for _, err := range validate.Layers(named) {
				got.WriteString("# " + err.Error() + "\n")
			}
			got.WriteString(render(t, inOrder))
			expectGolden(t, dir, got.String())

			for _, attempt := range []string{"once", "twice"} {
				placement.Merge(layers...).ApplyTo(merged)
				if diff := cmp.Diff(render(t, inOrder), render(t, merged)); diff != "" {
					t.Errorf("the merged layer, applied %s (-in order +merged):\n%s", attempt, diff)
				}
			}
			if strings.HasPrefix(filepath.Base(dir), "empty-on") && !cmp.Equal(pod, inOrder) {
				t.Errorf("empty layers changed the pod:\n%s", cmp.Diff(pod, inOrder))
			}
		})
	}
}

func TestOperatorWithJobs(t *testing.T) {
	type job struct {
		placement.SnakeCase `json:",inline"`
	}
	const dir = "../testdata/operators/jobs"
	spec := read[struct {
		placement.SnakeCase `json:",inline"`
		Migration           job `json:"migration_job"`
		AdminPassword       job `json:"admin_password_job"`
		Signing             job `json:"signing_job"`
	}](t, dir, "layers.yaml")
	before := sample.JSON(t, spec)

	var got strings.Builder
	for _, j := range []struct {
		name string
		*job
	}{{name: "migration", job: &spec.Migration}, {name: "checksum", job: &spec.Migration}, {name: "admin-password", job: &spec.AdminPassword}, {
		name: "signing",
		job:  &spec.Signing,
	}} {
		pod := read[corev1.PodSpec](t, dir, "pod.yaml")
		spec.ApplyTo(pod)
		j.ApplyTo(pod)
		got.WriteString("--- # " + j.name + "\n" + render(t, pod))
	}
	expectGolden(t, dir, got.String())
	if after := sample.JSON(t, spec); after != before {
		t.Errorf("the resource changed to %s", after)
	}
}

func TestOperatorWithProfiles(t *testing.T) {
	const dir = "../testdata/operators/profiles"
	spec := read[struct {
		placement.Scheduling `json:",inline"`
		Profiles             map[string]*placement.Scheduling `json:"profiles"`
	}](t, dir, "layers.yaml")

	var got strings.Builder
	for _, name := range []string{"preemptible", "sandboxed", "default"} {
		pod := read[corev1.PodSpec](t, dir, "pod.yaml")
		placement.Merge(&spec.Scheduling, spec.Profiles[name]).ApplyTo(pod)
		got.WriteString("--- # " + name + "\n" + render(t, pod))
	}
	expectGolden(t, dir, got.String())
}

func expectGolden(t *testing.T, dir, got string) {
	t.Helper()
	name := filepath.Join(dir, "result.yaml")
	if *update {
		if err := os.WriteFile(name, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if diff := cmp.Diff(content(t, name), got); diff != "" {
		t.Errorf("%s (-want +got), which -update rewrites:\n%s", name, diff)
	}
}

func render(t *testing.T, spec *corev1.PodSpec) string {
	t.Helper()
	data, err := yaml.Marshal(spec)
	if err != nil {
		t.Fatal(err)
	}
	if text := strings.Replace(string(data), "containers: null\n", "", 1); text != "" {
		return text
	}
	return "{}\n"
}

func read[T any](t *testing.T, dir, name string) *T {
	t.Helper()
	var value T
	if err := yaml.UnmarshalStrict([]byte(content(t, filepath.Join(dir, name))), &value); err != nil {
		t.Fatal(err)
	}
	return &value
}

func content(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func glob(t testing.TB, pattern string) []string {
	t.Helper()
	names, err := filepath.Glob(pattern)
	if err != nil || len(names) == 0 {
		t.Fatalf("nothing matches %s (%v)", pattern, err)
	}
	return names
}
