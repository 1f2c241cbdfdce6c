package pending_test

import (
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/placement/pending"
)

func TestAssessBound(t *testing.T) {
	const (
		subject = `pod "build" on node "n1" `
		noImage = subject + `cannot pull image "app:1" for container "main": `
	)
	bound := boundAt(10)
	pulls := events{
		event(1, "TriggeredScaleUp", "0->1"),
		event(10, "Failed", `Failed to pull image "app:1": not found`),
		event(11, "Failed", `Failed to pull image "other:1": denied`),
		event(11, "Failed", "Error: ErrImagePull"),
	}
	sidecar := func(p *corev1.Pod) {
		p.Spec.InitContainers[0].RestartPolicy = ptr.To(corev1.ContainerRestartPolicyAlways)
	}
	creating := container(stalled("ContainerCreating", ""))

	cases := podCases{
		"the clock starts again": {
			pod:    newPod(bound, creating),
			events: pulls,
			now:    11,
			want:   waiting(4, "Starting", subject+"has not started"),
		},
		"no kubelet": {
			pod:  newPod(bound),
			now:  15,
			want: failed("Starting", gaveUp+subject+"has not started"),
		},
		"created with its node": {
			pod:  newPod(func(p *corev1.Pod) { p.Spec.NodeName = "n1" }),
			now:  5,
			want: failed("Starting", gaveUp+subject+"has not started"),
		},
		"a volume": {
			pod:    newPod(bound, creating),
			events: events{event(10, "FailedMount", "no secret")},
			now:    11,
			want:   waiting(4, "Starting", subject+"has not started: no secret"),
		},
		"a failed pull": {
			pod:    newPod(bound, container(stalled("ErrImagePull", "rpc error"))),
			events: pulls,
			now:    11,
			want:   waiting(4, "ImagePull", noImage+"not found"),
		},
		"its back-off": {
			pod:    newPod(bound, container(stalled("ImagePullBackOff", "Back-off"))),
			events: pulls,
			now:    12,
			want:   waiting(3, "ImagePull", noImage+"not found"),
		},
		"its deadline": {
			pod:    newPod(bound, container(stalled("ImagePullBackOff", "Back-off"))),
			events: pulls,
			now:    15,
			want:   failed("ImagePull", gaveUp+noImage+"not found"),
		},
		"one container of two": {
			pod:  newPod(bound, container(running), container(stalled("ErrImagePull", "denied"))),
			now:  11,
			want: waiting(4, "ImagePull", noImage+"denied"),
		},
		"an init container's image": {
			pod:  newPod(bound, initContainer(stalled("ErrImagePull", "denied")), container(stalled("PodInitializing", ""))),
			now:  11,
			want: waiting(4, "ImagePull", subject+`cannot pull image "git:2" for container "clone": denied`),
		},
		"a secret may yet come": {
			pod:  newPod(bound, container(stalled("CreateContainerConfigError", "no secret"))),
			now:  11,
			want: waiting(4, "ContainerError", subject+`cannot start container "main": CreateContainerConfigError: no secret`),
		},
		"an init container that keeps crashing": {
			pod:  newPod(bound, initContainer(stalled("CrashLoopBackOff", ""))),
			now:  15,
			want: failed("ContainerError", gaveUp+subject+`cannot start container "clone": CrashLoopBackOff`),
		},
		"a long init container": {
			pod:  newPod(bound, initContainer(running), container(stalled("PodInitializing", ""))),
			now:  99,
			want: waiting(5, "Starting", subject+`is running init container "clone"`),
		},
		"a long init container beside a sidecar": {
			pod: newPod(bound, initContainer(running), func(p *corev1.Pod) {
				p.Spec.InitContainers = append(p.Spec.InitContainers, corev1.Container{Name: "proxy", RestartPolicy: ptr.To(corev1.ContainerRestartPolicyAlways)})
			}),
			now:  99,
			want: waiting(5, "Starting", subject+`is running init container "clone"`),
		},
		"the clock starts when it succeeds": {
			pod:  newPod(bound, initContainer(ended("Completed", 0, 98))),
			now:  99,
			want: waiting(4, "Starting", subject+"has not started"),
		},
		"but not when it fails": {
			pod:    newPod(bound, initContainer(ended("Error", 1, 98))),
			events: events{event(10, "FailedMount", "long past")},
			now:    99,
			want:   failed("ContainerError", gaveUp+subject+`has not started: init container "clone" exited with code 1`),
		},
		"a sidecar stops no clock": {
			pod:  newPod(bound, initContainer(running), sidecar),
			now:  15,
			want: failed("Starting", gaveUp+subject+"has not started"),
		},
	}
	for reason, want := range map[string]pending.Verdict{
		"InvalidImageName":          failed("ImagePull", noImage+"why"),
		"ErrImageNeverPull":         failed("ImagePull", noImage+"why"),
		"ImageInspectError":         waiting(5, "ImagePull", noImage+"why"),
		"RegistryUnavailable":       waiting(5, "ImagePull", noImage+"why"),
		"SignatureValidationFailed": waiting(5, "ImagePull", noImage+"why"),
	} {
		cases[reason] = podCase{pod: newPod(bound, container(stalled(reason, "why"))), now: 10, want: want}
	}
	cases.run(t, pending.Policy{ScaleUpTimeout: time.Hour})
}
