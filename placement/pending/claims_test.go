package pending_test

import (
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/placement/pending"
)

func TestAssessClaims(t *testing.T) {
	const (
		silence     = `pod "build" has no answer from scheduler "default-scheduler", which gives none while it waits for `
		provisioned = `pod "build" waits for the volume of PersistentVolumeClaim "data" to be provisioned`
	)
	volume := func(source corev1.VolumeSource) edit {
		return func(p *corev1.Pod) {
			p.Spec.Volumes = append(p.Spec.Volumes, corev1.Volume{Name: "tmp", VolumeSource: source})
		}
	}
	data := volume(corev1.VolumeSource{PersistentVolumeClaim: &corev1.PersistentVolumeClaimVolumeSource{ClaimName: "data"}})
	scratch := volume(corev1.VolumeSource{Ephemeral: &corev1.EphemeralVolumeSource{}})
	gpu := func(p *corev1.Pod) {
		p.Spec.ResourceClaims = []corev1.PodResourceClaim{{Name: "gpu", ResourceClaimName: ptr.To("shared")}, {Name: "nic"}}
	}
	claimEvent := func(at int, name, reason, message string) corev1.Event {
		return event(at, reason, message, func(e *corev1.Event) {
			e.InvolvedObject = corev1.ObjectReference{Kind: "PersistentVolumeClaim", Namespace: "ci", Name: name}
		})
	}
	provisioning := claimEvent(2, "data", "ExternalProvisioning", "Waiting for a volume to be created")
	foreign := provisioning
	foreign.InvolvedObject.Namespace = "cd"

	podCases{
		"with the pod's events alone": {newPod(data, scratch), nil, 5,
			failed("AwaitingClaim", gaveUp+silence+`PersistentVolumeClaim "data" or PersistentVolumeClaim "build-tmp"`)},
		"a volume that needs no claim": {newPod(volume(corev1.VolumeSource{})), nil, 1, waiting(4, "AwaitingScheduler", overlooked)},
		"being provisioned":            {newPod(data), events{provisioning}, 4, waiting(1, "AwaitingClaim", provisioned)},
		"for five minutes":             {newPod(data), events{provisioning}, 5, failed("AwaitingClaim", gaveUp+provisioned)},
		"the provisioner's error": {newPod(data), events{claimEvent(1, "data", "ProvisioningFailed", "out of disks"), provisioning}, 4,
			waiting(1, "AwaitingClaim", provisioned+": out of disks")},
		"one claim of two is done": {
			newPod(data, scratch), events{provisioning, claimEvent(2, "build-tmp", "Provisioning", ""), claimEvent(3, "build-tmp", "ProvisioningSucceeded", "")}, 4,
			waiting(1, "AwaitingClaim", provisioned)},
		"other claims": {newPod(data), events{foreign, claimEvent(2, "logs", "Provisioning", "")}, 4,
			waiting(1, "AwaitingClaim", silence+`PersistentVolumeClaim "data"`)},
		"a node was found since the refusal": {newPod(data, unschedulable), events{schedulerEvent(0, 1, ""), provisioning}, 4,
			waiting(1, "AwaitingClaim", provisioned)},
		"refused since":   {newPod(data, unschedulable), events{schedulerEvent(0, 3, ""), provisioning}, 4, waiting(1, "Unschedulable", noNode)},
		"a ResourceClaim": {newPod(gpu), nil, 5, failed("AwaitingClaim", gaveUp+silence+`ResourceClaim "shared" or ResourceClaim "nic"`)},
		"that cannot be made": {newPod(gpu), events{event(0, "FailedResourceClaimCreation", "no template")}, 1,
			waiting(4, "AwaitingClaim", `pod "build" waits for a ResourceClaim: no template`)},
	}.run(t, pending.Policy{})

	podCases{
		"the volume of a new node": {newPod(data, unschedulable), events{schedulerEvent(0, 1, ""), event(0, "Nominated", "n1"), provisioning}, 6,
			waiting(9, "AwaitingClaim", provisioned+" (autoscaler: n1)")},
	}.run(t, pending.Policy{ScaleUpTimeout: 15 * time.Minute})
}
