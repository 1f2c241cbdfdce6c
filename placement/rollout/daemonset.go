package rollout

import (
	"cmp"
	"fmt"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/internal/sched/explain"
	"github.com/podplacement/podplacement/internal/sched/filter"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

func readDaemonSet(set *appsv1.DaemonSet) *workload {
	w := &workload{
		kind:      &kind{"DaemonSet", "DaemonSet", appsv1.DefaultDaemonSetUniqueLabelKey, onDelete, newDaemonSet},
		namespace: set.Namespace, name: set.Name, selector: set.Spec.Selector, template: set.Spec.Template,
		strategy: cmp.Or(string(set.Spec.UpdateStrategy.Type), rollingUpdate), maxUnavailable: intstr.FromInt32(1),
	}
	if limits := set.Spec.UpdateStrategy.RollingUpdate; limits != nil {
		w.setLimits(limits.MaxSurge, limits.MaxUnavailable)
	}
	return w
}

// daemonSet mirrors the DaemonSet controller.
type daemonSet struct {
	*change
	*simulation
	update             batch
	nodes              []daemonNode // by number
	wanted             int
	surge, unavailable int
	removed            []*corev1.Pod

	outdated   []*daemonNode // the nodes whose old pod runs, and is yet to be replaced
	inProgress []*daemonNode // the nodes whose new pod counts against a limit
}

type daemonNode struct {
	number    int
	shouldRun bool
	old, new  *replica
}

func newDaemonSet(c *change, s *simulation) controller {
	revisions, update := revisionsOf(c.pods, c.live, c.desired)
	set := &daemonSet{change: c, simulation: s, nodes: make([]daemonNode, s.cluster.Size())}
	pod := update.newPod(c.desired)
	object.AddDaemonTolerations(&pod.Spec)
	set.update = batch{pod: filter.ParseDaemon(s.cluster.View, pod), peers: spreading{}}
	runs := snapshot.ShouldRunDaemon(pod)
	shouldRun := func(number int) bool { run, _ := runs(s.cluster.Nodes[number].Node); return run }
	shouldContinueRunning := func(number int) bool { _, run := runs(s.cluster.Nodes[number].Node); return run }
	for _, r := range revisions {
		for _, pod := range r.pods {
			set.adoptOnNode(pod, r == update, shouldContinueRunning)
		}
	}
	for i := range set.nodes {
		set.nodes[i].number, set.nodes[i].shouldRun = i, shouldRun(i)
		if shouldRun(i) {
			set.wanted++
		}
	}
	set.surge, set.unavailable = c.desired.limits(set.wanted, true)
	for i := range set.nodes {
		set.manage(&set.nodes[i])
	}
	return set
}

// adoptOnNode mirrors getNodesToDaemonPods, and the deletions of podsShouldBeOnNode.
func (set *daemonSet) adoptOnNode(pod *corev1.Pod, isUpdated bool, shouldContinueRunning func(int) bool) {
	number, known := set.cluster.NodeOf(&corev1.Pod{Spec: corev1.PodSpec{NodeName: targetNodeName(pod)}})
	if !known {
		return
	}
	n := &set.nodes[number]
	b, slot := &set.update, &n.new
	if !isUpdated {
		b, slot = &batch{peers: set.update.peers}, &n.old
	}
	r := set.adopt(b, pod)
	r.target = number
	switch {
	case !shouldContinueRunning(number):
		set.remove(r)
	case *slot != nil:
		set.delete(r)
	default:
		*slot = r
	}
}

// targetNodeName mirrors GetTargetNodeName.
func targetNodeName(pod *corev1.Pod) string {
	for _, term := range podspec.RulesOf(pod.Spec.Affinity).NodeRequired {
		for _, field := range term.MatchFields {
			if pod.Spec.NodeName == "" && field.Key == metav1.ObjectNameField && len(field.Values) == 1 {
				return field.Values[0]
			}
		}
	}
	return pod.Spec.NodeName
}

// pinned returns a copy of a pod that accepts only one node. It mirrors
// ReplaceDaemonSetPodNodeNameNodeAffinity.
func pinned(pod *corev1.Pod, node string) *corev1.Pod {
	pod = pod.DeepCopy()
	name := corev1.NodeSelectorRequirement{Key: metav1.ObjectNameField, Operator: corev1.NodeSelectorOpIn, Values: []string{node}}
	required := &corev1.NodeSelector{NodeSelectorTerms: []corev1.NodeSelectorTerm{{MatchFields: []corev1.NodeSelectorRequirement{name}}}}
	pod.Spec.Affinity = ptr.To(ptr.Deref(pod.Spec.Affinity, corev1.Affinity{}))
	pod.Spec.Affinity.NodeAffinity = &corev1.NodeAffinity{RequiredDuringSchedulingIgnoredDuringExecution: required}
	return pod
}

// remove deletes a pod that nothing replaces.
func (set *daemonSet) remove(r *replica) {
	set.delete(r)
	if r.wasRunning() {
		set.removed = append(set.removed, r.existing)
	}
}

// manage does on one node what no limit holds back.
func (set *daemonSet) manage(n *daemonNode) {
	isRolling := set.desired.strategy == rollingUpdate
	if n.old != nil && n.new != nil && set.surge == 0 { // only the older pod stays
		set.delete(n.new)
		n.new = nil
	}
	if n.old != nil && !n.old.bound() && isRolling {
		set.delete(n.old)
		n.old = nil
	}
	if n.old == nil && n.new == nil && n.shouldRun {
		set.createOn(n)
	}
	switch {
	case n.new != nil && (n.old != nil || set.surge == 0):
		set.inProgress = append(set.inProgress, n)
	case n.old != nil && isRolling && (n.shouldRun || set.surge == 0):
		set.outdated = append(set.outdated, n)
	}
}

func (set *daemonSet) createOn(n *daemonNode) {
	n.new = set.create(&set.update)
	n.new.target = n.number
}

// step mirrors rollingUpdate. The real one takes the nodes in a random order.
func (set *daemonSet) step() (changed bool) {
	set.inProgress = slices.DeleteFunc(set.inProgress, func(n *daemonNode) bool {
		if n.new.bound() && n.old != nil && !n.old.deleted {
			set.delete(n.old)
			changed = true
		}
		return n.new.bound()
	})
	for len(set.outdated) > 0 && len(set.inProgress) < cmp.Or(set.surge, set.unavailable, 1) {
		n := set.outdated[0]
		set.outdated, changed = set.outdated[1:], true
		if !n.shouldRun {
			set.remove(n.old)
			continue
		}
		if set.surge == 0 {
			set.delete(n.old)
		}
		set.createOn(n)
		set.inProgress = append(set.inProgress, n)
	}
	return changed
}

func (set *daemonSet) report(r *Result) {
	var stranded []*corev1.Pod
	for _, n := range set.nodes {
		switch {
		case n.new == nil || !n.shouldRun:
		case n.new.bound():
			r.Placed++
		case n.old != nil && n.old.deleted && n.old.wasRunning():
			stranded = append(stranded, n.old.existing)
		}
	}
	r.Wanted, r.Stranded, r.Removed = set.wanted, sortedNames(stranded), sortedNames(set.removed)
}

func (set *daemonSet) halted() string { return "" }

func (set *daemonSet) stuck(waiting []*replica) stuckPod {
	r := waiting[0]
	var nodes []string
	for _, r := range waiting {
		nodes = append(nodes, set.cluster.Name(r.target))
	}
	stuck := stuckPod{pod: pinned(r.pod.Pod, nodes[0]), reason: "no room for its pod on " + few(nodes)}
	if n := set.nodes[r.target]; r == n.new && n.old != nil && !n.old.deleted {
		stuck.reason = "no room for a surge pod on " + few(nodes)
	}
	stuck.obstacles = fmt.Sprintf("what is in the way on %s: %s", printable.Clip(nodes[0]), explain.SummaryOn(set.placerFor(r.batch).Cycle, r.target))
	return stuck
}

func (set *daemonSet) fixes() []fix {
	if set.surge == 0 {
		return nil
	}
	return []fix{replaceNotSurge}
}
