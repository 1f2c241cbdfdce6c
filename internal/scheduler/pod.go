package scheduler

import (
	"cmp"
	"maps"
	"reflect"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
)

// A Pod is a pod's rules, parsed once and judged against what never changes in
// an Index.
type Pod struct {
	*corev1.Pod // with the API server's defaults

	sketch       sketch  // of its labels
	requests     []offer // with one of the resource "pods"
	ports        []hostPort
	affinity     []term
	antiAffinity []term
	spread       []constraint
	invalid      error // why the rules above could not all be parsed

	flags   []flags // by node
	choices int     // how many nodes have no flag
}

// flags say which kinds of obstacle a node has, whatever pods are on it. Spread
// constraints count nodes in or out by the first two.
type flags uint8

const (
	unselected flags = 1 << iota
	untolerated
	barred
)

// Parse prepares a pod for trials. The result shares nothing with pod.
func (ix *Index) Parse(pod *corev1.Pod) *Pod {
	p := &Pod{Pod: Defaulted(pod), flags: make([]flags, len(ix.nodes))}
	for key, value := range p.Labels {
		p.sketch |= sketchOf(key, value)
	}
	p.requests = requestsOf(p.Pod)
	p.ports = hostPorts(p.Pod)
	p.invalid = cmp.Or(p.parseAffinity(), p.parseSpread())
	ix.judgeNodeRules(p, func(kind flags, o Obstacle) {
		for _, node := range o.Nodes {
			p.flags[node] |= kind
		}
	})
	for _, f := range p.flags {
		if f == 0 {
			p.choices++
		}
	}
	return p
}

func requestsOf(pod *corev1.Pod) []offer {
	requests := Requests(pod, nil)
	requests[corev1.ResourcePods] = *resource.NewQuantity(1, resource.DecimalSI)
	return amountsOf(requests)
}

// Request returns the pod's request, in the scheduler's units.
func (p *Pod) Request(name corev1.ResourceName) int64 {
	if i := slices.IndexFunc(p.requests, func(o offer) bool { return o.name == name }); i >= 0 {
		return p.requests[i].amount
	}
	return 0
}

// Alike reports whether two pods that exist are the same to the filters, and in
// what those leave unjudged.
func Alike(a, b *corev1.Pod) bool {
	rules := func(pod *corev1.Pod) corev1.PodSpec {
		s := &pod.Spec
		return corev1.PodSpec{
			NodeSelector: s.NodeSelector, Affinity: s.Affinity, Tolerations: s.Tolerations,
			TopologySpreadConstraints: s.TopologySpreadConstraints, SchedulerName: s.SchedulerName,
		}
	}
	return a.Namespace == b.Namespace && maps.Equal(a.Labels, b.Labels) && slices.Equal(hostPorts(a), hostPorts(b)) &&
		slices.Equal(requestsOf(a), requestsOf(b)) && reflect.DeepEqual(rules(a), rules(b)) &&
		hasVolumes(&a.Spec) == hasVolumes(&b.Spec) && len(a.Spec.ResourceClaims) == len(b.Spec.ResourceClaims)
}
