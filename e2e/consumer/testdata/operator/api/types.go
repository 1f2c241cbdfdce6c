// Package api is the custom resource of a new user's operator.
//
// +kubebuilder:object:generate=true
// +groupName=example.com
// +versionName=v1
package api

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podplacement/podplacement/placement"
)

// +kubebuilder:object:root=true
type Migration struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`
	Spec              MigrationSpec `json:"spec"`
}

type MigrationSpec struct {
	Image                string `json:"image"`
	placement.Scheduling `json:",inline"`
}
