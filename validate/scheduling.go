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
	for _, n := range s.names(Policy{}) {
		c.format(s.at(n.key), *n.value, n.faults)
	}
	for path, name := range items(s.at(placement.FieldDropInherited), s.DropInherited) {
		if !slices.Contains(podspec.Droppable(), *name) {
			c.add(field.NotSupported(path.Path, *name, s.spellAll(podspec.Droppable())))
		}
	}
	for i := 0; i < len(s.policies) && !s.fixed; i++ {
		c.policy(s.policies[i])
	}
	return c.errs
}

// toleration blames the field that the user has to change. The server reports
// a bad value or a missing key at operator, and misplaced seconds at effect.
func (c *checker) toleration(path location, t *corev1.Toleration) {
	if t.Key != "" {
		c.format(path.Child("key"), t.Key, validation.IsQualifiedName)
	} else if t.Operator != corev1.TolerationOpExists {
		c.required(path.Child("key"), "name the taint's key, or set operator to Exists to tolerate every key")
	}

	operators := []corev1.TolerationOperator{corev1.TolerationOpEqual, corev1.TolerationOpExists}
	if c.numericTolerations {
		operators = append(operators, podspec.TolerationOpGt, podspec.TolerationOpLt)
	}
	if oneOf(c, path.Child("operator"), podspec.TolerationOperator(t), operators...) {
		c.tolerationValue(path.Child("value"), t)
	}

	knownEffect := t.Effect == "" || oneOf(c, path.Child("effect"), t.Effect,
		corev1.TaintEffectNoSchedule, corev1.TaintEffectPreferNoSchedule, corev1.TaintEffectNoExecute)
	if knownEffect && t.TolerationSeconds != nil && t.Effect != corev1.TaintEffectNoExecute {
		c.forbidden(path.Child("tolerationSeconds"), "only delays eviction: remove it, or set effect to NoExecute")
	}
}

func (c *checker) tolerationValue(path location, t *corev1.Toleration) {
	switch podspec.TolerationOperator(t) {
	case corev1.TolerationOpEqual:
		c.format(path, t.Value, validation.IsValidLabelValue)
	case corev1.TolerationOpExists:
		if t.Value != "" {
			c.invalid(path, t.Value, "Exists takes no value: remove it, or set operator to Equal")
		}
	default:
		if _, ok := podspec.Integer(t.Value); !ok {
			c.invalid(path, t.Value, "must be a 64-bit whole number, with no plus sign or leading zero")
		}
	}
}

func (c *checker) spreadConstraints() {
	type key struct {
		topology string
		when     corev1.UnsatisfiableConstraintAction
	}
	first := map[key]location{}
	for path, s := range c.spread() {
		c.spreadConstraint(path, s)
		k := key{s.TopologyKey, s.WhenUnsatisfiable}
		if _, repeated := first[k]; !repeated {
			first[k] = path
			continue
		}
		err := field.Duplicate(path.Child("topologyKey").Path, s.TopologyKey)
		err.Detail = fmt.Sprintf("%s has the same topologyKey and whenUnsatisfiable: keep one of them", first[k])
		c.add(err)
	}
}

func (c *checker) spreadConstraint(path location, s *corev1.TopologySpreadConstraint) {
	if s.MaxSkew < 1 {
		c.invalid(path.Child("maxSkew"), s.MaxSkew, "must be at least 1, which is the most even spread")
	}
	if s.TopologyKey == "" {
		c.required(path.Child("topologyKey"), needTopologyKey)
	}
	oneOf(c, path.Child("whenUnsatisfiable"), s.WhenUnsatisfiable, corev1.DoNotSchedule, corev1.ScheduleAnyway)
	if s.MinDomains != nil && *s.MinDomains < 1 {
		c.invalid(path.Child("minDomains"), *s.MinDomains, "must be at least 1")
	}
	if s.MinDomains != nil && s.WhenUnsatisfiable == corev1.ScheduleAnyway {
		c.forbidden(path.Child("minDomains"), "remove it, or set whenUnsatisfiable to DoNotSchedule")
	}
	c.inclusionPolicy(path.Child("nodeAffinityPolicy"), s.NodeAffinityPolicy)
	c.inclusionPolicy(path.Child("nodeTaintsPolicy"), s.NodeTaintsPolicy)
	c.selector(path.Child("labelSelector"), s.LabelSelector)
	c.matchLabelKeys(path.Child("matchLabelKeys"), s.MatchLabelKeys, s.LabelSelector)
}

func (c *checker) inclusionPolicy(path location, policy *corev1.NodeInclusionPolicy) {
	if policy != nil {
		oneOf(c, path, *policy, corev1.NodeInclusionPolicyHonor, corev1.NodeInclusionPolicyIgnore)
	}
}

func (c *checker) labels(path location, labels map[string]string) {
	for path, key := range keys(path, labels) {
		c.format(path, key, validation.IsQualifiedName)
		c.format(path, labels[key], validation.IsValidLabelValue)
	}
}

func (c *checker) format(path location, value string, faults func(string) []string) {
	for _, fault := range faults(value) {
		c.invalid(path, value, fault)
	}
}

func oneOf[S ~string](c *checker, path location, value S, supported ...S) bool {
	ok := slices.Contains(supported, value)
	if !ok {
		c.add(field.NotSupported(path.Path, string(value), supported))
	}
	return ok
}

func weight[T any](c *checker, r rule[T]) {
	if !r.required() && (r.weight < 1 || r.weight > 100) {
		c.invalid(r.entryPath.Child("weight"), r.weight, "must be from 1 to 100")
	}
}

func (c *checker) add(err *field.Error) { c.errs = append(c.errs, err) }

func (c *checker) required(at location, detail string) { c.add(field.Required(at.Path, detail)) }

func (c *checker) forbidden(at location, detail string) { c.add(field.Forbidden(at.Path, detail)) }

func (c *checker) invalid(at location, value any, detail string) {
	c.add(field.Invalid(at.Path, value, detail))
}
