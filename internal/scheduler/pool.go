package scheduler

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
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

// A pool is a Pool, and what each of its nodes takes of its limit.
type pool struct {
	Pool
	costs []cost
}

// A cost is how much a node takes of one resource of a limit, and how much is left.
type cost struct {
	position   int // in Cluster.limitUsed
	size, left int64
}

// newNodeName is a name and hostname that no node can have, so a template is a new host.
const newNodeName = "(new node)"

// newPools also returns how many limited resources there are.
func newPools(all []Pool, passing passingTaints) (pools []pool, limited int) {
	type limitedResource struct {
		limit *Limit
		name  corev1.ResourceName
	}
	positions := map[limitedResource]int{}
	for _, p := range all {
		p.Template.Name = newNodeName
		p.Template.Labels = labels.Merge(p.Template.Labels, labels.Set{corev1.LabelHostname: p.Template.Name})
		// PoolLike removes the taints that it knows, but cannot know these.
		p.Template.Spec.Taints = slices.DeleteFunc(slices.Clone(p.Template.Spec.Taints), func(t corev1.Taint) bool { return slices.Contains(passing, t.Key) })
		var costs []cost
		for name, left := range cmp.Or(p.Limit, &Limit{}).Left {
			size := max(valueOf(name, p.Template.Status.Capacity[name]), valueOf(name, p.Template.Status.Allocatable[name]))
			if name == "nodes" {
				size = 1
			}
			key := limitedResource{p.Limit, name}
			if _, seen := positions[key]; !seen {
				positions[key] = len(positions)
			}
			if size > 0 {
				costs = append(costs, cost{positions[key], size, valueOf(name, left)})
			}
		}
		pools = append(pools, pool{p, costs})
	}
	return pools, len(positions)
}

// nodesLeft returns how many more nodes like a template there can be, up to MaxPods.
func (c *Cluster) nodesLeft(template *node) int {
	i := c.poolOf(template)
	room := int64(min(max(0, c.pools[i].Room)-c.added[i], MaxPods))
	for _, cost := range c.pools[i].costs {
		room = min(room, (cost.left-c.limitUsed[cost.position])/cost.size)
	}
	return int(max(0, room))
}

// grow adds a node to the pool of a template, with the template's pods.
func (c *Cluster) grow(template *node) *node {
	c.unshare()
	n, i := template.copyFor(c.owner), c.poolOf(template)
	n.number = len(c.nodes)
	c.nodes = append(c.nodes, n)
	c.added[i]++
	for _, cost := range c.pools[i].costs {
		c.limitUsed[cost.position] += cost.size
	}
	for _, p := range c.daemons[i] {
		c.addToBloom(n.number, p)
	}
	return n
}

// NewNodes counts, by the name of their pool, those of the nodes that a pool
// added. It returns nil if there is none.
func (c *Cluster) NewNodes(nodes []int) map[string]int {
	added := slices.DeleteFunc(slices.Clone(nodes), func(number int) bool { return number < c.existing })
	if len(added) == 0 {
		return nil
	}
	slices.Sort(added)
	counts := map[string]int{}
	for _, number := range slices.Compact(added) {
		counts[c.Name(c.nodes[number].like)]++
	}
	return counts
}
