package placement

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"maps"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/merge"
)

// Every function of the package that lists the fields of Scheduling is in this
// file. TestEveryField fails if one of them passes over a field.

// ApplyTo merges s into spec, and s wins where they conflict. It assigns new
// values to the fields that change, and never writes through a map, slice or
// pointer that spec holds. It does nothing if s is empty or either is nil.
func (s *Scheduling) ApplyTo(spec *corev1.PodSpec) {
	if s == nil || spec == nil {
		return
	}
	if len(s.DropInherited) > 0 {
		s.drop(spec)
	}
	spec.NodeSelector = merge.NodeSelector(spec.NodeSelector, s.NodeSelector)
	spec.Affinity = merge.Affinity(spec.Affinity, s.Affinity)
	spec.Tolerations = merge.Tolerations(spec.Tolerations, s.Tolerations)
	spec.TopologySpreadConstraints = merge.TopologySpreadConstraints(spec.TopologySpreadConstraints, s.TopologySpreadConstraints)
	if name := text(s.PriorityClassName); name != "" {
		spec.PriorityClassName = name
	}
	if name := text(s.SchedulerName); name != "" {
		spec.SchedulerName = name
	}
	if name := text(s.RuntimeClassName); name != "" && name != text(spec.RuntimeClassName) {
		spec.RuntimeClassName = ptr.To(name)
	}
}

// drop clears the fields of spec that s does not inherit. It leaves a field that
// is already identical to that of s, so that applying again allocates nothing.
func (s *Scheduling) drop(spec *corev1.PodSpec) {
	if s.drops(FieldNodeSelector) && !maps.Equal(spec.NodeSelector, s.NodeSelector) {
		spec.NodeSelector = nil
	}
	if spec.Affinity != nil {
		spec.Affinity = s.inheritedAffinity(spec.Affinity)
	}
	if s.drops(FieldTolerations) && !podspec.EqualLists(spec.Tolerations, s.Tolerations, podspec.IdenticalToleration) {
		spec.Tolerations = nil
	}
	if s.drops(FieldTopologySpreadConstraints) &&
		!podspec.EqualLists(spec.TopologySpreadConstraints, s.TopologySpreadConstraints, podspec.IdenticalSpread) {
		spec.TopologySpreadConstraints = nil
	}
	if s.drops(FieldPriorityClassName) {
		spec.PriorityClassName = ""
	}
	if s.drops(FieldSchedulerName) {
		spec.SchedulerName = ""
	}
	if s.drops(FieldRuntimeClassName) && text(s.RuntimeClassName) == "" {
		spec.RuntimeClassName = nil
	}
}

// view returns the placement of spec without copying it.
func view(spec *corev1.PodSpec) Scheduling {
	s := Scheduling{
		NodeSelector:              spec.NodeSelector,
		Affinity:                  spec.Affinity,
		Tolerations:               spec.Tolerations,
		TopologySpreadConstraints: spec.TopologySpreadConstraints,
		RuntimeClassName:          spec.RuntimeClassName,
	}
	if spec.PriorityClassName != "" {
		s.PriorityClassName = &spec.PriorityClassName
	}
	if spec.SchedulerName != "" {
		s.SchedulerName = &spec.SchedulerName
	}
	return s
}

// Equal reports whether a and b give a pod the same placement.
//
// It ignores nil against empty, an omitted toleration operator, a schedulerName
// of default-scheduler, repeated expressions and tolerations, required node
// terms that another makes redundant, and DropInherited. It ignores the order
// of lists, except between NoExecute tolerations that match the same taint for
// different times. The weights of repeated preferred terms add up. An absent
// label selector is never equal to an empty one.
func Equal(a, b *Scheduling) bool {
	var empty Scheduling
	x := cmp.Or(a, &empty)
	y := cmp.Or(b, &empty)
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
	x := ptr.Deref(s, Scheduling{})
	key := podspec.Record(
		podspec.LabelsKey(x.NodeSelector),
		podspec.AffinityKey(x.Affinity),
		podspec.TolerationsKey(x.Tolerations),
		podspec.SpreadKey(x.TopologySpreadConstraints),
		text(x.PriorityClassName),
		scheduler(x.SchedulerName),
		text(x.RuntimeClassName),
		// A new field goes last, so that stored hashes hold.
	)
	sum := sha256.Sum256([]byte(key))
	return "v1-" + hex.EncodeToString(sum[:16])
}

// Sync makes the placement of live [Equal] to desired, removals included, and
// reports whether it changed anything. Fields that are already equal keep their
// spelling. If desired is nil, all placement is removed. If live is nil, Sync
// does nothing.
//
// Sync suits pod templates that only the caller writes. For Pods and Jobs, and
// to keep what others have added, use Sync of package workload.
func Sync(live *corev1.PodSpec, desired *Scheduling) (changed bool) {
	if live == nil {
		return false
	}
	want := ptr.Deref(desired, Scheduling{})
	if !maps.Equal(live.NodeSelector, want.NodeSelector) {
		live.NodeSelector = merge.NodeSelector(nil, want.NodeSelector)
		changed = true
	}
	if !equalAffinity(live.Affinity, want.Affinity) {
		live.Affinity = merge.Affinity(nil, want.Affinity)
		changed = true
	}
	if !equalTolerations(live.Tolerations, want.Tolerations) {
		live.Tolerations = merge.Tolerations(nil, want.Tolerations)
		changed = true
	}
	if !equalSpread(live.TopologySpreadConstraints, want.TopologySpreadConstraints) {
		live.TopologySpreadConstraints = merge.TopologySpreadConstraints(nil, want.TopologySpreadConstraints)
		changed = true
	}
	if live.PriorityClassName != text(want.PriorityClassName) {
		live.PriorityClassName = text(want.PriorityClassName)
		changed = true
	}
	if scheduler(&live.SchedulerName) != scheduler(want.SchedulerName) {
		live.SchedulerName = text(want.SchedulerName)
		changed = true
	}
	if text(live.RuntimeClassName) != text(want.RuntimeClassName) {
		live.RuntimeClassName = optional(text(want.RuntimeClassName))
		changed = true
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
	want := view(desired)
	have := view(live)
	if !Equal(&want, &have) {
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
