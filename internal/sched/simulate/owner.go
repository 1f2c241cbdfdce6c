package simulate

import (
	"cmp"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/admission"
	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/internal/sched/rule"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
	"github.com/podplacement/podplacement/internal/sched/volume"
)

// A Controller acts for one [Owner].
type Controller interface {
	// Step creates or deletes replicas, and reports whether it did anything. It must do
	// so a bounded number of times for each replica.
	Step() bool
	// Lose tells it that another has deleted one of its replicas. It acts in its next step.
	Lose(*Replica)
}

// An Owner is an object that has pods, and what has become of them.
type Owner struct {
	*Simulation
	rule.Object
	Controller Controller

	// Replicas are all that it has had. Lost are those of them that another deleted.
	Replicas, Lost []*Replica
	// Victims are the pods that its own have preempted.
	Victims []*Replica
	// Attempted are the batches of which it has tried to create a pod.
	Attempted []*Batch
	// Refusal is why the API server refused what the controller's last step created.
	Refusal *admission.Refusal
	// Awaited is a terminating replica for which that step waited.
	Awaited *Replica
}

// NewOwner adds an owner, which needs a Controller before the simulation goes on.
func (s *Simulation) NewOwner(of rule.Object) *Owner {
	o := &Owner{Simulation: s, Object: of}
	s.Owners = append(s.Owners, o)
	return o
}

// NewBatch returns a batch of a pod that [snapshot.View.Parse] has returned.
func (s *Simulation) NewBatch(pod *snapshot.Pod, group *Group) *Batch {
	return &Batch{Pod: pod, Group: group, claims: volume.SingleNodeClaims(s.Cluster.View, pod.Pod)}
}

// Create returns a new replica, or nil if the API server refuses it.
func (o *Owner) Create(b *Batch) *Replica {
	if n := len(o.Attempted); n == 0 || o.Attempted[n-1] != b {
		o.Attempted = append(o.Attempted, b)
	}
	if refusal := o.admit(b.Pod); refusal != nil {
		o.Refusal = refusal
		return nil
	}
	r := o.newReplica(b.Group)
	o.enqueue(r, b)
	return r
}

// admit charges quota for a pod, and for those of its claims that come with the change.
func (s *Simulation) admit(pod *snapshot.Pod) *admission.Refusal {
	if pod.Refusal != nil {
		return pod.Refusal
	}
	for _, v := range pod.Volumes {
		if v.PersistentVolumeClaim == nil {
			continue
		}
		claim := s.Cluster.Claims.Get(pod.Namespace, v.PersistentVolumeClaim.ClaimName)
		if claim == nil || !volume.IsUnstored(claim) || s.createdClaims.Has(claim) {
			continue
		}
		if refusal := s.Quota.CreateClaim(claim); refusal != nil {
			return refusal
		}
		s.createdClaims.Insert(claim)
	}
	return s.Quota.Create(pod.Pod)
}

func (o *Owner) newReplica(group *Group) *Replica {
	r := &Replica{Owner: o, Group: group, Node: snapshot.None, Target: snapshot.None}
	o.Replicas = append(o.Replicas, r)
	return r
}

// Adopt returns a replica for one of the cluster's pods. If it has no node, it is judged
// as it is stored, unless like is not nil.
func (o *Owner) Adopt(pod *corev1.Pod, group *Group, like *Batch) *Replica {
	if r := o.adopted[pod]; r != nil { // a change may name a pod of another
		o.Replicas = append(o.Replicas, r)
		return r
	}
	r := o.newReplica(group)
	o.adopted[pod] = r
	r.Existing = pod
	r.Name = pod.Name
	if pod.Spec.NodeName == "" && !o.start.placed.Has(pod) {
		o.adoptPending(r, like)
		return r
	}
	r.Node = unknownNode
	if node, known := o.Cluster.NodeOf(pod); known {
		r.Node = node
		r.Obstacle = o.obstacleOnNode(r)
		o.noteAffinity(r)
	}
	if group.Peers != nil {
		group.Peers[r.Node]++
	}
	if r.Obstacle == nil {
		group.Available++
	}
	return r
}

type pendingKey struct {
	first *corev1.Pod // of the pods that are alike
	group *Group
}

func (o *Owner) adoptPending(r *Replica, b *Batch) {
	if b == nil {
		key := pendingKey{first: o.start.firstAlike[r.Existing], group: r.Group}
		if o.pending[key] == nil {
			o.pending[key] = o.NewBatch(o.Cluster.Parse(r.Existing), r.Group)
		}
		b = o.pending[key]
	}
	// A pod that seems to have room, yet was refused, may be held by what is not judged.
	if message, refused := object.SchedulerMessage(r.Existing); refused {
		if now := o.start.checkNow(r.Existing); now.hasNode && len(now.unjudged) > 0 {
			r.Batch = b
			r.Obstacle = rule.ObjectOf(r.Existing).Finding("Unschedulable", fmt.Sprintf("the scheduler has refused %s: %s", r.Name, message))
			b.Unjudged = now.unjudged
			return
		}
	}
	o.enqueue(r, b)
}

const reasonNotReady = "NotReady"

// obstacleOnNode returns what keeps a bound replica from being ready, or nil.
func (s *Simulation) obstacleOnNode(r *Replica) *rule.Finding {
	if node := s.start.unreachable[r.Node]; node != nil {
		message := fmt.Sprintf("node %s is unreachable, and has %s", node.Name, cmp.Or(r.Name, "a new pod"))
		return rule.Object{Kind: "Node", Name: node.Name}.Finding("DeadNode", message)
	}
	if obstacle := s.attach(r); obstacle != nil {
		return obstacle
	}
	return failureOf(r)
}

// failureOf returns why a replica's containers fail, or are expected to, or nil.
func failureOf(r *Replica) *rule.Finding {
	pod := r.Existing
	if r.Batch != nil {
		pod = r.Batch.FailsLike
	}
	if pod == nil || object.ContainerFailure(pod) == "" {
		return nil
	}
	return rule.ObjectOf(pod).Finding(reasonNotReady, fmt.Sprintf("%s is not ready: %s", pod.Name, object.ContainerFailure(pod)))
}

// EvictFromUnreachableNodes does to the owner's replicas what the taint eviction
// controller has done, or will do within minutes.
func (o *Owner) EvictFromUnreachableNodes() {
	unreachable := corev1.Taint{Key: corev1.TaintNodeUnreachable, Effect: corev1.TaintEffectNoExecute}
	forEver := func(t corev1.Toleration) bool {
		return t.TolerationSeconds == nil && podspec.Tolerates(&t, &unreachable)
	}
	for _, r := range o.Replicas {
		if r.Deleted || r.Owner != o || o.start.unreachable[r.Node] == nil {
			continue
		}
		stays := snapshot.IsPermanent(r.Existing) || slices.ContainsFunc(r.Existing.Spec.Tolerations, forEver)
		if !stays || r.Existing.DeletionTimestamp != nil {
			o.Evict(r)
			o.Finish(r)
		}
	}
}
