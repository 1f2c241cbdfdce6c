package workload

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/api/validation"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/placement"
)

// Users store these annotations, so their keys and formats never change.
const (
	prefix = object.AnnotationPrefix

	appliedKey = prefix + "applied" // a Scheduling, as JSON
	othersKey  = prefix + "others"  // an others, as JSON
	historyKey = prefix + "history" // a history, as text
	// appliedAtKey takes the place of those three for pod specs that are named by their
	// paths. It holds, as JSON, a storedRecord for the ID of each one's Location.
	appliedAtKey = prefix + "applied-at"
)

// maxHistoryBytes leaves half of the room in an object's annotations to the others.
const maxHistoryBytes = validation.TotalAnnotationSizeLimitB / 2

// ErrRecordDropped is wrapped by the error for an object whose annotations were
// replaced, as by obj.Annotations = mine, so that the record of [Sync] is missing.
var ErrRecordDropped = errors.New("the record of workload.Sync was dropped: add to an object's annotations, and do not replace them")

// A record is what Sync remembers of one pod spec. It stays text until it is needed.
type record struct{ applied, others, history string }

// A storedRecord is a record within the annotation applied-at.
type storedRecord struct {
	Applied json.RawMessage `json:"applied,omitempty"`
	Others  json.RawMessage `json:"others,omitempty"`
	History string          `json:"history,omitempty"`
}

// An ownership says which rules of a pod spec are ours.
type ownership struct {
	Applied *placement.Scheduling `json:"applied"`
	Others  others                `json:"others"`
	// Adopted says that the pod spec had no record, so that Applied was inferred.
	Adopted bool `json:"adopted,omitempty"`
}

// others are the rules of other writers that the pod spec alone cannot tell from
// ours: entries that have the key of one of ours, and required node terms.
type others struct {
	placement.Scheduling `json:",inline"`

	// Alternatives are allowed besides our terms. The required terms above narrow ours.
	Alternatives []term `json:"alternatives,omitempty"`
}

func (r record) decodeOthers() others { return ptr.Deref(decode[others](r.others), others{}) }

// update keeps the fields that a later release recorded as applied, since that
// release will still take them as its own.
func (r *record) update(owned ownership) {
	text := encode(owned.Applied)
	if later := decode[map[string]json.RawMessage](r.applied); later != nil {
		for _, known := range podspec.Droppable() {
			delete(*later, known)
		}
		if len(*later) > 0 {
			maps.Copy(*later, *decode[map[string]json.RawMessage](text))
			text = encode(later)
		}
	}
	r.applied = text
	r.others = encode(owned.Others)
	if r.others == "{}" {
		r.others = ""
	}
}

// readRecords gives each workload its record. It reports whether the records
// have to be written even if no pod spec changes.
func (e *edit) readRecords() (outdated bool, err error) {
	for _, key := range e.recordKeys() {
		if _, present := e.owner.Annotations[key]; !present && isCreated(e.owner) && e.isStored(key) {
			return false, errDropped(key)
		}
	}
	annotations := e.owner.Annotations
	if !e.byPath {
		e.workloads[0].record = record{applied: annotations[appliedKey], others: annotations[othersKey], history: annotations[historyKey]}
		return false, nil
	}
	e.records = map[string]storedRecord{}
	if stored := decode[map[string]storedRecord](annotations[appliedAtKey]); stored != nil {
		e.records = *stored
	}
	outdated = e.followRenames()
	for _, w := range e.workloads {
		w.record = e.records[w.id].record()
	}
	return outdated, nil
}

func (s storedRecord) record() record {
	return record{applied: string(s.Applied), others: string(s.Others), history: s.History}
}

// recordKeys returns the annotations that can hold records. The first is always written.
func (e *edit) recordKeys() []string {
	if e.byPath {
		return []string{appliedAtKey}
	}
	return []string{appliedKey, othersKey, historyKey}
}

func errDropped(key string) error {
	return fmt.Errorf("metadata.annotations[%s]: %w", key, ErrRecordDropped)
}

// isStored reports whether the object had the annotation when it was read. The
// managedFields show that, whatever the caller has done to the annotations since.
func (e *edit) isStored(key string) bool {
	for _, entry := range e.owner.ManagedFields {
		if entry.FieldsV1 != nil {
			fieldSet, _ := entry.FieldsV1.MarshalJSON()
			if bytes.Contains(fieldSet, []byte(key+`"`)) {
				return true
			}
		}
	}
	managedFields, _, _ := unstructured.NestedFieldNoCopy(e.content, "metadata", "managedFields")
	entries, _ := managedFields.([]any)
	return slices.ContainsFunc(entries, func(entry any) bool {
		content, _ := entry.(map[string]any)
		_, found, _ := unstructured.NestedFieldNoCopy(content, "fieldsV1", "f:metadata", "f:annotations", "f:"+key)
		return found
	})
}

// writeRecords prepares the annotations. Where room is short, the oldest revisions
// of the history are left out first, and then the rules of others.
func (e *edit) writeRecords() error {
	e.annotations = labels.Merge(e.owner.Annotations, nil)
	for _, w := range e.workloads {
		if e.byPath {
			e.records[w.id] = storedRecord{
				Applied: []byte(w.record.applied),
				Others:  []byte(w.record.others),
				History: w.record.history,
			}
		} else {
			e.annotations[appliedKey] = w.record.applied
			e.annotate(othersKey, w.record.others)
		}
	}
	for room := maxHistoryBytes; room > 0; room /= 2 {
		if e.byPath {
			for id, r := range e.records {
				r.History = newestRevisions(r.History, room/len(e.records))
				e.records[id] = r
			}
			e.annotations[appliedAtKey] = encode(e.records)
		} else {
			e.annotate(historyKey, newestRevisions(e.workloads[0].record.history, room))
		}
		if validation.ValidateAnnotationsSize(e.annotations) == nil {
			return nil
		}
	}
	e.annotate(othersKey, "")
	if err := validation.ValidateAnnotationsSize(e.annotations); err != nil {
		return fmt.Errorf("metadata.annotations: no room to record the placement: %w", err)
	}
	return nil
}

// annotate leaves out an empty annotation, unless it is stored: another call before
// the object is written would then take it for dropped.
func (e *edit) annotate(key, value string) {
	e.annotations[key] = value
	if value == "" && !e.isStored(key) {
		delete(e.annotations, key)
	}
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
func encode[T any](value T) string {
	text, _ := json.Marshal(value)
	return string(text)
}
