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
		p.Status.Phase, p.Status.Reason, p.Status.Message = corev1.PodFailed, "Evicted", "low on memory"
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
		"running":             {newPod(boundAt(0), phase(corev1.PodRunning)), nil, 99, started},
		"running and deleted": {newPod(boundAt(0), phase(corev1.PodRunning), deleted), nil, 99, started},
		"succeeded":           {newPod(boundAt(0), phase(corev1.PodSucceeded)), nil, 99, started},
		"ran and failed":      {newPod(boundAt(0), phase(corev1.PodFailed), container(ended("Error", 1, 1))), nil, 99, started},
		"out of touch":        {newPod(boundAt(0), phase(corev1.PodUnknown), container(running)), nil, 99, started},
		"ran and was evicted": {
			newPod(boundAt(0), evicted, container(lost), func(p *corev1.Pod) { p.Status.ContainerStatuses[0].LastTerminationState = lost }), nil, 1,
			started},
		"evicted before it ran": {newPod(boundAt(0), evicted, container(lost)), nil, 1,
			failed("PodFailed", `pod "build" on node "n1" failed before it started: Evicted: low on memory`)},
		"an init container failed": {
			newPod(boundAt(0), phase(corev1.PodFailed), initContainer(ended("Completed", 0, 1)), initContainer(ended("Error", 2, 1))), nil, 1,
			failed("PodFailed", `pod "build" on node "n1" failed before it started: init container "clone" exited with code 2`)},
		"a mistyped command": {newPod(boundAt(0), phase(corev1.PodFailed), container(noCommand)), nil, 1,
			failed("PodFailed", `pod "build" on node "n1" failed before it started: container "main" could not run: not found`)},
		"a mistyped command, to be tried again": {restarting(noCommand, corev1.ContainerState{}), nil, 1, retried},
		"its back-off":                          {restarting(stalled("CrashLoopBackOff", "back-off 20s"), noCommand), nil, 1, retried},
		"its next try":                          {restarting(stalled("RunContainerError", "failed"), noCommand), nil, 1, retried},
		"its deadline":                          {restarting(noCommand, noCommand), nil, 5, failed("ContainerError", gaveUp+retried.Message)},
		"its Job's deadline": {newPod(boundAt(0), phase(corev1.PodFailed), container(lost), before(noCommand)), nil, 1,
			failed("PodFailed", `pod "build" on node "n1" failed before it started: `+cannotRun)},
		"running at the second try": {restarting(running, noCommand), nil, 9, started},
		"ran at the second try":     {restarting(ended("Error", 1, 2), noCommand), nil, 9, started},
		"runs and crashes":          {restarting(stalled("CrashLoopBackOff", ""), ended("Error", 1, 1)), nil, 9, started},
		"failed by its deletion":    {newPod(phase(corev1.PodFailed), deleted), nil, 1, failed("Deleted", `pod "build" was deleted before it started`)},
		"deleted after it failed":   {newPod(evicted, deleted), nil, 1, failed("PodFailed", `pod "build" failed before it started: Evicted: low on memory`)},
		"failed with only a message": {newPod(phase(corev1.PodFailed), func(p *corev1.Pod) { p.Status.Message = "why" }), nil, 1,
			failed("PodFailed", `pod "build" failed before it started: why`)},
		"failed without a word": {newPod(phase(corev1.PodFailed)), nil, 1, failed("PodFailed", `pod "build" failed before it started`)},
		"deleted":               {newPod(gated, deleted), nil, 1, failed("Deleted", `pod "build" was deleted before it started`)},
		"gated for a week": {newPod(gated, func(p *corev1.Pod) { p.Annotations = release(1) }), nil, 10000,
			waiting(5, "Held", `pod "build" is held by scheduling gates: a/b, c`)},
	}.run(t, pending.Policy{})
}
