package main

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/cmd/kubectl-placement/internal/cluster"
	"github.com/podplacement/podplacement/cmd/kubectl-placement/internal/report"
	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/internal/sched/filter"
	"github.com/podplacement/podplacement/internal/sched/plan"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
	"github.com/podplacement/podplacement/placement/fit"
)

// The outcomes of why.
const (
	fits             = "Fits"
	fitsAfterScaleUp = "FitsAfterScaleUp"
	doesNotFit       = "DoesNotFit"
)

// placePods gives nodes to pods, one after another, and completes r. It returns
// those that get none.
func placePods(base *fit.Snapshot, r *report.Result, pods []*corev1.Pod, noun string) (left []*corev1.Pod) {
	fork := snapshot.Of(base).Fork()
	var nodes []int
	for rest := pods; len(rest) > 0; {
		alike, first := 1, likeness(rest[0])
		for alike < len(rest) && (rest[alike] == rest[0] || likeness(rest[alike]) == first) {
			alike++
		}
		more := plan.Place(filter.Try(fork, fork.Parse(rest[0])), alike)
		nodes, left, rest = append(nodes, more...), append(left, rest[len(more):alike]...), rest[alike:]
	}
	r.Placed, r.NewNodes = r.Placed+len(nodes), fork.NewNodes(nodes)
	conclude(r, noun, len(left) == 0)
	if len(pods) == 0 {
		return nil
	}

	explained := pods[0]
	if len(left) > 0 {
		explained, base = left[0], &fit.Snapshot{}
		snapshot.Set(base, fork.Snapshot())
	}
	r.Explain(base.Check(explained))
	r.Scheduler = schedulerSays(explained)
	if r.Kind == "Pod" {
		r.Message = r.Fit.Headline()
	}
	if gates := explained.Spec.SchedulingGates; len(gates) > 0 {
		r.Message += "; it waits for the scheduling gate " + gates[0].Name
	}
	return left
}

func likeness(pod *corev1.Pod) string {
	return filter.Likeness(pod, func(string) bool { return true })
}

func conclude(r *report.Result, noun string, ok bool) {
	r.OK, r.Outcome = ok, fits
	r.Message = fmt.Sprintf("room for %d of %s", r.Placed, printable.Count(r.Wanted, noun))
	switch {
	case !ok:
		r.Outcome = doesNotFit
	case len(r.NewNodes) > 0:
		r.Outcome, r.Message = fitsAfterScaleUp, r.Message+report.Growth(", once ", r.NewNodes)
	}
}

// schedulerSays returns why the scheduler refused one of the pods, if it has.
func schedulerSays(pods ...*corev1.Pod) string {
	for _, pod := range pods {
		for _, c := range pod.Status.Conditions {
			if c.Type == corev1.PodScheduled && c.Status == corev1.ConditionFalse && c.Message != "" {
				return c.Message
			}
		}
	}
	return ""
}

// checkClaims fails a result whose pod names a claim that does not exist, and is
// not among those to be made. A snapshot cannot tell that from one that it lacks.
func (s *source) checkClaims(r *report.Result, pod *corev1.Pod, toBeMade []string, outcome string) {
	if !s.knowsAllClaims(r.Namespace) || r.Wanted <= r.Bound {
		return
	}
	for _, volume := range pod.Spec.Volumes {
		if volume.PersistentVolumeClaim == nil {
			continue
		}
		name := volume.PersistentVolumeClaim.ClaimName
		fromTemplate := r.Kind == "StatefulSet" && strings.HasSuffix(name, "-"+pod.Name)
		if !fromTemplate && !slices.Contains(toBeMade, name) && s.Get(cluster.Ref{Kind: claimKind, Namespace: r.Namespace, Name: name}) == nil {
			*r = report.Result{Ref: r.Ref, Outcome: outcome, Wanted: r.Wanted, Scheduler: r.Scheduler}
			r.Message = "no node until the claim " + name + " exists"
			return
		}
	}
}
