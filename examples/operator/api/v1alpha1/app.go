package v1alpha1

import (
	batchv1 "k8s.io/api/batch/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/placement/budget"
)

// An App is a server, its workers and the Jobs that set it up.
//
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:validation:XValidation:rule="size(self.metadata.name) <= 48",message="the name must have at most 48 characters, to fit in the names of Jobs"
// +kubebuilder:printcolumn:name=Valid,type=string,JSONPath=`.status.conditions[?(@.type=="Valid")].status`
// +kubebuilder:printcolumn:name=Server,type=string,JSONPath=`.status.conditions[?(@.type=="ServerUpdated")].reason`
// +kubebuilder:printcolumn:name=Workers,type=string,JSONPath=`.status.conditions[?(@.type=="WorkersPlaced")].message`
type App struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec   AppSpec   `json:"spec,omitempty"`
	Status AppStatus `json:"status,omitempty"`
}

// AppSpec has the placement of all the App's pods, to which each component adds.
type AppSpec struct {
	placement.Scheduling `json:",inline"`

	// server is run as a Deployment.
	Server ServerSpec `json:"server,omitempty"`
	// workers are pods that the operator manages itself.
	Workers WorkersSpec `json:"workers,omitempty"`
	// migration places the migration Job, and the checksum Job that follows it.
	Migration JobSpec `json:"migration,omitempty"`
	// adminPassword places the Job that sets the administrator's password.
	AdminPassword JobSpec `json:"adminPassword,omitempty"`
	// signing places the Job that sets up signing.
	Signing JobSpec `json:"signing,omitempty"`
}

// ServerSpec describes the server.
type ServerSpec struct {
	placement.Scheduling `json:",inline"`

	// replicas is the number of pods. It is 1 when unset.
	// +kubebuilder:validation:Minimum=0
	Replicas *int32 `json:"replicas,omitempty"`

	// claimName is a PersistentVolumeClaim that every pod of the server mounts at /data.
	ClaimName string `json:"claimName,omitempty"`
}

// WorkersSpec describes the workers.
type WorkersSpec struct {
	placement.Scheduling `json:",inline"`

	// replicas is the number of pods.
	// +kubebuilder:validation:Minimum=0
	// +kubebuilder:validation:Maximum=1000
	Replicas int32 `json:"replicas,omitempty"`

	// budgets limit how many workers are moved at once, and when. With none,
	// 10% are. The reason for every move is "Placement".
	Budgets budget.Budgets `json:"budgets,omitempty"`
}

// JobSpec describes a Job that runs once.
type JobSpec struct {
	placement.Scheduling `json:",inline"`
}

// The conditions of an App.
const (
	AppValid         = "Valid"         // while False, the operator changes nothing; while True, it lists warnings
	AppServerUpdated = "ServerUpdated" // the Deployment has the spec asked for; False while a change is held
	AppWorkersPlaced = "WorkersPlaced" // every worker is ready, with the placement asked for
)

// AllowStranding is an annotation of an App. While it is "true", the operator makes
// a change that it would hold, such as one that strands a running pod.
const AllowStranding = "demo.example.com/allow-stranding"

// AppStatus is what the operator last saw.
type AppStatus struct {
	// conditions are Valid, ServerUpdated and WorkersPlaced.
	// +listType=map
	// +listMapKey=type
	Conditions []metav1.Condition `json:"conditions,omitempty"`

	// finishedJobs says how each Job ended, so that a deleted one is not rerun.
	FinishedJobs map[string]batchv1.JobConditionType `json:"finishedJobs,omitempty"`
}

// AppList is a list of Apps.
//
// +kubebuilder:object:root=true
type AppList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []App `json:"items"`
}
