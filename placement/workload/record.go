package workload

import (
	"encoding/json"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/api/validation"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/placement"
)

// record returns the placement on record, or nil if there is none. If that is not
// desired, it also returns a new map of annotations that records desired.
func (w *workload) record(desired *placement.Scheduling) (applied *placement.Scheduling, annotations map[string]string, err error) {
	text, err := json.Marshal(desired)
	if err != nil {
		return nil, nil, err
	}
	if w.Owner.Annotations[object.AppliedAnnotation] == string(text) { // far cheaper than decoding
		return desired, nil, nil
	}
	applied = w.readRecord()
	if applied != nil && placement.Equal(applied, desired) {
		return applied, nil, nil
	}
	annotations = labels.Merge(w.Owner.Annotations, labels.Set{object.AppliedAnnotation: string(text)})
	if err := validation.ValidateAnnotationsSize(annotations); err != nil {
		return nil, nil, fmt.Errorf("metadata.annotations: no room to record the placement: %w", err)
	}
	return applied, annotations, nil
}

// readRecord returns nil if the record is missing or damaged.
func (w *workload) readRecord() *placement.Scheduling {
	text := w.Owner.Annotations[object.AppliedAnnotation]
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	var applied *placement.Scheduling
	if decoder.Decode(&applied) != nil || strings.TrimSpace(text[decoder.InputOffset():]) != "" {
		return nil
	}
	return applied
}
