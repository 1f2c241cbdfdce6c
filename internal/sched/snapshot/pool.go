package snapshot

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/podspec"
)

// A Pool can add up to Room nodes like its Template, within its Limit.
type Pool struct {
	Name     string
	Template corev1.Node
	Room     int
	Limit    *Limit
}

// A Limit is what the pools that point to it can add between them.
type Limit struct{ Left corev1.ResourceList }

type pool struct {
	Pool
	costs []Cost
}

// A Cost is what each new node of a pool takes of one resource of the pool's limit.
type Cost struct {
	// Limit is a position in [View.LimitUsed].
	Limit int
	// Size is how much a node takes, and Left how much there is before any pool grows.
	Size, Left int64
}

// NewNodeName is the name and hostname of a template. No real node can have it.
const NewNodeName = "(new node)"

// newPools also returns how many limited resources there are.
func newPools(all []Pool, transient TransientTaints) (pools []pool, limited int) {
	type limitedResource struct {
		limit *Limit
		name  corev1.ResourceName
	}
	positions := map[limitedResource]int{}
	for _, p := range all {
		p.Template.Name = NewNodeName
		p.Template.Labels = labels.Merge(p.Template.Labels, labels.Set{corev1.LabelHostname: NewNodeName})
		// fit.PoolLike removes the taints that it knows, but cannot know these.
		p.Template.Spec.Taints = slices.DeleteFunc(slices.Clone(p.Template.Spec.Taints), func(t corev1.Taint) bool {
			return slices.Contains(transient, t.Key)
		})
		var costs []Cost
		for name, left := range cmp.Or(p.Limit, &Limit{}).Left {
			key := limitedResource{p.Limit, name}
			if _, seen := positions[key]; !seen {
				positions[key] = len(positions)
			}
			if size := sizeOf(&p.Template, name); size > 0 {
				costs = append(costs, Cost{Limit: positions[key], Size: size, Left: ValueOf(name, left)})
			}
		}
		pools = append(pools, pool{p, costs})
	}
	return pools, len(positions)
}

// sizeOf returns how much a node counts for in a limit.
func sizeOf(n *corev1.Node, name corev1.ResourceName) int64 {
	if name == "nodes" {
		return 1
	}
	return max(ValueOf(name, n.Status.Capacity[name]), ValueOf(name, n.Status.Allocatable[name]))
}

// poolOf returns the position of the pool of a template or an added node.
func (x *nodeIndex) poolOf(n *Node) int { return n.Like - x.Size() }

// CostsOf returns what each node like a template takes of its pool's limit.
func (x *nodeIndex) CostsOf(template *Node) []Cost { return x.pools[x.poolOf(template)].costs }

// DaemonsOf returns the pods that each node like a template starts with.
func (v *View) DaemonsOf(template *Node) []*Pod { return v.daemons[v.poolOf(template)] }

// NodesLeft returns how many more nodes like a template there can be, up to MaxPods.
func (v *View) NodesLeft(template *Node) int {
	i := v.poolOf(template)
	left := int64(min(max(0, v.pools[i].Room)-v.added[i], MaxPods))
	for _, cost := range v.pools[i].costs {
		left = min(left, (cost.Left-v.LimitUsed[cost.Limit])/cost.Size)
	}
	return int(max(0, left))
}

// NewNodes counts, by the name of their pool, those of the nodes that a pool
// added. It returns nil if there is none.
func (v *View) NewNodes(numbers []int) map[string]int {
	added := slices.DeleteFunc(slices.Clone(numbers), func(number int) bool { return number < v.Size() })
	if len(added) == 0 {
		return nil
	}
	slices.Sort(added)
	counts := map[string]int{}
	for _, number := range slices.Compact(added) {
		counts[v.Name(v.Nodes[number].Like)]++
	}
	return counts
}

// Grown is [View.NewNodes] for all the nodes that pools have added.
func (v *View) Grown() map[string]int {
	var numbers []int
	for _, n := range v.Added() {
		numbers = append(numbers, n.Number)
	}
	return v.NewNodes(numbers)
}

// resetTemplates gives the template of each pool the pods that the DaemonSets would run on it.
func (u *update) resetTemplates() {
	u.daemons = make([][]*Pod, len(u.pools))
	if len(u.pools) == 0 {
		return
	}
	for _, template := range u.Templates() {
		u.Nodes[template.Number] = newNode(template.Node, template.Number, u.owner)
	}
	for ds := range u.DaemonSets.All() {
		pod, _ := object.NextPod(ds) // cannot fail for this type
		p := u.Parse(pod)
		if ds.DeletionTimestamp != nil || p.Invalid != nil {
			continue
		}
		shouldRun := ShouldRunDaemon(pod)
		for i, template := range u.Templates() {
			if run, _ := shouldRun(template.Node); run {
				u.daemons[i] = append(u.daemons[i], p)
				u.Add(p, template.Number)
				template.emptied.add(p)
			}
		}
	}
}

// ShouldRunDaemon mirrors NodeShouldRunDaemonPod. The pod is the DaemonSet's template
// with the controller's tolerations: what admission adds later plays no part.
func ShouldRunDaemon(pod *corev1.Pod) func(*corev1.Node) (shouldRun, shouldContinueRunning bool) {
	affinity := nodeaffinity.GetRequiredNodeAffinity(pod)
	return func(n *corev1.Node) (bool, bool) {
		matches, _ := affinity.Match(n) // an invalid term matches no node
		if !matches || pod.Spec.NodeName != "" && pod.Spec.NodeName != n.Name {
			return false, false
		}
		untolerated := func(effect corev1.TaintEffect) bool {
			return slices.ContainsFunc(n.Spec.Taints, func(taint corev1.Taint) bool {
				return taint.Effect == effect && !Tolerates(pod, &taint)
			})
		}
		// A NoSchedule taint keeps a new pod away, but evicts none.
		evicted := untolerated(corev1.TaintEffectNoExecute)
		return !evicted && !untolerated(corev1.TaintEffectNoSchedule), !evicted
	}
}

// Tolerates reports whether one of a pod's tolerations matches a taint.
func Tolerates(pod *corev1.Pod, taint *corev1.Taint) bool {
	return slices.ContainsFunc(pod.Spec.Tolerations, func(t corev1.Toleration) bool { return podspec.Tolerates(&t, taint) })
}
