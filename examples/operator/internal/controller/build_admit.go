package controller

import (
	"context"
	"errors"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podplacement/podplacement/examples/operator/api/v1alpha1"
	"github.com/podplacement/podplacement/placement/admit"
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
		group.Name = b.Name
		group.Created = b.CreationTimestamp.Time
		group.Priority = b.Spec.Priority
		in.Groups = append(in.Groups, group)
	}
	for i, decision := range admit.Plan(in) {
		b := queue[i]
		admitted := decision.State == admit.Admitted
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
		quotas corev1.ResourceQuotaList
		limits corev1.LimitRangeList
	)
	snapshot, err := readSnapshot(ctx, r.client)
	err = errors.Join(err, listShared(ctx, r.client, &quotas, &limits))
	return admit.Input{Snapshot: snapshot, Quotas: quotas.Items, LimitRanges: limits.Items, Backfill: r.Backfill}, err
}
