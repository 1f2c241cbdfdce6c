// Package v1 embeds placement in every way that an operator might. The tests
// run controller-gen on a copy of it.
//
// +groupName=placement.example.com
// +kubebuilder:object:generate=true
// +kubebuilder:ac:generate=true
package v1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/podplacement/podplacement/placement"
)

// SchemeGroupVersion is what generated apply configurations refer to.
var SchemeGroupVersion = schema.GroupVersion{Group: "placement.example.com", Version: "v1"}

// +kubebuilder:object:root=true
// +kubebuilder:resource:scope=Namespaced
type Camel struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`
	Spec              CamelSpec `json:"spec"`
}

type CamelSpec struct {
	placement.Scheduling `json:",inline"`

	Named   placement.Scheduling            `json:"named,omitempty"`
	Pointer *placement.Scheduling           `json:"pointer,omitempty"`
	List    []placement.Scheduling          `json:"list,omitempty"`
	Map     map[string]placement.Scheduling `json:"map,omitempty"`
}

// +kubebuilder:object:root=true
// +kubebuilder:resource:scope=Namespaced
type Snake struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`
	Spec              SnakeSpec `json:"spec"`
}

type SnakeSpec struct {
	placement.SnakeCase `json:",inline"`

	Named   placement.SnakeCase            `json:"named,omitempty"`
	Pointer *placement.SnakeCase           `json:"pointer,omitempty"`
	List    []placement.SnakeCase          `json:"list,omitempty"`
	Map     map[string]placement.SnakeCase `json:"map,omitempty"`
}

// Platform has nine components, which is too many for kubectl apply.
//
// +kubebuilder:object:root=true
// +kubebuilder:resource:scope=Namespaced
type Platform struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`
	Spec              PlatformSpec `json:"spec"`
}

type PlatformSpec struct {
	API       Component `json:"api,omitempty"`
	Backup    Component `json:"backup,omitempty"`
	Cache     Component `json:"cache,omitempty"`
	Database  Component `json:"database,omitempty"`
	Gateway   Component `json:"gateway,omitempty"`
	Migration Component `json:"migration,omitempty"`
	Monitor   Component `json:"monitor,omitempty"`
	Web       Component `json:"web,omitempty"`
	Worker    Component `json:"worker,omitempty"`
}

type Component struct {
	// replicas is how many pods to run.
	Replicas int32 `json:"replicas,omitempty"`

	placement.Scheduling `json:",inline"`
}

// Before is a resource without placement.
//
// +kubebuilder:object:root=true
// +kubebuilder:resource:scope=Namespaced
type Before struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`
	Spec              BeforeSpec `json:"spec"`
}

type BeforeSpec struct {
	Image string `json:"image"`
	// +kubebuilder:default=1
	Replicas int32             `json:"replicas,omitempty"`
	Labels   map[string]string `json:"labels,omitempty"`
}

// AfterCamel is Before with Scheduling added.
//
// +kubebuilder:object:root=true
// +kubebuilder:resource:scope=Namespaced
type AfterCamel struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`
	Spec              AfterCamelSpec `json:"spec"`
}

type AfterCamelSpec struct {
	BeforeSpec           `json:",inline"`
	placement.Scheduling `json:",inline"`
}

// AfterSnake is Before with SnakeCase added.
//
// +kubebuilder:object:root=true
// +kubebuilder:resource:scope=Namespaced
type AfterSnake struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`
	Spec              AfterSnakeSpec `json:"spec"`
}

type AfterSnakeSpec struct {
	BeforeSpec          `json:",inline"`
	placement.SnakeCase `json:",inline"`
}
