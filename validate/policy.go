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
	c := checker{subject: newSubject(s, path, opts)}
	if errs := c.oversize(); errs != nil {
		return errs
	}
	c.policy(p)
	return c.errs
}

func (c *checker) policy(p Policy) {
	keysIfApart := map[bool][]string{false: p.NodeLabelKeys, true: slices.Concat(p.NodeLabelKeys, p.TopologyKeys)}
	c.eachNodeLabel(func(path location, key string, apart bool) { c.allowed(path, key, keysIfApart[apart]) })
	for _, r := range c.nodeRules() {
		for path, e := range items(r.path.Child("matchFields"), r.term.MatchFields) {
			c.allowed(path.Child("key"), e.Key, p.NodeLabelKeys)
		}
	}
	for path, t := range c.tolerations() {
		if !podspec.Has(p.Tolerations, t, permits) {
			c.forbidden(path, "tolerates more than is allowed: "+choices(podspec.Each(p.Tolerations, describeToleration)))
		}
	}
	for _, n := range c.names(p) {
		c.allowed(c.at(n.key), *n.value, n.allowed)
	}
	for path, name := range items(c.at(placement.FieldDropInherited), c.DropInherited) {
		if !path.derived && !podspec.Dropped(p.Droppable, *name) {
			c.add(refusal(path, c.spell(*name), c.spellAll(p.Droppable)))
		}
	}
}

func (c *checker) allowed(path location, value string, allowed []string) {
	if !slices.Contains(allowed, value) {
		c.add(refusal(path, value, allowed))
	}
}

func refusal(path location, value string, allowed []string) *field.Error {
	return field.Forbidden(path.Path, fmt.Sprintf("%q is not allowed: %s", value, choices(allowed)))
}

func choices(allowed []string) string {
	if len(allowed) == 0 {
		return "the operator allows none"
	}
	return "the operator allows " + strings.Join(allowed, ", ")
}

func permits(entry, t *corev1.Toleration) bool {
	// An entry that lacks a key by accident must not stand for every key.
	if entry.Key == "" && entry.Operator != corev1.TolerationOpExists {
		return false
	}
	inTime := entry.TolerationSeconds == nil || !podspec.Evicts(t) ||
		t.TolerationSeconds != nil && *t.TolerationSeconds <= *entry.TolerationSeconds
	return inTime && podspec.Covers(entry, t)
}
