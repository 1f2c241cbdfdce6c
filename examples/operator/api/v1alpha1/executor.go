package v1alpha1

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podplacement/podplacement/placement"
)

// An Executor is a profile that Builds pick by name. An administrator writes
// it, so those who submit builds need not know the cluster's nodes.
//
// +kubebuilder:object:root=true
// +kubebuilder:resource:scope=Cluster
type Executor struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec ExecutorSpec `json:"spec"`
}

// ExecutorSpec describes the pod of a build.
type ExecutorSpec struct {
	placement.Scheduling `json:",inline"`

	// image is the container image in which builds run.
	// +kubebuilder:validation:MinLength=1
	Image string `json:"image"`

	// requests is the room that one build takes on a node.
	Requests corev1.ResourceList `json:"requests,omitempty"`
}

// ExecutorList is a list of Executors.
//
// +kubebuilder:object:root=true
type ExecutorList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []Executor `json:"items"`
}
