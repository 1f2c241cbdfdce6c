package scheduler

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
)

// passingTaints are the keys of a cluster's own taints that say that a node is
// starting, leaving or unwell.
type passingTaints []string

func (own passingTaints) has(taint corev1.Taint) bool {
	return slices.Contains(own, taint.Key) || IsPassing(taint)
}

// endsSoon reports whether a taint is a passing one that a node is likely to lose.
func (own passingTaints) endsSoon(taint corev1.Taint) bool {
	return own.has(taint) && !isLeaving(taint)
}

// IsPassing reports whether a taint is known to say that a node is starting,
// leaving or unwell.
func IsPassing(taint corev1.Taint) bool {
	switch prefix, name, _ := strings.Cut(taint.Key, "/"); prefix {
	case "node.kubernetes.io", "node.cloudprovider.kubernetes.io",
		"startup-taint.cluster-autoscaler.kubernetes.io", "ignore-taint.cluster-autoscaler.kubernetes.io", "status-taint.cluster-autoscaler.kubernetes.io":
		return true
	default:
		return name == "agent-not-ready" || awaitsLabels(taint) || isLeaving(taint) // the first is Cilium's, and some CSI drivers'
	}
}

// awaitsLabels reports whether a node has the taint until a controller has given it its labels.
func awaitsLabels(taint corev1.Taint) bool {
	switch taint.Key {
	case "node.cloudprovider.kubernetes.io/uninitialized", "karpenter.sh/unregistered", "node.cluster.x-k8s.io/uninitialized":
		return true
	default:
		return false
	}
}

// isLeaving reports whether a taint says that a node is going away or is gone,
// though it may come back.
func isLeaving(taint corev1.Taint) bool {
	switch taint.Key {
	case corev1.TaintNodeUnreachable, corev1.TaintNodeOutOfService, "node.cloudprovider.kubernetes.io/shutdown",
		"ToBeDeletedByClusterAutoscaler", "DeletionCandidateOfClusterAutoscaler", "karpenter.sh/disrupted", "karpenter.sh/disruption",
		"cloud.google.com/impending-node-termination":
		return true
	default:
		return strings.HasPrefix(taint.Key, "aws-node-termination-handler/")
	}
}
