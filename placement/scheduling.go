package placement

import corev1 "k8s.io/api/core/v1"

// The comments on the type and its fields become `kubectl explain` text, so
// they speak to cluster users. Methods are promoted into every type that embeds
// Scheduling, so it has only ApplyTo and the deep-copy pair.

// Scheduling says where pods may run. Every field is optional, and an empty one
// changes nothing.
//
// +kubebuilder:object:generate=true
type Scheduling struct {
	// nodeSelector lists the labels that a node must have to run the pods. It
	// adds to the inherited labels, and wins where both have a key.
	// +optional
	// +mapType=atomic
	NodeSelector map[string]string `json:"nodeSelector,omitempty"`

	// affinity draws the pods to some nodes, or towards or away from other pods.
	// Inherited rules still hold: a node must satisfy both those and these.
	// +optional
	Affinity *corev1.Affinity `json:"affinity,omitempty"`

	// tolerations let the pods run on nodes with matching taints. They add to
	// the inherited ones, and replace any that differ only in tolerationSeconds.
	// +optional
	// +listType=atomic
	Tolerations []corev1.Toleration `json:"tolerations,omitempty"`

	// topologySpreadConstraints spread the pods across zones, nodes or other
	// domains. They replace inherited constraints with the same topologyKey.
	// +optional
	// +listType=atomic
	TopologySpreadConstraints []corev1.TopologySpreadConstraint `json:"topologySpreadConstraints,omitempty"`

	// priorityClassName names the PriorityClass of the pods, in place of the
	// inherited one.
	// +optional
	PriorityClassName *string `json:"priorityClassName,omitempty"`

	// schedulerName names the scheduler that places the pods, in place of the
	// inherited one.
	// +optional
	SchedulerName *string `json:"schedulerName,omitempty"`

	// runtimeClassName names the RuntimeClass that runs the pods, in place of
	// the inherited one.
	// +optional
	RuntimeClassName *string `json:"runtimeClassName,omitempty"`

	// dropInherited names fields whose inherited values, such as the operator's
	// defaults, are discarded before the values here apply.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:items:Enum=nodeSelector;affinity;nodeAffinity;podAffinity;podAntiAffinity;tolerations;topologySpreadConstraints;priorityClassName;schedulerName;runtimeClassName
	DropInherited []string `json:"dropInherited,omitempty"`
}

// The fields that [Scheduling.DropInherited] can name.
const (
	FieldNodeSelector              = "nodeSelector"
	FieldAffinity                  = "affinity"
	FieldNodeAffinity              = "nodeAffinity"
	FieldPodAffinity               = "podAffinity"
	FieldPodAntiAffinity           = "podAntiAffinity"
	FieldTolerations               = "tolerations"
	FieldTopologySpreadConstraints = "topologySpreadConstraints"
	FieldPriorityClassName         = "priorityClassName"
	FieldSchedulerName             = "schedulerName"
	FieldRuntimeClassName          = "runtimeClassName"
)

// FieldDropInherited names [Scheduling.DropInherited] itself, in the Paths of a
// validate.Layer. It cannot be dropped.
const FieldDropInherited = "dropInherited"
