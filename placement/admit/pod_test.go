package admit_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podplacement/podplacement/internal/object"
	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/admit"
	"github.com/podplacement/podplacement/placement/fit"
)

func TestHoldAndReleasePod(t *testing.T) {
	shared := append(make([]corev1.PodSchedulingGate, 0, 2), corev1.PodSchedulingGate{Name: "theirs"})
	pod := &corev1.Pod{Spec: corev1.PodSpec{SchedulingGates: shared}}
	after := func(changed bool) string {
		return fmt.Sprint(changed, pod.Spec.SchedulingGates, pod.Annotations[object.ReleasedAtAnnotation])
	}
	got := []string{
		after(admit.HoldPod(pod, "ours")),
		after(admit.HoldPod(pod, "ours")),
		after(admit.ReleasePod(pod, "ours", noon)),
		after(admit.ReleasePod(pod, "ours", noon)),
		after(admit.ReleasePod(pod, "theirs", noon)),
		after(admit.HoldPod(pod, "ours")),
	}
	want := []string{"true [{theirs} {ours}]", "false [{theirs} {ours}]", "true [{theirs}]", "false [{theirs}]", "true []" + noonText, "true [{ours}]"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}

	admit.ReleasePod(&corev1.Pod{Spec: corev1.PodSpec{SchedulingGates: shared}}, "theirs", noon)
	if diff := cmp.Diff([]corev1.PodSchedulingGate{{Name: "theirs"}, {}}, shared[:2]); diff != "" {
		t.Errorf("a shared slice changed:\n%s", diff)
	}
}

func TestPodGroupJoinsOnlyLikePods(t *testing.T) {
	port := f.Spec("containers: [{ports: [{hostPort: 80}]}]")
	var pods []*corev1.Pod
	for _, pod := range []corev1.Pod{f.Pod("a", ""), f.Pod("b", "x=y"), f.Pod("c", "", f.Spec("nodeSelector: {x: z}")), f.Pod("d", "", port), f.Pod("e", ""),
		f.Pod("f", "", f.Spec("schedulerName: other")), f.Pod("g", "", f.Spec("volumes: [{ephemeral: {}}]")), f.Pod("h", "", f.Spec("resourceClaims: [{}]"))} {
		admit.HoldPod(&pod, "ours")
		pods = append(pods, &pod)
	}
	// The range came after the pods, so the API server has no more say.
	ranges := []corev1.LimitRange{{Spec: corev1.LimitRangeSpec{Limits: []corev1.LimitRangeItem{{Type: corev1.LimitTypeContainer, Min: f.Resources("cpu=9")}}}}}
	runPlans(t, map[string]planCase{"by labels, rules, ports and caveats": {
		cluster: fit.Cluster{Nodes: nodes("x=z")},
		in:      admit.Input{LimitRanges: ranges, Groups: []admit.Group{admit.PodGroup("ours", pods...)}},
		want:    []string{"Admitted Fits [2 1 1 1 1 1 1]"},
	}})
}

func TestGatedPods(t *testing.T) {
	theirs := f.Pod("a", "", f.Requests("cpu=4"), gated)
	ours := f.Pod("b", "", f.Requests("cpu=2"), f.Spec("schedulingGates: [{name: ours}]"))
	elsewhere := *ours.DeepCopy()
	elsewhere.Namespace = "other"
	busy := fit.Cluster{Nodes: nodes(""), Pods: []corev1.Pod{f.Pod("p", "", f.On("n0"), f.Requests("cpu=2"))}}
	behind := func(first admit.PodSet, quota string) admit.Input {
		return admit.Input{Quotas: quotas(quota, "pods=1"), Groups: []admit.Group{group("a", first), admit.PodGroup("ours", &ours), admit.PodGroup("ours", &elsewhere)}}
	}
	runPlans(t, map[string]planCase{
		"keep their room behind another's gate": {
			cluster: fit.Cluster{Nodes: nodes(""), Pods: []corev1.Pod{theirs, ours}},
			in:      strict(admit.PodGroup("ours", &theirs), admit.PodGroup("ours", &ours)),
			want:    []string{"Admitted Reserved [1]", "Waiting NoRoom"},
		},
		"pass a group that waits for their quota": {
			cluster: busy,
			in:      behind(cpus(1, "1"), "pods=1"),
			want:    []string{"Waiting Quota", "Admitted Fits [1]", "Waiting Queued"},
		},
		"but not one that waits for room": {
			cluster: busy,
			in:      behind(cpus(1, "3"), "pods=2"),
			want:    []string{"Waiting NoRoom", "Waiting Queued", "Waiting Queued"},
		},
	})
}

func TestPodGroup(t *testing.T) {
	const gate = "ours"
	var pods []*corev1.Pod
	for i, cpu := range []string{"1", "500m", "1", "1"} {
		pod := f.Pod(fmt.Sprint("p", i), "", f.Requests("cpu="+cpu), f.Spec("{priority: 2, runtimeClassName: r}"))
		pod.CreationTimestamp = metav1.NewTime(noon.Add(-time.Duration(min(i, 2)) * time.Second))
		admit.HoldPod(&pod, gate)
		pods = append(pods, &pod)
	}
	f.Terminating(pods[3])
	plan := func() []admit.Decision {
		cluster := fit.Cluster{Nodes: nodes("")}
		for _, pod := range pods {
			cluster.Pods = append(cluster.Pods, *pod)
		}
		rest := group("rest", elastic(1, cpus(9, "500m")))
		rest.Namespace = "other"
		return admit.Plan(admit.Input{Snapshot: fit.New(cluster), Quotas: quotas("pods=4", "pods=4"), Groups: []admit.Group{admit.PodGroup(gate, pods...), rest}})
	}
	rest := admit.Decision{State: admit.Admitted, Reason: admit.ReasonFits, Message: "room for 3 pods", Counts: []int32{3}, Placed: 3}

	if g := admit.PodGroup(gate, pods...); g.Namespace != "default" || g.Name != "p2" || g.Priority != 2 || !g.Created.Equal(pods[2].CreationTimestamp.Time) {
		t.Errorf("got %+v, want the identity of the oldest pod, p2", g)
	}
	want := []admit.Decision{{State: admit.Admitted, Reason: admit.ReasonFits, Message: "room for 3 pods", Counts: []int32{2, 1}, Placed: 3}, rest}
	if diff := cmp.Diff(want, plan()); diff != "" {
		t.Errorf("all gated:\n%s", diff)
	}

	admit.ReleasePod(pods[0], gate, noon)
	want[0] = admit.Decision{State: admit.Admitted, Reason: admit.ReasonReserved, Message: "admitted earlier", Counts: []int32{1, 1}, Placed: 2}
	if diff := cmp.Diff(want, plan()); diff != "" {
		t.Errorf("one released:\n%s", diff)
	}
}
