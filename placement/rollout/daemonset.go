package rollout

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/internal/sched/filter"
	"github.com/podplacement/podplacement/internal/sched/simulate"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// daemonSet mirrors the DaemonSet controller.
type daemonSet struct {
	*simulate.Owner
	change             *change
	isRolling          bool
	surge, unavailable int
	update             *simulate.Batch

	nodes    []daemonNode  // by number
	outdated []*daemonNode // whose old pod is available, and yet to be replaced
	active   []*daemonNode // where something is under way
	wanted   int
	removed  []*simulate.Replica
}

type daemonNode struct {
	number           int
	shouldRun        bool
	isActive         bool
	oldPod, freshPod *simulate.Replica // either may be nil
}

func newDaemonSet(o *simulate.Owner, c *change) *daemonSet {
	set := &daemonSet{Owner: o, change: c, isRolling: c.strategy.name == rollingUpdate, nodes: make([]daemonNode, o.Cluster.Size())}
	pod := c.newPod(c.update)
	set.update = o.NewBatch(filter.ParseDaemon(o.Cluster.View, pod), o.Unspread)
	set.update.FailsLike = c.update.failingPod()

	// The nodes are chosen by the template, before admission adds to the pod.
	shouldRun := snapshot.ShouldRunDaemon(pod)
	mayStay := make([]bool, len(set.nodes))
	for i, node := range o.Cluster.Existing() {
		set.nodes[i].number = i
		set.nodes[i].shouldRun, mayStay[i] = shouldRun(node.Node)
		if set.nodes[i].shouldRun {
			set.wanted++
		}
	}
	set.surge, set.unavailable = c.strategy.limits(set.wanted, true)
	for _, r := range c.all {
		for _, pod := range r.pods {
			if number, exists := o.Cluster.Number(object.PinnedNode(pod)); exists {
				set.adoptOn(&set.nodes[number], pod, r == c.update, mayStay[number])
			}
		}
	}
	for i := range set.nodes {
		set.classify(&set.nodes[i])
	}
	return set
}

// adoptOn mirrors getNodesToDaemonPods, and the deletions of podsShouldBeOnNode.
func (set *daemonSet) adoptOn(n *daemonNode, pod *corev1.Pod, isUpdated, mayStay bool) {
	slot := &n.oldPod
	var like *simulate.Batch
	if isUpdated {
		slot = &n.freshPod
		like = set.update
	}
	r := set.Adopt(pod, set.Unspread, like)
	r.Target = n.number
	if *slot != nil {
		set.Delete(r)
		return
	}
	*slot = r
	if !mayStay {
		set.remove(r)
	}
}

// remove deletes a pod that nothing replaces.
func (set *daemonSet) remove(r *simulate.Replica) {
	set.Delete(r)
	if r.WasRunning() {
		set.removed = append(set.removed, r)
	}
}

// classify does on one node what no limit holds back.
func (set *daemonSet) classify(n *daemonNode) {
	if n.oldPod.Exists() && n.freshPod.Exists() && set.surge == 0 { // only the older pod stays
		set.Delete(n.freshPod)
	}
	if n.oldPod.Exists() && !n.oldPod.IsAvailable() && set.isRolling {
		set.Delete(n.oldPod)
	}
	switch {
	case !n.oldPod.Exists() || n.freshPod.Exists():
		set.activate(n)
	case set.isRolling && (n.shouldRun || set.surge == 0):
		set.outdated = append(set.outdated, n)
	}
}

func (set *daemonSet) activate(n *daemonNode) {
	if !n.isActive {
		n.isActive = true
		set.active = append(set.active, n)
	}
}

// Lose implements [simulate.Controller].
func (set *daemonSet) Lose(lost *simulate.Replica) { set.activate(&set.nodes[lost.Target]) }

// Step mirrors rollingUpdate. The real one takes the nodes in a random order.
func (set *daemonSet) Step() (changed bool) {
	spent := 0 // of maxUnavailable or maxSurge
	set.active = slices.DeleteFunc(set.active, func(n *daemonNode) bool {
		changed = set.manage(n) || changed
		n.isActive = !n.isSettled()
		if n.isActive && (set.surge == 0 || n.oldPod.Exists()) {
			spent++
		}
		return !n.isActive
	})
	for len(set.outdated) > 0 && spent < cmp.Or(set.surge, set.unavailable, 1) {
		n := set.outdated[0]
		set.outdated = set.outdated[1:]
		changed = true
		switch {
		case !n.oldPod.Exists(): // it was preempted
			continue
		case !n.shouldRun:
			set.remove(n.oldPod)
			continue
		case set.surge == 0:
			set.Delete(n.oldPod)
		}
		set.activate(n)
		set.manage(n)
		spent++
	}
	return changed
}

// manage gives a node its new pod, and deletes the old one once that is available.
func (set *daemonSet) manage(n *daemonNode) (changed bool) {
	switch {
	case n.freshPod.IsAvailable() && n.oldPod.Exists():
		set.Delete(n.oldPod)
		return true
	case n.terminating() != nil:
		set.Awaited = n.terminating()
	case n.shouldRun && !n.freshPod.Exists() && set.Refusal == nil:
		if r := set.Create(set.update); r != nil {
			r.Target = n.number
			n.freshPod = r
			return true
		}
	}
	return false
}

// terminating returns the node's pod that is deleted and still there, or nil.
func (n *daemonNode) terminating() *simulate.Replica {
	for _, r := range []*simulate.Replica{n.oldPod, n.freshPod} {
		if r.IsTerminating() {
			return r
		}
	}
	return nil
}

// isSettled reports whether the node has just what it should.
func (n *daemonNode) isSettled() bool {
	if n.oldPod.Exists() || n.terminating() != nil {
		return false
	}
	return n.freshPod.IsAvailable() || !n.shouldRun && !n.freshPod.Exists()
}

func (set *daemonSet) end() ending {
	e := ending{Owner: set.Owner, wanted: set.wanted, done: len(set.outdated) == 0, removed: set.removed}
	e.awaitsReadiness = set.change.partlyUpdated()
	var stuckOn []string
	e.subject = "its pod"
	for _, n := range set.nodes {
		switch {
		case !n.shouldRun:
		case n.freshPod.IsPlaced():
			e.placed++
		case n.oldPod != nil && n.oldPod.Deleted:
			e.unreplaced = append(e.unreplaced, n.oldPod)
		}
		if n.isActive && n.oldPod.Exists() {
			e.subject = "a surge pod"
			e.done = false
		}
		for _, r := range []*simulate.Replica{n.freshPod, n.oldPod} {
			if r.IsWaiting() {
				e.stuck = cmp.Or(e.stuck, r)
				stuckOn = append(stuckOn, set.Cluster.Name(n.number))
			}
		}
	}
	if e.stuck != nil {
		e.subject += " on " + printable.List(stuckOn)
	}
	if set.surge > 0 {
		e.fixes = []fix{replaceNotSurge}
	} else if !e.done {
		e.consequence = ", which uses up maxUnavailable"
		e.fixes = []fix{moreUnavailable(len(set.active) + 1)}
	}
	return e
}
