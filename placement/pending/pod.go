package pending

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/object"
)

// Assess says whether pod has started, may still start, or should be given up.
// The events may be in any order. Those of its PersistentVolumeClaims tell when
// it waits for a volume, and those of other objects are ignored.
//
// A gated pod is never late. For an unbound pod, the timeout runs from the first
// of these that is known: when package admit released it; its creation, if its
// generation shows that it never had a gate; its first FailedScheduling event.
// The timeout begins again when the pod is bound. A bound pod fails at once if
// its image name is invalid, or its image is absent and may not be pulled.
// A nil pod is Waiting, with [ReasonAwaitingPod], and is never late.
func (p Policy) Assess(pod *corev1.Pod, events []corev1.Event, now time.Time) Verdict {
	switch {
	case pod == nil:
		return obstacle{reason: ReasonAwaitingPod, message: "there is no pod yet"}.verdict(p.timeout(), now)
	case hasStarted(pod):
		return newVerdict(Started, ReasonStarted, describe(pod)+" has started")
	case pod.Status.Phase == corev1.PodFailed && (pod.DeletionTimestamp == nil || failure(pod) != ""):
		// A deleted pod is marked as Failed too, but with no cause.
		return newVerdict(Failed, ReasonPodFailed, explained(describe(pod)+" failed before it started", failure(pod)))
	case pod.DeletionTimestamp != nil:
		return newVerdict(Failed, ReasonDeleted, describe(pod)+" was deleted before it started")
	case object.IsGated(pod):
		var gates []string
		for _, gate := range pod.Spec.SchedulingGates {
			gates = append(gates, gate.Name)
		}
		message := describe(pod) + " is held by scheduling gates: " + strings.Join(gates, ", ")
		return obstacle{reason: ReasonHeld, message: message}.verdict(p.timeout(), now)
	}
	own := historyOf(events, func(e *corev1.Event) bool {
		kind := e.InvolvedObject.Kind
		return (kind == "Pod" || kind == "") && concerns(e, pod)
	})
	if pod.Spec.NodeName != "" {
		return p.assessBound(pod, own, now)
	}
	claims := volumeClaims(pod)
	ofClaims := historyOf(events, func(e *corev1.Event) bool {
		about := &e.InvolvedObject
		return about.Kind == "PersistentVolumeClaim" && about.Namespace == pod.Namespace && slices.Contains(claims, about.Name)
	})
	return p.assessUnbound(pod, own, ofClaims, now)
}

func describe(pod *corev1.Pod) string {
	if pod.Spec.NodeName == "" {
		return fmt.Sprintf("pod %q", pod.Name)
	}
	return fmt.Sprintf("pod %q on node %q", pod.Name, pod.Spec.NodeName)
}

func hasStarted(pod *corev1.Pod) bool {
	switch pod.Status.Phase {
	case corev1.PodSucceeded:
		return true
	case corev1.PodRunning:
		// The kubelet's getPhase also says Running when a container could not start
		// and will be tried again.
		return startFailure(pod.Status.ContainerStatuses) == ""
	case corev1.PodFailed, corev1.PodUnknown:
		return slices.ContainsFunc(pod.Status.ContainerStatuses, hasRun)
	default:
		return false
	}
}

func hasRun(c corev1.ContainerStatus) bool {
	previous := c.LastTerminationState.Terminated
	return c.State.Running != nil || exited(c) || previous != nil && !isStartError(previous)
}

// neverCreated is the reason with which the kubelet's TerminatePod ends a
// container that it had not created.
const neverCreated = "ContainerStatusUnknown"

// exited reports whether c ran and ended.
func exited(c corev1.ContainerStatus) bool {
	end := c.State.Terminated
	return end != nil && end.Reason != neverCreated && !isStartError(end)
}

// isStartError reports whether the runtime failed to start a container, as for a mistyped command.
func isStartError(end *corev1.ContainerStateTerminated) bool {
	return end != nil && (end.Reason == "StartError" || end.Reason == "ContainerCannotRun")
}

// startFailure names a container that the runtime failed to start when it last tried.
func startFailure(statuses []corev1.ContainerStatus) string {
	for _, c := range statuses {
		end := c.State.Terminated
		if c.State.Waiting != nil || end != nil && end.Reason == neverCreated {
			end = c.LastTerminationState.Terminated
		}
		if isStartError(end) {
			return explained(fmt.Sprintf("container %q could not run", c.Name), end.Message)
		}
	}
	return ""
}

// failure says why a pod has failed, if anything tells.
func failure(pod *corev1.Pod) string {
	if pod.Status.Reason != "" {
		return explained(pod.Status.Reason, pod.Status.Message)
	}
	return cmp.Or(containerFailure(pod), pod.Status.Message)
}

// containerFailure names a container that ended badly before the pod started.
func containerFailure(pod *corev1.Pod) string {
	if cause := startFailure(containers(pod)); cause != "" {
		return cause
	}
	for _, c := range pod.Status.InitContainerStatuses {
		if exited(c) && c.State.Terminated.ExitCode != 0 {
			return fmt.Sprintf("init container %q exited with code %d", c.Name, c.State.Terminated.ExitCode)
		}
	}
	return ""
}

func containers(pod *corev1.Pod) []corev1.ContainerStatus {
	return slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses)
}

// scheduledCondition returns the PodScheduled condition, or the zero value.
func scheduledCondition(pod *corev1.Pod) corev1.PodCondition {
	for _, c := range pod.Status.Conditions {
		if c.Type == corev1.PodScheduled {
			return c
		}
	}
	return corev1.PodCondition{}
}
