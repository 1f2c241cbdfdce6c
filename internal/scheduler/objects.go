package scheduler

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	nodev1 "k8s.io/api/node/v1"
	policyv1 "k8s.io/api/policy/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
)

// stored has the objects other than nodes and pods. Snapshots share the maps, so
// they are only to be read.
type stored struct {
	Namespaces      map[string]*corev1.Namespace
	Volumes         map[string]*corev1.PersistentVolume
	StorageClasses  map[string]*storagev1.StorageClass
	CSINodes        map[string]*storagev1.CSINode
	CSIDrivers      map[string]*storagev1.CSIDriver
	RuntimeClasses  map[string]*nodev1.RuntimeClass
	PriorityClasses map[string]*schedulingv1.PriorityClass

	Claims       Table[*corev1.PersistentVolumeClaim]
	Capacities   Table[*storagev1.CSIStorageCapacity]
	Quotas       Table[*corev1.ResourceQuota]
	LimitRanges  Table[*corev1.LimitRange]
	Budgets      Table[*policyv1.PodDisruptionBudget]
	Deployments  Table[*appsv1.Deployment]
	ReplicaSets  Table[*appsv1.ReplicaSet]
	StatefulSets Table[*appsv1.StatefulSet]
	DaemonSets   Table[*appsv1.DaemonSet]
	Jobs         Table[*batchv1.Job]
}

// With returns a cluster that has the objects, each in place of any with its
// kind and name. Of two in one call, the later wins.
func (c *Cluster) With(objs ...runtime.Object) (*Cluster, error) { return c.change(objs, false) }

// Without returns a cluster that has nothing with the kind and name of one of
// the objects, and no pod of such a node.
func (c *Cluster) Without(objs ...runtime.Object) (*Cluster, error) { return c.change(objs, true) }

// A change is the objects of one call to With or Without.
type change struct {
	objs   []runtime.Object
	taken  []bool // by position: the object is of a kind that a snapshot holds
	remove bool
}

func (c *Cluster) change(objs []runtime.Object, remove bool) (*Cluster, error) {
	for i, obj := range objs {
		if err := checkObject(obj); err != nil {
			return nil, fmt.Errorf("object %d: %w", i, err)
		}
	}
	u := c.update()
	ch := &change{objs: objs, taken: make([]bool, len(objs)), remove: remove}

	// Nodes, and the objects from which indexes and the templates' pods are made.
	var nodes map[string]*corev1.Node
	changeMap(ch, &u.Volumes)
	changeMap(ch, &u.StorageClasses)
	changeMap(ch, &u.CSINodes)
	changeMap(ch, &u.CSIDrivers)
	changeMap(ch, &u.RuntimeClasses)
	changeMap(ch, &u.PriorityClasses)
	changeMap(ch, &u.Namespaces)
	changeTable(ch, &u.Claims)
	changeTable(ch, &u.Capacities)
	changeTable(ch, &u.LimitRanges)
	changeTable(ch, &u.DaemonSets)
	for _, n := range take[*corev1.Node](ch) {
		if nodes == nil {
			nodes = map[string]*corev1.Node{}
		}
		nodes[n.Name] = n
	}
	reindex := slices.Contains(ch.taken, true)

	changeTable(ch, &u.Quotas)
	changeTable(ch, &u.Budgets)
	changeTable(ch, &u.Deployments)
	changeTable(ch, &u.ReplicaSets)
	changeTable(ch, &u.StatefulSets)
	changeTable(ch, &u.Jobs)
	pods := u.removePods(take[*corev1.Pod](ch))
	if i := slices.Index(ch.taken, false); i >= 0 {
		return nil, fmt.Errorf("object %d: %T is not a kind that a snapshot holds", i, objs[i])
	}

	switch {
	case len(nodes) == 0:
	case remove:
		u.setNodes(nil, sets.KeySet(nodes))
	default:
		u.setNodes(slices.Collect(maps.Values(nodes)), nil)
	}
	if reindex {
		u.setTemplates()
		u.volumeIndex = newVolumeIndex(u.nodeIndex, u.stored)
	}
	if remove {
		pods = nil
	}
	return u.finish(pods), nil
}

func checkObject(obj runtime.Object) error {
	if v := reflect.ValueOf(obj); obj == nil || v.Kind() == reflect.Pointer && v.IsNil() {
		return errors.New("is nil")
	}
	if named, ok := obj.(metav1.Object); ok && named.GetName() == "" {
		return fmt.Errorf("%T has no name", obj)
	}
	return nil
}

// take returns the objects of one kind.
func take[T metav1.Object](ch *change) (objs []T) {
	for i, obj := range ch.objs {
		if typed, ok := obj.(T); ok {
			objs = append(objs, typed)
			ch.taken[i] = true
		}
	}
	return objs
}

func changeTable[T metav1.Object](ch *change, table *Table[T]) {
	if objs := take[T](ch); len(objs) > 0 {
		*table = table.changed(objs, ch.remove)
	}
}

func changeMap[T metav1.Object](ch *change, byName *map[string]T) {
	objs := take[T](ch)
	if len(objs) == 0 {
		return
	}
	next := make(map[string]T, len(*byName))
	maps.Copy(next, *byName)
	for _, obj := range objs {
		if ch.remove {
			delete(next, obj.GetName())
		} else {
			next[obj.GetName()] = obj
		}
	}
	*byName = next
}

func namespacedName(o metav1.Object) types.NamespacedName {
	return types.NamespacedName{Namespace: cmp.Or(o.GetNamespace(), metav1.NamespaceDefault), Name: o.GetName()}
}

// namespaceLabels has the label that the API server gives every namespace, even for one that is not known.
func (s *stored) namespaceLabels(name string) labels.Set {
	ns := s.Namespaces[name]
	if ns == nil {
		return labels.Set{corev1.LabelMetadataName: name}
	}
	if ns.Labels[corev1.LabelMetadataName] == name {
		return ns.Labels
	}
	return labels.Merge(ns.Labels, labels.Set{corev1.LabelMetadataName: name})
}
