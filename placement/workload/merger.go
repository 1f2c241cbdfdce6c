package workload

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/placement"
)

// A merger takes a live pod spec from the placement that was applied to the one
// that is desired, and keeps what others added. It replaces only the lists that
// differ, because the server compares the rest of a Pod or Job literally.
type merger struct {
	spec             *corev1.PodSpec
	applied, desired *placement.Scheduling
	isPod            bool
	changed          bool
}

func (m *merger) merge() (changed bool) {
	m.desired = m.desired.DeepCopy() // its parts become the pod's
	live := placement.From(m.spec)
	if m.isPod {
		unfold(live, m.applied, m.desired)
	}
	m.nodeSelector()
	m.affinity(podspec.RulesOf(live.Affinity), podspec.RulesOf(m.applied.Affinity), podspec.RulesOf(m.desired.Affinity))
	m.tolerations()
	m.spread(live.TopologySpreadConstraints)
	m.names(live)
	return m.changed
}

func (m *merger) nodeSelector() {
	next := map[string]string{}
	for key, value := range m.spec.NodeSelector {
		if _, ours := m.applied.NodeSelector[key]; !ours {
			next[key] = value
		}
	}
	maps.Copy(next, m.desired.NodeSelector)
	if maps.Equal(next, m.spec.NodeSelector) {
		return
	}
	if m.spec.NodeSelector, m.changed = next, true; len(next) == 0 {
		m.spec.NodeSelector = nil
	}
}

func (m *merger) names(live *placement.Scheduling) {
	choose := func(live, applied, desired *string) *string {
		if ptr.Deref(applied, "") == "" && ptr.Deref(desired, "") == "" {
			return live
		}
		return desired
	}
	next := placement.From(m.spec)
	next.PriorityClassName = choose(live.PriorityClassName, m.applied.PriorityClassName, m.desired.PriorityClassName)
	next.SchedulerName = choose(live.SchedulerName, m.applied.SchedulerName, m.desired.SchedulerName)
	next.RuntimeClassName = choose(live.RuntimeClassName, m.applied.RuntimeClassName, m.desired.RuntimeClassName)
	m.changed = placement.Sync(m.spec, next) || m.changed
}

func (m *merger) tolerations() {
	live, desired := m.spec.Tolerations, m.desired.Tolerations
	if m.isPod {
		desired = withPodDefaults(live, m.applied.Tolerations, desired)
	}
	next, differs := threeWay(live, m.applied.Tolerations, desired, podspec.SameToleration,
		func(list []corev1.Toleration) *placement.Scheduling { return &placement.Scheduling{Tolerations: list} })
	if !differs {
		return
	}
	// A Pod has to keep each toleration as it is spelt, but for its seconds.
	for i := range desired {
		if j := slices.IndexFunc(live, func(t corev1.Toleration) bool { return podspec.SameToleration(&t, &next[i]) }); j >= 0 {
			next[i].Operator = live[j].Operator
		}
	}
	for i := range live {
		if podspec.Has(desired, &live[i], podspec.SameToleration) && !podspec.Has(next, &live[i], identicalButForSeconds) {
			next = append(next, live[i])
		}
	}
	m.spec.Tolerations, m.changed = next, true
}

// spread tells constraints apart as the server does, by key and strength. Ours
// is still ours if someone has edited its strength.
func (m *merger) spread(live []corev1.TopologySpreadConstraint) {
	same := func(a, b *corev1.TopologySpreadConstraint) bool {
		return a.TopologyKey == b.TopologyKey && a.WhenUnsatisfiable == b.WhenUnsatisfiable
	}
	ours := slices.Clone(m.applied.TopologySpreadConstraints)
	for i := range ours {
		edited := slices.IndexFunc(live, func(c corev1.TopologySpreadConstraint) bool { return c.TopologyKey == ours[i].TopologyKey })
		if edited >= 0 && !podspec.Has(live, &ours[i], same) {
			ours[i] = live[edited]
		}
	}
	next, differs := threeWay(live, ours, m.desired.TopologySpreadConstraints, same, spreadOnly)
	if differs {
		m.spec.TopologySpreadConstraints, m.changed = next, true
	}
}

func spreadOnly(list []corev1.TopologySpreadConstraint) *placement.Scheduling {
	return &placement.Scheduling{TopologySpreadConstraints: list}
}

// threeWay returns the desired entries followed by the live ones of others, or
// live itself if ours are already as desired. Wrap puts a list in its field.
func threeWay[T any](live, applied, desired []T, sameKey func(a, b *T) bool, wrap func([]T) *placement.Scheduling) (next []T, differs bool) {
	var ours, others []T
	for i := range live {
		if podspec.Has(applied, &live[i], sameKey) || podspec.Has(desired, &live[i], sameKey) {
			ours = append(ours, live[i])
		} else {
			others = append(others, live[i])
		}
	}
	if placement.Equal(wrap(ours), wrap(desired)) {
		return live, false
	}
	return append(append(next, desired...), others...), true
}
