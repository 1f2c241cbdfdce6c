package workload

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/api/validation"
	"k8s.io/apimachinery/pkg/labels"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/placement"
)

// A record is what Sync remembers of one pod spec. Users store it.
type record struct {
	Applied json.RawMessage `json:"applied,omitempty"` // a Scheduling
	Others  json.RawMessage `json:"others,omitempty"`
}

// others are the rules of other writers that the pod spec alone cannot tell from
// ours: entries that have the key of one of ours, and required node terms.
type others struct {
	placement.Scheduling `json:",inline"`

	// Alternatives are allowed besides our terms. The required terms above narrow ours.
	Alternatives []term `json:"alternatives,omitempty"`
	// Complete says that the pod spec has even the terms that others make redundant, so
	// that one which is missing was deleted. It is set only if there are such terms.
	Complete bool `json:"complete,omitempty"`
}

// update records the placement that text encodes. It keeps the fields that a later
// release recorded, as that release will still take them as its own.
func (r *record) update(text []byte, theirs *others) {
	if later := decode[map[string]json.RawMessage](r.Applied); later != nil {
		known := append(podspec.Droppable(), podspec.DropInherited)
		maps.DeleteFunc(*later, func(key string, _ json.RawMessage) bool { return slices.Contains(known, key) })
		if len(*later) > 0 {
			maps.Copy(*later, *decode[map[string]json.RawMessage](text))
			text = encode(later)
		}
	}
	r.Applied, r.Others = text, encode(theirs)
	if string(r.Others) == "{}" {
		r.Others = nil
	}
}

// readRecords returns the records by the ID of their pod spec.
func (e *edit) readRecords() map[string]record {
	if !e.byPath {
		return map[string]record{"": {[]byte(e.owner.Annotations[object.AppliedAnnotation]), []byte(e.owner.Annotations[object.OthersAnnotation])}}
	}
	if records := decode[map[string]record]([]byte(e.owner.Annotations[object.AppliedAtAnnotation])); records != nil {
		return *records
	}
	return map[string]record{}
}

// dropRecordsOfRemoved keeps a new list item from getting the record of an earlier one.
func (e *edit) dropRecordsOfRemoved(records map[string]record) (dropped bool) {
	if len(records) == len(e.workloads) {
		return false
	}
	before, opened := len(records), setOf(e.workloads, func(w **workload) string { return (*w).id })
	maps.DeleteFunc(records, func(id string, _ record) bool { return !opened.Has(id) && !object.Exists(e.content, id) })
	return len(records) < before
}

func (e *edit) writeRecords(records map[string]record) error {
	var written labels.Set
	if e.byPath {
		written = labels.Set{object.AppliedAtAnnotation: string(encode(records))}
	} else {
		written = labels.Set{object.AppliedAnnotation: string(records[""].Applied), object.OthersAnnotation: string(records[""].Others)}
	}
	e.annotations = labels.Merge(e.owner.Annotations, written)
	if e.annotations[object.OthersAnnotation] == "" {
		delete(e.annotations, object.OthersAnnotation)
	}
	if err := validation.ValidateAnnotationsSize(e.annotations); err != nil {
		return fmt.Errorf("metadata.annotations: no room to record the placement: %w", err)
	}
	return nil
}

// decode returns nil if the text is missing or damaged. It passes over keys that
// this build does not know.
func decode[T any](text []byte) (value *T) {
	if len(text) == 0 || utiljson.Unmarshal(text, &value) != nil {
		return nil
	}
	return value
}

// encode is for placements and records, which JSON can always hold.
func encode[T any](value T) []byte {
	text, _ := json.Marshal(value)
	return text
}
