package fit

import (
	"fmt"
	"math/bits"
	"reflect"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/scheduler"
)

// canLift reports whether a sensible edit of the pod lifts the obstacle from
// the node.
func (r Result) canLift(o *scheduler.Obstacle, node int32) bool {
	switch Rule(o.Rule) {
	case RuleCordon, RuleOthersAntiAffinity, RulePoolLimit, RuleInvalid:
		return false
	case RuleTaint:
		// Kubernetes' own taints mark a node that is unwell or going away.
		return !strings.HasPrefix(o.Taint.Key, "node.kubernetes.io/")
	case RuleResource:
		return r.trial.Free(node, corev1.ResourceName(o.Subject)) > 0
	case RuleHostPort:
		return !r.pod.Spec.HostNetwork
	default:
		return true
	}
}

// lift edits a copy of the pod so that the obstacle no longer keeps it off the
// node, and says what it did.
func (r Result) lift(pod *corev1.Pod, o *scheduler.Obstacle, node int32) string {
	spec := &pod.Spec
	switch Rule(o.Rule) {
	case RuleNodeName:
		spec.NodeName = ""
		return "remove nodeName"
	case RuleTaint:
		spec.Tolerations = append(spec.Tolerations, corev1.Toleration{Key: o.Taint.Key, Operator: corev1.TolerationOpEqual, Value: o.Taint.Value, Effect: o.Taint.Effect})
		return "tolerate " + o.Subject
	case RuleNodeSelector:
		delete(spec.NodeSelector, o.Subject)
		return "remove " + o.Subject + "=" + r.pod.Spec.NodeSelector[o.Subject] + " from nodeSelector"
	case RuleNodeAffinity:
		return removeRequirement(spec.Affinity.NodeAffinity, o)
	case RuleResource:
		name := corev1.ResourceName(o.Subject)
		free := r.trial.Free(node, name)
		lowerRequest(pod, name, r.pod.Request(name), free)
		return fmt.Sprintf("lower the %s request to %s", name, scheduler.Quantity(name, free))
	case RuleHostPort:
		for c := range scheduler.Containers(pod) {
			for i := range c.Ports {
				if c.Ports[i].HostPort == o.Port {
					c.Ports[i].HostPort = 0
				}
			}
		}
		return fmt.Sprintf("remove hostPort %d", o.Port)
	case RulePodAffinity:
		soften(spec.Affinity.PodAffinity, r.pod.Spec.Affinity.PodAffinity.RequiredDuringSchedulingIgnoredDuringExecution[o.Term])
		return "make the pod affinity per " + o.Subject + " preferred"
	case RulePodAntiAffinity:
		soften((*corev1.PodAffinity)(spec.Affinity.PodAntiAffinity), r.pod.Spec.Affinity.PodAntiAffinity.RequiredDuringSchedulingIgnoredDuringExecution[o.Term])
		return "make the anti-affinity per " + o.Subject + " preferred"
	default:
		return softenSpread(spec, o.Subject)
	}
}

func softenSpread(spec *corev1.PodSpec, key string) string {
	is := func(when corev1.UnsatisfiableConstraintAction) func(corev1.TopologySpreadConstraint) bool {
		return func(c corev1.TopologySpreadConstraint) bool {
			return c.TopologyKey == key && c.WhenUnsatisfiable == when
		}
	}
	list := spec.TopologySpreadConstraints
	i := slices.IndexFunc(list, is(corev1.DoNotSchedule))
	if i < 0 || slices.ContainsFunc(list, is(corev1.ScheduleAnyway)) { // the server allows one of each
		spec.TopologySpreadConstraints = slices.DeleteFunc(list, is(corev1.DoNotSchedule))
		return "remove the DoNotSchedule spread per " + key
	}
	list[i].WhenUnsatisfiable, list[i].MinDomains = corev1.ScheduleAnyway, nil // minDomains needs DoNotSchedule
	return "make the spread per " + key + " ScheduleAnyway"
}

func removeRequirement(a *corev1.NodeAffinity, o *scheduler.Obstacle) string {
	if o.Requirement == nil {
		a.RequiredDuringSchedulingIgnoredDuringExecution = nil
		return "remove the required node affinity"
	}
	if required := a.RequiredDuringSchedulingIgnoredDuringExecution; required != nil {
		term := &required.NodeSelectorTerms[o.Term]
		term.MatchExpressions = without(term.MatchExpressions, *o.Requirement)
		term.MatchFields = without(term.MatchFields, *o.Requirement)
		if len(term.MatchExpressions)+len(term.MatchFields) == 0 {
			a.RequiredDuringSchedulingIgnoredDuringExecution = nil // an empty term would match no node
		}
	}
	return "remove " + scheduler.RequirementText(o.Requirement) + " from the node affinity"
}

// soften turns a required term into a preferred one of the highest weight.
func soften(a *corev1.PodAffinity, term corev1.PodAffinityTerm) {
	a.RequiredDuringSchedulingIgnoredDuringExecution = without(a.RequiredDuringSchedulingIgnoredDuringExecution, term)
	a.PreferredDuringSchedulingIgnoredDuringExecution = append(a.PreferredDuringSchedulingIgnoredDuringExecution,
		corev1.WeightedPodAffinityTerm{Weight: 100, PodAffinityTerm: *term.DeepCopy()})
}

func without[T any](list []T, item T) []T {
	return slices.DeleteFunc(list, func(other T) bool { return reflect.DeepEqual(other, item) })
}

// lowerRequest scales each request for a resource alike, so that the pod's
// total falls from one amount to at most another. Overhead stays as it is.
func lowerRequest(pod *corev1.Pod, name corev1.ResourceName, from, to int64) {
	overhead := scheduler.Amount(name, pod.Spec.Overhead[name])
	if to <= overhead {
		return
	}
	// Containers that run together hand on what rounding leaves, so that two GPUs
	// lowered to one do not become none.
	scale := func(r *corev1.ResourceRequirements, left uint64) uint64 {
		old, ok := r.Requests[name]
		if !ok {
			return left
		}
		high, low := bits.Mul64(uint64(min(scheduler.Amount(name, old), from-overhead)), uint64(to-overhead))
		low, carry := bits.Add64(low, left, 0)
		amount, left := bits.Div64(high+carry, low, uint64(from-overhead))
		r.Requests[name] = *scheduler.Quantity(name, int64(amount))
		// An extended resource's limit has to equal its request.
		if limit, ok := r.Limits[name]; ok && limit.Cmp(old) == 0 {
			r.Limits[name] = r.Requests[name]
		}
		return left
	}
	var left uint64
	for i := range pod.Spec.InitContainers {
		if c := &pod.Spec.InitContainers[i]; scheduler.IsSidecar(c) {
			left = scale(&c.Resources, left)
		} else {
			scale(&c.Resources, 0)
		}
	}
	for i := range pod.Spec.Containers {
		left = scale(&pod.Spec.Containers[i].Resources, left)
	}
	if pod.Spec.Resources != nil {
		scale(pod.Spec.Resources, 0)
	}
}
