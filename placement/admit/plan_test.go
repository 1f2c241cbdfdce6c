package admit_test

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/admit"
	"github.com/podplacement/podplacement/placement/fit"
)

// set returns count pods with some labels, which its selector matches.
func set(count int32, labels string, options ...f.Option) admit.PodSet {
	pod := f.Pod("", labels, options...)
	s := admit.PodSet{Template: &corev1.PodTemplateSpec{ObjectMeta: pod.ObjectMeta, Spec: pod.Spec}, Count: count}
	if labels != "" {
		s.Selector = f.Selector(labels)
	}
	return s
}

func cpus(count int32, cpu string) admit.PodSet { return set(count, "", f.Requests("cpu="+cpu)) }

func elastic(least int32, s admit.PodSet) admit.PodSet {
	s.Min = least
	return s
}

func group(name string, sets ...admit.PodSet) admit.Group { return admit.Group{Name: name, Sets: sets} }

func admitted(g admit.Group) admit.Group {
	g.Admitted = true
	return g
}

// nodes returns a node for each list of labels, named n0, n1 and so on.
func nodes(labels ...string) (all []corev1.Node) {
	for i, list := range labels {
		all = append(all, f.Node(fmt.Sprint("n", i), list))
	}
	return all
}

func pool(name, labels string, room int) fit.Pool {
	return fit.Pool{Name: name, Template: f.Node("", labels), Room: room}
}

type planCase struct {
	cluster fit.Cluster
	in      admit.Input // without its snapshot
	want    []string    // "State Reason", and the counts if there are any
}

func runPlans(t *testing.T, tests map[string]planCase) {
	t.Helper()
	for name, tt := range tests {
		t.Run(name, func(t *testing.T) {
			tt.in.Snapshot = fit.New(tt.cluster)
			decisions := admit.Plan(tt.in)
			var got []string
			for _, d := range decisions {
				text := fmt.Sprint(d.State, " ", d.Reason)
				if d.Counts != nil {
					text += fmt.Sprint(" ", d.Counts)
				}
				got = append(got, text)
			}
			if diff := cmp.Diff(tt.want, got); diff != "" {
				t.Errorf("decisions (-want +got):\n%s%+v", diff, decisions)
			}
			if diff := cmp.Diff(decisions, admit.Plan(tt.in)); diff != "" {
				t.Errorf("a second plan differs, so the first changed its input:\n%s", diff)
			}
		})
	}
}

func strict(groups ...admit.Group) admit.Input { return admit.Input{Groups: groups} }

func backfill(groups ...admit.Group) admit.Input { return admit.Input{Groups: groups, Backfill: true} }

func TestPlanOrder(t *testing.T) {
	one := fit.Cluster{Nodes: nodes("")}
	at := func(name string, priority int32, second int64) admit.Group {
		return admit.Group{Name: name, Priority: priority, Created: time.Unix(second, 0), Sets: []admit.PodSet{cpus(1, "3")}}
	}
	small, large, huge := group("small", cpus(1, "1")), group("large", cpus(1, "3")), group("huge", cpus(1, "5"))
	busy := fit.Cluster{Nodes: nodes(""), Pods: []corev1.Pod{f.Pod("p", "", f.On("n0"), f.Requests("cpu=2"))}}
	daemon := fit.Cluster{Nodes: nodes(""), Pods: []corev1.Pod{f.Pod("p", "", f.On("n0"), f.Requests("cpu=2"), f.Daemon)}}
	// The pods in zone b are what lets zone a take three more.
	skewed := fit.Cluster{
		Nodes: []corev1.Node{f.Node("a", "zone=a"), f.Node("b", "zone=b", "spec: {unschedulable: true}")},
		Pods:  []corev1.Pod{f.Pod("p", "app=w", f.On("b")), f.Pod("q", "app=w", f.On("b")), f.Pod("r", "", f.On("a"), f.Requests("cpu=2"))},
	}
	runPlans(t, map[string]planCase{
		"queued, though only fits now": {
			cluster: skewed,
			in:      strict(large, group("z", set(3, "app=w", f.Spread("app=w", "zone")))),
			want:    []string{"Waiting NoRoom", "Waiting Queued"},
		},
		"priority before age": {
			cluster: one,
			in:      strict(at("a", 0, 1), at("b", 1, 2)),
			want:    []string{"Waiting NoRoom", "Admitted Fits [1]"},
		},
		"age before name": {
			cluster: one,
			in:      strict(at("a", 0, 2), at("b", 0, 1)),
			want:    []string{"Waiting NoRoom", "Admitted Fits [1]"},
		},
		"name breaks a tie": {
			cluster: one,
			in:      strict(at("b", 0, 1), at("a", 0, 1)),
			want:    []string{"Waiting NoRoom", "Admitted Fits [1]"},
		},
		"strict holds back": {
			cluster: busy,
			in:      strict(large, small),
			want:    []string{"Waiting NoRoom", "Waiting Queued"},
		},
		"backfill lets pass": {
			cluster: busy,
			in:      backfill(large, small),
			want:    []string{"Waiting NoRoom", "Admitted Fits [1]"},
		},
		"never blocks nobody": {
			cluster: one,
			in:      strict(huge, small),
			want:    []string{"Never NoRoom", "Admitted Fits [1]"},
		},
		"daemons never leave": {
			cluster: daemon,
			in:      strict(large, small),
			want:    []string{"Never NoRoom", "Admitted Fits [1]"},
		},
		"never, though queued": {
			cluster: busy,
			in:      strict(large, group("z", cpus(1, "5"))),
			want:    []string{"Waiting NoRoom", "Never NoRoom"},
		},
		"each has the empty cluster to itself": {
			cluster: busy,
			in:      backfill(large, large, large),
			want:    []string{"Waiting NoRoom", "Waiting NoRoom", "Waiting NoRoom"},
		},
	})
}

func TestPlanPlacement(t *testing.T) {
	two, zones := fit.Cluster{Nodes: nodes("", "")}, fit.Cluster{Nodes: nodes("zone=a", "zone=b", "zone=b", "zone=b")}
	cpu := func(n string) f.Option { return f.Requests("cpu=" + n) }
	port := f.Spec("containers: [{name: main, ports: [{containerPort: 80, hostPort: 80}]}]")
	apart := f.Avoid("app=a", f.Host)
	runPlans(t, map[string]planCase{
		"sums are not enough": {
			cluster: two,
			in:      strict(group("a", cpus(3, "2500m"))),
			want:    []string{"Never NoRoom"},
		},
		"a refused group takes nothing": {
			cluster: two,
			in:      backfill(group("a", cpus(1, "1")), group("b", cpus(2, "4")), group("c", cpus(7, "1"))),
			want:    []string{"Admitted Fits [1]", "Waiting NoRoom", "Admitted Fits [7]"},
		},
		"pods spread out, as the scheduler has them": {
			cluster: two,
			in:      strict(group("a", cpus(2, "1")), group("b", cpus(1, "4"))),
			want:    []string{"Admitted Fits [2]", "Waiting NoRoom"},
		},
		"large pods go first": {
			cluster: two,
			in:      strict(group("a", cpus(4, "1"), cpus(1, "4"))),
			want:    []string{"Admitted Fits [4 1]"},
		},
		"packed, if need be": {
			cluster: two,
			in:      strict(group("a", cpus(2, "2"), cpus(3, "1333m"))),
			want:    []string{"Admitted Fits [2 3]"},
		},
		"one per node": {
			cluster: two,
			in:      backfill(group("a", set(3, "app=a", apart)), group("b", set(2, "app=a", apart))),
			want:    []string{"Never NoRoom", "Admitted Fits [2]"},
		},
		"an earlier group repels": {
			cluster: two,
			in:      strict(group("a", set(2, "", apart)), group("b", set(1, "app=a"))),
			want:    []string{"Admitted Fits [2]", "Waiting NoRoom"},
		},
		"an earlier group is avoided": {
			cluster: two,
			in:      strict(group("a", set(2, "app=a")), group("b", set(1, "", apart))),
			want:    []string{"Admitted Fits [2]", "Waiting NoRoom"},
		},
		"host ports": {
			cluster: two,
			in:      backfill(group("a", set(3, "", port)), group("b", set(2, "", port)), group("c", set(1, "", port))),
			want:    []string{"Never NoRoom", "Admitted Fits [2]", "Waiting NoRoom"},
		},
		"spread is bounded by the small zone": {
			cluster: zones,
			in:      strict(group("a", elastic(1, set(99, "app=a", cpu("1"), f.Spread("app=a", "zone"))))),
			want:    []string{"Admitted Fits [9]"},
		},
		"spread by zone and host": {
			cluster: zones,
			in:      strict(group("a", elastic(1, set(99, "app=a", cpu("1"), f.Spread("app=a", "zone", "maxSkew: 4"), f.Spread("app=a", f.Host))))),
			want:    []string{"Admitted Fits [10]"},
		},
		"together in the zone that has room": {
			cluster: zones,
			in:      strict(group("a", set(3, "app=a", cpu("4"), f.Near("app=a", "zone")))),
			want:    []string{"Admitted Fits [3]"},
		},
		"together in no zone": {
			cluster: zones,
			in:      strict(group("a", set(4, "app=a", cpu("4"), f.Near("app=a", "zone")))),
			want:    []string{"Never NoRoom"},
		},
		"workers follow their driver": {
			cluster: zones,
			in:      strict(group("a", set(2, "", cpu("4"), f.Near("app=driver", "zone")), set(1, "app=driver", cpu("1")))),
			want:    []string{"Admitted Fits [2 1]"},
		},
		"a partner in an earlier group": {
			cluster: fit.Cluster{Nodes: nodes(""), Pods: []corev1.Pod{f.Pod("p", "", f.On("n0"), cpu("1"))}},
			in:      backfill(group("a", set(1, "app=db", cpu("2"))), group("b", set(1, "", cpu("2"), f.Near("app=db", f.Host))), group("c", set(1, "", cpu("3"), f.Near("app=db", f.Host)))),
			want:    []string{"Admitted Fits [1]", "Waiting NoRoom", "Never NoRoom"},
		},
		"elastic takes what there is": {
			cluster: two,
			in:      strict(group("a", elastic(2, cpus(20, "1")))),
			want:    []string{"Admitted Fits [8]"},
		},
		"elastic stops at its count": {
			cluster: two,
			in:      strict(group("a", elastic(2, cpus(5, "1")))),
			want:    []string{"Admitted Fits [5]"},
		},
		"elastic needs its minimum": {
			cluster: two,
			in:      strict(group("a", elastic(9, cpus(20, "1")))),
			want:    []string{"Never NoRoom"},
		},
		"every minimum before any extra": {
			cluster: two,
			in:      strict(group("a", elastic(1, cpus(20, "1")), cpus(1, "3"))),
			want:    []string{"Admitted Fits [5 1]"},
		},
		"nothing to run": {
			cluster: fit.Cluster{},
			in:      strict(group("a"), group("b", cpus(0, "1"))),
			want:    []string{"Admitted Fits []", "Admitted Fits [0]"},
		},
	})
}

// In each case the obvious order fails, and there is a placement.
func TestPlanSearches(t *testing.T) {
	all, together := f.Requests("cpu=4"), f.Near("app=a", "zone")
	wide := fit.Cluster{Nodes: nodes("zone=a", "zone=b", "zone=c", "zone=d", "zone=e", "zone=e")}
	tall := fit.Cluster{Nodes: slices.Clone(wide.Nodes)}
	for i := range 4 {
		tall.Nodes[i].Status.Allocatable = f.Resources("cpu=64,memory=1Ti,pods=110")
	}
	// Whether it spreads or packs, the large pod takes n0 if it goes first.
	repelled := fit.Cluster{Nodes: nodes("", ""), Pods: []corev1.Pod{f.Pod("p", "", f.On("n0")), f.Pod("q", "app=db", f.On("n1"))}}
	// Each set accepts one node more than the next.
	nested, sets := fit.Cluster{Nodes: nodes("rank=0", "rank=1", "rank=2", "rank=3", "rank=4", "rank=5")}, []admit.PodSet{}
	for below := 6; below > 0; below-- {
		sets = append(sets, set(1, "", all, f.NodeTerms(fmt.Sprintf("[{matchExpressions: [{key: rank, operator: Lt, values: ['%d']}]}]", below))))
	}
	runPlans(t, map[string]planCase{
		"the roomiest of many zones": {
			cluster: wide,
			in:      strict(group("a", set(2, "app=a", all, together))),
			want:    []string{"Admitted Fits [2]"},
		},
		"the zone with most hosts": {
			cluster: tall,
			in:      strict(group("a", set(2, "app=a", all, together, f.Avoid("app=a", f.Host)))),
			want:    []string{"Admitted Fits [2]"},
		},
		"the set that fell short first": {
			cluster: repelled,
			in:      strict(group("a", cpus(1, "4"), set(1, "", f.Requests("cpu=1"), f.Avoid("app=db", f.Host)))),
			want:    []string{"Admitted Fits [1 1]"},
		},
		"the set with least choice first": {
			cluster: nested,
			in:      strict(group("a", sets...)),
			want:    []string{"Admitted Fits [1 1 1 1 1 1]"},
		},
	})
}

func TestPlanPools(t *testing.T) {
	grows := fit.Cluster{Nodes: nodes(""), Pools: []fit.Pool{pool("p", "", 2)}}
	zones := fit.Cluster{Pools: []fit.Pool{pool("a", "zone=a", 1), pool("b", "zone=b", 9)}}
	runPlans(t, map[string]planCase{
		"nodes before pools": {
			cluster: grows,
			in:      strict(group("a", cpus(4, "1")), group("b", cpus(1, "1"))),
			want:    []string{"Admitted Fits [4]", "Admitted ScaleUp [1]"},
		},
		"new nodes are shared, and run out": {
			cluster: grows,
			in:      strict(group("a", cpus(5, "1")), group("b", cpus(7, "1")), group("c", cpus(1, "1"))),
			want:    []string{"Admitted ScaleUp [5]", "Admitted ScaleUp [7]", "Waiting NoRoom"},
		},
		"a refused group gives its nodes back": {
			cluster: grows,
			in:      backfill(group("a", cpus(4, "4")), group("b", cpus(3, "4"))),
			want:    []string{"Never NoRoom", "Admitted ScaleUp [3]"},
		},
		"each new node is a new host": {
			cluster: grows,
			in:      strict(group("a", elastic(1, set(9, "app=a", f.Avoid("app=a", f.Host))))),
			want:    []string{"Admitted ScaleUp [3]"},
		},
		"new nodes share their zone": {
			cluster: zones,
			in:      strict(group("a", elastic(1, set(9, "app=a", f.Avoid("app=a", "zone"))))),
			want:    []string{"Admitted ScaleUp [2]"},
		},
		"new nodes are spread domains": {
			cluster: zones,
			in:      strict(group("a", elastic(1, set(99, "app=a", f.Requests("cpu=1"), f.Spread("app=a", "zone"))))),
			want:    []string{"Admitted ScaleUp [9]"},
		},
		"together in the pool that has room": {
			cluster: zones,
			in:      strict(group("a", set(3, "app=a", f.Requests("cpu=4"), f.Near("app=a", "zone")))),
			want:    []string{"Admitted ScaleUp [3]"},
		},
	})
}

func TestPlanInvalidGroups(t *testing.T) {
	badSelector := cpus(1, "1")
	badSelector.Selector = &metav1.LabelSelector{MatchLabels: map[string]string{"a b": "c"}}
	runPlans(t, map[string]planCase{"each is refused and blocks nobody": {
		cluster: fit.Cluster{Nodes: nodes("")},
		in: strict(group("a", cpus(-1, "1")), group("b", elastic(2, cpus(1, "1"))), group("c", elastic(-1, cpus(1, "1"))),
			group("d", admit.PodSet{Count: 1}), group("e", badSelector), group("f", cpus(1, "1"))),
		want: []string{"Never Invalid", "Never Invalid", "Never Invalid", "Never Invalid", "Never Invalid", "Admitted Fits [1]"},
	}})
}

func TestPlanAbsurdCounts(t *testing.T) {
	endless := fit.Cluster{Pools: []fit.Pool{pool("p", "", math.MaxInt)}}
	all := set(math.MaxInt32, "")
	runPlans(t, map[string]planCase{
		"rigid": {
			cluster: endless,
			in:      strict(group("a", all, all)),
			want:    []string{"Never NoRoom"},
		},
		"elastic": {
			cluster: endless,
			in:      strict(group("a", elastic(1, all), elastic(1, all))),
			want:    []string{"Admitted ScaleUp [149999 1]"},
		},
		"admitted": {
			cluster: fit.Cluster{Nodes: nodes("")},
			in:      strict(admitted(group("a", all))),
			want:    []string{"Admitted Reserved [2147483647]"},
		},
	})
}

func TestPlanMessages(t *testing.T) {
	claim := f.Spec("volumes: [{name: v, persistentVolumeClaim: {claimName: c}}]")
	tests := map[string]struct {
		groups []admit.Group
		want   string // of the last
	}{
		"the set that falls short": {
			groups: []admit.Group{group("a", cpus(1, "1"), set(3, "app=a", f.Avoid("app=a", f.Host)))},
			want: "room for 3 of 4 pods, even if other pods left, short in sets[1]: " +
				"anti-affinity to pods with app=a per kubernetes.io/hostname (2 nodes; in the way: default/a)",
		},
		"what is not judged": {
			groups: []admit.Group{group("a", set(1, "", claim), set(1, "", claim))},
			want:   "room for 2 pods; not judged: Volumes",
		},
		"the first in line, printable": {
			groups: []admit.Group{group("a", cpus(2, "4")), group("b\x1b[2J", cpus(1, "1")), group("c", cpus(1, "1")), group("d", cpus(1, "1"))},
			want:   `queued behind default/b\x1b[2J`,
		},
		"the field at fault": {
			groups: []admit.Group{group("a", cpus(1, "1"), cpus(-1, "1"))},
			want:   "sets[1].count: -1 is negative",
		},
		"lost room": {
			groups: []admit.Group{admitted(group("a", cpus(3, "4")))},
			want:   "admitted earlier, but there is no room now for 1 pod",
		},
	}
	for name, tt := range tests {
		t.Run(name, func(t *testing.T) {
			decisions := admit.Plan(admit.Input{Snapshot: fit.New(fit.Cluster{Nodes: nodes("", "")}), Groups: tt.groups})
			if diff := cmp.Diff(tt.want, decisions[len(decisions)-1].Message); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestPlanWithoutSnapshot(t *testing.T) {
	want := []admit.Decision{{State: admit.Never, Reason: admit.ReasonNoRoom, Message: "room for 0 of 1 pod, even if other pods left: there is no node and no pool"}}
	if diff := cmp.Diff(want, admit.Plan(strict(group("a", cpus(1, "1"))))); diff != "" {
		t.Error(diff)
	}
}

func TestNilJobsAndPods(t *testing.T) {
	pod := f.Pod("p", "", gated)
	runPlans(t, map[string]planCase{"their groups are invalid": {
		cluster: fit.Cluster{Nodes: nodes("")},
		in:      strict(admit.JobGroup(nil), admit.PodGroup("example.com/other", &pod, nil)),
		want:    []string{"Never Invalid", "Never Invalid"},
	}})
	if admit.HoldJob(nil) || admit.ReleaseJob(nil, time.Time{}) || admit.HoldPod(nil, "g") || admit.ReleasePod(nil, "g", time.Time{}) {
		t.Error("nil was reported as changed")
	}
}
