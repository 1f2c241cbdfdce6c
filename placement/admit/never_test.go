package admit_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"

	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/admit"
	"github.com/podplacement/podplacement/placement/fit"
)

func sized(name, labels, allocatable string) corev1.Node {
	return f.Node(name, labels, "status: {allocatable: {"+allocatable+"}}")
}

func TestNeverNeedsAProof(t *testing.T) {
	cpu1, small := f.Requests("cpu=1"), group("z", cpus(1, "1"))
	booting := fit.Cluster{Nodes: []corev1.Node{f.Node("a", ""), f.Node("b", "", f.Tainted(corev1.TaintNodeNotReady, ""))}}
	unreported := fit.Cluster{Nodes: []corev1.Node{sized("a", "pool=gpu", "nvidia.com/gpu: 1"), f.Node("b", "nvidia.com/gpu.present=true")}}
	hinted := fit.Cluster{Nodes: []corev1.Node{unreported.Nodes[0], f.Node("b", "pool=non-gpu")}}
	dead := fit.Cluster{Nodes: []corev1.Node{f.Node("a", ""), f.Node("b", "", f.Tainted(corev1.TaintNodeUnreachable, ""))}}
	enlarged := fit.Cluster{Nodes: nodes(""), Pods: []corev1.Pod{f.Pod("j-1", "job=j", f.Requests("cpu=4100m"))}}
	held := fit.Cluster{Nodes: nodes("zone=a"), Pods: []corev1.Pod{f.Pod("db", "app=db", gated)}}
	uneven := fit.Cluster{Nodes: []corev1.Node{sized("a", "", "cpu: 8"), f.Node("b", "")}}
	zone := fit.Cluster{Nodes: nodes("zone=a")}
	running := fit.Cluster{Nodes: zone.Nodes, Pods: []corev1.Pod{f.Pod("db", "app=db", f.On("n0"), f.Requests("cpu=2"))}}
	pending := fit.Cluster{Nodes: zone.Nodes, Pods: []corev1.Pod{f.Pod("db", "app=db", f.Requests("cpu=2"), f.Avoid("app=old", "zone")), f.Pod("old", "app=old", f.On("n0"))}}
	follower := func(name, own, other string) admit.Group {
		return group(name, set(1, "app="+own, cpu1, f.Near("app="+other, "zone")))
	}
	gpus := group("a", set(2, "", f.Limits("nvidia.com/gpu=1")))
	runPlans(t, map[string]planCase{
		"a booting node keeps a gang's turn": {
			cluster: booting,
			in:      strict(group("a", cpus(2, "4")), small),
			want:    []string{"Waiting NoRoom", "Waiting Queued"},
		},
		"and so does a device plugin": {
			cluster: unreported,
			in:      strict(gpus, small),
			want:    []string{"Waiting NoRoom", "Waiting Queued"},
		},
		"a guess at a device does not": {
			cluster: hinted,
			in:      strict(gpus, small),
			want:    []string{"Waiting Unproven", "Admitted Fits [1]"},
		},
		"nor a node that is lost": {
			cluster: dead,
			in:      strict(group("a", cpus(2, "4")), small),
			want:    []string{"Waiting Unproven", "Admitted Fits [1]"},
		},
		"nor a pod that outgrew its template": {
			cluster: enlarged,
			in:      strict(admitted(group("a", set(1, "job=j", f.Requests("cpu=4")))), small),
			want:    []string{"Admitted Reserved [1]", "Admitted Fits [1]"},
		},
		"a partner behind another's gate": {
			cluster: held,
			in:      strict(follower("a", "web", "db")),
			want:    []string{"Waiting Unproven"},
		},
		"too large even then": {
			cluster: booting,
			in:      strict(group("a", cpus(3, "4")), small),
			want:    []string{"Never NoRoom", "Admitted Fits [1]"},
		},
		"a DeviceClass may supply it": {
			cluster: zone,
			in:      strict(gpus, small),
			want:    []string{"Waiting Unproven", "Admitted Fits [1]"},
		},
		"no greedy order fits": {
			cluster: uneven,
			in:      strict(group("a", cpus(2, "3"), cpus(3, "2"))),
			want:    []string{"Admitted Fits [2 3]"},
		},
		"a partner that must stay": {
			cluster: running,
			in:      strict(group("a", set(3, "", cpu1, f.Near("app=db", "zone"))), small),
			want:    []string{"Never NoRoom", "Admitted Fits [1]"},
		},
		"a partner that is Pending": {
			cluster: pending,
			in:      strict(follower("a", "web", "db"), small),
			want:    []string{"Waiting Unproven", "Admitted Fits [1]"},
		},
		"partners later in the queue": {
			cluster: zone,
			in:      strict(follower("a", "web", "api"), follower("b", "api", "db"), group("c", set(1, "app=db", cpu1))),
			want:    []string{"Waiting Unproven", "Waiting Unproven", "Admitted Fits [1]"},
		},
		"a partner that never fits": {
			cluster: zone,
			in:      strict(follower("a", "web", "db"), group("b", set(1, "app=db", f.Requests("cpu=5")))),
			want:    []string{"Never NoRoom", "Never NoRoom"},
		},
		"each waits for the other": {
			cluster: zone,
			in:      strict(follower("a", "web", "db"), follower("b", "db", "web")),
			want:    []string{"Never NoRoom", "Never NoRoom"},
		},
	})
}

func TestGatedPodsInAProof(t *testing.T) {
	c := fit.Cluster{Nodes: nodes("zone=a", "zone=a", "zone=a", "zone=b", "zone=b", "zone=b", "zone=c")}
	var indexed []*corev1.Pod
	for i := range 8 {
		c.Pods = append(c.Pods, f.Pod(fmt.Sprint("p", i), fmt.Sprint("app=a,index=", i), gated, f.Requests("cpu=3"), f.Spread("app=a", "zone", "maxSkew: 9")))
		indexed = append(indexed, c.Pods[i].DeepCopy())
	}
	runPlans(t, map[string]planCase{
		"they are one set, and no partners of their own group": {
			cluster: c,
			in:      strict(admit.PodGroup(indexed[0].Spec.SchedulingGates[0].Name, indexed...)),
			want:    []string{"Never NoRoom"},
		},
	})

	pod := f.Pod("p", "", gated, f.Ephemeral("tmp", "{storageClassName: disks}"))
	pod.UID, pod.CreationTimestamp.Time = "u", noon
	claim := f.BoundClaim("p-tmp", "metadata: {ownerReferences: [{uid: u, controller: true}]}")
	snapshot, err := fit.New(fit.Cluster{Nodes: nodes("zone=a")}).With(&pod, claim, f.Volume("p-tmp", f.Reaching("zone", "b")))
	if err != nil {
		t.Fatal(err)
	}
	if d := admit.Plan(admit.Input{Snapshot: snapshot, Groups: []admit.Group{admit.PodGroup(pod.Spec.SchedulingGates[0].Name, &pod)}})[0]; d.State != admit.Never {
		t.Errorf("a gated pod whose own claim is in a zone with no node: %+v", d)
	}
}

// These are far too large to try every placement.
func TestProofsOnALargeCluster(t *testing.T) {
	var c fit.Cluster
	for i := range 600 {
		c.Nodes = append(c.Nodes, f.Node(fmt.Sprint("n", i), fmt.Sprint("zone=z", min(i/100, 2))))
		c.Pods = append(c.Pods, f.Pod(fmt.Sprint("db-", i), "app=db", f.On(c.Nodes[i].Name), f.Requests("cpu=1")))
	}
	cpu1, never, waits := f.Requests("cpu=1"), []string{"Never NoRoom"}, []string{"Waiting NoRoom"}
	runPlans(t, map[string]planCase{
		"spread": {
			cluster: c,
			in:      strict(group("a", set(1202, "app=a", cpu1, f.Spread("app=a", "zone")))),
			want:    never,
		},
		"spread, one less": {
			cluster: c,
			in:      strict(group("a", set(1201, "app=a", cpu1, f.Spread("app=a", "zone")))),
			want:    waits,
		},
		"one zone": {
			cluster: c,
			in:      strict(group("a", set(1601, "app=a", cpu1, f.Near("app=a", "zone")))),
			want:    never,
		},
		"one zone, one less": {
			cluster: c,
			in:      strict(group("a", set(1600, "app=a", cpu1, f.Near("app=a", "zone")))),
			want:    waits,
		},
		"one per zone": {
			cluster: c,
			in:      strict(group("a", set(4, "app=a", f.Avoid("app=a", "zone")))),
			want:    never,
		},
		"beside partners": {
			cluster: c,
			in:      strict(group("a", set(1801, "", cpu1, f.Near("app=db", f.Host)))),
			want:    never,
		},
		"the sum of two sets": {
			cluster: c,
			in:      strict(group("a", cpus(600, "3"), cpus(601, "1"))),
			want:    never,
		},
		"too many to be sure": {
			cluster: c,
			in:      strict(group("a", cpus(600, "3"), cpus(1, "2")), group("b", cpus(1, "1"))),
			want:    []string{"Waiting Unproven", "Admitted Fits [1]"},
		},
		"like nodes are tried": {
			cluster: fit.Cluster{Nodes: c.Nodes[:40]},
			in:      strict(group("a", cpus(40, "3"), cpus(1, "2"))),
			want:    never,
		},
	})
}

func TestPoolsShareALimit(t *testing.T) {
	shapes := func(cpus ...int) (c fit.Cluster) {
		limit := &fit.Limit{Left: f.Resources("cpu=64")}
		for _, cpu := range cpus {
			c.Pools = append(c.Pools, fit.Pool{Name: "p", Template: sized("", "", fmt.Sprint("cpu: ", cpu)), Room: math.MaxInt, Limit: limit})
		}
		return c
	}
	nine := shapes(4, 4, 4, 8, 8, 8, 16, 16, 16)
	runPlans(t, map[string]planCase{
		"elastic": {
			cluster: nine,
			in:      strict(group("a", elastic(1, cpus(400, "1")))),
			want:    []string{"Admitted ScaleUp [64]"},
		},
		"one too many": {
			cluster: nine,
			in:      strict(group("a", cpus(65, "1"))),
			want:    []string{"Never NoRoom"},
		},
		"between groups": {
			cluster: nine,
			in:      strict(group("a", cpus(40, "1")), group("b", cpus(25, "1"))),
			want:    []string{"Admitted ScaleUp [40]", "Waiting NoRoom"},
		},
		"the second shape": {
			cluster: shapes(48, 32),
			in:      strict(group("a", cpus(64, "1"))),
			want:    []string{"Admitted ScaleUp [64]"},
		},
	})
}

func TestQueues(t *testing.T) {
	in := func(queue string, g admit.Group) admit.Group {
		g.Queue, g.Namespace = queue, queue
		return g
	}
	full := quotas("pods=1", "pods=1")
	full[0].Namespace = "a"
	one := cpus(1, "1")
	runPlans(t, map[string]planCase{"one team's quota holds up only its own queue": {
		cluster: fit.Cluster{Nodes: nodes("")},
		in:      admit.Input{Quotas: full, Groups: []admit.Group{in("a", group("1", one)), in("a", group("2", one)), in("b", group("3", one))}},
		want:    []string{"Waiting Quota", "Waiting Queued", "Admitted Fits [1]"},
	}})
}

func TestPlacedAndNewNodes(t *testing.T) {
	type counts struct {
		Placed   int32
		NewNodes map[string]int
	}
	plan := backfill(admitted(group("a", cpus(2, "4"))), group("b", cpus(5, "2")), group("c", cpus(2, "2")), group("d", cpus(9, "4")))
	plan.Snapshot = fit.New(fit.Cluster{Nodes: nodes(""), Pools: []fit.Pool{pool("p", "", 2), pool("q", "", 2)}})
	var got []counts
	for _, d := range admit.Plan(plan) {
		got = append(got, counts{d.Placed, d.NewNodes})
	}
	if diff := cmp.Diff([]counts{{2, map[string]int{"p": 1}}, {5, map[string]int{"p": 1, "q": 2}}, {1, nil}, {5, nil}}, got); diff != "" {
		t.Error(diff)
	}
}
