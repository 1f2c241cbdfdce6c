package scheduler

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
)

// passingTaints are the keys of a cluster's own taints that say that a node is
// starting, leaving or unwell.
type passingTaints []string

// Taints that a node has until a controller has given it its labels.
const (
	uninitializedTaint = "node.cloudprovider.kubernetes.io/uninitialized"
	unregisteredTaint  = "karpenter.sh/unregistered"
)

func (own passingTaints) has(taint corev1.Taint) bool {
	return slices.Contains(own, taint.Key) || IsPassing(taint)
}

// IsPassing reports whether a taint is known to say that a node is starting,
// leaving or unwell.
func IsPassing(taint corev1.Taint) bool {
	switch prefix, name, _ := strings.Cut(taint.Key, "/"); prefix {
	case "node.kubernetes.io", "node.cloudprovider.kubernetes.io", "ToBeDeletedByClusterAutoscaler", "DeletionCandidateOfClusterAutoscaler",
		"startup-taint.cluster-autoscaler.kubernetes.io", "ignore-taint.cluster-autoscaler.kubernetes.io", "status-taint.cluster-autoscaler.kubernetes.io":
		return true
	case "karpenter.sh":
		return name == "disrupted" || name == "disruption" || name == "unregistered"
	case "node.cluster.x-k8s.io":
		return name == "uninitialized"
	default:
		return name == "agent-not-ready" // Cilium's, and some CSI drivers'
	}
}
