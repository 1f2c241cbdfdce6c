package rollout_test

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podplacement/podplacement/internal/testing/rollouttest"
)

// observe returns each scenario's objects as they are stored, by its name, less the
// server's bookkeeping.
func (w *world) observe() map[string]rollouttest.Case {
	lists := []client.ObjectList{
		&corev1.NodeList{}, &corev1.PodList{}, &corev1.NamespaceList{},
		&appsv1.DeploymentList{}, &appsv1.ReplicaSetList{}, &appsv1.StatefulSetList{}, &appsv1.DaemonSetList{}, &batchv1.JobList{},
		&corev1.ResourceQuotaList{}, &corev1.LimitRangeList{}, &policyv1.PodDisruptionBudgetList{}, &schedulingv1.PriorityClassList{},
		&storagev1.StorageClassList{}, &corev1.PersistentVolumeList{}, &corev1.PersistentVolumeClaimList{},
	}
	cases := map[string]rollouttest.Case{}
	for _, into := range lists {
		w.must(w.Client.List(w.t.Context(), into))
		w.must(meta.EachListItem(into, func(item runtime.Object) error {
			obj := item.(client.Object)
			name := cmp.Or(obj.GetNamespace(), obj.GetLabels()[owner])
			c := cases[name]
			add(&c, obj)
			cases[name] = c
			return nil
		}))
	}
	// Priority classes belong to no scenario, and all have them.
	for name, c := range cases {
		c.PriorityClasses = cases[""].PriorityClasses
		cases[name] = c
	}
	return cases
}

func add(c *rollouttest.Case, obj client.Object) {
	trimMetadata(obj)
	switch obj := obj.(type) {
	case *corev1.Node:
		obj.Status = corev1.NodeStatus{Allocatable: obj.Status.Allocatable}
		c.Nodes = append(c.Nodes, *obj)
	case *corev1.Pod:
		for i, condition := range obj.Status.Conditions {
			obj.Status.Conditions[i] = corev1.PodCondition{Type: condition.Type, Status: condition.Status, Reason: condition.Reason}
		}
		c.Pods = append(c.Pods, *obj)
	case *corev1.Namespace:
		c.Namespaces = append(c.Namespaces, *obj)
	case *corev1.ResourceQuota:
		c.Quotas = append(c.Quotas, *obj)
	case *corev1.LimitRange:
		c.LimitRanges = append(c.LimitRanges, *obj)
	case *policyv1.PodDisruptionBudget:
		c.Budgets = append(c.Budgets, *obj)
	case *schedulingv1.PriorityClass:
		obj.Description = ""
		c.PriorityClasses = append(c.PriorityClasses, *obj)
	case *storagev1.StorageClass:
		c.StorageClasses = append(c.StorageClasses, *obj)
	case *corev1.PersistentVolume:
		obj.Status = corev1.PersistentVolumeStatus{Phase: obj.Status.Phase}
		if ref := obj.Spec.ClaimRef; ref != nil {
			obj.Spec.ClaimRef = &corev1.ObjectReference{Namespace: ref.Namespace, Name: ref.Name}
		}
		c.Volumes = append(c.Volumes, *obj)
	case *corev1.PersistentVolumeClaim:
		c.Claims = append(c.Claims, *obj)
	default:
		c.Workloads = append(c.Workloads, wrap(obj))
	}
}

func wrap(obj client.Object) rollouttest.Workload {
	switch obj := obj.(type) {
	case *appsv1.Deployment:
		obj.Status.Conditions = nil
		return rollouttest.Workload{Deployment: obj}
	case *appsv1.ReplicaSet:
		return rollouttest.Workload{ReplicaSet: obj}
	case *appsv1.StatefulSet:
		return rollouttest.Workload{StatefulSet: obj}
	case *appsv1.DaemonSet:
		return rollouttest.Workload{DaemonSet: obj}
	default:
		return rollouttest.Workload{Job: obj.(*batchv1.Job)}
	}
}

// trimMetadata keeps a recording small.
func trimMetadata(obj client.Object) {
	obj.GetObjectKind().SetGroupVersionKind(schema.GroupVersionKind{})
	obj.SetManagedFields(nil)
	obj.SetResourceVersion("")
	obj.SetGenerateName("")
	obj.SetUID(shortUID(obj.GetUID()))
	if obj.GetNamespace() == "" {
		obj.SetUID("")
		obj.SetCreationTimestamp(metav1.Time{})
	}
	owners := slices.Clone(obj.GetOwnerReferences())
	for i := range owners {
		owners[i].UID = shortUID(owners[i].UID)
		owners[i].BlockOwnerDeletion = nil
	}
	obj.SetOwnerReferences(owners)
	maps.DeleteFunc(obj.GetAnnotations(), func(key, _ string) bool {
		return key == touched || strings.HasSuffix(key, "provisioner") || strings.HasSuffix(key, "bound-by-controller")
	})
}

func shortUID(uid types.UID) types.UID { return uid[:min(len(uid), 8)] }
