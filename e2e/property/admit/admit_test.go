package admit_test

import (
	"flag"
	"fmt"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/e2e/random"
	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/admit"
	"github.com/podplacement/podplacement/placement/fit"
)

var cases = flag.Int("cases", 10_000, "how many small cases to judge")

func TestPlanAgreesWithBruteForce(t *testing.T) {
	states, needless := map[admit.State]int{}, 0
	for seed := range *cases {
		w := generate(random.NewDice(seed))
		in := w.input()
		d := admit.Plan(in)[0]
		now := w.fitsNow()
		ever := now || w.everFits()
		states[d.State]++
		switch {
		case d.State == admit.Admitted && !now, d.State == admit.Never && ever:
			t.Fatalf("seed %d: wrongly %s: %s\n%s", seed, d.State, d.Message, w)
		case d.State == admit.Waiting && (now || !ever):
			needless++
			t.Logf("seed %d: waits, and fits now is %t: %s", seed, now, d.Message)
		}
		if len(w.sets) > 1 || w.sets[0].count > 1 {
			continue
		}
		// fit expects the waiting pod only if the snapshot has it.
		w.waiting = nil
		pod := w.sets[0].object("new")
		if r := in.Snapshot.Check(&pod); (r.Verdict == fit.NeverFits) == (now || w.everFits()) || (len(r.Nodes)+len(r.Pools) > 0) != now {
			t.Fatalf("seed %d: wrongly %s\n%s", seed, r.Summary(), w)
		}
	}
	t.Logf("%d cases: %v, with %d needless waits", *cases, states, needless)
	if needless*1000 >= *cases {
		t.Errorf("%d needless waits in %d cases", needless, *cases)
	}
	for _, state := range []admit.State{admit.Admitted, admit.Waiting, admit.Never} {
		if states[state] < *cases/10 {
			t.Errorf("only %d cases were %s", states[state], state)
		}
	}
}

func generate(d random.Dice) *world {
	w := &world{limit: random.Pick(d, 4, 8, 100)}
	zone := func() string { return random.Pick(d, "a", "a", "a", "b", "b", "c", "") }
	for i := range 1 + d.IntN(4) {
		w.nodes = append(w.nodes, node{name: fmt.Sprint("n", i), zone: zone(), cpu: random.Pick(d, 2, 4, 4, 6, 8), starting: d.Chance(8)})
	}
	free := map[int]int{}
	for i, n := range w.nodes {
		free[i] = n.cpu
	}
	for range d.IntN(6) {
		b := boundPod{generatePod(d), d.IntN(len(w.nodes)), d.Chance(15)}
		if b.cpu <= free[b.node] {
			free[b.node] -= b.cpu
			w.bound = append(w.bound, b)
		}
	}
	for i := range random.Pick(d, 0, 0, 0, 1, 2) {
		w.nodes = append(w.nodes, node{name: fmt.Sprint("new", i), zone: zone(), cpu: random.Pick(d, 2, 4, 6), new: true})
	}
	sets := 1 + d.IntN(3)
	for range sets {
		w.sets = append(w.sets, set{generatePod(d), 1 + d.IntN(5-sets)})
	}
	if d.Chance(15) {
		w.waiting = &pod{app: random.Pick(d, "x", "y", "z"), cpu: 1 + d.IntN(3)}
	}
	return w
}

func generatePod(d random.Dice) pod {
	p := pod{app: random.Pick(d, "x", "y", "z"), cpu: random.Pick(d, 1, 1, 2, 2, 3), port: d.Chance(5)}
	maybe := func(percent int) rule {
		if !d.Chance(percent) {
			return rule{}
		}
		return rule{random.Pick(d, p.app, p.app, "x", "y", "z"), random.Pick(d, "zone", f.Host)}
	}
	p.near, p.avoid, p.spread = maybe(20), maybe(15), maybe(20)
	p.maxSkew, p.minDomains = random.Pick(d, 1, 1, 2), random.Pick(d, 1, 1, 1, 3)
	if d.Chance(10) {
		p.zone = random.Pick(d, "a", "b")
	}
	return p
}

func cpus(n int) corev1.ResourceList {
	return corev1.ResourceList{corev1.ResourceCPU: *resource.NewQuantity(int64(n), resource.DecimalSI)}
}

func (p pod) object(name string) corev1.Pod {
	o := f.Pod(name, "app="+p.app)
	o.Spec.Containers[0].Resources.Requests = cpus(p.cpu)
	if p.zone != "" {
		o.Spec.NodeSelector = map[string]string{"zone": p.zone}
	}
	if p.port {
		o.Spec.Containers[0].Ports = []corev1.ContainerPort{{HostPort: 80}}
	}
	if p.near.app != "" {
		f.Near("app="+p.near.app, p.near.key)(&o)
	}
	if p.avoid.app != "" {
		f.Avoid("app="+p.avoid.app, p.avoid.key)(&o)
	}
	if p.spread.app != "" {
		f.Spread("app="+p.spread.app, p.spread.key)(&o)
		c := &o.Spec.TopologySpreadConstraints[0]
		c.MaxSkew, c.MinDomains = int32(p.maxSkew), ptr.To(int32(p.minDomains))
	}
	return o
}

func (w *world) input() admit.Input {
	var c fit.Cluster
	limit := &fit.Limit{Left: cpus(w.limit)}
	for _, n := range w.nodes {
		o := f.Node(n.name, "")
		o.Status.Allocatable[corev1.ResourceCPU] = cpus(n.cpu)[corev1.ResourceCPU]
		if n.zone != "" {
			o.Labels["zone"] = n.zone
		}
		if n.starting {
			o.Spec.Taints = []corev1.Taint{{Key: corev1.TaintNodeNotReady, Effect: corev1.TaintEffectNoSchedule}}
		}
		if n.new {
			c.Pools = append(c.Pools, fit.Pool{Name: n.name, Template: o, Room: 1, Limit: limit})
		} else {
			c.Nodes = append(c.Nodes, o)
		}
	}
	for i, b := range w.bound {
		o := b.object(fmt.Sprint("bound-", i))
		o.Spec.NodeName = w.nodes[b.node].name
		if b.static { // a DaemonSet might give a starting node another, which the model does not know
			f.Daemon(&o)
			o.OwnerReferences[0].Kind = "Node"
		}
		c.Pods = append(c.Pods, o)
	}
	in := admit.Input{Snapshot: fit.New(c), Groups: []admit.Group{group("a", w.sets...)}}
	if w.waiting != nil {
		in.Groups = append(in.Groups, group("b", set{*w.waiting, 1}))
	}
	return in
}

func group(name string, sets ...set) admit.Group {
	g := admit.Group{Name: name}
	for _, s := range sets {
		o := s.object("")
		g.Sets = append(g.Sets, admit.PodSet{Template: &corev1.PodTemplateSpec{ObjectMeta: o.ObjectMeta, Spec: o.Spec}, Count: int32(s.count)})
	}
	return g
}
