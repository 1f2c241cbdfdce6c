package validate

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"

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
	l := newLayer(Layer{Path: path, Scheduling: s}, opts)
	if errs := l.checkLengths(); errs != nil {
		return errs
	}
	return l.errors()
}

// A checker collects the errors of one layer.
type checker struct {
	*layer
	errs field.ErrorList
}

func (l *layer) errors() field.ErrorList {
	c := checker{layer: l}
	c.labels(l.at(placement.FieldNodeSelector), l.NodeSelector)
	c.nodeAffinity()
	c.podAffinity()
	for at, t := range l.tolerations() {
		c.toleration(at, t)
	}
	c.spread()
	for _, n := range l.names() {
		if n.field != placement.FieldSchedulerName { // which the server does not check
			c.format(l.at(n.field), n.value, validation.IsDNS1123Subdomain)
		}
	}
	for at, name := range l.droppedFields() {
		if !slices.Contains(podspec.Droppable(), *name) {
			c.add(field.NotSupported(at.Path, *name, l.spellAll(podspec.Droppable())))
		}
	}
	if !l.fixed {
		for _, p := range l.policies {
			c.policy(p)
		}
	}
	return c.errs
}

// toleration blames the field that the user has to change. The server reports
// a bad value or a missing key at operator, and misplaced seconds at effect.
func (c *checker) toleration(at location, t *corev1.Toleration) {
	if t.Key != "" {
		c.format(at.Child("key"), t.Key, validation.IsQualifiedName)
	} else if t.Operator != corev1.TolerationOpExists {
		c.required(at.Child("key"), "name the taint's key, or set operator to Exists to tolerate every key")
	}

	operators := []corev1.TolerationOperator{corev1.TolerationOpEqual, corev1.TolerationOpExists}
	if c.numericTolerations {
		operators = append(operators, podspec.TolerationOpGt, podspec.TolerationOpLt)
	}
	if oneOf(c, at.Child("operator"), podspec.TolerationOperator(t), operators...) {
		c.tolerationValue(at.Child("value"), t)
	}

	knownEffect := t.Effect == "" || oneOf(c, at.Child("effect"), t.Effect,
		corev1.TaintEffectNoSchedule, corev1.TaintEffectPreferNoSchedule, corev1.TaintEffectNoExecute)
	if knownEffect && t.TolerationSeconds != nil && t.Effect != corev1.TaintEffectNoExecute {
		c.forbidden(at.Child("tolerationSeconds"), "only delays eviction: remove it, or set effect to NoExecute")
	}
}

func (c *checker) tolerationValue(at location, t *corev1.Toleration) {
	switch podspec.TolerationOperator(t) {
	case corev1.TolerationOpEqual:
		c.format(at, t.Value, validation.IsValidLabelValue)
	case corev1.TolerationOpExists:
		if t.Value != "" {
			c.invalid(at, t.Value, "Exists takes no value: remove it, or set operator to Equal")
		}
	default:
		if _, ok := podspec.Integer(t.Value); !ok {
			c.invalid(at, t.Value, "must be a 64-bit whole number, with no plus sign or leading zero")
		}
	}
}

func (c *checker) spread() {
	type key struct {
		topology string
		when     corev1.UnsatisfiableConstraintAction
	}
	first := map[key]location{}
	for at, s := range c.spreadConstraints() {
		c.spreadConstraint(at, s)
		k := key{s.TopologyKey, s.WhenUnsatisfiable}
		if _, repeated := first[k]; !repeated {
			first[k] = at
			continue
		}
		err := field.Duplicate(at.Child("topologyKey").Path, s.TopologyKey)
		err.Detail = fmt.Sprintf("%s has the same topologyKey and whenUnsatisfiable: keep one of them", first[k])
		c.add(err)
	}
}

func (c *checker) spreadConstraint(at location, s *corev1.TopologySpreadConstraint) {
	if s.MaxSkew < 1 {
		c.invalid(at.Child("maxSkew"), s.MaxSkew, "must be at least 1, which is the most even spread")
	}
	if s.TopologyKey == "" {
		c.required(at.Child("topologyKey"), needTopologyKey)
	}
	oneOf(c, at.Child("whenUnsatisfiable"), s.WhenUnsatisfiable, corev1.DoNotSchedule, corev1.ScheduleAnyway)
	if s.MinDomains != nil && *s.MinDomains < 1 {
		c.invalid(at.Child("minDomains"), *s.MinDomains, "must be at least 1")
	}
	if s.MinDomains != nil && s.WhenUnsatisfiable == corev1.ScheduleAnyway {
		c.forbidden(at.Child("minDomains"), "remove it, or set whenUnsatisfiable to DoNotSchedule")
	}
	c.inclusionPolicy(at.Child("nodeAffinityPolicy"), s.NodeAffinityPolicy)
	c.inclusionPolicy(at.Child("nodeTaintsPolicy"), s.NodeTaintsPolicy)
	c.selector(at.Child("labelSelector"), s.LabelSelector)
	c.matchLabelKeys(at.Child("matchLabelKeys"), s.MatchLabelKeys, s.LabelSelector)
}

func (c *checker) inclusionPolicy(at location, policy *corev1.NodeInclusionPolicy) {
	if policy != nil {
		oneOf(c, at, *policy, corev1.NodeInclusionPolicyHonor, corev1.NodeInclusionPolicyIgnore)
	}
}

func (c *checker) labels(at location, labels map[string]string) {
	for at, key := range keys(at, labels) {
		c.format(at, key, validation.IsQualifiedName)
		c.format(at, labels[key], validation.IsValidLabelValue)
	}
}

// format adds an error for each fault that a function of package validation finds.
func (c *checker) format(at location, value string, faults func(string) []string) {
	for _, fault := range faults(value) {
		c.invalid(at, value, fault)
	}
}

func (c *checker) formatAll(at location, values []string, faults func(string) []string) {
	for at, value := range items(at, values) {
		c.format(at, *value, faults)
	}
}

// oneOf reports whether value is supported, and adds an error if it is not.
func oneOf[S ~string](c *checker, at location, value S, supported ...S) bool {
	ok := slices.Contains(supported, value)
	if !ok {
		c.add(field.NotSupported(at.Path, string(value), supported))
	}
	return ok
}

func checkWeight[T any](c *checker, r rule[T]) {
	if r.preferred && (r.weight < 1 || r.weight > 100) {
		c.invalid(r.itemAt.Child("weight"), r.weight, "must be from 1 to 100")
	}
}

func (c *checker) add(err *field.Error) { c.errs = append(c.errs, err) }

func (c *checker) required(at location, detail string) { c.add(field.Required(at.Path, detail)) }

func (c *checker) forbidden(at location, detail string) { c.add(field.Forbidden(at.Path, detail)) }

func (c *checker) invalid(at location, value any, detail string) {
	c.add(field.Invalid(at.Path, value, detail))
}
