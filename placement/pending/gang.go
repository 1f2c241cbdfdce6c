package pending

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// AssessGang is [Policy.Assess] for pods that are of use only together. The gang
// has Started when size of them have, and has Failed when so many have failed that
// fewer than size are left. A size of zero or less is all the pods. The reason is
// that of a pod which holds the gang up, and the message names it.
//
// Pods that do not exist yet have Timeout from the creation of the newest one.
// The events of the pods' controller, such as their Job, tell why they are
// missing. A gang with no pod at all is never late: see [Policy.AssessWorkload].
func (p Policy) AssessGang(pods []corev1.Pod, size int, events []corev1.Event, now time.Time) Verdict {
	if len(pods) == 0 {
		return p.Assess(nil, events, now)
	}
	if size <= 0 {
		size = len(pods)
	}
	type member struct {
		Verdict
		pod *corev1.Pod
	}
	members := make([]member, len(pods))
	started := 0
	for i := range pods {
		members[i] = member{p.Assess(&pods[i], events, now), &pods[i]}
		if members[i].State == Started {
			started++
		}
	}
	if started >= size {
		return newVerdict(Started, ReasonStarted, fmt.Sprintf("%d of %d pods have started", size, size))
	}
	// Of the size pods that are closest to having started, the last speaks for the
	// gang. The order ignores the time left, so that the message stays the same.
	slices.SortFunc(members, func(a, b member) int {
		return cmp.Or(cmp.Compare(distance(a.Verdict, a.pod), distance(b.Verdict, b.pod)), cmp.Compare(b.pod.Name, a.pod.Name))
	})
	v := members[min(size, len(pods))-1].Verdict
	if len(pods) < size && v.State != Failed {
		v = missingPods(pods, events).verdict(p.timeout(), now)
	}
	gang := newVerdict(v.State, v.Reason, fmt.Sprintf("%d of %d pods have started: %s", started, size, v.Message))
	gang.RetryAfter = v.RetryAfter
	for _, m := range members {
		if m.State == Waiting {
			gang.RetryAfter = min(gang.RetryAfter, m.RetryAfter)
		}
	}
	return gang
}

// distance ranks a pod by how far it is from having started.
func distance(v Verdict, pod *corev1.Pod) int {
	switch {
	case v.State == Started:
		return 0
	case v.State == Failed:
		return 3
	case pod.Spec.NodeName != "":
		return 1
	}
	return 2
}

// missingPods is the obstacle of a gang that has too few pods.
func missingPods(pods []corev1.Pod, events []corev1.Event) obstacle {
	newest := slices.MaxFunc(pods, func(a, b corev1.Pod) int { return a.CreationTimestamp.Compare(b.CreationTimestamp.Time) })
	o := obstacle{
		reason:  ReasonAwaitingPod,
		message: fmt.Sprintf("pods exist for only %d", len(pods)),
		since:   newest.CreationTimestamp.Time,
	}
	owner := metav1.GetControllerOfNoCopy(&newest)
	ofOwner := historyOf(events, func(e *corev1.Event) bool { return owner != nil && e.InvolvedObject.UID == owner.UID })
	if refusals := ofOwner.refusalsSince(o.since); len(refusals) > 0 {
		o.reason = ReasonFailedCreate
		o.message = explained(o.message, refusals.refusal())
	}
	return o
}
