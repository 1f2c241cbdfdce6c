// Package place applies the layers of a command to the objects of a manifest.
package place

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/cli/layers"
	"github.com/podplacement/podplacement/internal/manifest"
	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/placement/workload"
	"github.com/podplacement/podplacement/validate"
)

// A Placer applies valid layers.
type Placer struct {
	Layers   []validate.Layer
	Warnings io.Writer
	// Explain, if set, is told where each rule of each pod spec comes from.
	Explain io.Writer
	// Strict is for the example commands. It places only Kubernetes' own kinds,
	// and refuses a workload from which a missing selector cannot be filled.
	Strict bool

	warned sets.Set[string]
}

// File prints the named manifest with the layers applied, or nothing after an error.
func (p *Placer) File(name string, stdin io.Reader, stdout io.Writer) error {
	var out manifest.Output
	found := false
	err := manifest.Use(name, stdin, func(r io.Reader) (err error) {
		out, err = manifest.Edit(r, manifest.Usual, func(obj manifest.Object) error {
			placed, err := p.object(name, obj)
			found = found || placed
			return obj.Wrap(err)
		})
		return err
	})
	if err != nil {
		return err
	}
	if !found {
		p.warn("%s: found no workload to apply the placement to", manifest.Name(name))
	}
	_, err = out.WriteTo(stdout)
	return err
}

func (p *Placer) object(file string, obj manifest.Object) (placed bool, err error) {
	specs, err := p.podSpecs(obj)
	if err == nil && len(specs) == 0 && object.Resembles(obj.GetKind()) {
		p.warn("%s: left as it is: Kubernetes has no such workload in %q", obj.In(file), obj.GetAPIVersion())
	}
	for i := 0; err == nil && i < len(specs); i++ {
		err = p.apply(obj, obj.In(file)+specs[i].within, specs[i])
	}
	return len(specs) > 0, err
}

// A podSpec is one of an object's.
type podSpec struct {
	own      *placement.Scheduling
	selector *metav1.LabelSelector // of its pods; it may be nil or empty
	// Both are empty in one of Kubernetes' own kinds.
	at     workload.Option
	within string
}

func (p *Placer) podSpecs(obj manifest.Object) (specs []podSpec, err error) {
	typed, _, err := object.DecodePlacement(obj.Unstructured)
	switch {
	case err == nil:
		t, err := object.TemplateOf(typed)
		return []podSpec{{own: placement.From(t.Spec), selector: object.OwnSelector(typed, t)}}, err
	case !errors.Is(err, workload.ErrUnsupportedKind):
		return nil, err
	case p.Strict:
		return nil, nil
	}
	for _, l := range object.Find(obj.Object) {
		t, err := l.Template()
		if err != nil {
			return nil, err
		}
		specs = append(specs, podSpec{placement.From(t.Spec), object.OwnSelector(nil, t), workload.At(l.Steps...), ": " + printable.String(l.Path.String())})
	}
	return specs, nil
}

// apply places one pod spec, which messages call by a name.
func (p *Placer) apply(obj manifest.Object, name string, spec podSpec) error {
	stack := p.selecting(name, spec.selector)
	own := validate.Layer{Path: layers.Path(name), Scheduling: spec.own}
	resolved, err := layers.Over(own, stack)
	if err != nil {
		return err
	}
	for _, fault := range resolved.Errors { // the manifest's, and so not ours to refuse
		p.warn("%s", layers.Message(fault.Error()))
	}
	if !p.Strict {
		p.warnOnce(resolved.Warnings, own)
	}
	if p.Explain != nil {
		explain(p.Explain, name, resolved)
	}
	return workload.Apply(obj.Unstructured, layers.Merge(stack), spec.at, workload.FillSelectors())
}

// selecting returns the layers with their missing selectors filled in. If there
// is nothing to fill them from, it leaves out the rules that lack one.
func (p *Placer) selecting(name string, own *metav1.LabelSelector) []validate.Layer {
	if p.Strict { // workload.Apply fills them in
		return p.Layers
	}
	stack := slices.Clone(p.Layers)
	for i, layer := range stack {
		if own.Size() > 0 {
			stack[i].Scheduling = placement.WithSelector(layer.Scheduling, own)
			continue
		}
		stack[i].Scheduling = layer.Scheduling.DeepCopy()
		if dropSelectorless(stack[i].Scheduling) {
			p.warn("%s: has no pod labels, so it does not get the rules of %s that have no labelSelector", name, layers.Message(layer.Path.String()))
		}
	}
	return stack
}

// dropSelectorless reports whether s had a rule about pods with no selector.
func dropSelectorless(s *placement.Scheduling) (dropped bool) {
	lacks := func(selector *metav1.LabelSelector) bool {
		dropped = dropped || selector == nil
		return selector == nil
	}
	drop := func(required *[]corev1.PodAffinityTerm, preferred *[]corev1.WeightedPodAffinityTerm) {
		*required = slices.DeleteFunc(*required, func(t corev1.PodAffinityTerm) bool { return lacks(t.LabelSelector) })
		*preferred = slices.DeleteFunc(*preferred, func(t corev1.WeightedPodAffinityTerm) bool { return lacks(t.PodAffinityTerm.LabelSelector) })
	}
	s.TopologySpreadConstraints = slices.DeleteFunc(s.TopologySpreadConstraints, func(c corev1.TopologySpreadConstraint) bool { return lacks(c.LabelSelector) })
	affinity := ptr.Deref(s.Affinity, corev1.Affinity{})
	if a := affinity.PodAffinity; a != nil {
		drop(&a.RequiredDuringSchedulingIgnoredDuringExecution, &a.PreferredDuringSchedulingIgnoredDuringExecution)
	}
	if a := affinity.PodAntiAffinity; a != nil {
		drop(&a.RequiredDuringSchedulingIgnoredDuringExecution, &a.PreferredDuringSchedulingIgnoredDuringExecution)
	}
	return dropped
}

// warnOnce prints the warnings about the layers that have not been printed yet.
func (p *Placer) warnOnce(warnings []string, own validate.Layer) {
	if p.warned == nil {
		p.warned = sets.New(layers.Warnings(p.Layers)...) // when they were read
	}
	for _, warning := range warnings {
		if !strings.HasPrefix(warning, own.Path.String()) && !p.warned.Has(warning) {
			p.warned.Insert(warning)
			p.warn("%s", layers.Message(warning))
		}
	}
}

func (p *Placer) warn(format string, args ...any) {
	fmt.Fprintf(p.Warnings, "warning: "+format+"\n", args...)
}
