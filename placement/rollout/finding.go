package rollout

// A Finding is one thing that blocks a change, or that its author should know.
type Finding struct {
	Reason Reason
	// Kind, Namespace and Name identify the object that the finding is about, such
	// as a ResourceQuota or a Node. Namespace is empty for a kind that has none.
	Kind, Namespace, Name string
	// Message is a clause for people that names the object. Its wording may change,
	// and it is safe to print.
	Message string
}

// A Reason is the kind of a [Finding]. It is a valid reason for a metav1.Condition.
type Reason string

// The reasons of [Result.Blockers].
const (
	// ReasonNoNode means that a pod of the workload finds no node.
	// [Result.Unplaced] says why.
	ReasonNoNode Reason = "NoNode"
	// ReasonQuota means that a ResourceQuota refuses a pod or its claim.
	ReasonQuota Reason = "Quota"
	// ReasonLimitRange means that a LimitRange refuses a pod.
	ReasonLimitRange Reason = "LimitRange"
	// ReasonNamespace means that a pod conflicts with the node selector or the
	// tolerations that its Namespace prescribes.
	ReasonNamespace Reason = "Namespace"
	// ReasonClass means that a PriorityClass, RuntimeClass or StorageClass is
	// missing, or conflicts with the pod.
	ReasonClass Reason = "Class"
	// ReasonMissingClaim means that a pod names a PersistentVolumeClaim that does not exist.
	ReasonMissingClaim Reason = "MissingClaim"
	// ReasonVolumeInUse means that a PersistentVolume attaches to one node at a
	// time, and that pods which need it at once may be on different nodes.
	ReasonVolumeInUse Reason = "VolumeInUse"
	// ReasonDeadNode means that the controller waits for a pod on a Node that is not ready.
	ReasonDeadNode Reason = "DeadNode"
	// ReasonHalted means that the workload's controller leaves its work undone
	// whatever becomes of the pods, as that of a paused Deployment does.
	ReasonHalted Reason = "Halted"
	// ReasonUnschedulable means that the scheduler has refused a Pod of the workload.
	// It is a blocker if the pod seems to fit and a rule that bears on it was not
	// judged. Otherwise it is a warning.
	ReasonUnschedulable Reason = "Unschedulable"
)

// The reasons of [Result.Warnings].
const (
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
	// ReasonUnreadable means that an object, such as a ResourceQuota, bears on the
	// outcome and could not be read.
	ReasonUnreadable Reason = "Unreadable"
)
