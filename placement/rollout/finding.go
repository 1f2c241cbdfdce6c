package rollout

// A Finding is one thing that blocks a change or a drain, or that its author should know.
type Finding struct {
	Reason Reason
	// Kind, Namespace and Name identify the object that the finding is about, such
	// as a ResourceQuota or a Node. Namespace is empty for a kind that has none.
	Kind, Namespace, Name string
	// Message is a clause for people. Its wording may change, and it is safe to print.
	Message string
}

// A Reason is the kind of a [Finding]. It is a valid reason for a metav1.Condition.
type Reason string

// The reasons of [Result.Blockers].
const (
	// ReasonNoNode means that a pod of the workload finds no node, even by preempting.
	// [Result.Unplaced] says why.
	ReasonNoNode Reason = "NoNode"
	// ReasonQuota means that a ResourceQuota refuses a pod, a claim or a ReplicaSet.
	ReasonQuota Reason = "Quota"
	// ReasonLimitRange means that a LimitRange refuses a pod or a claim.
	ReasonLimitRange Reason = "LimitRange"
	// ReasonNamespace means that a pod conflicts with the node selector or the
	// tolerations that its Namespace prescribes, or that the Namespace is being deleted.
	ReasonNamespace Reason = "Namespace"
	// ReasonClass means that a PriorityClass or RuntimeClass is missing, or conflicts with the pod.
	ReasonClass Reason = "Class"
	// ReasonVolumeInUse means that a PersistentVolume attaches to one node at a
	// time, and that pods which need it at once may be on different nodes.
	ReasonVolumeInUse Reason = "VolumeInUse"
	// ReasonHalted means that the workload's controller leaves its work undone
	// whatever becomes of the pods, as that of a paused Deployment does.
	ReasonHalted Reason = "Halted"
	// ReasonBudget means that a PodDisruptionBudget never allows an eviction, or that
	// another selects the same pod.
	ReasonBudget Reason = "Budget"
	// ReasonJobFails means that a Job may not retry a pod that is evicted or preempted.
	ReasonJobFails Reason = "JobFails"
	// ReasonNoOwner means that a Pod has to go, and that nothing would replace it.
	ReasonNoOwner Reason = "NoOwner"
)

// The reasons that can be of blockers or of warnings.
const (
	// ReasonDeadNode means that a Node is unreachable, and has one of the pods. It is a
	// warning if the controller goes on regardless.
	ReasonDeadNode Reason = "DeadNode"
	// ReasonNotReady means that a Pod is not ready. It is a blocker if the controller waits
	// for it, and a container fails to start or to stay up.
	ReasonNotReady Reason = "NotReady"
	// ReasonUnschedulable means that the scheduler has refused a Pod. It is a blocker if
	// the pod seems to fit, and a rule that bears on it was not judged.
	ReasonUnschedulable Reason = "Unschedulable"
)

// The reasons of [Result.Warnings].
const (
	// ReasonVictimStranded means that a preempted pod has no owner, or that its
	// replacement cannot run. In a drain, that is a blocker of another reason.
	ReasonVictimStranded Reason = "VictimStranded"
	// ReasonPendingPodsFirst means that room which the change frees goes to a Pod
	// that is Pending now.
	ReasonPendingPodsFirst Reason = "PendingPodsFirst"
	// ReasonHeldBack means that the workload's strategy leaves some pods as they are.
	// The message says how it would end if they were replaced too.
	ReasonHeldBack Reason = "HeldBack"
	// ReasonTopologyKey means that no node has a topology key that the workload names.
	ReasonTopologyKey Reason = "TopologyKey"
	// ReasonNoEligibleNode means that a DaemonSet matches no node, and so has no pods.
	ReasonNoEligibleNode Reason = "NoEligibleNode"
	// ReasonSchedulingGate means that the workload's pods wait for a scheduling gate.
	ReasonSchedulingGate Reason = "SchedulingGate"
	// ReasonReplaced means that a new workload has the name of one whose pods are
	// in the snapshot, and that those were taken to be deleted first.
	ReasonReplaced Reason = "Replaced"
	// ReasonEmptyDir means that a drained pod has an emptyDir, so that kubectl drain
	// needs --delete-emptydir-data.
	ReasonEmptyDir Reason = "EmptyDir"
	// ReasonMayReturn means that a drained pod's replacement may run on the drained node.
	ReasonMayReturn Reason = "MayReturn"
	// ReasonUnreadable means that an object, such as a ResourceQuota, bears on the
	// outcome and could not be judged.
	ReasonUnreadable Reason = "Unreadable"
)
