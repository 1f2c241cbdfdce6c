package workload_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/placement/workload"
)

func TestAdoptionRemovesNothing(t *testing.T) {
	const sandbox = "{nodeSelector: {pci: 'true'}, tolerations: [{key: pci}], runtimeClassName: gvisor}"
	for _, kind := range sample.Kinds() {
		t.Run(kind, syncCase{state: kind, applied: none, live: sandbox, action: workload.Update, want: sandbox}.run)
	}
}

func TestAdoption(t *testing.T) {
	r := sample.Required
	const hard = "topologySpreadConstraints: [{topologyKey: z, whenUnsatisfiable: DoNotSchedule}]"
	soft := strings.Replace(hard, "DoNotSchedule", "ScheduleAnyway", 1)
	for name, c := range map[string]struct {
		live, desired string
		want          string
		theirs        string // what is left once nothing is desired
	}{
		"what is live and desired becomes ours": {
			live: "nodeSelector: {a: x, b: x}", desired: "nodeSelector: {a: x}",
			want: "nodeSelector: {a: x, b: x}", theirs: "nodeSelector: {b: x}",
		},
		"one key with two values": {
			live: "nodeSelector: {a: x}", desired: "nodeSelector: {a: z}",
			want: "nodeSelector: {a: z}", theirs: "nodeSelector: {a: x}",
		},
		"a constraint of another strength": {
			live: hard, desired: soft,
			want: strings.Replace(hard, "]", ", {topologyKey: z, whenUnsatisfiable: ScheduleAnyway}]", 1), theirs: hard,
		},
		"terms that can both hold": {
			live: r("pci Exists"), desired: r("pool In a"),
			want: r("pci Exists; pool In a"), theirs: r("pci Exists"),
		},
		"a narrowed term": {
			live: r("pool In a; pci Exists"), desired: r("pool In a", "pool In b"),
			want: r("pool In a; pci Exists", "pool In b; pci Exists"), theirs: r("pci Exists"),
		},
		"terms that admit no node together": {
			live: r("pool In a"), desired: r("pool In b"),
			want: r("pool In b"),
		},
		"only the label in conflict gives way": {
			live: r("pool In a; pci Exists"), desired: r("pool In b"),
			want: r("pool In b; pci Exists"), theirs: r("pci Exists"),
		},
		"the desired term with the fewest conflicts decides": {
			live: r("pool In a; pci Exists"), desired: r("pool In b; pci DoesNotExist", "pool In c"),
			want: r("pool In b; pci DoesNotExist; pci Exists", "pool In c; pci Exists"), theirs: r("pci Exists"),
		},
		"their selector against our terms": {
			live: "nodeSelector: {pool: a, pci: x}", desired: r("pool In b"),
			want: r("pool In b") + "nodeSelector: {pci: x}", theirs: "nodeSelector: {pci: x}",
		},
		"their terms against our selector": {
			live: r("pool NotIn b"), desired: "nodeSelector: {pool: b}",
			want: "nodeSelector: {pool: b}",
		},
	} {
		t.Run(name, func(t *testing.T) {
			obj := syncCase{state: "StatefulSet", applied: none, live: c.live}.object(t)
			mustSync(t, obj, sample.Layer(t, c.desired), workload.Update)
			mustSync(t, obj, sample.Layer(t, c.desired), workload.Unchanged)
			wantPlacement(t, obj, c.want)
			mustSync(t, obj, nil, workload.Update)
			wantPlacement(t, obj, c.theirs)
		})
	}
	t.Run("a gated Pod cannot give way", syncCase{
		state: "gated Pod", applied: none, live: "nodeSelector: {pool: a}", desired: r("pool In b"), action: workload.Recreate,
	}.run)
}

// manage says, as the API server would, that obj has the annotations.
func manage(t *testing.T, obj sample.Object) {
	t.Helper()
	keys := map[string]struct{}{}
	for key := range obj.GetAnnotations() {
		keys["f:"+key] = struct{}{}
	}
	entry := metav1.ManagedFieldsEntry{Manager: "operator", FieldsV1: &metav1.FieldsV1{}}
	if err := entry.FieldsV1.UnmarshalJSON([]byte(`{"f:metadata":{"f:annotations":` + sample.JSON(t, keys) + "}}")); err != nil {
		t.Fatal(err)
	}
	obj.SetManagedFields([]metav1.ManagedFieldsEntry{entry})
}

func TestARecordThatTheCallerDropped(t *testing.T) {
	desired := sample.Layer(t, "nodeSelector: {a: ours}")
	for _, key := range []string{recordKey, othersKey, historyKey, recordsKey} {
		typed := syncCase{state: "StatefulSet", applied: none, live: "nodeSelector: {a: theirs}"}.object(t)
		objects := []sample.Object{sample.Unstructured(t, typed), typed}
		var opts []workload.Option
		if key == recordsKey {
			objects = []sample.Object{custom(t, "{pod: {POD}}", "")}
			opts = at("spec.pod")
		}
		for _, obj := range objects {
			mustSync(t, obj, desired, workload.Update, opts...)
			manage(t, obj)

			// Sync does not take an annotation that it has emptied for a dropped one.
			emptied := obj.DeepCopyObject()
			mustSync(t, emptied, nil, workload.Update, opts...)
			mustSync(t, emptied, nil, workload.Unchanged, opts...)

			annotations := obj.GetAnnotations()
			delete(annotations, key)
			obj.SetAnnotations(annotations)
			before := obj.DeepCopyObject()
			if _, err := workload.Sync(obj, nil, opts...); !errors.Is(err, workload.ErrRecordDropped) || !cmp.Equal(before, obj) {
				t.Errorf("%T without %s: got %v\n%s", obj, key, err, cmp.Diff(before, obj))
			}
		}
	}
}
