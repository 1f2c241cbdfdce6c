package validate

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/placement"
)

// A Policy lists what the users of an operator may ask for, so that they cannot
// borrow its rights to reach reserved nodes or priorities. The zero value
// allows nothing.
type Policy struct {
	// Tolerations allows each toleration that tolerates no more taints than one
	// of these does, and for no longer. One with no key, or no effect, needs an
	// entry that has none either.
	Tolerations []corev1.Toleration

	// NodeLabelKeys allows these keys in nodeSelector, in node affinity and as
	// a topologyKey. Both "metadata.name" and kubernetes.io/hostname let a user
	// choose a node by name: put the latter in TopologyKeys instead.
	NodeLabelKeys []string

	// TopologyKeys allows these keys only to keep pods apart, as placement.OnePer
	// does: as the topologyKey of pod anti-affinity or of a spread constraint.
	TopologyKeys []string

	// PriorityClassNames, RuntimeClassNames and SchedulerNames allow those names.
	PriorityClassNames []string
	RuntimeClassNames  []string
	SchedulerNames     []string

	// Droppable allows these camelCase names in dropInherited.
	// placement.FieldAffinity allows its three parts too.
	Droppable []string
}

// Check returns an error for each thing in s that p does not allow. Call it on
// the user's layers only, and as well as [Scheduling] or [Layers].
func (p Policy) Check(s *placement.Scheduling, path *field.Path, opts ...Option) field.ErrorList {
	c := checker{layer: newLayer(Layer{Path: path, Scheduling: s}, opts)}
	if errs := c.checkLengths(); errs != nil {
		return errs
	}
	c.policy(p)
	return c.errs
}

func (c *checker) policy(p Policy) {
	topologyKeys := slices.Concat(p.NodeLabelKeys, p.TopologyKeys)
	c.eachNodeLabel(func(at location, key string, onlyKeepsApart bool) {
		if onlyKeepsApart {
			c.allowed(at, key, topologyKeys)
		} else {
			c.allowed(at, key, p.NodeLabelKeys)
		}
	})
	for _, r := range c.nodeRules {
		for at, e := range items(r.termAt.Child("matchFields"), r.term.MatchFields) {
			c.allowed(at.Child("key"), e.Key, p.NodeLabelKeys)
		}
	}
	for at, t := range c.tolerations() {
		if !slices.ContainsFunc(p.Tolerations, func(allowed corev1.Toleration) bool { return permits(&allowed, t) }) {
			c.forbidden(at, "tolerates more than is allowed: "+choices(podspec.Each(p.Tolerations, describeToleration)))
		}
	}
	allowedNames := map[string][]string{
		placement.FieldPriorityClassName: p.PriorityClassNames,
		placement.FieldSchedulerName:     p.SchedulerNames,
		placement.FieldRuntimeClassName:  p.RuntimeClassNames,
	}
	for _, n := range c.names() {
		c.allowed(c.at(n.field), n.value, allowedNames[n.field])
	}
	for at, name := range c.droppedFields() {
		// A derived list is the operator's own.
		if !at.derived && !podspec.Dropped(p.Droppable, *name) {
			c.refuse(at, c.spell(*name), c.spellAll(p.Droppable))
		}
	}
}

func (c *checker) allowed(at location, value string, allowed []string) {
	if !slices.Contains(allowed, value) {
		c.refuse(at, value, allowed)
	}
}

func (c *checker) refuse(at location, value string, allowed []string) {
	c.forbidden(at, fmt.Sprintf("%q is not allowed: %s", value, choices(allowed)))
}

func choices(allowed []string) string {
	if len(allowed) == 0 {
		return "the operator allows none"
	}
	return "the operator allows " + strings.Join(allowed, ", ")
}

// permits reports whether t tolerates no more taints than allowed, and for no longer.
func permits(allowed, t *corev1.Toleration) bool {
	// An entry that lacks a key by accident must not stand for every key.
	if allowed.Key == "" && allowed.Operator != corev1.TolerationOpExists {
		return false
	}
	if !podspec.Covers(allowed, t) {
		return false
	}
	if allowed.TolerationSeconds == nil || !podspec.Evicts(t) {
		return true
	}
	return t.TolerationSeconds != nil && *t.TolerationSeconds <= *allowed.TolerationSeconds
}
