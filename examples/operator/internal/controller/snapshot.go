package controller

import (
	"context"
	"errors"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	nodev1 "k8s.io/api/node/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podplacement/podplacement/examples/operator/api/v1alpha1"
	"github.com/podplacement/podplacement/placement/fit"
)

// +kubebuilder:rbac:groups="",resources=nodes;namespaces;resourcequotas;limitranges,verbs=get;list;watch
// +kubebuilder:rbac:groups="",resources=persistentvolumeclaims;persistentvolumes,verbs=get;list;watch
// +kubebuilder:rbac:groups=storage.k8s.io,resources=storageclasses;csidrivers;csinodes,verbs=get;list;watch
// +kubebuilder:rbac:groups=scheduling.k8s.io,resources=priorityclasses,verbs=get;list;watch
// +kubebuilder:rbac:groups=node.k8s.io,resources=runtimeclasses,verbs=get;list;watch
// +kubebuilder:rbac:groups=apps,resources=replicasets,verbs=get;list;watch

// readSnapshot returns the cluster as the cache has it.
func readSnapshot(ctx context.Context, cache client.Reader) (*fit.Snapshot, error) {
	var (
		nodes      corev1.NodeList
		pods       corev1.PodList
		namespaces corev1.NamespaceList
		pools      v1alpha1.PoolList
	)
	if err := listShared(ctx, cache, &nodes, &pods, &namespaces, &pools); err != nil {
		return nil, err
	}
	cluster := fit.Cluster{Nodes: nodes.Items, Pods: pods.Items, Namespaces: namespaces.Items}
	for _, pool := range pools.Items {
		cluster.Pools = append(cluster.Pools, growth(&pool, nodes.Items))
	}
	others, err := readOtherKinds(ctx, cache)
	if err != nil {
		return nil, err
	}
	return fit.New(cluster).With(others...)
}

// readOtherKinds returns the objects besides nodes and pods that can keep a pod from running.
func readOtherKinds(ctx context.Context, cache client.Reader) ([]runtime.Object, error) {
	lists := []client.ObjectList{
		// Admission reads these.
		&corev1.ResourceQuotaList{},
		&corev1.LimitRangeList{},
		&schedulingv1.PriorityClassList{},
		&nodev1.RuntimeClassList{},
		// These say which nodes a disk reaches, and how many at a time.
		&corev1.PersistentVolumeClaimList{},
		&corev1.PersistentVolumeList{},
		&storagev1.StorageClassList{},
		&storagev1.CSIDriverList{},
		&storagev1.CSINodeList{},
		// These tell a rollback from a new revision.
		&appsv1.ReplicaSetList{},
	}
	if err := listShared(ctx, cache, lists...); err != nil {
		return nil, err
	}
	var objects []runtime.Object
	for _, list := range lists {
		items, err := meta.ExtractList(list)
		if err != nil {
			return nil, err
		}
		objects = append(objects, items...)
	}
	return objects, nil
}

// listShared fills lists with objects that the cache has not copied, and that must not be modified.
func listShared(ctx context.Context, cache client.Reader, lists ...client.ObjectList) (err error) {
	for _, list := range lists {
		err = errors.Join(err, cache.List(ctx, list, client.UnsafeDisableDeepCopy))
	}
	return err
}

// growth describes the nodes that a pool may yet get. One that is still booting
// is among them.
func growth(pool *v1alpha1.Pool, nodes []corev1.Node) fit.Pool {
	p := fit.Pool{Name: pool.Name, Room: int(pool.Spec.MaxNodes)}
	p.Template.Labels = pool.Spec.Labels
	p.Template.Spec.Taints = pool.Spec.Taints
	p.Template.Status.Allocatable = pool.Spec.Allocatable
	members := labels.SelectorFromSet(pool.Spec.Labels)
	for _, node := range nodes {
		booting := slices.ContainsFunc(node.Spec.Taints, func(t corev1.Taint) bool { return t.Key == corev1.TaintNodeNotReady })
		if members.Matches(labels.Set(node.Labels)) && !booting {
			p.Room = max(0, p.Room-1)
		}
	}
	return p
}
