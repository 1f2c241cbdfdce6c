package v1alpha1

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// A Pool tells the operator of nodes that an autoscaler can add. Builds are
// admitted for them too, since only a Pending pod makes a pool grow.
//
// +kubebuilder:object:root=true
// +kubebuilder:resource:scope=Cluster
type Pool struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec PoolSpec `json:"spec"`
}

// PoolSpec describes the nodes of a pool.
type PoolSpec struct {
	// labels are those of a new node. A node that has them all is in the pool.
	// +kubebuilder:validation:MinProperties=1
	Labels map[string]string `json:"labels"`

	// taints are those of a new node.
	// +listType=atomic
	Taints []corev1.Taint `json:"taints,omitempty"`

	// allocatable is the room on a new node, "pods" included, less what
	// DaemonSets take.
	Allocatable corev1.ResourceList `json:"allocatable"`

	// maxNodes is the most nodes that the pool can have.
	// +kubebuilder:validation:Minimum=0
	MaxNodes int32 `json:"maxNodes"`
}

// PoolList is a list of Pools.
//
// +kubebuilder:object:root=true
type PoolList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []Pool `json:"items"`
}
