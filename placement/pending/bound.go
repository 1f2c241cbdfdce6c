package pending

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"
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
	if c := waitingFor(pod, fatalPullFaults); c != nil {
		return newVerdict(Failed, ReasonImagePull, cannotPull(pod, c, c.State.Waiting.Message))
	}
	o := containerObstacle(pod, events)
	if o.reason == "" {
		if name := runningInitContainer(pod); name != "" {
			// It is doing the pod's own work, which may take any time.
			message := fmt.Sprintf("%s is running init container %q", describe(pod), name)
			return obstacle{reason: ReasonStarting, message: message}.verdict(p.timeout(), now)
		}
		o = notStarted(pod, ReasonStarting, events.withReason(setupFaults...).message())
		if cause := containerFailure(pod); cause != "" { // an init container between two back-offs
			o = notStarted(pod, ReasonContainerError, cause)
		}
	}
	o.since = startingBegan(pod)
	return o.verdict(p.timeout(), now)
}

// containerObstacle returns the fault that a container reports, or the zero value.
func containerObstacle(pod *corev1.Pod, events history) obstacle {
	if c := waitingFor(pod, pullFaults); c != nil {
		// The status alternates between the cause and a back-off. The event does not.
		prefix := fmt.Sprintf("Failed to pull image %q: ", c.Image)
		cause := events.where(func(e *corev1.Event) bool { return strings.HasPrefix(e.Message, prefix) }).message()
		cause = cmp.Or(strings.TrimPrefix(cause, prefix), c.State.Waiting.Message)
		return obstacle{reason: ReasonImagePull, message: cannotPull(pod, c, cause)}
	}
	// This cause reads the same during a back-off as between two, so it comes first.
	if cause := startFailure(containers(pod)); cause != "" {
		return notStarted(pod, ReasonContainerError, cause)
	}
	for _, c := range containers(pod) {
		if waiting := c.State.Waiting; waiting != nil && !slices.Contains(noFaults, waiting.Reason) {
			message := fmt.Sprintf("%s cannot start container %q: %s", describe(pod), c.Name, waiting.Reason)
			return obstacle{reason: ReasonContainerError, message: explained(message, waiting.Message)}
		}
	}
	return obstacle{}
}

func notStarted(pod *corev1.Pod, reason, cause string) obstacle {
	return obstacle{reason: reason, message: explained(describe(pod)+" has not started", cause)}
}

// waitingFor returns the first container that waits for one of the reasons, or nil.
func waitingFor(pod *corev1.Pod, reasons []string) *corev1.ContainerStatus {
	for _, c := range containers(pod) {
		if c.State.Waiting != nil && slices.Contains(reasons, c.State.Waiting.Reason) {
			return &c
		}
	}
	return nil
}

func cannotPull(pod *corev1.Pod, c *corev1.ContainerStatus, cause string) string {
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

// runningInitContainer names an init container that runs and is no sidecar, or
// returns "". A sidecar is what podutil.IsRestartableInitContainer says it is.
func runningInitContainer(pod *corev1.Pod) string {
	for _, status := range pod.Status.InitContainerStatuses {
		sidecar := slices.ContainsFunc(pod.Spec.InitContainers, func(c corev1.Container) bool {
			return c.Name == status.Name && ptr.Deref(c.RestartPolicy, "") == corev1.ContainerRestartPolicyAlways
		})
		if status.State.Running != nil && !sidecar {
			return status.Name
		}
	}
	return ""
}
