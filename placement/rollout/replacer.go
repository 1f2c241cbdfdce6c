package rollout

import (
	"slices"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/sched/drainability"
	"github.com/podplacement/podplacement/internal/sched/filter"
	"github.com/podplacement/podplacement/internal/sched/rule"
	"github.com/podplacement/podplacement/internal/sched/simulate"
)

// A replacer stands for any controller that rolls nothing out, such as a ReplicaSet's or
// a Job's. It creates the pods that are missing, and one for each that it loses.
type replacer struct {
	*simulate.Owner
	group  *simulate.Group
	wanted int
	// template is nil if the owner's is not known. A replacement is then a copy.
	template *simulate.Batch
	copies   map[string]*simulate.Batch // by likeness
	job      *batchv1.Job               // if the owner is one, and is known

	// vacancies has each replica that is yet to be replaced, and nil for each pod that never was.
	vacancies []*simulate.Replica
	halt      *rule.Finding
}

func newReplacer(o *simulate.Owner) *replacer {
	r := &replacer{Owner: o, group: simulate.NewSpreadGroup(), copies: map[string]*simulate.Batch{}}
	if o.Kind != "ReplicaSet" && o.Kind != "ReplicationController" && o.Kind != "StatefulSet" {
		r.group = o.Unspread
	}
	o.Controller = r
	return r
}

// newChangeReplacer returns the controller of a change.
func newChangeReplacer(o *simulate.Owner, c *change) *replacer {
	r := newReplacer(o)
	r.wanted = c.wanted
	r.job, _ = c.desired.(*batchv1.Job)
	r.template = o.NewBatch(o.Cluster.Parse(c.newPod(c.update)), r.group)
	missing := c.wanted
	// Of too many pods, those that have a node stay. A Job lets the rest run to their end.
	for _, isBound := range []bool{true, false} {
		for _, pod := range c.pods {
			switch {
			case c.live == nil || isBound != (pod.Spec.NodeName != ""):
			case missing > 0:
				o.Adopt(pod, r.group, nil)
				missing--
			case r.job == nil && !o.IsAdopted(pod):
				o.Delete(o.Adopt(pod, r.group, nil))
			}
		}
	}
	r.vacancies = make([]*simulate.Replica, missing)
	return r
}

// newBystander returns the controller of a pod whose owner is not previewed.
func newBystander(o *simulate.Owner, pod *corev1.Pod) *replacer {
	r := newReplacer(o)
	var owner runtime.Object
	switch ref := metav1.GetControllerOfNoCopy(pod); {
	case object.IsOwner(ref, "apps", "ReplicaSet"):
		owner = o.Cluster.ReplicaSets.Get(o.Namespace, o.Name)
	case object.IsOwner(ref, "batch", "Job"):
		r.job = o.Cluster.Jobs.Get(o.Namespace, o.Name)
		owner = r.job
	}
	if next, err := object.NextPod(owner); err == nil {
		next.Name += object.NewSuffix
		next.Labels = labels.Merge(next.Labels, pod.Labels)
		object.AddInjected(next, pod, owner)
		r.template = o.NewBatch(o.Cluster.Parse(next), r.group)
	}
	if r.group.Peers != nil {
		for _, sibling := range o.Cluster.PodsInAnyOrder(o.Namespace, labels.SelectorFromValidatedSet(pod.Labels)) {
			if node, takesRoom := o.Cluster.NodeOf(sibling); takesRoom && rule.OwnerOf(sibling) == o.Object {
				r.group.Peers[node]++
			}
		}
	}
	return r
}

// adoptLost adopts a bystander's pod that is about to go.
func (r *replacer) adoptLost(pod *corev1.Pod) {
	adopted := r.Adopt(pod, r.group, nil)
	if r.group.Peers[adopted.Node] > 1 {
		r.group.Peers[adopted.Node]-- // newBystander has counted it
	}
}

// Lose implements [simulate.Controller].
func (r *replacer) Lose(lost *simulate.Replica) {
	r.vacancies = append(r.vacancies, lost)
	if r.Kind == "Pod" && metav1.GetControllerOfNoCopy(lost.Pod()) == nil {
		r.halt = r.Finding(string(ReasonNoOwner), "nothing would replace pod "+r.Namespace+"/"+r.Name)
	}
	if r.job != nil && r.halt == nil && drainability.FailsJob(r.job, lost.Pod(), len(r.Lost)) {
		r.halt = r.Finding(string(ReasonJobFails), r.String()+" fails, as it may not retry a disrupted pod")
	}
}

// Step implements [simulate.Controller].
func (r *replacer) Step() (changed bool) {
	r.vacancies = slices.DeleteFunc(r.vacancies, func(lost *simulate.Replica) bool {
		if lost.IsTerminating() && r.waitsForTermination() {
			r.Awaited = lost
			return false
		}
		isFilled := r.halt == nil && r.Refusal == nil && r.fill(lost)
		changed = changed || isFilled
		return isFilled
	})
	return changed
}

// waitsForTermination reports whether the owner replaces a pod only once it is gone, as a
// StatefulSet must for its name. An owner of an unknown kind is taken to.
func (r *replacer) waitsForTermination() bool {
	if r.job == nil {
		return r.Kind != "ReplicaSet" && r.Kind != "ReplicationController" && r.Kind != "Job"
	}
	policy := r.job.Spec.PodReplacementPolicy
	return r.job.Spec.PodFailurePolicy != nil || policy != nil && *policy == batchv1.Failed
}

func (r *replacer) fill(lost *simulate.Replica) bool {
	next := r.Create(r.batchFor(lost))
	if next == nil || lost == nil {
		return next != nil
	}
	next.Name = lost.Name
	lost.Successor = next
	if r.Kind == "DaemonSet" || r.Kind == "Node" {
		next.Target = lost.Node
	}
	return true
}

func (r *replacer) batchFor(lost *simulate.Replica) *simulate.Batch {
	switch {
	case r.template != nil:
		return r.template
	case lost.Existing == nil:
		return lost.Batch
	}
	pod := object.Replacement(lost.Existing)
	if r.Kind == "DaemonSet" {
		object.AddDaemonTolerations(&pod.Spec)
	}
	likeness := filter.Likeness(pod, func(string) bool { return true })
	if r.copies[likeness] == nil {
		r.copies[likeness] = r.NewBatch(r.Cluster.Parse(pod), r.group)
	}
	return r.copies[likeness]
}

func (r *replacer) end() ending {
	e := newEnding(r.Owner)
	e.wanted = r.wanted
	e.done = len(r.vacancies) == 0
	e.halt = r.halt
	for _, replica := range r.Replicas {
		if replica.IsPlaced() {
			e.placed++
		}
	}
	for _, lost := range r.Lost {
		if lost.Existing != nil && !lost.Latest().IsPlaced() {
			e.unreplaced = append(e.unreplaced, lost)
		}
	}
	if len(e.unreplaced) > 0 {
		e.subject = "a pod of " + r.String()
	}
	return e
}
