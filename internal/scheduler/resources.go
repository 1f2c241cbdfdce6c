package scheduler

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
)

// An offer is an amount of a resource in the scheduler's units: thousandths of
// a CPU, and whole units of the rest.
type offer struct {
	name   corev1.ResourceName
	amount int64
}

// most bounds every amount, so that adding two cannot overflow.
const most = 1 << 61

// Amount returns a quantity in the scheduler's units, from 0 to a bound.
func Amount(name corev1.ResourceName, q resource.Quantity) int64 {
	scale, perUnit := resource.Scale(0), 1.0
	if name == corev1.ResourceCPU {
		scale, perUnit = resource.Milli, 1000
	}
	switch {
	case q.Sign() <= 0:
		return 0
	case q.AsApproximateFloat64()*perUnit >= most:
		return most
	default:
		return q.ScaledValue(scale)
	}
}

// bound replaces amounts such as 1e300000, whose every digit a sum would work out.
func bound(lists ...corev1.ResourceList) {
	for _, list := range lists {
		for name, q := range list {
			if q.IsZero() || math.Abs(q.AsApproximateFloat64()) >= most {
				list[name] = *resource.NewQuantity(int64(q.Sign())*most, q.Format)
			}
		}
	}
}

// Quantity turns an amount in the scheduler's units back into a quantity.
func Quantity(name corev1.ResourceName, amount int64) *resource.Quantity {
	switch {
	case name == corev1.ResourceCPU:
		return resource.NewMilliQuantity(amount, resource.DecimalSI)
	case amount%1024 == 0 && amount%1000_000 != 0 && isBytes(name):
		return resource.NewQuantity(amount, resource.BinarySI)
	default:
		return resource.NewQuantity(amount, resource.DecimalSI)
	}
}

func isBytes(name corev1.ResourceName) bool {
	return name == corev1.ResourceMemory || name == corev1.ResourceEphemeralStorage || IsHugePages(name)
}

// amountsOf returns the positive amounts of a list, sorted by name.
func amountsOf(list corev1.ResourceList) []offer {
	amounts := make([]offer, 0, len(list))
	for name, q := range list {
		if amount := Amount(name, q); amount > 0 {
			amounts = append(amounts, offer{name, amount})
		}
	}
	slices.SortFunc(amounts, func(a, b offer) int { return cmp.Compare(a.name, b.name) })
	return amounts
}

// charge books a resident's requests on its node. What the node does not offer
// needs no account, as no request for it can be met.
func (ix *Index) charge(r *resident, requests corev1.ResourceList) {
	n := &ix.nodes[r.node]
	for i, o := range n.offers {
		amount := int64(1)
		if o.name != corev1.ResourcePods {
			amount = Amount(o.name, requests[o.name])
		}
		ix.used[n.at+i] = min(ix.used[n.at+i]+amount, most)
		if r.permanent {
			ix.usedForGood[n.at+i] = min(ix.usedForGood[n.at+i]+amount, most)
		}
	}
}

// amounts returns how much of a resource is free on a node, and allocatable.
func (t *Trial) amounts(node int32, name corev1.ResourceName) (free, allocatable int64) {
	n := &t.state.nodes[node]
	for i := range n.offers {
		if o := &n.offers[i]; o.name == name {
			free = o.amount - t.state.used[n.at+i]
			if t.kept != nil {
				free -= t.kept[n.at+i]
			}
			return max(0, free), o.amount
		}
	}
	return 0, 0
}

// book charges a node for some copies of a pod, or refunds a negative number.
func (s *State) book(node int32, p *Pod, copies int64) {
	n := &s.nodes[node]
	for _, request := range p.requests {
		i := slices.IndexFunc(n.offers, func(o offer) bool { return o.name == request.name })
		s.used[n.at+i] += copies * request.amount
	}
}

// Free returns how much of a resource is free on a node.
func (t *Trial) Free(node int32, name corev1.ResourceName) int64 {
	free, _ := t.amounts(node, name)
	return free
}

func (t *Trial) hasRoom(node int32) bool {
	for _, request := range t.pod.requests {
		if request.amount > t.Free(node, request.name) {
			return false
		}
	}
	return true
}

// resourceObstacles tells nodes that are too small from nodes that are too full.
func (t *Trial) resourceObstacles() []Obstacle {
	var obstacles []Obstacle
	for _, request := range t.pod.requests {
		full := Obstacle{Rule: Resource, Subject: string(request.name)}
		full.detail = func(node int32) string {
			free, allocatable := t.amounts(node, request.name)
			return fmt.Sprintf("%s of %s free", Quantity(request.name, free), Quantity(request.name, allocatable))
		}
		small := full
		needs := fmt.Sprintf("needs %s %s", Quantity(request.name, request.amount), request.name)
		full.Text, small.Text = needs+", more than is free", needs+", more than is allocatable"
		if request.name == corev1.ResourcePods {
			full.Text, small.Text = "no room for another pod", "no pods are allocatable"
		}
		for node := range t.state.ix.numbers() {
			switch free, allocatable := t.amounts(node, request.name); {
			case request.amount > allocatable:
				small.Nodes = append(small.Nodes, node)
			case request.amount > free:
				full.Nodes = append(full.Nodes, node)
			}
		}
		obstacles = append(obstacles, small, full)
	}
	return obstacles
}
