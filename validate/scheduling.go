package validate

import (
	"slices"

	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/placement"
)

// Scheduling returns an error for each reason that Kubernetes 1.34 would refuse
// a Pod with s applied, whatever the pod's labels and the cluster's objects, and
// for each unknown name in DropInherited. The path is that of s in the caller's
// resource, and may be nil.
//
// A list or map of more than 1,000 entries is an error too, and the only one
// reported.
func Scheduling(s *placement.Scheduling, path *field.Path, opts ...Option) field.ErrorList {
	layer := newSubject(s, path, opts)
	if errs := layer.oversize(); errs != nil {
		return errs
	}
	return layer.errors()
}

// A checker collects the errors of one layer.
type checker struct {
	*subject
	errs field.ErrorList
}

func (s *subject) errors() field.ErrorList {
	c := checker{subject: s}
	c.labels(s.at(placement.FieldNodeSelector), s.NodeSelector)
	c.nodeAffinity()
	c.podAffinity()
	for path, t := range s.tolerations() {
		c.toleration(path, t)
	}
	c.spreadConstraints()
	c.className(placement.FieldPriorityClassName, s.PriorityClassName)
	c.className(placement.FieldRuntimeClassName, s.RuntimeClassName)
	c.dropInherited()
	return c.errs
}

func (c *checker) className(key string, name *string) {
	if ptr.Deref(name, "") != "" {
		c.format(c.at(key), *name, validation.IsDNS1123Subdomain)
	}
}

func (c *checker) dropInherited() {
	for path, name := range entries(c.at(podspec.DropInherited), c.DropInherited) {
		if known := podspec.Droppable(); !slices.Contains(known, *name) {
			for i := range known {
				known[i] = c.spell(known[i])
			}
			c.add(field.NotSupported(path, *name, known))
		}
	}
}

func (c *checker) labels(path *field.Path, labels map[string]string) {
	for path, key := range keys(path, labels) {
		c.format(path, key, validation.IsQualifiedName)
		c.format(path, labels[key], validation.IsValidLabelValue)
	}
}

func (c *checker) format(path *field.Path, value string, faults func(string) []string) {
	for _, fault := range faults(value) {
		c.add(field.Invalid(path, value, fault))
	}
}

func oneOf[S ~string](c *checker, path *field.Path, value S, supported ...S) bool {
	ok := slices.Contains(supported, value)
	if !ok {
		c.add(field.NotSupported(path, string(value), supported))
	}
	return ok
}

func weight[T any](c *checker, r rule[T]) {
	if !r.required() && (r.weight < 1 || r.weight > 100) {
		c.add(field.Invalid(r.weightPath, r.weight, "must be from 1 to 100"))
	}
}

func (c *checker) add(errs ...*field.Error) {
	c.errs = append(c.errs, errs...)
}
