package crd_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/podplacement/podplacement/validate/crd"
)

type Common struct {
	Enabled *bool `json:"enabled,omitempty"`
}

// later has the kinds of field that placement lacks today.
type later struct {
	Common `json:",inline"`

	Counts map[string][]int32 `json:"counts,omitzero"`

	Hidden   string              `json:"-"`
	Amounts  []resource.Quantity `json:"amounts,omitempty"`
	Percent  *intstr.IntOrString `json:"percent,omitempty"`
	Bytes    []byte              `json:"bytes,omitempty"`
	Children []later             `json:"children,omitempty"`
}

func TestLaterTypesAreDescribedOrLeftOut(t *testing.T) {
	want := decode(t, `{type: object, properties: {
		enabled: {type: boolean},
		counts: {type: object, additionalProperties: {type: array, items: {type: integer, format: int32}}}}}`)
	if diff := cmp.Diff(want, crd.SchemaOf[later]()); diff != "" {
		t.Errorf("schema (-want +got):\n%s", diff)
	}
}

func TestLaterTypesMayRequireAnyField(t *testing.T) {
	const list = `{type: array, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [enabled], items: {type: object, required: [enabled], properties: `
	for properties, want := range map[string]int{`{enabled: {type: boolean}}`: 0, `{other: {type: boolean}}`: 1} {
		if got := crd.CountFaults[[]Common](decode(t, list+properties+"}}")); got != want {
			t.Errorf("%s: got %d faults, want %d", properties, got, want)
		}
	}
}
