package placement

import (
	"cmp"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podplacement/podplacement/internal/affinity"
)

// WithSelector returns a copy of s in which the spread constraints and pod
// (anti-)affinity terms that have no labelSelector get own, the selector of the
// workload's own pods. Without one they select no pod. A selector that is
// present stays, even if it is empty. The result is never nil, and shares no
// memory with s or own.
func WithSelector(s *Scheduling, own *metav1.LabelSelector) *Scheduling {
	out := cmp.Or(s.DeepCopy(), &Scheduling{})
	for i := range out.TopologySpreadConstraints {
		if c := &out.TopologySpreadConstraints[i]; c.LabelSelector == nil {
			c.LabelSelector = own.DeepCopy()
		}
	}
	rules := affinity.Of(out.Affinity)
	for _, term := range append(rules.Pod.Terms(), rules.AntiPod.Terms()...) {
		if term.LabelSelector == nil {
			term.LabelSelector = own.DeepCopy()
		}
	}
	return out
}
