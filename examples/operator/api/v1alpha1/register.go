// Package v1alpha1 has the example operator's resources.
//
// +kubebuilder:object:generate=true
// +groupName=demo.example.com
package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// GroupVersion is the group and version of these resources.
var GroupVersion = schema.GroupVersion{Group: "demo.example.com", Version: "v1alpha1"}

// AddToScheme registers these resources.
func AddToScheme(s *runtime.Scheme) error {
	s.AddKnownTypes(GroupVersion, &App{}, &AppList{}, &Build{}, &BuildList{}, &Executor{}, &ExecutorList{}, &Pool{}, &PoolList{})
	metav1.AddToGroupVersion(s, GroupVersion)
	return nil
}
