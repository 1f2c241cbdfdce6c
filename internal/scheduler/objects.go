package scheduler

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	nodev1 "k8s.io/api/node/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
)

// stored has the objects that rules read, other than nodes and pods. Clusters
// share the maps, so an update copies one before it changes it.
type stored struct {
	namespaces      map[string]labels.Set
	volumes         map[string]*corev1.PersistentVolume
	claims          map[types.NamespacedName]*corev1.PersistentVolumeClaim
	storageClasses  map[string]*storagev1.StorageClass
	csiNodes        map[string]*storagev1.CSINode
	csiDrivers      map[string]*storagev1.CSIDriver
	capacities      map[types.NamespacedName]*storagev1.CSIStorageCapacity
	runtimeClasses  map[string]*nodev1.RuntimeClass
	priorityClasses map[string]*schedulingv1.PriorityClass
	daemonSets      map[types.NamespacedName]*appsv1.DaemonSet
}

// With returns a cluster that has the objects, each in place of any with its
// kind and name. Of two in one call, the later wins.
func (c *Cluster) With(objs ...runtime.Object) (*Cluster, error) { return c.change(objs, false) }

// Without returns a cluster that has nothing with the kind and name of one of
// the objects, and no pod of such a node.
func (c *Cluster) Without(objs ...runtime.Object) (*Cluster, error) { return c.change(objs, true) }

// A change is the objects of one call to With or Without.
type change struct {
	*stored
	remove bool
	copied sets.Set[reflect.Type]
	nodes  map[string]*corev1.Node
	pods   []*corev1.Pod
}

func (c *Cluster) change(objs []runtime.Object, remove bool) (*Cluster, error) {
	u := c.update()
	ch := &change{stored: &u.stored, remove: remove, copied: sets.New[reflect.Type](), nodes: map[string]*corev1.Node{}}
	for i, obj := range objs {
		if err := ch.take(obj); err != nil {
			return nil, fmt.Errorf("object %d: %w", i, err)
		}
	}
	pods := u.removePods(ch.pods)
	switch {
	case len(ch.nodes) == 0:
	case remove:
		u.setNodes(nil, sets.KeySet(ch.nodes))
	default:
		u.setNodes(slices.Collect(maps.Values(ch.nodes)), nil)
	}
	if len(ch.nodes)+len(ch.copied) > 0 {
		u.setTemplates()
		u.volumeIndex = newVolumeIndex(u.nodeIndex, u.stored)
	}
	if remove {
		pods = nil
	}
	return u.finish(pods), nil
}

func (ch *change) take(obj runtime.Object) error {
	if v := reflect.ValueOf(obj); obj == nil || v.Kind() == reflect.Pointer && v.IsNil() {
		return errors.New("is nil")
	}
	switch o := obj.(type) {
	case *corev1.Node:
		ch.nodes[o.Name] = o
	case *corev1.Pod:
		ch.pods = append(ch.pods, o)
	case *corev1.Namespace:
		put(ch, &ch.namespaces, o.Name, labelsOf(o))
	case *corev1.PersistentVolume:
		put(ch, &ch.volumes, o.Name, o)
	case *corev1.PersistentVolumeClaim:
		put(ch, &ch.claims, namespacedName(o), o)
	case *storagev1.StorageClass:
		put(ch, &ch.storageClasses, o.Name, o)
	case *storagev1.CSINode:
		put(ch, &ch.csiNodes, o.Name, o)
	case *storagev1.CSIDriver:
		put(ch, &ch.csiDrivers, o.Name, o)
	case *storagev1.CSIStorageCapacity:
		put(ch, &ch.capacities, namespacedName(o), o)
	case *nodev1.RuntimeClass:
		put(ch, &ch.runtimeClasses, o.Name, o)
	case *schedulingv1.PriorityClass:
		put(ch, &ch.priorityClasses, o.Name, o)
	case *appsv1.DaemonSet:
		put(ch, &ch.daemonSets, namespacedName(o), o)
	default:
		return fmt.Errorf("%T is not a kind that a snapshot holds", obj)
	}
	if obj.(metav1.Object).GetName() == "" {
		return fmt.Errorf("%T has no name", obj)
	}
	return nil
}

func put[K comparable, V any](ch *change, m *map[K]V, key K, value V) {
	if kind := reflect.TypeFor[V](); !ch.copied.Has(kind) {
		ch.copied.Insert(kind)
		own := make(map[K]V, len(*m))
		maps.Copy(own, *m)
		*m = own
	}
	if ch.remove {
		delete(*m, key)
	} else {
		(*m)[key] = value
	}
}

func namespacedName(o metav1.Object) types.NamespacedName {
	return types.NamespacedName{Namespace: cmp.Or(o.GetNamespace(), metav1.NamespaceDefault), Name: o.GetName()}
}

// labelsOf adds the label that the API server gives every namespace.
func labelsOf(ns *corev1.Namespace) labels.Set {
	return labels.Merge(ns.Labels, labels.Set{corev1.LabelMetadataName: ns.Name})
}
