package pending

import (
	"cmp"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// A history is some events of one object, in the order they were last seen.
type history []*corev1.Event

func historyOf(events []corev1.Event, belongs func(*corev1.Event) bool) history {
	var h history
	for i := range events {
		if belongs(&events[i]) {
			h = append(h, &events[i])
		}
	}
	// Ties are broken so that the caller's order cannot change a message.
	slices.SortFunc(h, func(a, b *corev1.Event) int {
		return cmp.Or(lastSeen(a).Compare(lastSeen(b)), cmp.Compare(a.Message, b.Message))
	})
	return h
}

func (h history) where(keep func(*corev1.Event) bool) history {
	return slices.DeleteFunc(slices.Clone(h), func(e *corev1.Event) bool { return !keep(e) })
}

func (h history) withReason(reasons ...string) history {
	return h.where(func(e *corev1.Event) bool { return slices.Contains(reasons, e.Reason) })
}

// newest returns the event that was seen last, or an empty one if there is none.
func (h history) newest() *corev1.Event {
	if len(h) == 0 {
		return &corev1.Event{}
	}
	return h[len(h)-1]
}

// message returns the text of the newest event, less what client-go's EventAggregator adds.
func (h history) message() string {
	return strings.TrimPrefix(h.newest().Message, "(combined from similar events): ")
}

// began returns when the oldest event first happened, or the zero time.
func (h history) began() time.Time {
	if len(h) == 0 {
		return time.Time{}
	}
	return firstSeen(slices.MinFunc(h, func(a, b *corev1.Event) int { return firstSeen(a).Compare(firstSeen(b)) }))
}

// concerns reports whether e is about obj, and not about an earlier object of that name.
func concerns(e *corev1.Event, obj metav1.Object) bool {
	if e.InvolvedObject.UID != "" && obj.GetUID() != "" {
		return e.InvolvedObject.UID == obj.GetUID()
	}
	return e.InvolvedObject.Name == obj.GetName() && duringLifeOf(e, obj)
}

func duringLifeOf(e *corev1.Event, obj metav1.Object) bool {
	return e.InvolvedObject.Namespace == obj.GetNamespace() && !firstSeen(e).Before(obj.GetCreationTimestamp().Time)
}

// The scheduler fills eventTime and series, and most other components fill the
// older timestamps.

func firstSeen(e *corev1.Event) time.Time {
	return cmp.Or(e.FirstTimestamp.Time, e.EventTime.Time, e.LastTimestamp.Time, e.CreationTimestamp.Time)
}

func lastSeen(e *corev1.Event) time.Time {
	if e.Series != nil {
		return latest(firstSeen(e), e.Series.LastObservedTime.Time)
	}
	return latest(firstSeen(e), e.LastTimestamp.Time)
}
