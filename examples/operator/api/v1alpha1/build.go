package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// A Build runs one command, once there is room for it.
//
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:validation:XValidation:rule="size(self.metadata.name) <= 57",message="the name must have at most 57 characters, to fit in the name of a Job"
// +kubebuilder:printcolumn:name=Admission,type=string,JSONPath=`.status.conditions[?(@.type=="Admitted")].reason`
// +kubebuilder:printcolumn:name=Pod,type=string,JSONPath=`.status.conditions[?(@.type=="PodStarted")].reason`
// +kubebuilder:printcolumn:name=Succeeded,type=string,JSONPath=`.status.conditions[?(@.type=="Succeeded")].status`
type Build struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="a build cannot be changed"
	Spec   BuildSpec   `json:"spec"`
	Status BuildStatus `json:"status,omitempty"`
}

// BuildSpec says what to run.
type BuildSpec struct {
	// executor names the Executor that says where and in what the build runs.
	// +kubebuilder:validation:MinLength=1
	Executor string `json:"executor"`

	// command takes the place of the image's entry point.
	// +listType=atomic
	Command []string `json:"command,omitempty"`

	// priority orders the waiting builds, highest first. Ties go to the oldest.
	Priority int32 `json:"priority,omitempty"`
}

// The conditions of a Build.
const (
	BuildAdmitted   = "Admitted"   // while False, the build has no pod, and the message says why
	BuildPodStarted = "PodStarted" // while Unknown, the message says what the pod waits for
	BuildSucceeded  = "Succeeded"  // absent until the build has finished
)

// BuildStatus is what the operator last saw.
type BuildStatus struct {
	// conditions are Admitted, PodStarted and Succeeded.
	// +listType=map
	// +listMapKey=type
	Conditions []metav1.Condition `json:"conditions,omitempty"`
}

// BuildList is a list of Builds.
//
// +kubebuilder:object:root=true
type BuildList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []Build `json:"items"`
}
