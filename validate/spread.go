package validate

import (
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation/field"
)

func (c *checker) spreadConstraints() {
	type key struct {
		topology string
		when     corev1.UnsatisfiableConstraintAction
	}
	first := map[key]*field.Path{}
	for path, s := range c.spread() {
		c.spreadConstraint(path, s)
		k := key{s.TopologyKey, s.WhenUnsatisfiable}
		if first[k] == nil {
			first[k] = path
			continue
		}
		err := field.Duplicate(path.Child("topologyKey"), s.TopologyKey)
		err.Detail = fmt.Sprintf("%s has the same topologyKey and whenUnsatisfiable: keep one of them", first[k])
		c.add(err)
	}
}

func (c *checker) spreadConstraint(path *field.Path, s *corev1.TopologySpreadConstraint) {
	if s.MaxSkew < 1 {
		c.add(field.Invalid(path.Child("maxSkew"), s.MaxSkew, "must be at least 1, which is the most even spread"))
	}
	if s.TopologyKey == "" {
		c.add(field.Required(path.Child("topologyKey"), needTopologyKey))
	}
	oneOf(c, path.Child("whenUnsatisfiable"), s.WhenUnsatisfiable, corev1.DoNotSchedule, corev1.ScheduleAnyway)
	if s.MinDomains != nil && *s.MinDomains < 1 {
		c.add(field.Invalid(path.Child("minDomains"), *s.MinDomains, "must be at least 1"))
	}
	if s.MinDomains != nil && s.WhenUnsatisfiable == corev1.ScheduleAnyway {
		c.add(field.Forbidden(path.Child("minDomains"), "remove it, or set whenUnsatisfiable to DoNotSchedule"))
	}
	c.inclusionPolicy(path.Child("nodeAffinityPolicy"), s.NodeAffinityPolicy)
	c.inclusionPolicy(path.Child("nodeTaintsPolicy"), s.NodeTaintsPolicy)
	c.selector(path.Child("labelSelector"), s.LabelSelector)
	c.matchLabelKeys(path.Child("matchLabelKeys"), s.MatchLabelKeys, s.LabelSelector)
}

func (c *checker) inclusionPolicy(path *field.Path, policy *corev1.NodeInclusionPolicy) {
	if policy != nil {
		oneOf(c, path, *policy, corev1.NodeInclusionPolicyHonor, corev1.NodeInclusionPolicyIgnore)
	}
}
