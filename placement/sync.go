package placement

import (
	"maps"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/merge"
)

// Sync makes the placement of live [Equal] to desired, removals included, and
// reports whether it changed anything. Fields that are already equal keep their
// spelling. A nil desired removes all placement; a nil live is left alone.
//
// Sync suits pod templates that only the caller writes. For Pods and Jobs, and
// to keep what others have added, use Sync of package workload.
func Sync(live *corev1.PodSpec, desired *Scheduling) (changed bool) {
	if live == nil {
		return false
	}
	want := ptr.Deref(desired, Scheduling{})
	if !maps.Equal(live.NodeSelector, want.NodeSelector) {
		live.NodeSelector, changed = merge.NodeSelector(nil, want.NodeSelector), true
	}
	if !equalAffinity(live.Affinity, want.Affinity) {
		live.Affinity, changed = merge.Affinity(nil, want.Affinity), true
	}
	if !equalTolerations(live.Tolerations, want.Tolerations) {
		live.Tolerations, changed = merge.Tolerations(nil, want.Tolerations), true
	}
	if !equalSpread(live.TopologySpreadConstraints, want.TopologySpreadConstraints) {
		live.TopologySpreadConstraints, changed = merge.TopologySpreadConstraints(nil, want.TopologySpreadConstraints), true
	}
	if live.PriorityClassName != text(want.PriorityClassName) {
		live.PriorityClassName, changed = text(want.PriorityClassName), true
	}
	if scheduler(&live.SchedulerName) != scheduler(want.SchedulerName) {
		live.SchedulerName, changed = text(want.SchedulerName), true
	}
	if text(live.RuntimeClassName) != text(want.RuntimeClassName) {
		live.RuntimeClassName, changed = optional(text(want.RuntimeClassName)), true
	}
	return changed
}

// Keep copies the placement of live into desired, exactly as it is spelt, if
// the two are [Equal], and reports whether they are. An operator that builds
// its objects afresh calls it so that a different order, or an empty affinity,
// rolls no pods. It reports false if either is nil.
func Keep(desired, live *corev1.PodSpec) (kept bool) {
	if desired == nil || live == nil {
		return false
	}
	if want, have := view(desired), view(live); !Equal(&want, &have) {
		return false
	}
	s := From(live)
	desired.NodeSelector = s.NodeSelector
	desired.Affinity = s.Affinity
	desired.Tolerations = s.Tolerations
	desired.TopologySpreadConstraints = s.TopologySpreadConstraints
	desired.PriorityClassName = live.PriorityClassName
	desired.SchedulerName = live.SchedulerName
	desired.RuntimeClassName = s.RuntimeClassName
	return true
}
