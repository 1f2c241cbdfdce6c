package controller

import (
	"context"
	"errors"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podplacement/podplacement/examples/operator/api/v1alpha1"
	"github.com/podplacement/podplacement/placement/admit"
	"github.com/podplacement/podplacement/placement/fit"
)

// admit releases the builds that have room, and tells the others why they wait.
// The queue includes those released earlier, which keep their room.
func (r *BuildReconciler) admit(ctx context.Context, queue []run) error {
	if len(queue) == 0 {
		return nil
	}
	in, err := r.readCluster(ctx)
	if err != nil {
		return err
	}
	for _, b := range queue {
		group := admit.JobGroup(b.job)
		group.Name, group.Created, group.Priority = b.Name, b.CreationTimestamp.Time, b.Spec.Priority
		in.Groups = append(in.Groups, group)
	}
	for i, decision := range admit.Plan(in) {
		b, admitted := queue[i], decision.State == admit.Admitted
		held := b.job.DeepCopy()
		if admitted && admit.ReleaseJob(b.job, time.Now()) {
			if err := r.client.Patch(ctx, b.job, client.MergeFrom(held)); err != nil {
				return err
			}
		}
		if !meta.IsStatusConditionTrue(b.Status.Conditions, v1alpha1.BuildAdmitted) {
			b.set(v1alpha1.BuildAdmitted, admitted, decision.Reason, decision.Message)
		}
	}
	return nil
}

// readCluster returns all that admit.Plan needs but the groups.
func (r *BuildReconciler) readCluster(ctx context.Context) (admit.Input, error) {
	var (
		nodes      corev1.NodeList
		pods       corev1.PodList
		namespaces corev1.NamespaceList
		quotas     corev1.ResourceQuotaList
		limits     corev1.LimitRangeList
		pools      v1alpha1.PoolList
		err        error
	)
	for _, list := range []client.ObjectList{&nodes, &pods, &namespaces, &quotas, &limits, &pools} {
		// Nothing here modifies the objects, so the cache need not copy them.
		err = errors.Join(err, r.client.List(ctx, list, client.UnsafeDisableDeepCopy))
	}
	cluster := fit.Cluster{Nodes: nodes.Items, Pods: pods.Items, Namespaces: namespaces.Items}
	for _, pool := range pools.Items {
		cluster.Pools = append(cluster.Pools, growth(&pool, nodes.Items))
	}
	return admit.Input{Snapshot: fit.New(cluster), Quotas: quotas.Items, LimitRanges: limits.Items, Backfill: r.Backfill}, err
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
