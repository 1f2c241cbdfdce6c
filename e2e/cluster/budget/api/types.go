// Package api embeds budgets in the places where a CRD's cost limits bite.
//
// +groupName=test.example.com
// +versionName=v1
package api

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podplacement/podplacement/placement/budget"
)

//go:generate controller-gen crd:maxDescLen=0 paths=. output:crd:dir=../testdata

// A Fleet has budgets at the top, and within unbounded lists and maps.
type Fleet struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec FleetSpec `json:"spec"`
}

// FleetSpec is the spec of a Fleet.
type FleetSpec struct {
	Budgets budget.Budgets               `json:"budgets,omitempty"`
	List    []Group                      `json:"list,omitempty"`
	Map     map[string]Group             `json:"map,omitempty"`
	Deep    []map[string][]budget.Budget `json:"deep,omitempty"`
}

// A Group has budgets in a field, and one inline.
type Group struct {
	budget.Budget `json:",inline"`

	Budgets budget.Budgets `json:"budgets,omitempty"`
}
