package pending

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
)

// The kubelet's reasons for a waiting container, from pkg/kubelet/images and convertToAPIContainerStatuses.
var (
	fatalPullFaults = []string{"InvalidImageName", "ErrImageNeverPull"}
	pullFaults      = []string{"ErrImagePull", "ImagePullBackOff", "ImageInspectError", "RegistryUnavailable", "SignatureValidationFailed"}
	noFaults        = []string{"", "ContainerCreating", "PodInitializing"}
)

// setupFaults are the events that say why no container has been created yet.
var setupFaults = []string{
	"FailedAttachVolume", "FailedMount", "FailedMapVolume", "FailedPrepareDynamicResources", "NetworkNotReady", "FailedCreatePodSandBox",
}

func (p Policy) assessBound(pod *corev1.Pod, events history, now time.Time) Verdict {
	if c, ok := waitingFor(pod, func(reason string) bool { return slices.Contains(fatalPullFaults, reason) }); ok {
		return newVerdict(Failed, ReasonImagePull, cannotPull(pod, c, c.State.Waiting.Message))
	}
	return startingObstacle(pod, events).verdict(p.timeout(), now)
}

func startingObstacle(pod *corev1.Pod, events history) obstacle {
	since := startingBegan(pod)
	if c, ok := waitingFor(pod, func(reason string) bool { return slices.Contains(pullFaults, reason) }); ok {
		// The status alternates between the cause and a back-off. The event does not.
		prefix := fmt.Sprintf("Failed to pull image %q: ", c.Image)
		cause := events.where(func(e *corev1.Event) bool { return strings.HasPrefix(e.Message, prefix) }).message()
		return obstacle{ReasonImagePull, cannotPull(pod, c, cmp.Or(strings.TrimPrefix(cause, prefix), c.State.Waiting.Message)), since}
	}
	if cause := startFailure(containers(pod)); cause != "" { // the same during a back-off and between two
		return obstacle{ReasonContainerError, explained(describe(pod)+" has not started", cause), since}
	}
	if c, ok := waitingFor(pod, func(reason string) bool { return !slices.Contains(noFaults, reason) }); ok {
		message := fmt.Sprintf("%s cannot start container %q: %s", describe(pod), c.Name, c.State.Waiting.Reason)
		return obstacle{ReasonContainerError, explained(message, c.State.Waiting.Message), since}
	}
	for _, c := range pod.Status.InitContainerStatuses {
		if c.State.Running != nil && !isSidecar(pod, c.Name) {
			// It is doing the pod's own work, which may take any time.
			return obstacle{reason: ReasonStarting, message: fmt.Sprintf("%s is running init container %q", describe(pod), c.Name)}
		}
	}
	if cause := containerFailure(pod); cause != "" { // between two back-offs
		return obstacle{ReasonContainerError, explained(describe(pod)+" has not started", cause), since}
	}
	cause := events.because(setupFaults...).message()
	return obstacle{ReasonStarting, explained(describe(pod)+" has not started", cause), since}
}

// waitingFor returns the first container that waits for a matching reason.
func waitingFor(pod *corev1.Pod, matches func(reason string) bool) (corev1.ContainerStatus, bool) {
	for _, c := range containers(pod) {
		if c.State.Waiting != nil && matches(c.State.Waiting.Reason) {
			return c, true
		}
	}
	return corev1.ContainerStatus{}, false
}

func cannotPull(pod *corev1.Pod, c corev1.ContainerStatus, cause string) string {
	return explained(fmt.Sprintf("%s cannot pull image %q for container %q", describe(pod), c.Image, c.Name), cause)
}

// startingBegan returns when the pod was bound, or last finished an init container.
func startingBegan(pod *corev1.Pod) time.Time {
	since := latest(pod.CreationTimestamp.Time, scheduledCondition(pod).LastTransitionTime.Time)
	for _, c := range pod.Status.InitContainerStatuses {
		if done := c.State.Terminated; done != nil && done.ExitCode == 0 {
			since = latest(since, done.FinishedAt.Time)
		}
	}
	return since
}

// isSidecar mirrors podutil.IsRestartableInitContainer.
func isSidecar(pod *corev1.Pod, name string) bool {
	return slices.ContainsFunc(pod.Spec.InitContainers, func(c corev1.Container) bool {
		return c.Name == name && c.RestartPolicy != nil && *c.RestartPolicy == corev1.ContainerRestartPolicyAlways
	})
}
