package pending

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
)

// Assess says whether pod has started, may still start, or should be given up.
// The events may be in any order. Those of its PersistentVolumeClaims tell when
// it waits for a volume, and those of other objects are ignored.
//
// A gated pod is never late. An unbound pod's clock starts when package admit
// released it. Otherwise it starts at its creation if its generation shows that
// it never had a gate, and else at its first FailedScheduling event.
// A bound pod gets a new clock, and fails at once only if its image name is
// invalid, or its image is absent and may not be pulled.
// A nil pod is Waiting, with [ReasonAwaitingPod], and is never late.
func (p Policy) Assess(pod *corev1.Pod, events []corev1.Event, now time.Time) Verdict {
	switch {
	case pod == nil:
		return obstacle{reason: ReasonAwaitingPod, message: "there is no pod yet"}.verdict(p.timeout(), now)
	case hasStarted(pod):
		return newVerdict(Started, ReasonStarted, describe(pod)+" has started")
	case pod.Status.Phase == corev1.PodFailed && (pod.DeletionTimestamp == nil || failure(pod) != ""): // deleting fails it too
		return newVerdict(Failed, ReasonPodFailed, explained(describe(pod)+" failed before it started", failure(pod)))
	case pod.DeletionTimestamp != nil:
		return newVerdict(Failed, ReasonDeleted, describe(pod)+" was deleted before it started")
	case len(pod.Spec.SchedulingGates) > 0:
		var gates []string
		for _, gate := range pod.Spec.SchedulingGates {
			gates = append(gates, gate.Name)
		}
		return obstacle{reason: ReasonHeld, message: describe(pod) + " is held by scheduling gates: " + strings.Join(gates, ", ")}.verdict(p.timeout(), now)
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
	phase := pod.Status.Phase
	if phase == corev1.PodFailed || phase == corev1.PodUnknown {
		return slices.ContainsFunc(pod.Status.ContainerStatuses, func(c corev1.ContainerStatus) bool {
			return c.State.Running != nil || c.LastTerminationState.Terminated != nil && !isStartError(c.LastTerminationState.Terminated) || exited(c)
		})
	}
	// The kubelet's getPhase calls a pod Running once it has tried each container, if it will try again.
	return phase == corev1.PodSucceeded || phase == corev1.PodRunning && startFailure(pod.Status.ContainerStatuses) == ""
}

// exited reports whether c ran and ended. When a pod ends, the kubelet's
// TerminatePod also marks as terminated the containers that it never created.
func exited(c corev1.ContainerStatus) bool {
	return c.State.Terminated != nil && c.State.Terminated.Reason != "ContainerStatusUnknown" && !isStartError(c.State.Terminated)
}

// isStartError reports whether the runtime failed to start a container, as for a mistyped command.
func isStartError(end *corev1.ContainerStateTerminated) bool {
	return end != nil && (end.Reason == "StartError" || end.Reason == "ContainerCannotRun")
}

// startFailure names a container that the runtime failed to start when it last tried.
func startFailure(statuses []corev1.ContainerStatus) string {
	for _, c := range statuses {
		end := c.State.Terminated
		if c.State.Waiting != nil || end != nil && !exited(c) && !isStartError(end) {
			end = c.LastTerminationState.Terminated
		}
		if isStartError(end) {
			return explained(fmt.Sprintf("container %q could not run", c.Name), end.Message)
		}
	}
	return ""
}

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
