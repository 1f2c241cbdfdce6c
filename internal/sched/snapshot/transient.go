package snapshot

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
)

// TransientTaints are the keys of a cluster's own taints that say that a node is
// starting, leaving or unwell.
type TransientTaints []string

// Has reports whether a taint is one of those, or is known to be transient in any cluster.
func (own TransientTaints) Has(taint corev1.Taint) bool {
	return slices.Contains(own, taint.Key) || IsTransient(taint)
}

// EndsSoon reports whether a taint is a transient one that a node is likely to lose.
func (own TransientTaints) EndsSoon(taint corev1.Taint) bool {
	return own.Has(taint) && !isLeaving(taint)
}

// IsTransient reports whether a taint is known to say that a node is starting,
// leaving or unwell.
func IsTransient(taint corev1.Taint) bool {
	prefix, name, _ := strings.Cut(taint.Key, "/")
	switch prefix {
	case "node.kubernetes.io",
		"node.cloudprovider.kubernetes.io",
		"startup-taint.cluster-autoscaler.kubernetes.io",
		"ignore-taint.cluster-autoscaler.kubernetes.io",
		"status-taint.cluster-autoscaler.kubernetes.io":
		return true
	}
	// Cilium and some CSI drivers have this taint, each under its own prefix.
	return name == "agent-not-ready" || AwaitsLabels(taint) || isLeaving(taint)
}

// AwaitsLabels reports whether a node has the taint until a controller has given it its labels.
func AwaitsLabels(taint corev1.Taint) bool {
	switch taint.Key {
	case "node.cloudprovider.kubernetes.io/uninitialized",
		"karpenter.sh/unregistered",
		"node.cluster.x-k8s.io/uninitialized":
		return true
	}
	return false
}

// isLeaving reports whether a taint says that a node is going away or is gone,
// though it may come back.
func isLeaving(taint corev1.Taint) bool {
	switch taint.Key {
	case corev1.TaintNodeUnreachable,
		corev1.TaintNodeOutOfService,
		"node.cloudprovider.kubernetes.io/shutdown",
		"ToBeDeletedByClusterAutoscaler",
		"DeletionCandidateOfClusterAutoscaler",
		"karpenter.sh/disrupted",
		"karpenter.sh/disruption",
		"cloud.google.com/impending-node-termination":
		return true
	}
	return strings.HasPrefix(taint.Key, "aws-node-termination-handler/")
}
