package controller

import (
	"context"
	"errors"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podplacement/podplacement/examples/operator/api/v1alpha1"
	"github.com/podplacement/podplacement/placement/fit"
)

// readSnapshot returns the cluster as the cache has it. If your pods have claims,
// add those, their volumes and the storage classes with Snapshot.With.
func readSnapshot(ctx context.Context, cache client.Reader) (*fit.Snapshot, error) {
	var (
		nodes      corev1.NodeList
		pods       corev1.PodList
		namespaces corev1.NamespaceList
		pools      v1alpha1.PoolList
	)
	err := listShared(ctx, cache, &nodes, &pods, &namespaces, &pools)
	cluster := fit.Cluster{Nodes: nodes.Items, Pods: pods.Items, Namespaces: namespaces.Items}
	for _, pool := range pools.Items {
		cluster.Pools = append(cluster.Pools, growth(&pool, nodes.Items))
	}
	return fit.New(cluster), err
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
	p.Template.Labels, p.Template.Spec.Taints, p.Template.Status.Allocatable = pool.Spec.Labels, pool.Spec.Taints, pool.Spec.Allocatable
	members := labels.SelectorFromSet(pool.Spec.Labels)
	for _, node := range nodes {
		booting := slices.ContainsFunc(node.Spec.Taints, func(t corev1.Taint) bool { return t.Key == corev1.TaintNodeNotReady })
		if members.Matches(labels.Set(node.Labels)) && !booting {
			p.Room = max(0, p.Room-1)
		}
	}
	return p
}
