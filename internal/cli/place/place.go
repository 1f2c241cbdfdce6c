// Package place applies the layers of a command to the objects of its manifests.
package place

import (
	"errors"
	"fmt"
	"io"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/manifest"
	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/placement/workload"
	"github.com/podplacement/podplacement/validate"
)

// maxPlaced bounds the placement of all the pod specs of a document, in bytes of
// protobuf. A large layer on many pod specs would otherwise take any amount of memory.
const maxPlaced = 2 << 20

// A Placer applies valid layers.
type Placer struct {
	// Explain, if set, is told where each rule of each pod spec comes from.
	Explain io.Writer

	layers   []validate.Layer
	reader   manifest.Reader
	warnings io.Writer
	warned   sets.Set[string]
	placed   int // towards maxPlaced
}

// warn prints a warning, unless it has done so before.
func (p *Placer) warn(format string, args ...any) {
	warning := spell(fmt.Sprintf(format, args...))
	if !p.warned.Has(warning) {
		p.warned.Insert(warning)
		fmt.Fprintln(p.warnings, "warning:", warning)
	}
}

// A podSpec is one of an object's.
type podSpec struct {
	name     string // for messages
	own      *placement.Scheduling
	selector *metav1.LabelSelector // of its pods; it may be nil or empty
	at       workload.Option       // empty in one of Kubernetes' own kinds
}

// podSpecs returns those of an object of any kind, which messages call by a name.
func podSpecs(name string, obj *unstructured.Unstructured) (specs []podSpec, err error) {
	typed, _, err := object.DecodePlacement(obj)
	if err == nil {
		t, err := object.TemplateOf(typed)
		return []podSpec{{name: name, own: placement.From(t.Spec), selector: object.OwnSelector(typed, t)}}, err
	}
	if !errors.Is(err, workload.ErrUnsupportedKind) {
		return nil, err
	}
	for _, location := range object.Find(obj.Object) {
		t, err := location.Template()
		if err != nil {
			return nil, err
		}
		specs = append(specs, podSpec{
			name:     name + ": " + printable.String(location.Path.String()),
			own:      placement.From(t.Spec),
			selector: object.OwnSelector(nil, t),
			at:       workload.At(location.Steps...),
		})
	}
	return specs, nil
}

// apply puts the layers on one pod spec of obj, and returns what became of each rule.
func (p *Placer) apply(obj *unstructured.Unstructured, spec podSpec) (validate.Resolved, error) {
	stack := []validate.Layer{{Path: rootPath(spec.name), Scheduling: spec.own}}
	var ours []*placement.Scheduling
	for _, layer := range p.layers {
		layer.Scheduling = p.withSelectors(layer, spec)
		stack = append(stack, layer)
		ours = append(ours, layer.Scheduling)
	}
	resolved := validate.Resolve(stack, validate.FillSelectors())
	for _, fault := range resolved.Errors {
		if fault.Type == field.ErrorTypeTooMany { // the result would be too large to build
			return resolved, errors.New(spell(fault.Error()))
		}
	}
	merged := placement.Merge(ours...)

	var result corev1.PodSpec
	placement.Merge(spec.own, merged).ApplyTo(&result)
	p.placed += result.Size()
	if p.placed > maxPlaced {
		return resolved, fmt.Errorf("the placement of one document's pod specs passes the limit of %d MiB", maxPlaced>>20)
	}
	return resolved, workload.Apply(obj, merged, spec.at, workload.FillSelectors())
}

// withSelectors returns a layer with its missing selectors filled in. If there is
// nothing to fill them from, it leaves out the rules that lack one.
func (p *Placer) withSelectors(layer validate.Layer, spec podSpec) *placement.Scheduling {
	if spec.selector.Size() > 0 {
		return placement.WithSelector(layer.Scheduling, spec.selector)
	}
	s := layer.Scheduling.DeepCopy()
	if dropSelectorless(s) {
		p.warn("%s: has no pod labels, so it does not get the rules of %s that have no labelSelector", spec.name, layer.Path)
	}
	return s
}

// dropSelectorless reports whether s had a rule about pods with no selector.
func dropSelectorless(s *placement.Scheduling) (dropped bool) {
	lacks := func(selector *metav1.LabelSelector) bool {
		dropped = dropped || selector == nil
		return selector == nil
	}
	drop := func(required *[]corev1.PodAffinityTerm, preferred *[]corev1.WeightedPodAffinityTerm) {
		*required = slices.DeleteFunc(*required, func(t corev1.PodAffinityTerm) bool {
			return lacks(t.LabelSelector)
		})
		*preferred = slices.DeleteFunc(*preferred, func(t corev1.WeightedPodAffinityTerm) bool {
			return lacks(t.PodAffinityTerm.LabelSelector)
		})
	}
	s.TopologySpreadConstraints = slices.DeleteFunc(s.TopologySpreadConstraints, func(c corev1.TopologySpreadConstraint) bool {
		return lacks(c.LabelSelector)
	})
	affinity := ptr.Deref(s.Affinity, corev1.Affinity{})
	if a := affinity.PodAffinity; a != nil {
		drop(&a.RequiredDuringSchedulingIgnoredDuringExecution, &a.PreferredDuringSchedulingIgnoredDuringExecution)
	}
	if a := affinity.PodAntiAffinity; a != nil {
		drop(&a.RequiredDuringSchedulingIgnoredDuringExecution, &a.PreferredDuringSchedulingIgnoredDuringExecution)
	}
	return dropped
}
