package snapshot

import (
	"cmp"
	"slices"
	"sync"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"

	"github.com/podplacement/podplacement/internal/object"
)

// A nodeIndex finds nodes and templates by what no pod can change.
type nodeIndex struct {
	// Taints has the nodes that have each taint.
	Taints Grouping[corev1.Taint]
	// Transient tells which taints a node loses by itself.
	Transient TransientTaints
	// Cordoned has the nodes that are unschedulable.
	Cordoned []int

	objects []*corev1.Node // by number
	names   []string       // by number; that of a template is its pool's
	numbers map[string]int // of the nodes that exist, by name
	pools   []pool
	byLabel map[string]*labelIndex
}

// A Grouping lists the nodes that have each of some values.
type Grouping[T comparable] struct {
	Values []T
	// Nodes has the sorted numbers for each of the values.
	Nodes     [][]int
	positions map[T]int
}

type labelIndex struct {
	Grouping[string]
	topology func() Topology // rules ask for few, so each is built on first use
}

func (g *Grouping[T]) add(value T, number int) {
	if g.positions == nil {
		g.positions = map[T]int{}
	}
	at, seen := g.positions[value]
	if !seen {
		at = len(g.Values)
		g.positions[value] = at
		g.Values = append(g.Values, value)
		g.Nodes = append(g.Nodes, nil)
	}
	g.Nodes[at] = append(g.Nodes[at], number)
}

// newNodeIndex keeps the first of the nodes that have one name.
func newNodeIndex(nodes []*corev1.Node, pools []pool, transient TransientTaints) *nodeIndex {
	slices.SortStableFunc(nodes, func(a, b *corev1.Node) int { return cmp.Compare(a.Name, b.Name) })
	nodes = slices.CompactFunc(nodes, func(a, b *corev1.Node) bool { return a.Name == b.Name })
	x := &nodeIndex{
		Transient: transient,
		numbers:   make(map[string]int, len(nodes)),
		pools:     pools,
		byLabel:   map[string]*labelIndex{},
	}
	for number, n := range nodes {
		x.numbers[n.Name] = number
		x.add(n, n.Name)
	}
	for i := range pools {
		x.add(&pools[i].Template, pools[i].Name)
	}
	return x
}

func (x *nodeIndex) add(n *corev1.Node, name string) {
	number := len(x.objects)
	x.objects = append(x.objects, n)
	x.names = append(x.names, name)
	for key, value := range n.Labels {
		if x.byLabel[key] == nil {
			x.byLabel[key] = &labelIndex{topology: sync.OnceValue(func() Topology { return x.newTopology(key) })}
		}
		x.byLabel[key].add(value, number)
	}
	if n.Spec.Unschedulable {
		x.Cordoned = append(x.Cordoned, number)
	}
	for _, taint := range n.Spec.Taints {
		taint.TimeAdded = nil
		x.Taints.add(taint, number)
	}
}

// Size returns the number of nodes that exist.
func (x *nodeIndex) Size() int { return len(x.numbers) }

// Indexed returns the number of nodes that exist and of templates.
func (x *nodeIndex) Indexed() int { return len(x.objects) }

// IsTemplate reports whether a node stands for the next node of a pool.
func (x *nodeIndex) IsTemplate(n *Node) bool { return n.Number >= x.Size() && n.Number == n.Like }

// Number returns the number of the node of that name, if it exists.
func (x *nodeIndex) Number(name string) (number int, exists bool) {
	number, exists = x.numbers[name]
	return number, exists
}

// Node returns the node of that name, or nil.
func (x *nodeIndex) Node(name string) *corev1.Node {
	if number, exists := x.numbers[name]; exists {
		return x.objects[number]
	}
	return nil
}

// NodeOf returns the number of the node on which one of the cluster's pods takes room.
func (x *nodeIndex) NodeOf(pod *corev1.Pod) (number int, takesRoom bool) {
	number, exists := x.numbers[pod.Spec.NodeName]
	return number, exists && pod.Spec.NodeName != "" && !object.PodFinished(pod)
}

// Name returns the name of a node, or of the pool of a template.
func (x *nodeIndex) Name(number int) string { return x.names[number] }

// Names returns the sorted names of the nodes in a set, and of the pools.
func (x *nodeIndex) Names(set NodeSet) (nodes, pools []string) {
	size := set.Len()
	for number := range set.All {
		if number < x.Size() {
			nodes = append(slices.Grow(nodes, size-len(nodes)), x.Name(number))
		} else {
			pools = append(pools, x.Name(number))
		}
	}
	slices.Sort(pools)
	return nodes, slices.Compact(pools)
}

// ByValue returns the nodes that have a label, in one list for each of its values.
func (x *nodeIndex) ByValue(key string) [][]int {
	if index := x.byLabel[key]; index != nil {
		return index.Nodes
	}
	return nil
}

// WithLabel returns the nodes that have a label with one of some values.
func (x *nodeIndex) WithLabel(key string, values ...string) NodeSet {
	set := x.SetOf()
	if index := x.byLabel[key]; index != nil {
		for _, value := range values {
			if at, found := index.positions[value]; found {
				set.Add(index.Nodes[at]...)
			}
		}
	}
	return set
}

// Meeting returns the nodes whose labels meet a requirement. None meets an invalid one.
func (x *nodeIndex) Meeting(r corev1.NodeSelectorRequirement) (NodeSet, error) {
	term := corev1.NodeSelectorTerm{MatchExpressions: []corev1.NodeSelectorRequirement{r}}
	selector, err := nodeaffinity.NewNodeSelector(&corev1.NodeSelector{NodeSelectorTerms: []corev1.NodeSelectorTerm{term}})
	if err != nil {
		return x.SetOf(), err
	}
	if r.Operator == corev1.NodeSelectorOpIn {
		return x.WithLabel(r.Key, r.Values...), nil
	}
	// Ask once for each value, and once for all the nodes that lack the label.
	absenceMeets := selector.Match(&corev1.Node{})
	differing := x.SetOf()
	for _, nodes := range x.ByValue(r.Key) {
		if selector.Match(x.objects[nodes[0]]) != absenceMeets {
			differing.Add(nodes...)
		}
	}
	if absenceMeets {
		return x.Except(differing), nil
	}
	return differing, nil
}
