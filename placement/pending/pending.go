// Package pending decides whether to keep waiting for a pod to start, and says
// why it has not.
//
// It reads pods and their events, and remembers nothing between calls. It does
// not wait, delete anything or judge what a pod does once it has started. To
// learn which nodes could run a pod, use package fit.
package pending

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/printable"
)

// A Policy says how long to wait. The zero value waits five minutes.
type Policy struct {
	// Timeout limits each stage: for a pod to be created, to be bound to a node,
	// and to start there. Zero or less is five minutes.
	Timeout time.Duration

	// ScaleUpTimeout, if it is longer than Timeout, replaces it while
	// cluster-autoscaler or Karpenter may be adding a node for the pod. Since they
	// need not announce a node that is already starting, that holds for every
	// unschedulable pod that they have not refused.
	ScaleUpTimeout time.Duration
}

// A State says what to do about a pod.
type State string

// The states of a [Verdict].
const (
	Waiting State = "Waiting" // look again later
	Started State = "Started" // it runs or ran, with whatever result
	Failed  State = "Failed"  // give up
)

// The reasons of a [Verdict]. A verdict that has timed out keeps the reason for
// which it was waiting.
const (
	ReasonHeld              = "Held"              // gated, suspended, paused or wanting no pod; never late
	ReasonAwaitingPod       = "AwaitingPod"       // the workload has no pod, and no event says why
	ReasonFailedCreate      = "FailedCreate"      // the API server refuses the workload's pods or ReplicaSet
	ReasonAwaitingScheduler = "AwaitingScheduler" // no scheduler has looked at the pod
	ReasonAwaitingClaim     = "AwaitingClaim"     // the scheduler waits for a volume or a ResourceClaim
	ReasonUnschedulable     = "Unschedulable"     // the scheduler found no node
	ReasonSchedulerError    = "SchedulerError"    // the scheduler hit an error, and will retry
	ReasonScalingUp         = "ScalingUp"         // waiting longer, for a node that is being added
	ReasonStarting          = "Starting"          // bound, and no container reports a fault
	ReasonImagePull         = "ImagePull"         // bound, but the node cannot get an image
	ReasonContainerError    = "ContainerError"    // bound, but a container cannot start
	ReasonPodFailed         = "PodFailed"         // it ended before it started
	ReasonDeleted           = "Deleted"           // it was deleted before it started
	ReasonStarted           = "Started"           // the only reason of the Started state
)

// A Verdict is the outcome of an assessment.
type Verdict struct {
	State State

	// Reason is one of the Reason constants.
	Reason string

	// Message is one line for users. It has no elapsed time in it, so it changes
	// only when the state or the cluster does.
	Message string

	// RetryAfter is when to look again if the pod does not change before then.
	// It is positive while Waiting, and otherwise zero.
	RetryAfter time.Duration
}

// Condition returns the verdict as a condition of the given type, such as
// "PodStarted": True if Started, False if Failed, and Unknown while Waiting.
// The transition time is left for meta.SetStatusCondition to fill.
func (v Verdict) Condition(conditionType string, observedGeneration int64) metav1.Condition {
	status := map[State]metav1.ConditionStatus{Started: metav1.ConditionTrue, Failed: metav1.ConditionFalse}[v.State]
	return metav1.Condition{
		Type:               conditionType,
		Status:             cmp.Or(status, metav1.ConditionUnknown),
		ObservedGeneration: observedGeneration,
		Reason:             v.Reason,
		Message:            v.Message,
	}
}

func (p Policy) timeout() time.Duration {
	if p.Timeout <= 0 {
		return 5 * time.Minute
	}
	return p.Timeout
}

// An obstacle is what keeps a pod from starting, and may yet go away.
type obstacle struct {
	reason  string
	message string
	since   time.Time // when the timeout began, or zero if the pod is never late
}

// verdict is Waiting until the timeout has passed, and then Failed.
func (o obstacle) verdict(timeout time.Duration, now time.Time) Verdict {
	left := timeout
	if !o.since.IsZero() {
		left = o.since.Add(timeout).Sub(now)
	}
	if left <= 0 {
		return newVerdict(Failed, o.reason, fmt.Sprintf("gave up after %v: %s", timeout, o.message))
	}
	v := newVerdict(Waiting, o.reason, o.message)
	v.RetryAfter = left
	return v
}

// maxMessage is the most bytes that the API server takes in a condition's message.
const maxMessage = 32768

func newVerdict(state State, reason, message string) Verdict {
	message = printable.String(message)
	if len(message) > maxMessage {
		message = strings.ToValidUTF8(message[:maxMessage-len("...")], "") + "..."
	}
	return Verdict{State: state, Reason: reason, Message: message}
}

// explained joins a message and its cause, if there is one.
func explained(message, cause string) string {
	cause = strings.TrimSpace(cause)
	if cause == "" {
		return message
	}
	return message + ": " + cause
}

// releasedAt returns when package admit released obj, or the zero time. It ignores
// a time before obj was created, which was copied from some other object.
func releasedAt(obj metav1.Object) time.Time {
	at, err := time.Parse(time.RFC3339, obj.GetAnnotations()[object.ReleasedAtAnnotation])
	if err != nil || at.Before(obj.GetCreationTimestamp().Time) {
		return time.Time{}
	}
	return at
}

// statusWrittenAt returns when the status of obj last changed, or the zero time.
func statusWrittenAt(obj metav1.Object) (at time.Time) {
	for _, entry := range obj.GetManagedFields() {
		if entry.Subresource == "status" && entry.Time != nil {
			at = latest(at, entry.Time.Time)
		}
	}
	return at
}

func latest(times ...time.Time) time.Time {
	return slices.MaxFunc(times, time.Time.Compare)
}
