package workload_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/placement/workload"
)

// Each line of a file is an object on which the Sync of that release had settled, after
// the user and another writer had changed it in turn.
func TestAnUpgradeChangesNothing(t *testing.T) {
	for _, release := range []string{"ef534bf", "4ece489"} {
		data, err := os.ReadFile("testdata/" + release + ".jsonl")
		if err != nil {
			t.Fatal(err)
		}
		for _, line := range strings.Split(strings.TrimSpace(string(data)), "\n") {
			var c struct {
				Kind          string
				Annotations   map[string]string
				Live, Desired *placement.Scheduling
				Theirs        *placement.Scheduling // what that release left once nothing was desired
			}
			if err := json.Unmarshal([]byte(line), &c); err != nil {
				t.Fatal(err)
			}
			obj := sample.Workload(c.Kind)
			spec := sample.PodSpec(t, obj)
			*spec = *sample.Spec(t, c.Live)
			obj.SetResourceVersion("1")
			obj.SetAnnotations(c.Annotations)
			if action, err := workload.Sync(obj, c.Desired); action != workload.Unchanged || err != nil {
				t.Errorf("%v, %v for %s\ngot %s", action, err, line, sample.JSON(t, placement.From(spec)))
			}
			if _, err := workload.Sync(obj, nil); err != nil || c.Theirs != nil && !placement.Equal(placement.From(spec), c.Theirs) {
				t.Errorf("%v with nothing desired for %s\ngot %s", err, line, sample.JSON(t, placement.From(spec)))
			}
		}
	}
}

// That release wrote the file, with this desired, over the placement that is wanted below.
func TestAnUpgradeKeepsTheRecordsOfPaths(t *testing.T) {
	data, err := os.ReadFile("testdata/4ece489-at.json")
	if err != nil {
		t.Fatal(err)
	}
	obj := &unstructured.Unstructured{}
	if err := obj.UnmarshalJSON(data); err != nil {
		t.Fatal(err)
	}
	opts := at("spec.groups.*.spec")
	mustSync(t, obj, sample.Layer(t, sample.Required("pool In a")+"runtimeClassName: kata"), workload.Unchanged, opts...)
	mustSync(t, obj, nil, workload.Update, opts...)
	want := custom(t, "{groups: [{name: a, spec: {POD}}, {spec: {POD}}]}", "runtimeClassName: gvisor, "+sample.Required("arch In arm"))
	if diff := cmp.Diff(want.Object["spec"], obj.Object["spec"]); diff != "" {
		t.Error(diff)
	}
}
