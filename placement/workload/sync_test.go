package workload_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/placement/workload"
)

// Users' objects store this key, so it never changes.
const recordKey = "podplacement.podplacement.github.io/applied"

// none stands for no record at all, where "" is the record of an empty placement.
const none = "none"

type syncCase struct {
	state                  string // a kind, after an adjective for Pods and Jobs
	applied, live, desired string
	action                 workload.Action
	want                   string // after an Update
}

func (c syncCase) object(t *testing.T) sample.Object {
	t.Helper()
	adjective, kind, found := strings.Cut(c.state, " ")
	if !found {
		kind = c.state
	}
	obj := sample.Workload(kind)
	spec := sample.PodSpec(t, obj)
	live := sample.Spec(t, sample.Layer(t, c.live))
	live.Containers = spec.Containers
	*spec = *live
	if adjective != "new" {
		obj.SetResourceVersion("1")
	}
	if c.applied != none {
		obj.SetAnnotations(map[string]string{recordKey: sample.JSON(t, sample.Layer(t, c.applied))})
	}
	switch c.state {
	case "gated Pod":
		spec.SchedulingGates = []corev1.PodSchedulingGate{{Name: "gate"}}
	case "finished Pod":
		obj.(*corev1.Pod).Status.Phase = corev1.PodFailed
	case "suspended Job":
		obj.(*batchv1.Job).Spec.Suspend = ptr.To(true)
	case "paused Job":
		obj.(*batchv1.Job).Spec.Suspend, obj.(*batchv1.Job).Status.StartTime = ptr.To(true), ptr.To(metav1.Unix(1, 0))
	case "finished Job":
		obj.(*batchv1.Job).Status.Conditions = []batchv1.JobCondition{{Type: batchv1.JobComplete, Status: corev1.ConditionTrue}}
	}
	return obj
}

func (c syncCase) run(t *testing.T) {
	desired, typed := sample.Layer(t, c.desired), c.object(t)
	for _, obj := range []sample.Object{sample.Unstructured(t, typed), typed} {
		before := obj.DeepCopyObject()
		action, err := workload.Sync(obj, desired)
		if err != nil || action != c.action {
			t.Fatalf("%T: got %v, %v; want %v", obj, action, err, c.action)
		}
		if action != workload.Update {
			if diff := cmp.Diff(before, obj); diff != "" {
				t.Errorf("%T was touched:\n%s", obj, diff)
			}
			continue
		}
		spec := sample.PodSpec(t, obj)
		if diff := cmp.Diff(sample.JSON(t, sample.Layer(t, c.want)), sample.JSON(t, placement.From(spec))); diff != "" {
			t.Errorf("%T:\n%s", obj, diff)
		}
		if sample.Shared(spec, desired) {
			t.Errorf("%T shares memory with the layer", obj)
		}
		if again, _ := workload.Sync(obj, desired); again != workload.Unchanged {
			t.Errorf("%T: a second Sync gave %v", obj, again)
		}
	}
}

func TestSyncMergesThreeWays(t *testing.T) {
	const (
		a, b, ab = "nodeSelector: {a: x}", "nodeSelector: {b: x}", "nodeSelector: {a: x, b: x}"
		hard     = "{topologyKey: z, whenUnsatisfiable: DoNotSchedule}"
		soft     = "{topologyKey: z, whenUnsatisfiable: ScheduleAnyway}"
		timed    = "{key: a, operator: Exists, effect: NoExecute, tolerationSeconds: 1}"
		names    = "{priorityClassName: p, schedulerName: s, runtimeClassName: r}"
	)
	spread := func(items string) string { return "topologySpreadConstraints: [" + items + "]" }
	tolerations := func(items string) string { return "tolerations: [" + items + "]" }
	pods := func(items string) string {
		return "affinity: {podAffinity: {REQUIRED: [" + items + "]}, podAntiAffinity: {REQUIRED: [" + items + "]}}"
	}
	r, update, unchanged := sample.Required, workload.Update, workload.Unchanged
	for name, c := range map[string]syncCase{
		"sets a new object":  {state: "new Job", applied: none, live: b, desired: a, action: update, want: a},
		"adopts":             {state: "Deployment", applied: none, live: a, desired: a, action: update, want: a},
		"no record":          {state: "Deployment", applied: none, live: ab, desired: a, action: update, want: ab},
		"no record on a Job": {state: "Job", applied: none, live: ab, desired: a, action: update, want: ab},
		"settled": {
			state:   "Deployment",
			applied: a,
			live:    a,
			desired: a + "\ndropInherited: [affinity]",
			action:  unchanged,
			want:    "",
		},
		"respelt": {
			state:   "Deployment",
			applied: tolerations("{key: a}, {key: b}"),
			live:    tolerations("{key: a}, {key: b}"),
			desired: tolerations("{key: b}, {key: a}"),
			action:  unchanged,
			want:    "",
		},
		"extras stay":       {state: "Deployment", applied: a, live: ab, desired: a, action: unchanged, want: ""},
		"extras on nothing": {state: "Deployment", live: names, action: unchanged, want: ""},
		"removes":           {state: "Deployment", applied: a, live: ab, action: update, want: b},
		"removes the last":  {state: "CronJob", applied: a, live: a, action: update, want: ""},
		"removes names":     {state: "Deployment", applied: names, live: names, action: update, want: ""},
		"puts back": {
			state:   "Deployment",
			applied: a,
			live:    "nodeSelector: {a: edited, b: x}",
			desired: a,
			action:  update,
			want:    ab,
		},
		"puts back names": {
			state:   "Deployment",
			applied: names,
			live:    "schedulerName: other",
			desired: names,
			action:  update,
			want:    names,
		},
		"tolerations": {
			state:   "Deployment",
			applied: tolerations("{key: a}"),
			live:    tolerations("{key: a}, {key: x}"),
			desired: tolerations("{key: b}"),
			action:  update,
			want:    tolerations("{key: b}, {key: x}"),
		},
		"order that matters": {
			state:   "Deployment",
			applied: tolerations(timed + ", {operator: Exists}"),
			live:    tolerations(timed + ", {operator: Exists}"),
			desired: tolerations("{operator: Exists}, " + timed),
			action:  update,
			want:    tolerations("{operator: Exists}, " + timed),
		},
		"pod terms": {
			state:   "Deployment",
			applied: pods("{topologyKey: a}"),
			live:    pods("{topologyKey: a}, {topologyKey: x}"),
			action:  update,
			want:    pods("{topologyKey: x}"),
		},
		"another's spread": {
			state:   "Deployment",
			applied: spread(hard),
			live:    spread(hard + ", " + soft),
			desired: spread(hard),
			action:  unchanged,
			want:    "",
		},
		"deleted spread": {
			state:   "Deployment",
			applied: spread(hard),
			desired: spread(hard),
			action:  update,
			want:    spread(hard),
		},
		"softened spread": {
			state:   "Deployment",
			applied: spread(hard),
			live:    spread(soft),
			desired: spread(hard),
			action:  update,
			want:    spread(hard),
		},
		"narrowed term stays": {
			state:   "Deployment",
			applied: r("a In 1", "b In 1"),
			live:    r("a In 1; x In 1", "b In 1"),
			desired: r("a In 1", "b In 1"),
			action:  unchanged,
			want:    "",
		},
		"narrowing carries on": {
			state:   "Deployment",
			applied: r("a In 1"),
			live:    r("a In 1; x In 1"),
			desired: r("a In 2", "b In 1"),
			action:  update,
			want:    r("a In 2; x In 1", "b In 1; x In 1"),
		},
		"narrowing outlives": {
			state:   "Deployment",
			applied: r("a In 1", "b In 1"),
			live:    r("a In 1; x In 1", "b In 1; x In 1"),
			action:  update,
			want:    r("x In 1"),
		},
		"narrowing stays put": {
			state:   "Deployment",
			applied: r("a In 1", "b In 1", "c In 1"),
			live:    r("a In 1; x In 1", "b In 1", "c In 1"),
			desired: r("a In 1", "b In 1"),
			action:  update,
			want:    r("a In 1; x In 1", "b In 1"),
		},
		"another's term": {
			state:   "Deployment",
			applied: r("a In 1"),
			live:    r("a In 1", "x In 1"),
			desired: r("a In 2"),
			action:  update,
			want:    r("a In 2", "x In 1"),
		},
		"joins another's rule": {
			state:   "Deployment",
			live:    r("x In 1"),
			desired: r("a In 1"),
			action:  update,
			want:    r("x In 1; a In 1"),
		},
		"edited term": {
			state:   "Deployment",
			applied: r("a In 1"),
			live:    r("a In 2; x In 1"),
			desired: r("a In 1"),
			action:  update,
			want:    r("a In 1; x In 1"),
		},
		"deleted term": {
			state:   "Deployment",
			applied: r("a In 1", "b In 1"),
			live:    r("b In 1"),
			desired: r("a In 1", "b In 1"),
			action:  update,
			want:    r("a In 1", "b In 1"),
		},
		"widens": {
			state:   "Deployment",
			applied: r("a In 1; b In 1"),
			live:    r("a In 1; b In 1"),
			desired: r("a In 1"),
			action:  update,
			want:    r("a In 1"),
		},
		"removes all the terms": {
			state:   "Deployment",
			applied: r("a In 1", ""),
			live:    r("a In 1", ""),
			action:  update,
			want:    "",
		},
	} {
		t.Run(name, c.run)
	}
}

// The real API server judges these rules in the e2e module.
func TestSyncKnowsWhatMayChange(t *testing.T) {
	const (
		a, ab     = "nodeSelector: {a: x}", "nodeSelector: {a: x, b: x}"
		preferred = "affinity: {nodeAffinity: {PREFERRED: [{weight: 1}]}}"
		apart     = "affinity: {podAntiAffinity: {REQUIRED: [{topologyKey: z, matchLabelKeys: [version], labelSelector: {}}]}}"
		notReady  = "tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: "
	)
	folded := strings.Replace(apart, "{}", "{matchExpressions: [{key: version, operator: In, values: [1]}]}", 1)
	inSpread := strings.NewReplacer("affinity: {podAntiAffinity: {REQUIRED:", "topologySpreadConstraints:", "}}]}}", "}}]")
	mismatch := strings.NewReplacer("matchLabelKeys", "mismatchLabelKeys", "operator: In", "operator: NotIn")
	change := func(state, from, to string, action workload.Action) syncCase {
		return syncCase{state: state, applied: from, live: from, desired: to, action: action, want: to}
	}
	r, update, recreate := sample.Required, workload.Update, workload.Recreate
	for name, c := range map[string]syncCase{
		"started Job":      change("Job", a, ab, recreate),
		"suspended Job":    change("suspended Job", ab, r("a In 1")+"tolerations: [{key: a}]", update),
		"its pod affinity": change("suspended Job", "", apart, recreate),
		"its priority":     change("suspended Job", "", "priorityClassName: a", recreate),
		"its shells stay": {
			state:   "suspended Job",
			live:    "affinity: {podAffinity: {}}",
			desired: preferred,
			action:  update,
			want:    "affinity: {podAffinity: {}, nodeAffinity: {PREFERRED: [{weight: 1}]}}",
		},
		"Job that once ran":  change("paused Job", a, ab, recreate),
		"finished Job":       change("finished Job", a, ab, workload.Unchanged),
		"finished Pod":       change("finished Pod", a, ab, workload.Unchanged),
		"Pod selector":       change("Pod", a, ab, recreate),
		"Pod preference":     change("Pod", "", preferred, recreate),
		"loses a toleration": change("Pod", "tolerations: [{key: a}]", "", recreate),
		"gains a toleration": {
			state:   "Pod",
			applied: "tolerations: [{key: a}]",
			live:    "tolerations: [{key: a}]",
			desired: "tolerations: [{key: a, operator: Equal}, {key: b}]",
			action:  update,
			want:    "tolerations: [{key: a}, {key: b}]",
		},
		"back to the default": {
			state:   "Pod",
			applied: notReady + "5}]",
			live:    notReady + "5}]",
			action:  update,
			want:    notReady + "300}]",
		},
		"folded affinity": {state: "Pod", applied: apart, live: folded, desired: apart, action: workload.Unchanged, want: ""},
		"folded spread": {
			state:   "Pod",
			applied: inSpread.Replace(apart),
			live:    inSpread.Replace(folded),
			desired: inSpread.Replace(apart),
			action:  workload.Unchanged,
			want:    "",
		},
		"folded mismatch": {
			state:   "Pod",
			applied: mismatch.Replace(apart),
			live:    mismatch.Replace(folded),
			desired: mismatch.Replace(apart),
			action:  workload.Unchanged,
			want:    "",
		},
		"our own expression": {
			state:   "Pod",
			applied: folded,
			live:    folded,
			desired: folded + "\ntolerations: [{key: a}]",
			action:  update,
			want:    strings.Replace(folded, "affinity", "tolerations: [{key: a}]\naffinity", 1),
		},
		"another key": {
			state:   "Pod",
			applied: none,
			live:    strings.Replace(folded, "key: version", "key: other", 1),
			desired: apart,
			action:  recreate,
			want:    "",
		},
		"another operator": {
			state:   "Pod",
			applied: none,
			live:    strings.Replace(folded, "In,", "NotIn,", 1),
			desired: apart,
			action:  recreate,
			want:    "",
		},
		"more values": {
			state:   "Pod",
			applied: none,
			live:    strings.Replace(folded, "[1]", "[1, 2]", 1),
			desired: apart,
			action:  recreate,
			want:    "",
		},
		"folded, no record":  {state: "Pod", applied: none, live: folded, desired: apart, action: update, want: folded},
		"folded and removed": {state: "Pod", applied: apart, live: folded, action: recreate, want: ""},
		"gated gains a key":  change("gated Pod", a, ab, update),
		"gated loses a key":  change("gated Pod", ab, a, recreate),
		"gated preference":   change("gated Pod", preferred, "", update),
		"gated first terms":  change("gated Pod", "", r("a In 1", "b In 1"), update),
		"gated more terms":   change("gated Pod", r("a In 1"), r("a In 1", "b In 1"), recreate),
		"gated other value":  change("gated Pod", r("a In 1"), r("a In 2"), recreate),
		"gated empty term":   change("gated Pod", r(""), r("a In 1"), recreate),
		"gated narrows": {
			state:   "gated Pod",
			applied: r("a In 1", "b In 1"),
			live:    r("a In 1", "b In 1"),
			desired: r("c In 1; b In 1", "c In 1; a In 1"),
			action:  update,
			want:    r("a In 1; c In 1", "b In 1; c In 1"),
		},
	} {
		t.Run(name, c.run)
	}
}

func TestSyncRecord(t *testing.T) {
	desired := placement.DedicatedPool("a", "x")
	const stored = `{"nodeSelector":{"a":"x"},"tolerations":[{"key":"a","operator":"Equal","value":"x","effect":"NoSchedule"}]}`
	for _, damaged := range []string{"", "{", "null", "[]", "{} {}", `{"nodeSelector":1}`} {
		obj := syncCase{state: "Deployment", applied: none, live: "nodeSelector: {b: x}"}.object(t)
		shared := map[string]string{"note": "kept", recordKey: damaged}
		obj.SetAnnotations(shared)
		mustSync(t, obj, desired, workload.Update)
		wantPlacement(t, obj, "nodeSelector: {a: x, b: x}\ntolerations: [{key: a, value: x, effect: NoSchedule}]")
		if diff := cmp.Diff(map[string]string{"note": "kept", recordKey: stored}, obj.GetAnnotations()); diff != "" || shared[recordKey] != damaged {
			t.Errorf("the annotations, or a map shared with them, are wrong:\n%s", diff)
		}
	}

	obj := sample.Workload("Deployment")
	obj.SetAnnotations(map[string]string{"large": strings.Repeat("x", 256<<10-20)})
	before := obj.DeepCopyObject()
	if _, err := workload.Sync(obj, desired); err == nil || !cmp.Equal(before, obj) {
		t.Errorf("with no room for the record: %v", err)
	}
}

func TestSyncTellsALiveObjectByAnyMark(t *testing.T) {
	for _, meta := range []metav1.ObjectMeta{{ResourceVersion: "1"}, {UID: "1"}, {CreationTimestamp: metav1.Unix(1, 0)}} {
		if action, err := workload.Sync(&corev1.Pod{ObjectMeta: meta}, placement.DedicatedPool("a", "b")); action != workload.Recreate || err != nil {
			t.Errorf("%+v: got %v, %v", meta, action, err)
		}
	}
}

func TestSyncResetsATemplateThatIsNotYetCreated(t *testing.T) {
	const a = "nodeSelector: {a: x}"
	syncCase{
		state:   "new Deployment",
		applied: a,
		live:    "nodeSelector: {a: x, b: x}",
		desired: a,
		action:  workload.Update,
		want:    a,
	}.run(t)
}

func TestActionString(t *testing.T) {
	if got := fmt.Sprint(workload.Action(-1), workload.Unchanged, workload.Recreate, workload.Action(3)); got != "Action(-1) Unchanged Recreate Action(3)" {
		t.Error(got)
	}
}

func TestSyncIgnoresLabelsThatAPodGains(t *testing.T) {
	desired := placement.OnePer("zone", nil, placement.Required)
	pod := sample.Workload("Pod")
	if _, err := workload.Sync(pod, desired, workload.FillSelectors()); err != nil {
		t.Fatal(err)
	}
	pod.SetResourceVersion("1")
	pod.GetLabels()["mesh"] = "injected"
	if action, err := workload.Sync(pod, desired, workload.FillSelectors()); action != workload.Unchanged || err != nil {
		t.Errorf("got %v, %v", action, err)
	}
}
