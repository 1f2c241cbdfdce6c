package filter

import (
	"fmt"
	"math/bits"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/admission"
	"github.com/podplacement/podplacement/internal/sched/rule"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// nodeResources mirrors fitsRequest of the plugin NodeResourcesFit.
var nodeResources = rule.Rule{
	Prepare: func(s *rule.State) rule.Filter { return resourceFilter{state: s} },
	Reads: func(to, from *corev1.Pod) {
		readContainers(to, from, func(to, from *corev1.Container) { to.Resources = from.Resources })
		to.Spec.Resources = from.Spec.Resources
		to.Spec.Overhead = from.Spec.Overhead
	},
}

type resourceFilter struct {
	rule.Stateless
	state *rule.State
}

func (f resourceFilter) Allows(n *snapshot.Node) bool {
	for _, request := range f.state.Pod.Requests {
		if request.Value > n.Usage(request.Resource).Free() {
			return false
		}
	}
	return true
}

// Explain tells apart the nodes that lack a device, those that are too small and those that are too full.
func (f resourceFilter) Explain() (causes []rule.Cause) {
	for _, request := range f.state.Pod.Requests {
		needs := fmt.Sprintf("needs %s %s", snapshot.QuantityOf(request.Name, request.Value), request.Name)
		absent := f.cause(request, needs+", of which none is allocatable")
		absent.Unsuited = true
		absent.Detail = nil
		small := f.cause(request, needs+", more than is allocatable")
		full := f.cause(request, needs+", more than is free")
		if request.Name == corev1.ResourcePods {
			small.Text = "no pods are allocatable"
			full.Text = "no room for another pod"
		}
		isDevice := admission.IsExtended(request.Name) || admission.IsHugePages(request.Name)
		for _, n := range f.state.Nodes[:f.state.Indexed()] {
			switch usage := n.Usage(request.Resource); {
			case isDevice && usage.Allocatable == 0:
				absent.Nodes.Add(n.Number)
			case request.Value > usage.Allocatable:
				small.Nodes.Add(n.Number)
			case request.Value > usage.Free():
				full.Nodes.Add(n.Number)
			}
		}
		causes = append(causes, absent, small, full)
	}
	return causes
}

// cause returns one that has no nodes yet.
func (f resourceFilter) cause(request snapshot.Amount, text string) rule.Cause {
	name := request.Name
	free := func(n *snapshot.Node) int64 { return n.Usage(request.Resource).Free() }
	lower := func(pod *corev1.Pod, n *snapshot.Node) string {
		lowerRequest(pod, name, request.Value, free(n))
		return fmt.Sprintf("lower the %s request to %s", name, snapshot.QuantityOf(name, free(n)))
	}
	return rule.Cause{
		Rule:    "Resource",
		Subject: string(name),
		Text:    text,
		Nodes:   f.state.SetOf(),
		Edits:   []rule.Edit{lower},
		Slack:   free,
		Detail: func(n *snapshot.Node) string {
			allocatable := n.Usage(request.Resource).Allocatable
			return fmt.Sprintf("%s of %s free", snapshot.QuantityOf(name, free(n)), snapshot.QuantityOf(name, allocatable))
		},
	}
}

// lowerRequest scales each request for a resource alike, so that the pod's
// total falls from one amount to at most another. Overhead stays as it is.
func lowerRequest(pod *corev1.Pod, name corev1.ResourceName, from, to int64) {
	overhead := snapshot.ValueOf(name, pod.Spec.Overhead[name])
	if to <= overhead {
		return
	}
	numerator := uint64(to - overhead)
	denominator := uint64(from - overhead)
	// Containers that run together hand on the remainder of the division, so that
	// two GPUs lowered to one do not become none.
	scale := func(r *corev1.ResourceRequirements, remainder uint64) uint64 {
		old, found := r.Requests[name]
		if !found {
			return remainder
		}
		high, low := bits.Mul64(min(uint64(snapshot.ValueOf(name, old)), denominator), numerator)
		low, carry := bits.Add64(low, remainder, 0)
		value, remainder := bits.Div64(high+carry, low, denominator)
		r.Requests[name] = *snapshot.QuantityOf(name, int64(value))
		// An extended resource's limit has to equal its request.
		if limit, found := r.Limits[name]; found && limit.Cmp(old) == 0 {
			r.Limits[name] = r.Requests[name]
		}
		return remainder
	}
	var remainder uint64
	for i := range pod.Spec.InitContainers {
		if c := &pod.Spec.InitContainers[i]; admission.IsSidecar(c) {
			remainder = scale(&c.Resources, remainder)
		} else {
			scale(&c.Resources, 0)
		}
	}
	for i := range pod.Spec.Containers {
		remainder = scale(&pod.Spec.Containers[i].Resources, remainder)
	}
	if pod.Spec.Resources != nil {
		scale(pod.Spec.Resources, 0)
	}
}
