package workload

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/api/validation"
	"k8s.io/apimachinery/pkg/labels"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/placement"
)

// A record is what Sync remembers of one pod spec: a Scheduling and others, in JSON.
type record struct{ applied, others string }

// A storedRecord is the record of a pod spec that was named by its path. Users store it.
type storedRecord struct {
	Applied json.RawMessage `json:"applied,omitempty"`
	Others  json.RawMessage `json:"others,omitempty"`
}

// others are the rules of other writers that the pod spec alone cannot tell from
// ours: entries that have the key of one of ours, and required node terms.
type others struct {
	placement.Scheduling `json:",inline"`

	// Alternatives are allowed besides our terms. The required terms above narrow ours.
	Alternatives []term `json:"alternatives,omitempty"`
}

// update records the placement that text encodes. It keeps the fields that a later
// release recorded, as that release will still take them as its own.
func (r *record) update(text []byte, theirs *others) {
	if later := decode[map[string]json.RawMessage](r.applied); later != nil {
		known := append(podspec.Droppable(), podspec.DropInherited)
		maps.DeleteFunc(*later, func(key string, _ json.RawMessage) bool { return slices.Contains(known, key) })
		if len(*later) > 0 {
			maps.Copy(*later, *decode[map[string]json.RawMessage](string(text)))
			text = encode(later)
		}
	}
	r.applied, r.others = string(text), string(encode(theirs))
	if r.others == "{}" {
		r.others = ""
	}
}

// readRecords gives each workload its record. It returns those of other pod specs that
// the object still has, and whether there were more: a new list item must not get the
// record of one that was removed.
func (e *edit) readRecords() (rest map[string]storedRecord, dropped bool) {
	if !e.byPath {
		e.workloads[0].record = record{e.owner.Annotations[object.AppliedAnnotation], e.owner.Annotations[object.OthersAnnotation]}
		return nil, false
	}
	rest = map[string]storedRecord{}
	maps.Copy(rest, ptr.Deref(decode[map[string]storedRecord](e.owner.Annotations[object.AppliedAtAnnotation]), nil))
	for _, w := range e.workloads {
		w.record = record{string(rest[w.id].Applied), string(rest[w.id].Others)}
		delete(rest, w.id)
	}
	before := len(rest)
	maps.DeleteFunc(rest, func(id string, _ storedRecord) bool { return !object.Exists(e.content, id) })
	return rest, len(rest) < before
}

func (e *edit) writeRecords(rest map[string]storedRecord) error {
	e.annotations = labels.Merge(e.owner.Annotations, nil)
	if e.byPath {
		for _, w := range e.workloads {
			rest[w.id] = storedRecord{[]byte(w.record.applied), []byte(w.record.others)}
		}
		e.annotations[object.AppliedAtAnnotation] = string(encode(rest))
	} else {
		r := e.workloads[0].record
		e.annotations[object.AppliedAnnotation], e.annotations[object.OthersAnnotation] = r.applied, r.others
		// Where there is no room for both, the first is enough, as it was for the first release.
		if r.others == "" || validation.ValidateAnnotationsSize(e.annotations) != nil {
			delete(e.annotations, object.OthersAnnotation)
		}
	}
	if err := validation.ValidateAnnotationsSize(e.annotations); err != nil {
		return fmt.Errorf("metadata.annotations: no room to record the placement: %w", err)
	}
	return nil
}

// decode returns nil if the text is missing or damaged. It passes over keys that
// this build does not know.
func decode[T any](text string) (value *T) {
	if text == "" || utiljson.Unmarshal([]byte(text), &value) != nil {
		return nil
	}
	return value
}

// encode is for placements and records, which JSON can always hold.
func encode[T any](value T) []byte {
	text, _ := json.Marshal(value)
	return text
}
