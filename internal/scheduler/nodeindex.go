package scheduler

import (
	"cmp"
	"slices"
	"sync"

	corev1 "k8s.io/api/core/v1"
)

// A nodeIndex finds nodes and templates by what no pod can change.
type nodeIndex struct {
	objects  []*corev1.Node // by number
	names    []string       // by number; that of a template is its pool's
	existing int            // how many of them are no templates
	pools    []pool
	passing  passingTaints
	numbers  map[string]int               // of the nodes that exist, by name
	byLabel  map[string]*grouping[string] // by key, and then by value
	taints   grouping[corev1.Taint]
	cordoned []int

	// topologies has the keys of byLabel. Rules ask for few, so each is built on first use.
	topologies map[string]func() topology
}

// A grouping lists the nodes that have each value, in the order of the nodes.
type grouping[T comparable] struct {
	positions map[T]int
	values    []T
	nodes     [][]int
}

func (g *grouping[T]) add(value T, number int) {
	at, seen := g.positions[value]
	if !seen {
		at = len(g.values)
		g.positions[value], g.values, g.nodes = at, append(g.values, value), append(g.nodes, nil)
	}
	g.nodes[at] = append(g.nodes[at], number)
}

// byValue returns the nodes that have a label, in one list for each of its values.
func (x *nodeIndex) byValue(key string) [][]int {
	if g := x.byLabel[key]; g != nil {
		return g.nodes
	}
	return nil
}

func (x *nodeIndex) withLabel(key, value string) []int {
	if g := x.byLabel[key]; g != nil {
		if at, ok := g.positions[value]; ok {
			return g.nodes[at]
		}
	}
	return nil
}

// none stands for no node or no domain.
const none = -1

// newNodeIndex keeps the first of the nodes that have one name.
func newNodeIndex(nodes []*corev1.Node, pools []pool, passing passingTaints) *nodeIndex {
	slices.SortStableFunc(nodes, func(a, b *corev1.Node) int { return cmp.Compare(a.Name, b.Name) })
	nodes = slices.CompactFunc(nodes, func(a, b *corev1.Node) bool { return a.Name == b.Name })
	x := &nodeIndex{objects: nodes, existing: len(nodes), pools: pools, passing: passing, numbers: map[string]int{}, byLabel: map[string]*grouping[string]{}}
	for number, n := range nodes {
		x.numbers[n.Name], x.names = number, append(x.names, n.Name)
	}
	for i := range pools {
		x.objects, x.names = append(x.objects, &pools[i].Template), append(x.names, pools[i].Name)
	}

	x.taints.positions, x.topologies = map[corev1.Taint]int{}, map[string]func() topology{}
	for number, n := range x.objects {
		for key, value := range n.Labels {
			if x.byLabel[key] == nil {
				x.byLabel[key] = &grouping[string]{positions: map[string]int{}}
				x.topologies[key] = sync.OnceValue(func() topology { return x.newTopology(key) })
			}
			x.byLabel[key].add(value, number)
		}
		if n.Spec.Unschedulable {
			x.cordoned = append(x.cordoned, number)
		}
		for _, taint := range n.Spec.Taints {
			taint.TimeAdded = nil
			x.taints.add(taint, number)
		}
	}
	return x
}

// Size returns the number of nodes that exist.
func (x *nodeIndex) Size() int { return x.existing }

// indexed returns the number of nodes that exist and of templates.
func (x *nodeIndex) indexed() int { return len(x.objects) }

func (x *nodeIndex) isTemplate(n *node) bool { return n.number >= x.existing && n.number == n.like }

// poolOf returns the position of the pool of a template or an added node.
func (x *nodeIndex) poolOf(n *node) int { return n.like - x.existing }

// Name returns the name of a node, or of the pool of a template.
func (x *nodeIndex) Name(number int) string { return x.names[number] }

// Names returns the sorted names of the nodes in a set, and of the pools.
func (x *nodeIndex) Names(set NodeSet) (nodes, pools []string) {
	size := set.Len()
	for number := range set.All {
		if number < x.existing {
			nodes = append(slices.Grow(nodes, size-len(nodes)), x.Name(number))
		} else {
			pools = append(pools, x.Name(number))
		}
	}
	slices.Sort(pools)
	return nodes, slices.Compact(pools)
}
