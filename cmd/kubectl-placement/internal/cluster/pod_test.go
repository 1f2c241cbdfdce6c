package cluster

import (
	"bytes"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/podplacement/podplacement/internal/testing/dumptest"
	"github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/fit"
)

// A dump keeps less of a pod than it reads, and no answer may change by that.
func TestWhatIsDroppedChangesNoAnswer(t *testing.T) {
	scenarios := fixture.Recorded[fixture.StorageScenario]("../../../../testdata/fit/volumes.yaml")
	for _, s := range fixture.Recorded[fixture.Scenario]("../../../../testdata/fit/scheduler.yaml") {
		scenarios = append(scenarios, fixture.StorageScenario{Name: s.Name, Nodes: s.Nodes, Pods: s.Pods, Candidates: s.Candidates})
	}
	const resizing = `status: {containerStatuses: [{name: main, resources: {requests: {cpu: "3"}}}]}`
	shrinking := fixture.Pod("shrinking", "", fixture.On("a"), fixture.Requests("cpu=1"))
	shrinking.Status = fixture.Parse[corev1.Pod](resizing).Status
	scenarios = append(scenarios, fixture.StorageScenario{
		Name: "resizing", Nodes: []corev1.Node{fixture.Node("a", "")}, Pods: []corev1.Pod{shrinking},
		Candidates: []corev1.Pod{fixture.Pod("next", "", fixture.Requests("cpu=2"))},
	})

	for _, s := range scenarios {
		whole, err := fit.New(fit.Cluster{}).With(s.Objects()...)
		must(t, err)
		trimmed, err := dumpOf(t, s.Objects()).Snapshot(nil)
		must(t, err)
		for i := range s.Candidates {
			candidate := dumpOf(t, []runtime.Object{&s.Candidates[i]}).Objects[0].(*corev1.Pod)
			if diff := cmp.Diff(answer(whole.Check(&s.Candidates[i])), answer(trimmed.Check(candidate))); diff != "" {
				t.Errorf("%s, %s:\n%s", s.Name, candidate.Name, diff)
			}
		}
	}
}

func answer(r fit.Result) string { return fmt.Sprint(r.Verdict, r.Nodes, r.Unjudged, r.Rejections()) }

func dumpOf(t *testing.T, objs []runtime.Object) *Dump {
	for _, obj := range objs {
		kind := Kinds[slices.IndexFunc(Kinds, func(k Kind) bool { return reflect.TypeOf(k.empty) == reflect.TypeOf(obj) })]
		obj.GetObjectKind().SetGroupVersionKind(schema.FromAPIVersionAndKind(kind.APIVersion, kind.Kind))
	}
	var text bytes.Buffer
	must(t, dumptest.Write(&text, slices.Values(objs), ""))
	d, err := read(text.String())
	must(t, err)
	return d
}
