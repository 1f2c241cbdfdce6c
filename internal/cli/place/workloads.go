package place

import (
	"errors"
	"io"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/podplacement/podplacement/internal/cli/layers"
	"github.com/podplacement/podplacement/internal/manifest"
	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/placement/workload"
	"github.com/podplacement/podplacement/validate"
)

// A Workload is an object of one of Kubernetes' kinds that run pods.
type Workload struct {
	manifest.Object
	Pod *corev1.Pod // the next that it would create
}

// Contents are what a manifest has that bears on scheduling.
type Contents struct {
	Workloads []Workload
	// Unjudged names the objects of other kinds that seem to run pods.
	Unjudged []string
	// Claims names the PersistentVolumeClaims.
	Claims []string
}

// Read adds the contents of the named file, with the layers applied.
func (p *Placer) Read(into *Contents, name string, stdin io.Reader) error {
	visit := func(obj manifest.Object) error {
		w, err := p.Workload(obj.In(name), obj)
		switch {
		case err == nil:
			into.Workloads = append(into.Workloads, w)
			delete(obj.Object, "status") // which a later Kubernetes writes more of
			for _, unknown := range object.UnknownFields(obj.Unstructured) {
				p.warn("%s: %s", obj.In(name), printable.String(unknown.Error()))
			}
		case !errors.Is(err, workload.ErrUnsupportedKind):
			return obj.Wrap(err)
		case object.Resembles(obj.GetKind()) || hasContainers(obj.Object):
			into.Unjudged = append(into.Unjudged, obj.String())
			p.warn("%s: not judged: %v", obj.In(name), err)
		case obj.GetKind() == "PersistentVolumeClaim":
			into.Claims = append(into.Claims, obj.GetName())
		}
		return nil
	}
	return manifest.Use(name, stdin, func(r io.Reader) error { return manifest.Walk(r, manifest.Usual, visit) })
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

// Workload applies the layers to obj, which must be valid. Warnings call it by a name.
func (p *Placer) Workload(name string, obj manifest.Object) (Workload, error) {
	w := Workload{Object: obj}
	if err := manifest.CheckExponents(obj.Object); err != nil {
		return w, err
	}
	if _, err := workload.Pod(obj.Unstructured); err != nil {
		return w, err
	}
	specs, err := p.podSpecs(obj)
	if err != nil {
		return w, err
	}
	// Whether it fits means nothing if the API server would refuse the pod.
	own := validate.Layer{Path: field.NewPath("pod spec"), Scheduling: specs[0].own}
	if errs := validate.Scheduling(own.Scheduling, own.Path); len(errs) > 0 {
		return w, errs[0]
	}
	stack := p.selecting(name, specs[0].selector)
	if _, err := layers.Over(own, stack); err != nil {
		return w, err
	}
	if err := workload.Apply(obj.Unstructured, layers.Merge(stack), workload.FillSelectors()); err != nil {
		return w, err
	}
	w.Pod, err = workload.Pod(obj.Unstructured)
	return w, err
}
