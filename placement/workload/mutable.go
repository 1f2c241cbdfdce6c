package workload

import (
	"slices"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/placement"
)

// allows reports whether the API server would let the workload's pod spec
// become next. Like the server, it compares literally.
func (w *workload) allows(next *corev1.PodSpec) bool {
	if !w.created() || !w.runsOnce() {
		return true
	}
	if !equality.Semantic.DeepEqual(fixedPart(w.Spec), fixedPart(next)) {
		return false
	}
	if job, ok := w.typed.(*batchv1.Job); ok {
		return ptr.Deref(job.Spec.Suspend, false) && job.Status.StartTime == nil
	}
	for i := range w.Spec.Tolerations {
		if !podspec.Has(next.Tolerations, &w.Spec.Tolerations[i], identicalButForSeconds) {
			return false
		}
	}
	if len(w.Spec.SchedulingGates) == 0 {
		return labels.Equals(w.Spec.NodeSelector, next.NodeSelector) && equality.Semantic.DeepEqual(w.Spec.Affinity, next.Affinity)
	}
	old := podspec.RulesOf(w.Spec.Affinity).NodeRequired
	return labels.SelectorFromValidatedSet(w.Spec.NodeSelector).Matches(labels.Set(next.NodeSelector)) &&
		(len(old) == 0 || slices.EqualFunc(old, podspec.RulesOf(next.Affinity).NodeRequired, onlyGained))
}

// fixedPart returns the placement that no Pod or Job can change.
func fixedPart(spec *corev1.PodSpec) *placement.Scheduling {
	s := placement.From(spec)
	a := ptr.Deref(s.Affinity, corev1.Affinity{})
	s.NodeSelector, s.Tolerations, s.Affinity, a.NodeAffinity = nil, nil, &a, nil
	return s
}

func identicalButForSeconds(a, b *corev1.Toleration) bool {
	other := *b
	other.TolerationSeconds = a.TolerationSeconds
	return podspec.IdenticalToleration(a, &other)
}

// onlyGained reports whether next is old with expressions appended. An empty term
// may gain none, as it would start to match nodes.
func onlyGained(old, next corev1.NodeSelectorTerm) bool {
	startsWith := func(list, prefix []corev1.NodeSelectorRequirement) bool {
		return len(prefix) <= len(list) && equality.Semantic.DeepEqual(list[:len(prefix)], prefix)
	}
	return podspec.EmptyNodeTerm(&old) == podspec.EmptyNodeTerm(&next) &&
		startsWith(next.MatchExpressions, old.MatchExpressions) && startsWith(next.MatchFields, old.MatchFields)
}
