package admit_test

import (
	"testing"

	corev1 "k8s.io/api/core/v1"

	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/admit"
	"github.com/podplacement/podplacement/placement/fit"
)

var gated = f.Spec("schedulingGates: [{name: example.com/other}]")

// The earlier group has 2 of a node's 4 CPUs, however far its pods have come,
// so the later one gets exactly the other 2.
func TestRoomIsKeptOnceAtEveryStage(t *testing.T) {
	own := func(name string, options ...f.Option) corev1.Pod {
		return f.Pod(name, "job=old", append(options, f.Requests("cpu=1"))...)
	}
	stages := map[string][]corev1.Pod{
		"not created":                    nil,
		"half created":                   {own("a")},
		"gated":                          {own("a", gated), own("b", gated)},
		"pending":                        {own("a"), own("b")},
		"half bound":                     {own("a", f.On("n0")), own("b")},
		"bound":                          {own("a", f.On("n0")), own("b", f.On("n0"))},
		"one to replace":                 {own("a", f.On("n0")), own("b", f.On("n0"), f.Phase(corev1.PodFailed))},
		"one being deleted":              {own("a", f.On("n0")), own("b", f.Terminating)},
		"namesakes in another namespace": {own("a", f.In("other"), f.On("gone")), own("b", f.In("other"), f.On("gone"))},
	}
	tests := map[string]planCase{}
	for name, pods := range stages {
		urgent := group("new", elastic(1, cpus(9, "1")))
		urgent.Priority = 1
		tests[name] = planCase{
			cluster: fit.Cluster{Nodes: nodes(""), Pods: pods},
			in:      strict(urgent, admitted(group("old", set(2, "job=old", f.Requests("cpu=1"))))),
			want:    []string{"Admitted Fits [2]", "Admitted Reserved [2]"},
		}
	}
	runPlans(t, tests)
}

func TestReservations(t *testing.T) {
	cluster := func(pods ...corev1.Pod) fit.Cluster {
		return fit.Cluster{Nodes: nodes("disk=ssd", "disk=hdd"), Pods: pods}
	}
	all, ssd := f.Requests("cpu=4"), f.Spec("nodeSelector: {disk: ssd}")
	rest := group("z", elastic(1, cpus(9, "1")))
	runPlans(t, map[string]planCase{
		"strangers that wait keep their room": {
			cluster: cluster(f.Pod("a", "", f.Requests("cpu=1")), f.Pod("b", "", f.Requests("cpu=1")), f.Pod("c", "", f.Requests("cpu=3"))),
			in:      strict(rest),
			want:    []string{"Admitted Fits [3]"},
		},
		"gated strangers do not": {
			cluster: cluster(f.Pod("p", "", all, gated)),
			in:      strict(rest),
			want:    []string{"Admitted Fits [8]"},
		},
		"hopeless strangers do not": {
			cluster: cluster(f.Pod("p", "", f.Requests("cpu=5"))),
			in:      strict(rest),
			want:    []string{"Admitted Fits [8]"},
		},
		"pods that wait use up a pool": {
			cluster: fit.Cluster{Pools: []fit.Pool{pool("p", "", 1)}, Pods: []corev1.Pod{f.Pod("p", "", all)}},
			in:      strict(rest),
			want:    []string{"Waiting NoRoom"},
		},
		"one promise does not take the only node of another": {
			cluster: cluster(),
			in:      backfill(admitted(group("a", set(1, "", all))), admitted(group("b", set(1, "", all, ssd))), rest),
			want:    []string{"Admitted Reserved [1]", "Admitted Reserved [1]", "Waiting NoRoom"},
		},
		"nor the only node that another's anti-affinity leaves": {
			cluster: cluster(f.Pod("p", "app=db", f.On("n1"))),
			in:      backfill(admitted(group("a", set(1, "", all))), admitted(group("b", set(1, "", all, f.Avoid("app=db", f.Host)))), rest),
			want:    []string{"Admitted Reserved [1]", "Admitted Reserved [1]", "Waiting NoRoom"},
		},
		"a promise is kept together": {
			cluster: fit.Cluster{Nodes: nodes("zone=a", "zone=b", "zone=b")},
			in:      backfill(admitted(group("a", set(2, "app=a", all, f.Near("app=a", "zone")))), rest),
			want:    []string{"Admitted Reserved [2]", "Admitted Fits [4]"},
		},
		"lost room holds up a strict queue": {
			cluster: cluster(f.Pod("p", "", f.On("n0"), f.Requests("cpu=1"))),
			in:      strict(admitted(group("a", set(1, "", all, ssd))), rest),
			want:    []string{"Admitted Reserved [1]", "Waiting Queued"},
		},
		"also once the pod exists": {
			cluster: cluster(f.Pod("p", "", f.On("n0"), f.Requests("cpu=1")), f.Pod("own", "job=a", all, ssd)),
			in:      strict(admitted(group("a", set(1, "job=a", all, ssd))), rest),
			want:    []string{"Admitted Reserved [1]", "Waiting Queued"},
		},
		"or the group can never be whole": {
			cluster: cluster(),
			in:      strict(admitted(group("a", set(3, "app=a", f.Avoid("app=a", f.Host)))), rest),
			want:    []string{"Admitted Reserved [3]", "Admitted Fits [8]"},
		},
		"unless it is lost for good": {
			cluster: cluster(),
			in:      strict(admitted(group("a", cpus(1, "5"))), rest),
			want:    []string{"Admitted Reserved [1]", "Admitted Fits [8]"},
		},
	})
}

func TestQuotaIsKeptOnceAtEveryStage(t *testing.T) {
	own := []corev1.Pod{f.Pod("a", "job=old", gated), f.Pod("b", "job=old", f.On("n0")), f.Pod("c", "job=old", f.On("n0"), f.Phase(corev1.PodFailed))}
	stage := func(pods []corev1.Pod, used string) planCase {
		return planCase{
			cluster: fit.Cluster{Nodes: nodes(""), Pods: pods},
			in:      admit.Input{Quotas: quotas("pods=5", used), Groups: []admit.Group{admitted(group("old", set(2, "job=old"))), group("new", elastic(1, set(9, "")))}},
			want:    []string{"Admitted Reserved [2]", "Admitted Fits [3]"},
		}
	}
	scoped := stage(append(own[:3:3], f.Pod("d", "", f.On("n0"), f.Spec("activeDeadlineSeconds: 5"))), "pods=0")
	scoped.in.Quotas[0].Spec.Scopes = []corev1.ResourceQuotaScope{corev1.ResourceQuotaScopeNotTerminating}
	runPlans(t, map[string]planCase{
		"a pod out of scope":            scoped,
		"not created":                   stage(nil, "pods=0"),
		"half created":                  stage(own[:1], "pods=1"),
		"created":                       stage(own, "pods=2"),
		"the quota is older than a pod": stage(own, "pods=0"),
	})
}
