package rollout

import (
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/sched/simulate"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// A revision is the pods that were made from one template, as their hash label tells.
type revision struct {
	hash string
	pods []*corev1.Pod // oldest first
	// source is a workload that has the template, or nil if none is known.
	source     runtime.Object
	replicaSet *appsv1.ReplicaSet // if the snapshot has it
	family     simulate.Family    // of a StatefulSet's pods
}

// failingPod returns one of the revision's pods if each that has a node fails, and otherwise
// nil. Then the fault is likely the template's, and a new pod fails too.
func (r *revision) failingPod() (failing *corev1.Pod) {
	for _, pod := range r.pods {
		if pod.Spec.NodeName == "" {
			continue
		}
		if object.ContainerFailure(pod) == "" {
			return nil
		}
		failing = pod
	}
	return failing
}

// revisions are those of one change.
type revisions struct {
	all []*revision // oldest first
	// ofLive is nil for a new workload. It is the same as update if the template stays.
	ofLive, update *revision
}

// partlyUpdated returns the update's pods, if there are pods of another revision too.
func (c *change) partlyUpdated() []*corev1.Pod {
	if len(c.update.pods) == len(c.pods) {
		return nil
	}
	return c.update.pods
}

// findRevisions tells which pods have live's template, and which desired's. Where the
// objects leave a doubt, desired is a new revision, which replaces every pod.
func (c *change) findRevisions(cluster *snapshot.Snapshot) {
	c.revisions = revisions{update: &revision{hash: object.NextRevision, source: c.desired}}
	if c.live != nil {
		c.addReplicaSets(cluster)
		for _, pod := range c.pods {
			r := c.withHash(pod.Labels[c.kind.RevisionLabel])
			r.pods = append(r.pods, pod)
		}
		c.ofLive = c.findLive(cluster)
		c.ofLive.source = c.live
		if sameTemplate(c.live, c.desired) {
			c.update = c.ofLive
		} else if earlier := c.madeFrom(c.desired, cluster); earlier != nil {
			c.update = earlier // the change is taken back
		}
		c.update.source = c.desired
	}
	if !slices.Contains(c.all, c.update) {
		c.all = append(c.all, c.update)
	}
}

func (c *change) addReplicaSets(cluster *snapshot.Snapshot) {
	if c.Kind != "Deployment" {
		return
	}
	for _, set := range cluster.ReplicaSets.In(c.Namespace) {
		owner := metav1.GetControllerOfNoCopy(set)
		if object.IsOwner(owner, appsv1.GroupName, c.Kind) && owner.Name == c.Name {
			r := c.withHash(set.Spec.Template.Labels[c.kind.RevisionLabel])
			r.source = set
			r.replicaSet = set
		}
	}
	slices.SortStableFunc(c.all, func(a, b *revision) int {
		return a.replicaSet.CreationTimestamp.Compare(b.replicaSet.CreationTimestamp.Time)
	})
}

// withHash adds the revision if it is not there yet.
func (rs *revisions) withHash(hash string) *revision {
	for _, r := range rs.all {
		if r.hash == hash {
			return r
		}
	}
	r := &revision{hash: hash}
	rs.all = append(rs.all, r)
	return r
}

func (c *change) findLive(cluster *snapshot.Snapshot) *revision {
	if !c.kind.Rolls() {
		return c.withHash("")
	}
	switch live := c.live.(type) {
	case *appsv1.StatefulSet:
		if live.Status.UpdateRevision != "" && live.Status.ObservedGeneration >= live.Generation {
			return c.withHash(live.Status.UpdateRevision)
		}
	case *appsv1.DaemonSet:
		generation := live.Annotations[appsv1.DeprecatedTemplateGeneration]
		for _, pod := range c.pods {
			if generation != "" && pod.Labels["pod-template-generation"] == generation {
				return c.withHash(pod.Labels[c.kind.RevisionLabel])
			}
		}
	}
	if r := c.madeFrom(c.live, cluster); r != nil {
		return r
	}
	for _, r := range slices.Backward(c.all) {
		if r.source == nil && mayBeMadeFrom(r.pods[0], c.live) {
			return r
		}
	}
	return c.withHash("live")
}

// madeFrom returns the newest revision, other than live's, that has just a workload's template, or nil.
func (c *change) madeFrom(workload runtime.Object, cluster *snapshot.Snapshot) *revision {
	for _, r := range slices.Backward(c.all) {
		switch {
		case r == c.ofLive:
		case r.replicaSet != nil:
			if sameTemplate(r.replicaSet, workload) {
				return r
			}
		case isMadeFrom(r.pods[0], workload, c.live, cluster.Admission()):
			return r
		}
	}
	return nil
}

// newPod returns a pod of a revision, as the controller would create it. A revision with no
// pod yet is taken to get the same sidecars as live's.
func (c *change) newPod(r *revision) *corev1.Pod {
	if r.source == nil {
		return object.Replacement(r.pods[0])
	}
	pod, _ := object.NextPod(r.source) // newChange has checked it
	pod.Namespace = c.Namespace
	if c.Kind != "Pod" {
		pod.Name = c.Name + object.NewSuffix
	}
	if c.kind.Rolls() {
		pod.Labels[c.kind.RevisionLabel] = r.hash
	}
	switch {
	case len(r.pods) > 0 && r != c.ofLive:
		object.AddInjected(pod, r.pods[len(r.pods)-1], r.source)
	case c.ofLive != nil && len(c.ofLive.pods) > 0:
		object.AddInjected(pod, c.ofLive.pods[len(c.ofLive.pods)-1], c.live)
	}
	return pod
}
