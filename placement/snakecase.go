package placement

import (
	"cmp"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/podspec"
)

// SnakeCase says where pods may run, for resources whose keys are in
// snake_case. Keys inside its fields are Kubernetes' own. Every field is
// optional, and an empty one changes nothing.
//
// +kubebuilder:object:generate=true
type SnakeCase struct {
	// node_selector lists the labels that a node must have to run the pods. It
	// adds to the inherited labels, and wins where both have a key.
	// +optional
	// +mapType=atomic
	NodeSelector map[string]string `json:"node_selector,omitempty"`

	// affinity draws the pods to some nodes, or towards or away from other pods.
	// Inherited rules still hold: a node must satisfy both those and these.
	// +optional
	Affinity *corev1.Affinity `json:"affinity,omitempty"`

	// tolerations let the pods run on nodes with matching taints. They add to
	// the inherited ones, and replace any that differ only in tolerationSeconds.
	// +optional
	// +listType=atomic
	Tolerations []corev1.Toleration `json:"tolerations,omitempty"`

	// topology_spread_constraints spread the pods across zones, nodes or other
	// domains. They replace inherited constraints with the same topologyKey.
	// +optional
	// +listType=atomic
	TopologySpreadConstraints []corev1.TopologySpreadConstraint `json:"topology_spread_constraints,omitempty"`

	// priority_class_name names the PriorityClass of the pods, in place of the
	// inherited one.
	// +optional
	PriorityClassName *string `json:"priority_class_name,omitempty"`

	// scheduler_name names the scheduler that places the pods, in place of the
	// inherited one.
	// +optional
	SchedulerName *string `json:"scheduler_name,omitempty"`

	// runtime_class_name names the RuntimeClass that runs the pods, in place of
	// the inherited one.
	// +optional
	RuntimeClassName *string `json:"runtime_class_name,omitempty"`

	// drop_inherited names fields whose inherited values, such as the operator's
	// defaults, are discarded before the values here apply.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:items:Enum=node_selector;affinity;node_affinity;pod_affinity;pod_anti_affinity;tolerations;topology_spread_constraints;priority_class_name;scheduler_name;runtime_class_name
	DropInherited []string `json:"drop_inherited,omitempty"`
}

// Scheduling returns a copy of s with the names in DropInherited translated to
// camelCase. It shares no memory with s. A nil s gives an empty layer.
func (s *SnakeCase) Scheduling() *Scheduling {
	out := cmp.Or((*Scheduling)(s).DeepCopy(), &Scheduling{})
	for i, name := range out.DropInherited {
		out.DropInherited[i] = podspec.CamelCase(name)
	}
	return out
}

// ApplyTo is [Scheduling.ApplyTo] for the translated layer.
func (s *SnakeCase) ApplyTo(spec *corev1.PodSpec) {
	if s != nil && len(s.DropInherited) > 0 {
		s.Scheduling().ApplyTo(spec)
		return
	}
	(*Scheduling)(s).ApplyTo(spec)
}
