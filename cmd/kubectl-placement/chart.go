package main

import (
	"cmp"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/podplacement/podplacement/cmd/kubectl-placement/internal/cluster"
	"github.com/podplacement/podplacement/internal/manifest"
)

// apply adds one of a chart's objects that is no workload, such as a quota or a
// class. As after kubectl apply, one that exists keeps what the cluster has written to it.
func (s *source) apply(obj manifest.Object, namespace string) error {
	obj.SetNamespace(cmp.Or(obj.GetNamespace(), namespace))
	namespaced := s.Get(cluster.Ref{Kind: obj.GetKind(), Namespace: obj.GetNamespace(), Name: obj.GetName()})
	clusterWide := s.Get(cluster.Ref{Kind: obj.GetKind(), Name: obj.GetName()})

	switch live := cmp.Or(namespaced, clusterWide).(type) {
	case *corev1.Node, *corev1.PersistentVolume, *corev1.PersistentVolumeClaim:
		return nil // what bears on pods is in their status, or cannot be changed
	case *corev1.Namespace:
		obj.SetLabels(labels.Merge(live.Labels, obj.GetLabels()))
		obj.SetAnnotations(labels.Merge(live.Annotations, obj.GetAnnotations()))
	case *corev1.ResourceQuota:
		hard, _, _ := unstructured.NestedFieldNoCopy(obj.Object, "spec", "hard")
		obj.Object["status"] = map[string]any{"hard": hard, "used": live.Status.Used}
	}
	return s.Add(obj)
}
