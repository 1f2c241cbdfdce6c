package scheduler

import (
	"cmp"
	"iter"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
)

// A Cluster is nodes and the pods on them. Only the result of [Cluster.Fork] may
// be changed. Any other Cluster is safe for concurrent use.
type Cluster struct {
	*nodeIndex
	stored
	volumeIndex
	nodes       []*node
	blooms      []*bloomPage
	shared      bool     // nodes and blooms are another Cluster's too
	emptied     []*node  // the nodes and templates with only their permanent pods
	added       []int    // how many nodes each pool has gained
	limitUsed   []int64  // how much of the pools' limits those nodes take
	daemons     [][]*Pod // the pods that each pool's nodes start with
	withoutNode []*node  // holds the pods that take no room, in parts that are cheap to copy

	// The anti-affinity terms that pods have. Replicas share one, which is matched once for all.
	boundTerms   map[termKey]sharedTerm
	assumedTerms []*term

	podsIn     map[string]int // how many pods each namespace has
	priorities map[int32]int  // how many pods that take room have each priority
	nominated  int            // how many pending pods have a nominated node

	// A fork that stands for a later time sets these.
	lostTaints  func(corev1.Taint) bool // nil, or true of the taints that nodes have lost by then
	claimsBound bool                    // claims are bound, and any volume that may appear has done so

	searchWork *int // nil, or what is left for all the searches of this fork and its forks

	owner *owner // of the nodes that no other Cluster shares
}

const withoutNodeParts = 64

// An owner is an identity. It has a size so that no two have one address.
type owner byte

// Fork returns a copy to change. It shares each node with c until it changes
// that node, so c must stay as it is while the fork is in use.
func (c *Cluster) Fork() *Cluster {
	fork := *c
	fork.shared, fork.owner = true, new(owner)
	fork.added, fork.limitUsed, fork.assumedTerms = slices.Clone(c.added), slices.Clone(c.limitUsed), slices.Clip(c.assumedTerms)
	return &fork
}

// Emptied returns the cluster as it would be if every pod left that can, which
// is all but DaemonSets' and static pods.
func (c *Cluster) Emptied() *Cluster {
	emptied := c.Fork()
	emptied.nodes = c.emptied
	clear(emptied.added)
	clear(emptied.limitUsed)
	return emptied
}

func (c *Cluster) unshare() {
	if c.shared {
		c.nodes, c.blooms, c.shared = slices.Clone(c.nodes), slices.Clone(c.blooms), false
	}
}

// own returns a node that c may change.
func (c *Cluster) own(number int) *node {
	c.unshare()
	if c.nodes[number].owner != c.owner {
		c.nodes[number] = c.nodes[number].copyFor(c.owner)
	}
	return c.nodes[number]
}

// assume adds a pod to a node, and returns the node.
func (c *Cluster) assume(p *Pod, number int) *node {
	n := c.own(number)
	n.add(&n.assumed, p)
	c.addToBloom(number, p)
	for _, t := range p.antiAffinity {
		if !slices.Contains(c.assumedTerms, t) {
			c.assumedTerms = append(c.assumedTerms, t)
		}
	}
	return n
}

// podsOnNodes yields pods, each with its node.
type podsOnNodes = iter.Seq2[*corev1.Pod, *node]

// matching yields the pods on nodes that a term selects.
func (c *Cluster) matching(t *term) podsOnNodes { return c.matchingOn(c.nodesWith(t.needs), t) }

func (c *Cluster) matchingOn(nodes iter.Seq[*node], t *term) podsOnNodes {
	return func(yield func(*corev1.Pod, *node) bool) {
		if _, selects := t.selector.Requirements(); !selects {
			return
		}
		for n := range nodes {
			for _, list := range [...][]podInfo{n.bound, n.assumed} {
				for _, info := range list {
					if t.maySelect(info) && c.matches(t, info.pod) && !yield(info.pod, n) {
						return
					}
				}
			}
		}
	}
}

// Pods yields the pods of a namespace that match a selector, bound or not,
// finished or not, sorted by name.
func (c *Cluster) Pods(namespace string, selector labels.Selector) iter.Seq[*corev1.Pod] {
	t := newTerm("", selector, []string{namespace}, nil)
	nodes := slices.DeleteFunc(slices.Collect(c.nodesWith(t.needs)), c.isTemplate)
	var pods []*corev1.Pod
	for pod := range c.matchingOn(slices.Values(append(nodes, c.withoutNode...)), t) {
		pods = append(pods, pod)
	}
	slices.SortStableFunc(pods, func(a, b *corev1.Pod) int { return cmp.Compare(a.Name, b.Name) })
	return slices.Values(pods)
}

// WithoutPod returns the cluster without the pod that has this one's name, if it has one.
func (c *Cluster) WithoutPod(pod *corev1.Pod) *Cluster {
	if pod == nil || pod.Name == "" {
		return c
	}
	name := hashName(pod)
	for _, n := range append(slices.Collect(c.nodesWith(neededLabels{{name}})), c.withoutNode[name%withoutNodeParts]) {
		if slices.ContainsFunc(n.bound, func(info podInfo) bool { return info.name == name }) {
			u := c.update()
			u.removePods([]*corev1.Pod{pod})
			return u.finish(nil)
		}
	}
	return c
}

// where returns the nodes and templates that meet a condition.
func (c *Cluster) where(condition func(*node) bool) NodeSet {
	set := c.setOf()
	for _, n := range c.nodes[:c.indexed()] {
		if condition(n) {
			set.add(n.number)
		}
	}
	return set
}
