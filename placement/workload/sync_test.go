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
		"sets a new object":     {"new Job", none, b, a, update, a},
		"adopts":                {"Deployment", none, a, a, update, a},
		"no record: exact":      {"Deployment", none, ab, a, update, a},
		"no record on a Job":    {"Job", none, ab, a, update, ab},
		"settled":               {"Deployment", a, a, a + "\ndropInherited: [affinity]", unchanged, ""},
		"respelt":               {"Deployment", tolerations("{key: a}, {key: b}"), tolerations("{key: a}, {key: b}"), tolerations("{key: b}, {key: a}"), unchanged, ""},
		"extras stay":           {"Deployment", a, ab, a, unchanged, ""},
		"extras on nothing":     {"Deployment", "", names, "", unchanged, ""},
		"removes":               {"Deployment", a, ab, "", update, b},
		"removes the last":      {"CronJob", a, a, "", update, ""},
		"removes names":         {"Deployment", names, names, "", update, ""},
		"puts back":             {"Deployment", a, "nodeSelector: {a: edited, b: x}", a, update, ab},
		"puts back names":       {"Deployment", names, "schedulerName: other", names, update, names},
		"tolerations":           {"Deployment", tolerations("{key: a}"), tolerations("{key: a}, {key: x}"), tolerations("{key: b}"), update, tolerations("{key: b}, {key: x}")},
		"order that matters":    {"Deployment", tolerations(timed + ", {operator: Exists}"), tolerations(timed + ", {operator: Exists}"), tolerations("{operator: Exists}, " + timed), update, tolerations("{operator: Exists}, " + timed)},
		"pod terms":             {"Deployment", pods("{topologyKey: a}"), pods("{topologyKey: a}, {topologyKey: x}"), "", update, pods("{topologyKey: x}")},
		"another's spread":      {"Deployment", spread(hard), spread(hard + ", " + soft), spread(hard), unchanged, ""},
		"deleted spread":        {"Deployment", spread(hard), "", spread(hard), update, spread(hard)},
		"softened spread":       {"Deployment", spread(hard), spread(soft), spread(hard), update, spread(hard)},
		"narrowed term stays":   {"Deployment", r("a In 1", "b In 1"), r("a In 1; x In 1", "b In 1"), r("a In 1", "b In 1"), unchanged, ""},
		"narrowing carries on":  {"Deployment", r("a In 1"), r("a In 1; x In 1"), r("a In 2", "b In 1"), update, r("a In 2; x In 1", "b In 1; x In 1")},
		"narrowing outlives":    {"Deployment", r("a In 1", "b In 1"), r("a In 1; x In 1", "b In 1; x In 1"), "", update, r("x In 1")},
		"narrowing stays put":   {"Deployment", r("a In 1", "b In 1", "c In 1"), r("a In 1; x In 1", "b In 1", "c In 1"), r("a In 1", "b In 1"), update, r("a In 1; x In 1", "b In 1")},
		"another's term":        {"Deployment", r("a In 1"), r("a In 1", "x In 1"), r("a In 2"), update, r("a In 2", "x In 1")},
		"joins another's rule":  {"Deployment", "", r("x In 1"), r("a In 1"), update, r("x In 1; a In 1")},
		"edited term":           {"Deployment", r("a In 1"), r("a In 2; x In 1"), r("a In 1"), update, r("a In 1; x In 1")},
		"deleted term":          {"Deployment", r("a In 1", "b In 1"), r("b In 1"), r("a In 1", "b In 1"), update, r("a In 1", "b In 1")},
		"widens":                {"Deployment", r("a In 1; b In 1"), r("a In 1; b In 1"), r("a In 1"), update, r("a In 1")},
		"removes all the terms": {"Deployment", r("a In 1", ""), r("a In 1", ""), "", update, ""},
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
		return syncCase{state, from, from, to, action, to}
	}
	r, update, recreate := sample.Required, workload.Update, workload.Recreate
	for name, c := range map[string]syncCase{
		"started Job":         change("Job", a, ab, recreate),
		"suspended Job":       change("suspended Job", ab, r("a In 1")+"tolerations: [{key: a}]", update),
		"its pod affinity":    change("suspended Job", "", apart, recreate),
		"its priority":        change("suspended Job", "", "priorityClassName: a", recreate),
		"its shells stay":     {"suspended Job", "", "affinity: {podAffinity: {}}", preferred, update, "affinity: {podAffinity: {}, nodeAffinity: {PREFERRED: [{weight: 1}]}}"},
		"Job that once ran":   change("paused Job", a, ab, recreate),
		"finished Job":        change("finished Job", a, ab, workload.Unchanged),
		"finished Pod":        change("finished Pod", a, ab, workload.Unchanged),
		"Pod selector":        change("Pod", a, ab, recreate),
		"Pod preference":      change("Pod", "", preferred, recreate),
		"loses a toleration":  change("Pod", "tolerations: [{key: a}]", "", recreate),
		"gains a toleration":  {"Pod", "tolerations: [{key: a}]", "tolerations: [{key: a}]", "tolerations: [{key: a, operator: Equal}, {key: b}]", update, "tolerations: [{key: a}, {key: b}]"},
		"back to the default": {"Pod", notReady + "5}]", notReady + "5}]", "", update, notReady + "300}]"},
		"folded affinity":     {"Pod", apart, folded, apart, workload.Unchanged, ""},
		"folded spread":       {"Pod", inSpread.Replace(apart), inSpread.Replace(folded), inSpread.Replace(apart), workload.Unchanged, ""},
		"folded mismatch":     {"Pod", mismatch.Replace(apart), mismatch.Replace(folded), mismatch.Replace(apart), workload.Unchanged, ""},
		"our own expression":  {"Pod", folded, folded, folded + "\ntolerations: [{key: a}]", update, strings.Replace(folded, "affinity", "tolerations: [{key: a}]\naffinity", 1)},
		"another key":         {"Pod", none, strings.Replace(folded, "key: version", "key: other", 1), apart, recreate, ""},
		"another operator":    {"Pod", none, strings.Replace(folded, "In,", "NotIn,", 1), apart, recreate, ""},
		"more values":         {"Pod", none, strings.Replace(folded, "[1]", "[1, 2]", 1), apart, recreate, ""},
		"folded, no record":   {"Pod", none, folded, apart, update, folded},
		"folded and removed":  {"Pod", apart, folded, "", recreate, ""},
		"gated gains a key":   change("gated Pod", a, ab, update),
		"gated loses a key":   change("gated Pod", ab, a, recreate),
		"gated preference":    change("gated Pod", preferred, "", update),
		"gated first terms":   change("gated Pod", "", r("a In 1", "b In 1"), update),
		"gated more terms":    change("gated Pod", r("a In 1"), r("a In 1", "b In 1"), recreate),
		"gated other value":   change("gated Pod", r("a In 1"), r("a In 2"), recreate),
		"gated empty term":    change("gated Pod", r(""), r("a In 1"), recreate),
		"gated narrows":       {"gated Pod", r("a In 1", "b In 1"), r("a In 1", "b In 1"), r("c In 1; b In 1", "c In 1; a In 1"), update, r("a In 1; c In 1", "b In 1; c In 1")},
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
		if _, err := workload.Sync(obj, desired); err != nil || !placement.Equal(placement.From(sample.PodSpec(t, obj)), desired) {
			t.Errorf("with the record %q, the object was not made to match: %v", damaged, err)
		}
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
	syncCase{"new Deployment", a, "nodeSelector: {a: x, b: x}", a, workload.Update, a}.run(t)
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
