package pending_test

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/placement/pending"
)

func TestAssessPhases(t *testing.T) {
	phase := func(phase corev1.PodPhase) edit { return func(p *corev1.Pod) { p.Status.Phase = phase } }
	deleted := func(p *corev1.Pod) { p.DeletionTimestamp = ptr.To(minute(1)) }
	gated := func(p *corev1.Pod) { p.Spec.SchedulingGates = []corev1.PodSchedulingGate{{Name: "a/b"}, {Name: "c"}} }
	evicted := func(p *corev1.Pod) {
		p.Status.Phase = corev1.PodFailed
		p.Status.Reason = "Evicted"
		p.Status.Message = "low on memory"
	}
	lost := ended("ContainerStatusUnknown", 137, 1)
	noCommand := ended("StartError", 128, 1)
	noCommand.Terminated.Message = "not found"
	const cannotRun = `container "main" could not run: not found`
	before := func(last corev1.ContainerState) edit {
		return func(p *corev1.Pod) {
			p.Status.ContainerStatuses[len(p.Status.ContainerStatuses)-1].LastTerminationState = last
		}
	}
	restarting := func(state, last corev1.ContainerState) *corev1.Pod {
		return newPod(boundAt(0), phase(corev1.PodRunning), container(running), container(state), before(last))
	}
	retried := waiting(4, "ContainerError", `pod "build" on node "n1" has not started: `+cannotRun)
	started := pending.Verdict{State: pending.Started, Reason: "Started", Message: `pod "build" on node "n1" has started`}

	podCases{
		"running":             {pod: newPod(boundAt(0), phase(corev1.PodRunning)), now: 99, want: started},
		"running and deleted": {pod: newPod(boundAt(0), phase(corev1.PodRunning), deleted), now: 99, want: started},
		"succeeded":           {pod: newPod(boundAt(0), phase(corev1.PodSucceeded)), now: 99, want: started},
		"ran and failed": {
			pod:  newPod(boundAt(0), phase(corev1.PodFailed), container(ended("Error", 1, 1))),
			now:  99,
			want: started,
		},
		"out of touch": {
			pod:  newPod(boundAt(0), phase(corev1.PodUnknown), container(running)),
			now:  99,
			want: started,
		},
		"ran and was evicted": {
			pod:  newPod(boundAt(0), evicted, container(lost), func(p *corev1.Pod) { p.Status.ContainerStatuses[0].LastTerminationState = lost }),
			now:  1,
			want: started,
		},
		"evicted before it ran": {
			pod:  newPod(boundAt(0), evicted, container(lost)),
			now:  1,
			want: failed("PodFailed", `pod "build" on node "n1" failed before it started: Evicted: low on memory`),
		},
		"an init container failed": {
			pod:  newPod(boundAt(0), phase(corev1.PodFailed), initContainer(ended("Completed", 0, 1)), initContainer(ended("Error", 2, 1))),
			now:  1,
			want: failed("PodFailed", `pod "build" on node "n1" failed before it started: init container "clone" exited with code 2`),
		},
		"a mistyped command": {
			pod:  newPod(boundAt(0), phase(corev1.PodFailed), container(noCommand)),
			now:  1,
			want: failed("PodFailed", `pod "build" on node "n1" failed before it started: container "main" could not run: not found`),
		},
		"a mistyped command, to be tried again": {
			pod:  restarting(noCommand, corev1.ContainerState{}),
			now:  1,
			want: retried,
		},
		"its back-off": {
			pod:  restarting(stalled("CrashLoopBackOff", "back-off 20s"), noCommand),
			now:  1,
			want: retried,
		},
		"its next try": {
			pod:  restarting(stalled("RunContainerError", "failed"), noCommand),
			now:  1,
			want: retried,
		},
		"its deadline": {
			pod:  restarting(noCommand, noCommand),
			now:  5,
			want: failed("ContainerError", gaveUp+retried.Message),
		},
		"its Job's deadline": {
			pod:  newPod(boundAt(0), phase(corev1.PodFailed), container(lost), before(noCommand)),
			now:  1,
			want: failed("PodFailed", `pod "build" on node "n1" failed before it started: `+cannotRun),
		},
		"running at the second try": {pod: restarting(running, noCommand), now: 9, want: started},
		"ran at the second try":     {pod: restarting(ended("Error", 1, 2), noCommand), now: 9, want: started},
		"runs and crashes": {
			pod:  restarting(stalled("CrashLoopBackOff", ""), ended("Error", 1, 1)),
			now:  9,
			want: started,
		},
		"failed by its deletion": {
			pod:  newPod(phase(corev1.PodFailed), deleted),
			now:  1,
			want: failed("Deleted", `pod "build" was deleted before it started`),
		},
		"deleted after it failed": {
			pod:  newPod(evicted, deleted),
			now:  1,
			want: failed("PodFailed", `pod "build" failed before it started: Evicted: low on memory`),
		},
		"failed with only a message": {
			pod:  newPod(phase(corev1.PodFailed), func(p *corev1.Pod) { p.Status.Message = "why" }),
			now:  1,
			want: failed("PodFailed", `pod "build" failed before it started: why`),
		},
		"failed without a word": {
			pod:  newPod(phase(corev1.PodFailed)),
			now:  1,
			want: failed("PodFailed", `pod "build" failed before it started`),
		},
		"deleted": {
			pod:  newPod(gated, deleted),
			now:  1,
			want: failed("Deleted", `pod "build" was deleted before it started`),
		},
		"gated for a week": {
			pod:  newPod(gated, func(p *corev1.Pod) { p.Annotations = release(1) }),
			now:  10000,
			want: waiting(5, "Held", `pod "build" is held by scheduling gates: a/b, c`),
		},
	}.run(t, pending.Policy{})
}
