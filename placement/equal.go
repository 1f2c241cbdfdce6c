package placement

import (
	"crypto/sha256"
	"encoding/hex"
	"maps"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/podspec"
)

// Equal reports whether a and b give a pod the same placement.
//
// It ignores nil against empty, an omitted toleration operator, a schedulerName
// of default-scheduler, repeated expressions and tolerations, required node
// terms that another makes redundant, and DropInherited. It ignores the order
// of lists, except between NoExecute tolerations that match the same taint for
// different times. The weights of repeated preferred terms add up. An absent
// label selector is never equal to an empty one.
func Equal(a, b *Scheduling) bool {
	x, y := ptr.Deref(a, Scheduling{}), ptr.Deref(b, Scheduling{})
	return text(x.PriorityClassName) == text(y.PriorityClassName) &&
		scheduler(x.SchedulerName) == scheduler(y.SchedulerName) &&
		text(x.RuntimeClassName) == text(y.RuntimeClassName) &&
		maps.Equal(x.NodeSelector, y.NodeSelector) &&
		equalTolerations(x.Tolerations, y.Tolerations) &&
		equalSpread(x.TopologySpreadConstraints, y.TopologySpreadConstraints) &&
		equalAffinity(x.Affinity, y.Affinity)
}

// Hash returns a digest of s that is the same for placements that are [Equal].
// It starts with "v1-", is a valid label value, and does not change between
// releases of this library or of Kubernetes.
func Hash(s *Scheduling) string {
	sum := sha256.Sum256([]byte(canonical(ptr.Deref(s, Scheduling{}))))
	return "v1-" + hex.EncodeToString(sum[:16])
}

// Each of these tries the spelling first, which costs no allocation and settles
// nearly every reconcile.

func equalTolerations(a, b []corev1.Toleration) bool {
	return podspec.EqualLists(a, b, podspec.IdenticalToleration) || podspec.TolerationsKey(a) == podspec.TolerationsKey(b)
}

func equalSpread(a, b []corev1.TopologySpreadConstraint) bool {
	return podspec.EqualLists(a, b, podspec.IdenticalSpread) || podspec.SpreadKey(a) == podspec.SpreadKey(b)
}

func equalAffinity(a, b *corev1.Affinity) bool {
	x, y := ptr.Deref(a, corev1.Affinity{}), ptr.Deref(b, corev1.Affinity{})
	identical := podspec.IdenticalNodeAffinity(x.NodeAffinity, y.NodeAffinity) &&
		podspec.IdenticalPodAffinity(x.PodAffinity, y.PodAffinity) &&
		podspec.IdenticalPodAffinity(anti(&x), anti(&y))
	return identical || podspec.AffinityKey(a) == podspec.AffinityKey(b)
}

// scheduler returns the name of a scheduler, or "" for the default one.
func scheduler(name *string) string {
	if text(name) == corev1.DefaultSchedulerName {
		return ""
	}
	return text(name)
}

func canonical(s Scheduling) string {
	return podspec.Record(
		podspec.LabelsKey(s.NodeSelector),
		podspec.AffinityKey(s.Affinity),
		podspec.TolerationsKey(s.Tolerations),
		podspec.SpreadKey(s.TopologySpreadConstraints),
		text(s.PriorityClassName),
		scheduler(s.SchedulerName),
		text(s.RuntimeClassName),
	)
}
