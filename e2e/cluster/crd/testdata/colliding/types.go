// Package v1 embeds placement beside a field with one of its keys.
//
// +groupName=colliding.example.com
package v1

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podplacement/podplacement/placement"
)

// +kubebuilder:object:root=true
type Cache struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`
	Spec              CacheSpec `json:"spec"`
}

type CacheSpec struct {
	Tolerations          []corev1.Toleration `json:"tolerations,omitempty"`
	placement.Scheduling `json:",inline"`
}
