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
		"with the pod's events alone": {
			pod:  newPod(data, scratch),
			now:  5,
			want: failed("AwaitingClaim", gaveUp+silence+`PersistentVolumeClaim "data" or PersistentVolumeClaim "build-tmp"`),
		},
		"a volume that needs no claim": {
			pod:  newPod(volume(corev1.VolumeSource{})),
			now:  1,
			want: waiting(4, "AwaitingScheduler", overlooked),
		},
		"being provisioned": {
			pod:    newPod(data),
			events: events{provisioning},
			now:    4,
			want:   waiting(1, "AwaitingClaim", provisioned),
		},
		"for five minutes": {
			pod:    newPod(data),
			events: events{provisioning},
			now:    5,
			want:   failed("AwaitingClaim", gaveUp+provisioned),
		},
		"the provisioner's error": {
			pod:    newPod(data),
			events: events{claimEvent(1, "data", "ProvisioningFailed", "out of disks"), provisioning},
			now:    4,
			want:   waiting(1, "AwaitingClaim", provisioned+": out of disks"),
		},
		"one claim of two is done": {
			pod:    newPod(data, scratch),
			events: events{provisioning, claimEvent(2, "build-tmp", "Provisioning", ""), claimEvent(3, "build-tmp", "ProvisioningSucceeded", "")},
			now:    4,
			want:   waiting(1, "AwaitingClaim", provisioned),
		},
		"other claims": {
			pod:    newPod(data),
			events: events{foreign, claimEvent(2, "logs", "Provisioning", "")},
			now:    4,
			want:   waiting(1, "AwaitingClaim", silence+`PersistentVolumeClaim "data"`),
		},
		"a node was found since the refusal": {
			pod:    newPod(data, unschedulable),
			events: events{schedulerEvent(0, 1, ""), provisioning},
			now:    4,
			want:   waiting(1, "AwaitingClaim", provisioned),
		},
		"refused since": {
			pod:    newPod(data, unschedulable),
			events: events{schedulerEvent(0, 3, ""), provisioning},
			now:    4,
			want:   waiting(1, "Unschedulable", noNode),
		},
		"a ResourceClaim": {
			pod:  newPod(gpu),
			now:  5,
			want: failed("AwaitingClaim", gaveUp+silence+`ResourceClaim "shared" or ResourceClaim "nic"`),
		},
		"that cannot be made": {
			pod:    newPod(gpu),
			events: events{event(0, "FailedResourceClaimCreation", "no template")},
			now:    1,
			want:   waiting(4, "AwaitingClaim", `pod "build" waits for a ResourceClaim: no template`),
		},
	}.run(t, pending.Policy{})

	podCases{
		"the volume of a new node": {
			pod:    newPod(data, unschedulable),
			events: events{schedulerEvent(0, 1, ""), event(0, "Nominated", "n1"), provisioning},
			now:    6,
			want:   waiting(9, "AwaitingClaim", provisioned+" (autoscaler: n1)"),
		},
	}.run(t, pending.Policy{ScaleUpTimeout: 15 * time.Minute})
}
