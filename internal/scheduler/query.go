package scheduler

import (
	"iter"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
)

// Node returns the node of that name, or nil.
func (c *Cluster) Node(name string) *corev1.Node {
	number, ok := c.numbers[name]
	if !ok {
		return nil
	}
	return c.objects[number]
}

// HasClaim reports whether the cluster has a PersistentVolumeClaim.
func (c *Cluster) HasClaim(namespace, name string) bool {
	return c.Claims.Get(namespace, name) != nil
}

// BoundPods yields the cluster's own pods that take room, each with its node.
func (c *Cluster) BoundPods() iter.Seq2[*corev1.Pod, int] {
	return func(yield func(*corev1.Pod, int) bool) {
		for _, n := range c.nodes[:c.existing] {
			for _, info := range n.bound {
				if !yield(info.pod, n.number) {
					return
				}
			}
		}
	}
}

// Grown counts all the nodes that pools have added, as [Cluster.NewNodes] does.
func (c *Cluster) Grown() map[string]int {
	var added []int
	for _, n := range c.nodes[c.indexed():] {
		added = append(added, n.number)
	}
	return c.NewNodes(added)
}

// SummaryOn names the main causes that keep the pod off one node.
func (cy *Cycle) SummaryOn(number int) string {
	var parts []string
	for _, cause := range cy.Causes() {
		if cause.Nodes.has(number) && len(parts) < maxCauses {
			cause.Nodes = cy.setOf([]int{number})
			cy.Explain(&cause, func(_ int, message string, _ []types.NamespacedName) { parts = append(parts, message) })
		}
	}
	return strings.Join(parts, "; ")
}
