package main

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/podplacement/podplacement/examples/internal/layers"
	"github.com/podplacement/podplacement/internal/manifest"
	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/placement/workload"
	"github.com/podplacement/podplacement/validate"
)

const maxManifestSize = 32 << 20

// A namedPod is the next pod of a workload.
type namedPod struct {
	name string
	pod  *corev1.Pod
}

// readWorkloads returns a pod for each workload of a file, with the layers applied.
func readWorkloads(name string, stack []validate.Layer, stdin io.Reader, warnings io.Writer) ([]namedPod, error) {
	file, err := manifest.Load(name, stdin, maxManifestSize)
	if err != nil {
		return nil, err
	}
	var pods []namedPod
	for _, obj := range file.Objects {
		pod, err := nextPod(obj, stack)
		switch {
		case err == nil:
			pods = append(pods, namedPod{obj.String(), pod})
			for _, unknown := range object.UnknownFields(obj.Unstructured) {
				fmt.Fprintf(warnings, "warning: %s: %s\n", place(file, obj), printable.String(unknown.Error()))
			}
		case !errors.Is(err, workload.ErrUnsupportedKind):
			return nil, fmt.Errorf("%s: %w", place(file, obj), err)
		case object.Resembles(obj.GetKind()) || hasContainers(obj.Object):
			fmt.Fprintf(warnings, "warning: %s: not judged: %v\n", place(file, obj), err)
		}
	}
	if len(pods) == 0 {
		return nil, fmt.Errorf("%s: has no workloads", file.Name)
	}
	return pods, nil
}

// hasContainers reports whether an object of some other kind seems to run pods.
func hasContainers(value any) bool {
	switch v := value.(type) {
	case map[string]any:
		_, found := v["containers"].([]any)
		return found || slices.ContainsFunc(slices.Collect(maps.Values(v)), hasContainers)
	case []any:
		return slices.ContainsFunc(v, hasContainers)
	default:
		return false
	}
}

func nextPod(obj manifest.Object, stack []validate.Layer) (*corev1.Pod, error) {
	if err := checkExponents(obj.Object, false); err != nil {
		return nil, err
	}
	pod, err := object.Pod(obj.Unstructured)
	if err != nil {
		return nil, err
	}
	// Whether it fits means nothing if the API server would refuse the pod.
	own := validate.Layer{Path: field.NewPath("pod spec"), Scheduling: placement.From(&pod.Spec)}
	if errs := validate.Scheduling(own.Scheduling, own.Path); len(errs) > 0 {
		return nil, errs[0]
	}
	if _, err := layers.Over(own, stack); err != nil {
		return nil, err
	}
	if err := workload.Apply(obj.Unstructured, layers.Merge(stack), workload.FillSelectors()); err != nil {
		return nil, err
	}
	pod, err = object.Pod(obj.Unstructured)
	if err != nil {
		return nil, err
	}
	actAsController(obj, pod)
	return pod, nil
}

// actAsController adds to the pod what the workload's controller would.
func actAsController(obj manifest.Object, pod *corev1.Pod) {
	// No running pod has this value, so matchLabelKeys sees a new revision.
	const next = "next"
	var added labels.Set
	switch obj.GetKind() {
	case "Deployment":
		added = labels.Set{appsv1.DefaultDeploymentUniqueLabelKey: next}
	case "Job", "CronJob":
		added = labels.Set{batchv1.ControllerUidLabel: next, "controller-uid": next, batchv1.JobNameLabel: pod.Name, "job-name": pod.Name}
	case "StatefulSet":
		added = labels.Set{appsv1.ControllerRevisionHashLabelKey: next}
		if claims, _, _ := unstructured.NestedSlice(obj.Object, "spec", "volumeClaimTemplates"); len(claims) > 0 {
			claim := corev1.VolumeSource{PersistentVolumeClaim: &corev1.PersistentVolumeClaimVolumeSource{}}
			pod.Spec.Volumes = append(pod.Spec.Volumes, corev1.Volume{VolumeSource: claim})
		}
	case "DaemonSet":
		added = labels.Set{appsv1.ControllerRevisionHashLabelKey: next}
		keys := []string{corev1.TaintNodeUnschedulable, corev1.TaintNodeDiskPressure, corev1.TaintNodeMemoryPressure, corev1.TaintNodePIDPressure}
		if pod.Spec.HostNetwork {
			keys = append(keys, corev1.TaintNodeNetworkUnavailable)
		}
		for _, key := range keys {
			pod.Spec.Tolerations = append(pod.Spec.Tolerations, corev1.Toleration{Key: key, Operator: corev1.TolerationOpExists, Effect: corev1.TaintEffectNoSchedule})
		}
	}
	pod.Labels = labels.Merge(added, pod.Labels)
}
