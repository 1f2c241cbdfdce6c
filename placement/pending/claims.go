package pending

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"
)

// claimObstacle says which claim keeps the scheduler from binding the pod, or
// returns "". The scheduler writes nothing while it waits for a ResourceClaim to
// exist (DynamicResources.PreEnqueue) or for a volume (VolumeBinding.PreBind), so
// reason, which comes from what it has written, may be out of date.
func claimObstacle(pod *corev1.Pod, reason string, events, claimEvents history) string {
	silent := reason == ReasonAwaitingScheduler
	// Provisioning that ends in a new attempt to schedule is in the scheduler's own message.
	lastAttempt := lastSeen(events.because(failedScheduling).newest())
	provisioning := claimsBeingProvisioned(claimEvents)
	if len(provisioning) > 0 && (silent || !lastAttempt.IsZero() && lastSeen(provisioning.newest()).After(lastAttempt)) {
		// The controller's reminders alternate with the provisioner's errors.
		failures := provisioning.because("ProvisioningFailed")
		name := cmp.Or(failures.newest().InvolvedObject.Name, slices.MinFunc(provisioning, byObjectName).InvolvedObject.Name)
		return explained(fmt.Sprintf("%s waits for the volume of PersistentVolumeClaim %q to be provisioned", describe(pod), name), failures.message())
	}
	claims := slices.Concat(quoted("ResourceClaim", resourceClaims(pod)), quoted("PersistentVolumeClaim", volumeClaims(pod)))
	if !silent || len(claims) == 0 {
		return ""
	}
	if cause := events.because("FailedResourceClaimCreation").message(); cause != "" {
		return explained(describe(pod)+" waits for a ResourceClaim", cause)
	}
	return fmt.Sprintf("%s has no answer from scheduler %q, which gives none while it waits for %s",
		describe(pod), cmp.Or(pod.Spec.SchedulerName, corev1.DefaultSchedulerName), strings.Join(claims, " or "))
}

// claimsBeingProvisioned keeps the provisioners' events, for the claims that have no volume yet.
func claimsBeingProvisioned(claimEvents history) history {
	succeeded := claimEvents.because("ProvisioningSucceeded")
	return claimEvents.because("ExternalProvisioning", "Provisioning", "ProvisioningFailed").where(func(e *corev1.Event) bool {
		return !slices.ContainsFunc(succeeded, func(done *corev1.Event) bool {
			return done.InvolvedObject.Name == e.InvolvedObject.Name && done.InvolvedObject.UID == e.InvolvedObject.UID
		})
	})
}

func byObjectName(a, b *corev1.Event) int {
	return cmp.Compare(a.InvolvedObject.Name, b.InvolvedObject.Name)
}

// volumeClaims names the pod's PersistentVolumeClaims, as ephemeral.VolumeClaimName does.
func volumeClaims(pod *corev1.Pod) (names []string) {
	for _, v := range pod.Spec.Volumes {
		if v.PersistentVolumeClaim != nil {
			names = append(names, v.PersistentVolumeClaim.ClaimName)
		} else if v.Ephemeral != nil {
			names = append(names, pod.Name+"-"+v.Name)
		}
	}
	return names
}

// resourceClaims names the pod's ResourceClaims. One that is made from a template
// goes by its name in the pod.
func resourceClaims(pod *corev1.Pod) (names []string) {
	for _, c := range pod.Spec.ResourceClaims {
		names = append(names, ptr.Deref(c.ResourceClaimName, c.Name))
	}
	return names
}

func quoted(kind string, names []string) []string {
	for i, name := range names {
		names[i] = fmt.Sprintf("%s %q", kind, name)
	}
	return names
}
