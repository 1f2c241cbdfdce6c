// Package admit decides which waiting groups of pods should be created now, so
// that a batch operator does not flood a cluster with Pending pods.
//
// A group is admitted whole or not at all, when its namespace's quotas allow it
// and each of its pods has a place on a node, or on one that a pool can add.
// [Plan] keeps no state. Call it from one place at a time, with every group that
// is waiting or was admitted and has not finished:
//
//  1. Create each Job held, with [HoldJob], or each Pod, with [HoldPod].
//  2. Describe them with [JobGroup] or [PodGroup], and call [Plan].
//  3. Release those that it admits, with [ReleaseJob] or [ReleasePod].
//
// It is not a scheduler: it binds nothing, and the scheduler may choose other
// nodes than it did. Nor is it a queueing system, with fair shares, borrowing
// or preemption. Kueue is.
package admit

import (
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podplacement/podplacement/placement/fit"
)

// Input is all that [Plan] knows. Plan modifies none of it.
type Input struct {
	// Snapshot must have the pods of all namespaces, unbound ones too: those that
	// wait for a node keep their room. Nil is a cluster with no nodes.
	Snapshot *fit.Snapshot
	// Quotas and LimitRanges are those of the groups' namespaces, as the API
	// server lists them. They count together with any that the snapshot has.
	Quotas      []corev1.ResourceQuota
	LimitRanges []corev1.LimitRange
	// Groups are the waiting groups and the admitted ones, in any order.
	Groups []Group
	// Backfill lets a group pass those ahead of it that have to wait, which
	// keeps nodes busy but can starve a large group. Otherwise order is strict.
	Backfill bool
}

// A Group is pods that start together. Groups are served by highest Priority,
// then earliest Created, then Namespace and Name.
type Group struct {
	Namespace string // empty is "default"
	Name      string
	Priority  int32
	Created   time.Time
	Sets      []PodSet
	// Queue names the queue that the group waits in. Order is strict only within
	// a queue, so a group holds up nobody in another. "" is a name like any other.
	Queue string
	// Admitted says that an earlier Plan admitted the group. Its pods then keep
	// their room and quota from the time before they are created or bound.
	Admitted bool
}

// A PodSet is a number of pods from one template.
type PodSet struct {
	Template *corev1.PodTemplateSpec
	Count    int32
	// Min makes a waiting set elastic: it is admitted with at least Min pods,
	// and as many more as fit. Zero means that it needs all of Count.
	Min int32
	// Selector finds the pods of an admitted set that are in the snapshot, so
	// that they do not count twice. It must match no other set's pods. With nil,
	// none is found and all of Count is kept.
	Selector *metav1.LabelSelector
	// Gated says that the pods exist, behind a scheduling gate. They have their
	// defaults, and quota is already charged for them.
	Gated bool
}

// A Decision says what to do with one group.
type Decision struct {
	State State
	// Reason is one of the Reason constants, fit for a metav1.Condition.
	Reason string
	// Message tells the group's owner the reason. Its wording may
	// change. It is one short line, and safe to print.
	Message string
	// Counts is how many pods of each set to run, if State is Admitted. It is
	// less than Count only for an elastic set.
	Counts []int32
	// Placed is how many of the group's pods had a place on a node, or on one that
	// a pool can add. It is 0 for a group that is queued, invalid, or refused by admission.
	Placed int32
	// NewNodes is how many nodes each pool must add for an admitted group, by the
	// pool's name. A new node that two groups share counts for both.
	NewNodes map[string]int
}

// A State is the outcome of a [Decision].
type State string

const (
	// Admitted means that the group's pods should be created or released.
	Admitted State = "Admitted"
	// Waiting means that the group may have its turn as other pods end or start,
	// or as nodes become ready.
	Waiting State = "Waiting"
	// Never means that no wait will help: the group, the nodes or the namespace's
	// limits have to change. The group blocks nobody, and each Plan judges it anew.
	Never State = "Never"
)

// The reasons of a [Decision], and the states that they go with.
const (
	ReasonFits       = "Fits"       // Admitted: there is room on the nodes
	ReasonScaleUp    = "ScaleUp"    // Admitted: a pool has to grow first
	ReasonReserved   = "Reserved"   // Admitted: by an earlier Plan
	ReasonQueued     = "Queued"     // Waiting: behind another group, in strict order
	ReasonNoRoom     = "NoRoom"     // Waiting or Never: on nodes and pools
	ReasonUnproven   = "Unproven"   // Waiting: it may never fit, and so holds up nobody
	ReasonQuota      = "Quota"      // Waiting or Never: a ResourceQuota
	ReasonLimitRange = "LimitRange" // Never: the API server would refuse a pod
	ReasonAdmission  = "Admission"  // Never: likewise, for its class or its namespace
	ReasonInvalid    = "Invalid"    // Never: the Group itself is at fault
)
