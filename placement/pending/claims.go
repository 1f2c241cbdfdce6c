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
// exist (DynamicResources.PreEnqueue) or for a volume (VolumeBinding.PreBind). So
// it may be silent, or what it last wrote may be out of date.
func claimObstacle(pod *corev1.Pod, silent bool, events, claimEvents history) string {
	// If the scheduler has tried again since, its own message tells how provisioning went.
	provisioning := claimsBeingProvisioned(claimEvents)
	lastAttempt := lastSeen(events.withReason(failedScheduling).newest())
	sinceLastAttempt := !lastAttempt.IsZero() && lastSeen(provisioning.newest()).After(lastAttempt)
	if len(provisioning) > 0 && (silent || sinceLastAttempt) {
		// The controller's reminders alternate with the provisioner's errors, so the
		// newest event would give a message that keeps changing.
		failures := provisioning.withReason("ProvisioningFailed")
		name := cmp.Or(failures.newest().InvolvedObject.Name, slices.MinFunc(provisioning, byObjectName).InvolvedObject.Name)
		message := fmt.Sprintf("%s waits for the volume of PersistentVolumeClaim %q to be provisioned", describe(pod), name)
		return explained(message, failures.message())
	}
	var claims []string
	for _, c := range pod.Spec.ResourceClaims {
		// One that is made from a template goes by its name in the pod.
		claims = append(claims, fmt.Sprintf("ResourceClaim %q", ptr.Deref(c.ResourceClaimName, c.Name)))
	}
	for _, name := range volumeClaims(pod) {
		claims = append(claims, fmt.Sprintf("PersistentVolumeClaim %q", name))
	}
	if !silent || len(claims) == 0 {
		return ""
	}
	if cause := events.withReason("FailedResourceClaimCreation").message(); cause != "" {
		return explained(describe(pod)+" waits for a ResourceClaim", cause)
	}
	return fmt.Sprintf("%s has no answer from scheduler %q, which gives none while it waits for %s",
		describe(pod), cmp.Or(pod.Spec.SchedulerName, corev1.DefaultSchedulerName), strings.Join(claims, " or "))
}

// claimsBeingProvisioned keeps the provisioners' events, for the claims that have no volume yet.
func claimsBeingProvisioned(claimEvents history) history {
	succeeded := claimEvents.withReason("ProvisioningSucceeded")
	started := claimEvents.withReason("ExternalProvisioning", "Provisioning", "ProvisioningFailed")
	return started.where(func(e *corev1.Event) bool {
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
