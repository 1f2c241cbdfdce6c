package place

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/podplacement/podplacement/internal/manifest"
	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/validate"
)

// Contents are the objects of some manifests.
type Contents struct {
	// Workloads are of Kubernetes' own kinds that run pods, and have the layers applied.
	Workloads []manifest.Object
	Others    []manifest.Object
	// Unjudged names those of the others that seem to run pods.
	Unjudged []string
}

// Read returns the contents of the named manifests. If there are any, they must
// have a workload.
func (p *Placer) Read(files ...string) (Contents, error) {
	var contents Contents
	visit := func(part *manifest.File) error {
		p.placed = 0
		for _, obj := range part.Objects {
			if err := p.add(&contents, obj); err != nil {
				return fmt.Errorf("%s: %w", obj.Where(), err)
			}
		}
		return nil
	}
	for _, name := range files {
		if err := p.reader.Read(name, visit); err != nil {
			return contents, err
		}
	}
	if len(files) == 0 || len(contents.Workloads) > 0 {
		return contents, nil
	}
	return contents, fmt.Errorf("%s: has no workloads%s", listFiles(files), onlyKinds(contents.Others))
}

// onlyKinds returns text such as ", only DEPLOYMENT, Service". What may be a misspelt
// workload comes first, as a long list is cut short.
func onlyKinds(objects []manifest.Object) string {
	var misspelt, others []string
	for _, obj := range objects {
		if object.Resembles(obj.GetKind()) {
			misspelt = append(misspelt, obj.GetKind()+" of "+obj.GetAPIVersion())
		} else {
			others = append(others, obj.GetKind())
		}
	}
	if len(objects) == 0 {
		return ""
	}
	slices.Sort(misspelt)
	slices.Sort(others)
	return ", only " + printable.List(slices.Compact(append(misspelt, others...)))
}

func (p *Placer) add(contents *Contents, obj manifest.Object) error {
	kind, err := object.KindOf(obj.Unstructured)
	if err != nil {
		contents.Others = append(contents.Others, obj)
		if object.Resembles(obj.GetKind()) || hasContainers(obj.Object) {
			contents.Unjudged = append(contents.Unjudged, obj.String())
			p.warn("%s: not judged: %v", obj.Where(), err)
		}
		return nil
	}
	delete(obj.Object, "status") // which a later Kubernetes writes more of
	text, err := json.Marshal(obj.Object)
	if err != nil {
		return err
	}
	if _, err := (manifest.Decoder{Empty: kind.New()}).Decode(text); err != nil {
		return err
	}
	if obj.GetName() == "" && obj.GetGenerateName() == "" {
		return errors.New("metadata.name: required")
	}
	for _, unknown := range object.UnknownFields(obj.Unstructured) {
		p.warn("%s: %s", obj.Where(), printable.String(unknown.Error()))
	}
	contents.Workloads = append(contents.Workloads, obj)
	return p.placeValid(obj.Where(), obj.Unstructured)
}

// hasContainers reports whether an object of some other kind may run pods. A
// warning needs less proof than object.Find does for an edit.
func hasContainers(value any) bool {
	switch v := value.(type) {
	case map[string]any:
		_, found := v["containers"].([]any)
		return found || slices.ContainsFunc(slices.Collect(maps.Values(v)), hasContainers)
	case []any:
		return slices.ContainsFunc(v, hasContainers)
	default:
		return false
	}
}

// Place applies the layers to a workload of one of Kubernetes' own kinds, whose own
// placement must be valid. Warnings call it by a name.
func (p *Placer) Place(name string, obj *unstructured.Unstructured) error {
	p.placed = 0
	return p.placeValid(name, obj)
}

func (p *Placer) placeValid(name string, obj *unstructured.Unstructured) error {
	specs, err := podSpecs(name, obj)
	for _, spec := range specs {
		// Whether it fits means nothing if the API server would refuse the pod.
		if errs := validate.Scheduling(spec.own, field.NewPath("pod spec")); len(errs) > 0 {
			return errs[0]
		}
		if _, err := p.apply(obj, spec); err != nil {
			return err
		}
	}
	return err
}
