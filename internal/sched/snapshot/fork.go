package snapshot

import (
	"slices"
)

// A Fork is a copy of a cluster to try things on. It is not safe for concurrent use.
type Fork struct {
	*View
	// owner marks the nodes that the fork has copied, and so may change. It is nil
	// until the fork has copied the list of nodes.
	owner *owner
}

// An owner is an identity. It has a size so that no two have one address.
type owner byte

// Fork returns a copy to change. It shares each node with v until it changes that
// node, so if v is itself a fork, it must stay as it is while the copy is in use.
func (v *View) Fork() *Fork {
	own := *v
	own.Simulated = true
	own.added = slices.Clone(v.added)
	own.LimitUsed = slices.Clone(v.LimitUsed)
	own.assumedTerms = slices.Clip(v.assumedTerms)
	return &Fork{View: &own}
}

// Emptied returns a fork that has only the pods that stay as long as their nodes
// do, and none of the nodes that were added to pools.
func (v *View) Emptied() *Fork {
	f := v.Fork()
	f.owner = new(owner)
	f.Nodes = make([]*Node, v.Indexed())
	for number := range f.Nodes {
		f.Nodes[number] = v.Nodes[number].emptied
	}
	clear(f.added)
	clear(f.LimitUsed)
	return f
}

// Commit takes over the changes of a fork of f, which must not be changed afterwards.
func (f *Fork) Commit(child *Fork) {
	*f.View = *child.View
	f.owner = child.owner
}

// Snapshot returns the cluster as it is now. The fork's later changes do not show in it.
func (f *Fork) Snapshot() *Snapshot {
	f.owner = nil // it now shares every node with the snapshot
	return &Snapshot{f.Fork().View}
}

// Add puts a pod on a node. The result of [View.ParseBound] becomes one of the
// cluster's own pods again. Any other pod is assumed, and may be added many times.
func (f *Fork) Add(p *Pod, number int) {
	n := f.own(number)
	n.add(p)
	f.mostVolumes = max(f.mostVolumes, len(n.Volumes))
	f.lowestAdded = min(f.lowestAdded, Priority(p.Pod))
	for _, t := range p.AntiAffinity {
		if f.boundTerms[t.id].Term == nil && !slices.Contains(f.assumedTerms, t) {
			f.assumedTerms = append(f.assumedTerms, t)
		}
	}
}

// Remove takes one copy of a pod off a node, and reports whether the node had one.
// The pod is one that was added, or the result of [View.ParseBound].
func (f *Fork) Remove(p *Pod, number int) bool { return f.own(number).remove(p) }

// SetAllocatable changes how much of a resource a node has.
func (f *Fork) SetAllocatable(number int, r Resource, value int64) {
	f.own(number).setAllocatable(r, value)
}

// Grow adds a node to the pool of a template, and returns its number. It has the template's pods.
func (f *Fork) Grow(template *Node) int {
	f.ownList()
	n := template.copyFor(f.owner)
	n.Number = len(f.Nodes)
	f.Nodes = append(f.Nodes, n)
	f.added[f.poolOf(n)]++
	for _, cost := range f.CostsOf(n) {
		f.LimitUsed[cost.Limit] += cost.Size
	}
	return n.Number
}

// own returns a node that the fork may change.
func (f *Fork) own(number int) *Node {
	f.ownList()
	if f.Nodes[number].owner != f.owner {
		f.Nodes[number] = f.Nodes[number].copyFor(f.owner)
	}
	return f.Nodes[number]
}

func (f *Fork) ownList() {
	if f.owner == nil {
		f.owner = new(owner)
		f.Nodes = slices.Clone(f.Nodes)
	}
}
