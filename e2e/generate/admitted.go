package generate

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"

	"github.com/podplacement/podplacement/placement"
)

// Admitted reports, for each node, whether the scheduler's own matcher lets a
// pod with these layers run there.
func Admitted(nodes []*corev1.Node, layers ...*placement.Scheduling) []bool {
	var pod corev1.Pod
	for _, layer := range layers {
		layer.ApplyTo(&pod.Spec)
	}
	matcher := nodeaffinity.GetRequiredNodeAffinity(&pod)
	out := make([]bool, len(nodes))
	for i, node := range nodes {
		out[i], _ = matcher.Match(node) // a term that cannot be parsed matches nothing
	}
	return out
}
