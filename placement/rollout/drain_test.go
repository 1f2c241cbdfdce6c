package rollout_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"

	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/fit"
	"github.com/podplacement/podplacement/placement/rollout"
)

func TestDrain(t *testing.T) {
	web, big := ownedBy("ReplicaSet", "web"), f.Requests("cpu=3")
	static := func(p *corev1.Pod) { p.Annotations = map[string]string{corev1.MirrorPodAnnotationKey: "x"} }
	for name, tt := range map[string]struct {
		cluster        fit.Cluster
		nodes          string
		want, unplaced string
	}{
		"there is room":  {fit.Cluster{Pods: replicas("a b c", web)}, "a b", "completes at 2 of 2", ""},
		"no node at all": {fit.Cluster{Pods: replicas("a b c", web)}, "", "completes at 0 of 0", ""},
		"by owner": {
			fit.Cluster{Pods: append(replicas("a b c", web, onePerNode), f.Pod("db-0", "", f.On("a"), ownedBy("StatefulSet", "db"), inZones("a")), f.Pod("job", "", f.On("a"), ownedBy("Job", "j")))},
			"a b", "stalls at 1 of 4: no node for 2 pods of ReplicaSet/web in default, no node for 1 pod of StatefulSet/db in default; for web-0, what is in the way:",
			"ReplicaSet/web [web-0 web-1];StatefulSet/db [db-0];",
		},
		"some pods stay behind, or have ended": {
			fit.Cluster{Pods: []corev1.Pod{
				f.Pod("daemon", "", f.On("a"), f.Daemon), f.Pod("static", "", f.On("a"), static),
				f.Pod("done", "", f.On("a"), f.Phase(corev1.PodSucceeded)), f.Pod("leaving", "", f.On("a"), f.Terminating),
			}},
			"a b c", "completes at 0 of 0", "",
		},
		"a pod with no owner is lost":      {fit.Cluster{Pods: replicas("a b")}, "a", "stalls at 0 of 1: 1 pod with no owner lost in default; it strands web-0", " [web-0];"},
		"a pool grows":                     {fit.Cluster{Pods: replicas("a b c", web, big), Pools: []fit.Pool{pool(2)}}, "a b", "completes at 2 of 2 once pool p adds 2 nodes", ""},
		"a lost zone is still a domain":    {fit.Cluster{Pods: replicas("a b c", web, f.Spread("app=web", zone))}, "c", "stalls at 0 of 1", "ReplicaSet/web [web-2];"},
		"unless the spread honours taints": {fit.Cluster{Pods: replicas("a b c", web, f.Spread("app=web", zone, "nodeTaintsPolicy: Honor"))}, "c", "completes at 1 of 1", ""},
		"no pod returns to a drained node": {fit.Cluster{Pods: replicas("a b c", web, big, f.Spec("tolerations: [{operator: Exists}]"))}, "a a", "stalls at 0 of 1", "ReplicaSet/web [web-0];"},
		"a terminating pod still draws its replacement": {
			fit.Cluster{Nodes: append(threeNodes(), f.Node("a2", zone+"=a")), Pods: append(replicas("a", web, big, f.Near("app=web", zone)),
				f.Pod("db-0", "", f.On("a"), ownedBy("StatefulSet", "db"), inZones("a"), big))},
			"a", "stalls at 1 of 2", "StatefulSet/db [db-0];",
		},
		"a pod follows the one that it needs": {
			fit.Cluster{Pods: append(replicas("a", web), f.Pod("cache", "", f.On("a"), ownedBy("Job", "cache"), f.Near("app=web", f.Host)))}, "a", "completes at 2 of 2", "",
		},
	} {
		t.Run(name, func(t *testing.T) {
			if tt.cluster.Nodes == nil {
				tt.cluster.Nodes = threeNodes()
			}
			before := fmt.Sprint(tt.cluster)
			r, err := rollout.Drain(fit.New(tt.cluster), strings.Fields(tt.nodes)...)
			if err != nil || !strings.HasPrefix(r.Message, tt.want) || strings.HasPrefix(tt.want, "stalls") != (r.Outcome == rollout.Stalls) {
				t.Errorf("got %s: %s, %v\nwant %s", r.Outcome, r.Message, err, tt.want)
			}
			var unplaced string
			var pods []string
			for _, u := range r.Unplaced {
				unplaced, pods = unplaced+fmt.Sprintf("%s %s;", u.Owner, u.Pods), append(pods, u.Pods...)
			}
			slices.Sort(pods)
			if unplaced != tt.unplaced || podNames(r.Stranded) != strings.Join(pods, " ") {
				t.Errorf("unplaced are %q and stranded %v, want %q", unplaced, r.Stranded, tt.unplaced)
			}
			if fmt.Sprint(tt.cluster) != before {
				t.Error("Drain modified the cluster")
			}
		})
	}
}

func TestDrainRefusesAnUnknownNode(t *testing.T) {
	if _, err := rollout.Drain(fit.New(fit.Cluster{Nodes: threeNodes()}), "a", "typo"); err == nil || !strings.Contains(err.Error(), `"typo"`) {
		t.Errorf("got %v", err)
	}
}

// Judging each replica by itself would read every node once for each.
func TestDrainPlacesReplicasOfManyNodesTogether(t *testing.T) {
	var nodes []corev1.Node
	var names []string
	for i := range 60 {
		names = append(names, fmt.Sprint("n", i))
		nodes = append(nodes, f.Node(names[i], ""))
	}
	allocations := func(on []string) float64 {
		cluster := fit.New(fit.Cluster{Nodes: nodes, Pods: replicas(strings.Join(on, " "), ownedBy("ReplicaSet", "web"))})
		return testing.AllocsPerRun(1, func() {
			if r, err := rollout.Drain(cluster, names[:50]...); err != nil || r.Placed != 50 {
				t.Fatal(r.Message, err)
			}
		})
	}
	if apart, together := allocations(names[:50]), allocations(slices.Repeat(names[:1], 50)); apart > 1.5*together {
		t.Errorf("%.0f allocations for the pods of 50 nodes, and %.0f for as many of one", apart, together)
	}
}
