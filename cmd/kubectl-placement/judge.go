package main

import (
	"fmt"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/cmd/kubectl-placement/internal/cluster"
	"github.com/podplacement/podplacement/cmd/kubectl-placement/internal/report"
	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
	"github.com/podplacement/podplacement/placement/fit"
	"github.com/podplacement/podplacement/placement/rollout"
)

// judge says whether all the pods of a workload have a node. If it is as it is
// in the cluster, those that are bound stay. Otherwise all are made anew.
func (s *source) judge(ref cluster.Ref, w target, isLive bool) (report.Result, error) {
	r := report.Result{Ref: ref}
	if isLive && ref.Kind == "Pod" {
		return s.judgePod(ref), nil
	}
	own, err := s.podsOf(ref, w)
	if err != nil {
		return r, err
	}
	var replaced []runtime.Object
	var waiting []*corev1.Pod
	for _, pod := range own {
		if isLive && pod.Spec.NodeName != "" {
			continue
		}
		waiting = append(waiting, pod)
		if !isLive || !hasRollout(ref.Kind) { // a preview follows the pods that wait
			replaced = append(replaced, pod)
		}
	}
	bound := len(own) - len(waiting)
	snapshot, err := s.snapshot.Without(replaced...)
	switch {
	case err != nil:
	case hasRollout(ref.Kind) && isLive:
		r, err = judgeByPreview(snapshot, w.Unstructured, w.Unstructured, ref)
	case hasRollout(ref.Kind):
		unstructured.RemoveNestedField(w.Object.Object, "spec", "paused") // or it would have no pods to judge
		r, err = judgeByPreview(snapshot, nil, w.Unstructured, ref)
	default:
		r.Wanted, err = podCount(w, isLive)
		r.Placed = min(bound, r.Wanted)
		if ref.Kind != "Pod" {
			w.Pod.Name = "" // or it would take the place of a pod that has the workload's name
		}
		placePods(snapshot, &r, slices.Repeat([]*corev1.Pod{w.Pod}, r.Wanted-r.Placed), "pod")
	}
	if err == nil && ref.Kind == "DaemonSet" && r.Wanted == 0 {
		r.OK, r.Outcome, r.Message = false, doesNotFit, "no node matches it, so it has no pods"
		r.Explain(snapshot.Check(w.Pod))
	}
	if isLive {
		r = judgeWaiting(snapshot, r, bound, waiting)
		r.Bound, r.Scheduler = bound, schedulerSays(own...)
	} else if len(replaced) > 0 {
		r.Message += fmt.Sprintf(" (in place of the %s that it has now)", printable.Count(len(replaced), "pod"))
	}
	return r, err
}

// judgeWaiting takes back the yes that a template got, if the pods that wait have
// no node. Admission may have added to them, such as a sidecar.
func judgeWaiting(snapshot *fit.Snapshot, r report.Result, bound int, waiting []*corev1.Pod) report.Result {
	if !r.OK || r.Wanted == 0 {
		return r
	}
	admitted := report.Result{Ref: r.Ref, Wanted: max(r.Wanted, bound+len(waiting)), Placed: bound}
	for _, pod := range placePods(snapshot, &admitted, waiting, "pod") {
		admitted.Pods = append(admitted.Pods, pod.Name)
	}
	if admitted.OK {
		return r
	}
	return admitted
}

func hasRollout(kind string) bool {
	return kind == "Deployment" || kind == "StatefulSet" || kind == "DaemonSet"
}

func (s *source) judgePod(ref cluster.Ref) report.Result {
	pod := s.Get(ref).(*corev1.Pod)
	r := report.Result{Ref: ref, OK: true, Outcome: fits}
	switch {
	case pod.Spec.NodeName != "":
		r.Wanted, r.Placed, r.Bound, r.Message = 1, 1, 1, "is already bound to node "+pod.Spec.NodeName
	case !isActive(pod):
		r.Message = "has ended or is being deleted, and needs no node"
	default:
		r.Wanted = 1
		placePods(s.snapshot, &r, []*corev1.Pod{pod}, "pod")
	}
	return r
}

// podsOf returns the active pods that belong to a workload.
func (s *source) podsOf(ref cluster.Ref, w target) ([]*corev1.Pod, error) {
	if pod, ok := s.Get(ref).(*corev1.Pod); ok {
		return []*corev1.Pod{pod}, nil
	}
	isOwn := func(pod *corev1.Pod) bool { return object.Controls(ref.Kind, ref.Name, pod) }
	selector := labels.Everything()
	typed, err := typedOf(w)
	if err != nil {
		return nil, err
	}
	if template, _ := object.TemplateOf(typed); template.Selector.Size() > 0 {
		selector, err = metav1.LabelSelectorAsSelector(template.Selector)
		if err != nil {
			return nil, fmt.Errorf("spec.selector: %w", err)
		}
		// A controller adopts the pods that it selects, unless another has them.
		isOwn = func(pod *corev1.Pod) bool { return ownerName(pod) == "" || object.Controls(ref.Kind, ref.Name, pod) }
	}
	pods := slices.Collect(snapshot.Of(s.snapshot).Pods(ref.Namespace, selector))
	return slices.DeleteFunc(pods, func(pod *corev1.Pod) bool { return !isActive(pod) || !isOwn(pod) }), nil
}

func typedOf(w target) (runtime.Object, error) {
	typed := kindNamed(w.GetKind()).empty.DeepCopyObject()
	return typed, object.Convert(w.Unstructured, typed)
}

// podCount returns how many pods a workload with no rollout runs at once.
func podCount(w target, isLive bool) (int, error) {
	obj, err := typedOf(w)
	if err != nil {
		return 0, err
	}
	ofJob := func(spec *batchv1.JobSpec, done int32) int32 {
		parallelism := ptr.Deref(spec.Parallelism, 1)
		return min(parallelism, max(0, ptr.Deref(spec.Completions, parallelism+done)-done))
	}
	count := int32(1)
	switch o := obj.(type) {
	case *appsv1.ReplicaSet:
		count = ptr.Deref(o.Spec.Replicas, 1)
	case *corev1.ReplicationController:
		count = ptr.Deref(o.Spec.Replicas, 1)
	case *batchv1.CronJob:
		count = ofJob(&o.Spec.JobTemplate.Spec, 0)
	case *batchv1.Job:
		switch {
		case !isLive:
			count = ofJob(&o.Spec, 0)
		case object.JobFinished(o):
			count = 0
		default:
			count = ofJob(&o.Spec, o.Status.Succeeded)
		}
	}
	if count < 0 || count > snapshot.MaxPods {
		return 0, fmt.Errorf("asks for %d pods: it must be from 0 to %d, the most that a cluster supports", count, snapshot.MaxPods)
	}
	return int(count), nil
}

func judgeByPreview(snapshot *fit.Snapshot, live, desired runtime.Object, ref cluster.Ref) (report.Result, error) {
	preview, err := rollout.Preview(snapshot, live, desired)
	if err != nil {
		return report.Result{}, err
	}
	r := fromRollout(ref, preview)
	progress := r.Message
	conclude(&r, "pod", len(preview.Unplaced) == 0)
	if r.OK && r.Placed < r.Wanted { // its strategy holds pods back
		r.Message = "every pod has a node, and its rollout " + progress
	}
	return r, nil
}
