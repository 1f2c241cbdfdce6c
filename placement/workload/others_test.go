package workload_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	batchv1 "k8s.io/api/batch/v1"

	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/placement/workload"
)

// Users' objects store this key, so it never changes.
const othersKey = "podplacement.podplacement.github.io/others"

func wantPlacement(t *testing.T, obj sample.Object, want string) {
	t.Helper()
	if got := placement.From(sample.PodSpec(t, obj)); !placement.Equal(got, sample.Layer(t, want)) {
		t.Errorf("got %s, want %s", sample.JSON(t, got), want)
	}
}

func TestAnotherWritersRuleOutlivesOursThatOverlapsIt(t *testing.T) {
	r := sample.Required
	obj := syncCase{state: "Deployment", live: r("arch In arm") + "nodeSelector: {a: theirs}"}.object(t)
	desired := sample.Layer(t, r("arch In arm; os In linux", "pool In b; os In linux")+"nodeSelector: {a: ours}")
	mustSync(t, obj, desired, workload.Update)
	mustSync(t, obj, desired, workload.Unchanged)
	wantPlacement(t, obj, r("arch In arm; os In linux", "arch In arm; pool In b; os In linux")+"nodeSelector: {a: ours}")
	const stored = `{"nodeSelector":{"a":"theirs"},"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":` +
		`{"nodeSelectorTerms":[{"matchExpressions":[{"key":"arch","operator":"In","values":["arm"]}]}]}}}}`
	if diff := cmp.Diff(stored, obj.GetAnnotations()[othersKey]); diff != "" {
		t.Error(diff)
	}

	mustSync(t, obj, sample.Layer(t, r("pool In c")), workload.Update)
	wantPlacement(t, obj, r("pool In c; arch In arm")+"nodeSelector: {a: theirs}")
	mustSync(t, obj, nil, workload.Update)
	wantPlacement(t, obj, r("arch In arm")+"nodeSelector: {a: theirs}")
	if text, ok := obj.GetAnnotations()[othersKey]; ok {
		t.Errorf("%s is still on record", text)
	}
}

func TestSyncPutsBackATermThatOthersContain(t *testing.T) {
	r := sample.Required
	desired := placement.Merge(sample.Layer(t, r("pool In a", "zone In z")), sample.Layer(t, r("pool In a", "gpu In y")))
	obj := sample.Workload("Deployment")
	mustSync(t, obj, desired, workload.Update)
	obj.SetResourceVersion("1")
	sample.PodSpec(t, obj).Affinity.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution.NodeSelectorTerms[0].MatchExpressions[0].Values[0] = "other"
	mustSync(t, obj, desired, workload.Update)
	mustSync(t, obj, desired, workload.Unchanged)
	wantPlacement(t, obj, r("pool In a", "zone In z; gpu In y"))
}

// The first toleration to match decides, so this is the order of a new object.
func TestNewTolerationsGoAheadOfAnotherWriters(t *testing.T) {
	const theirs = "{key: a, operator: Exists, effect: NoExecute, tolerationSeconds: 30}"
	syncCase{
		state:   "Deployment",
		live:    "tolerations: [" + theirs + "]",
		desired: "tolerations: [{operator: Exists}]",
		action:  workload.Update,
		want:    "tolerations: [{operator: Exists}, " + theirs + "]",
	}.run(t)
}

func TestWhatAdmissionChangedIsNotRecreated(t *testing.T) {
	const ci, wide, more = "tolerations: [{key: pool, value: ci}]", "tolerations: [{key: pool, operator: Exists}]", "\nnodeSelector: {a: x}"
	const ours, theirs = "schedulerName: ours", "schedulerName: theirs"
	for _, state := range []string{"Pod", "gated Pod", "Job", "suspended Job"} {
		for name, c := range map[string]syncCase{
			"toleration merged": {state: state, applied: ci, live: wide, desired: ci, action: workload.Unchanged, want: ""},
			"name overwritten":  {state: state, applied: ours, live: theirs, desired: ours, action: workload.Unchanged, want: ""},
			"and now another one": {
				state:   state,
				applied: ours,
				live:    theirs,
				desired: "schedulerName: other",
				action:  workload.Recreate,
				want:    "",
			},
		} {
			t.Run(state+"/"+name, c.run)
		}
	}
	syncCase{
		state:   "gated Pod",
		applied: ours,
		live:    theirs,
		desired: ours + more,
		action:  workload.Update,
		want:    theirs + more,
	}.run(t)
	syncCase{state: "Pod", applied: ci, desired: ci, action: workload.Update, want: ci}.run(t)
}

func TestARecordOfALaterRelease(t *testing.T) {
	obj := syncCase{state: "Deployment", live: "nodeSelector: {ours: x, admin: x}\ntolerations: [{key: a}]"}.object(t)
	obj.SetAnnotations(map[string]string{recordKey: `{"nodeSelector":{"ours":"x"},"tolerations":[{"key":"a","later":1}],"later":{"a":1}}`})
	mustSync(t, obj, sample.Layer(t, "nodeSelector: {ours: x}\ntolerations: [{key: a}]"), workload.Unchanged)
	mustSync(t, obj, sample.Layer(t, "nodeSelector: {new: x}"), workload.Update)
	wantPlacement(t, obj, "nodeSelector: {new: x, admin: x}")
	if got := obj.GetAnnotations()[recordKey]; got != `{"later":{"a":1},"nodeSelector":{"new":"x"}}` {
		t.Error(got)
	}
}

func terms(key string, n int) string {
	var all []string
	for i := range n {
		all = append(all, fmt.Sprint(key, " In ", i))
	}
	return sample.Required(all...)
}

// The first release joined any number of terms.
func TestALargeJoinThatAnObjectHasCanChange(t *testing.T) {
	ours, theirs := terms("ours", 35), sample.Layer(t, terms("theirs", 35))
	obj := syncCase{state: "Deployment", applied: ours, live: ours}.object(t)
	theirs.ApplyTo(sample.PodSpec(t, obj))
	mustSync(t, obj, sample.Layer(t, ours), workload.Unchanged)
	for _, text := range []string{terms("new", 35), terms("newer", 40)} {
		desired := sample.Layer(t, text)
		mustSync(t, obj, desired, workload.Update)
		mustSync(t, obj, desired, workload.Unchanged)
		if !placement.Equal(placement.From(sample.PodSpec(t, obj)), placement.Merge(desired, theirs)) {
			t.Error("the terms are not the desired ones joined with theirs")
		}
	}
}

// The first release needed room only for the record of what it applied.
func TestNoRoomToRecordAnotherWritersRule(t *testing.T) {
	const ours = "nodeSelector: {a: x}\n"
	theirs := terms("theirs", 20)
	obj := syncCase{state: "Deployment", applied: ours, live: ours + theirs}.object(t)
	obj.GetAnnotations()["large"] = strings.Repeat("x", 256<<10-500)
	desired := sample.Layer(t, ours+sample.Required("pool In a"))
	mustSync(t, obj, desired, workload.Update)
	mustSync(t, obj, desired, workload.Unchanged)
	mustSync(t, obj, sample.Layer(t, ours), workload.Update)
	wantPlacement(t, obj, ours+theirs)
}

func TestJoiningTooManyTermsIsAnError(t *testing.T) {
	obj := syncCase{state: "Deployment", live: terms("theirs", 400)}.object(t)
	before := obj.DeepCopyObject()
	if _, err := workload.Sync(obj, sample.Layer(t, terms("ours", 400))); err == nil || !strings.HasPrefix(err.Error(), "affinity.nodeAffinity: ") || !cmp.Equal(before, obj) {
		t.Errorf("got %v, want an error and the object as it was", err)
	}
	mustSync(t, obj, sample.Layer(t, terms("ours", 4)), workload.Update)
}

func TestMutableSuspendedJobs(t *testing.T) {
	const a, ab = "nodeSelector: {a: x}", "nodeSelector: {a: x, b: x}"
	stopped := []batchv1.JobCondition{{Type: batchv1.JobSuspended, Status: "True"}}
	for name, c := range map[string]struct {
		state, desired string
		conditions     []batchv1.JobCondition
		active         int32
		want           workload.Action
	}{
		"never ran":         {state: "suspended Job", desired: ab, active: 0, want: workload.Update},
		"ran, and stopped":  {state: "paused Job", desired: ab, conditions: stopped, active: 0, want: workload.Update},
		"not yet seen":      {state: "paused Job", desired: ab, active: 0, want: workload.Recreate},
		"pods still active": {state: "paused Job", desired: ab, conditions: stopped, active: 1, want: workload.Recreate},
		"resumed":           {state: "Job", desired: ab, conditions: stopped, active: 0, want: workload.Recreate},
		"another field": {
			state:      "paused Job",
			desired:    "priorityClassName: a",
			conditions: stopped,
			active:     0,
			want:       workload.Recreate,
		},
	} {
		t.Run(name, func(t *testing.T) {
			job := syncCase{state: c.state, applied: a, live: a}.object(t).(*batchv1.Job)
			job.Status.Conditions, job.Status.Active = c.conditions, c.active
			mustSync(t, sample.Unstructured(t, job), sample.Layer(t, c.desired), c.want, workload.MutableSuspendedJobs())
			mustSync(t, job, sample.Layer(t, c.desired), c.want, workload.MutableSuspendedJobs())
		})
	}
}
