package scheduler

import (
	"fmt"
	"math/bits"

	corev1 "k8s.io/api/core/v1"
)

// nodeResources mirrors fitsRequest of the plugin NodeResourcesFit.
func nodeResources(cy *Cycle) filter { return &resourceFilter{cy: cy} }

type resourceFilter struct {
	stateless
	cy *Cycle
}

func (f *resourceFilter) allows(n *node) bool {
	for _, request := range f.cy.pod.requests {
		if request.value > n.amounts(request.resourceKey).free() {
			return false
		}
	}
	return true
}

// explain tells nodes that are too small from nodes that are too full.
func (f *resourceFilter) explain() (causes []Cause) {
	cy := f.cy
	for _, request := range cy.pod.requests {
		key, name := request.resourceKey, request.name
		full := Cause{Rule: "Resource", Subject: string(name), Nodes: cy.setOf()}
		full.detail = func(n *node) string {
			return fmt.Sprintf("%s of %s free", quantityOf(name, n.amounts(key).free()), quantityOf(name, n.amounts(key).allocatable))
		}
		full.slack = func(n *node) int64 { return n.amounts(key).free() }
		full.edit = func(pod *corev1.Pod, n *node) string {
			lowerRequest(pod, name, request.value, n.amounts(key).free())
			return fmt.Sprintf("lower the %s request to %s", name, quantityOf(name, n.amounts(key).free()))
		}
		small := full
		small.Nodes = cy.setOf()
		needs := fmt.Sprintf("needs %s %s", quantityOf(name, request.value), name)
		full.Text, small.Text = needs+", more than is free", needs+", more than is allocatable"
		if name == corev1.ResourcePods {
			full.Text, small.Text = "no room for another pod", "no pods are allocatable"
		}
		causes = append(causes, small, full)
	}
	for _, n := range cy.nodes[:cy.indexed()] { // once for all, as reading a node costs most
		for i, request := range cy.pod.requests {
			switch u := n.amounts(request.resourceKey); {
			case request.value > u.allocatable:
				causes[2*i].Nodes.add(n.number)
			case request.value > u.free():
				causes[2*i+1].Nodes.add(n.number)
			}
		}
	}
	return causes
}

// lowerRequest scales each request for a resource alike, so that the pod's
// total falls from one amount to at most another. Overhead stays as it is.
func lowerRequest(pod *corev1.Pod, name corev1.ResourceName, from, to int64) {
	overhead := valueOf(name, pod.Spec.Overhead[name])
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
		high, low := bits.Mul64(uint64(min(valueOf(name, old), from-overhead)), uint64(to-overhead))
		low, carry := bits.Add64(low, left, 0)
		value, left := bits.Div64(high+carry, low, uint64(from-overhead))
		r.Requests[name] = *quantityOf(name, int64(value))
		// An extended resource's limit has to equal its request.
		if limit, ok := r.Limits[name]; ok && limit.Cmp(old) == 0 {
			r.Limits[name] = r.Requests[name]
		}
		return left
	}
	var left uint64
	for i := range pod.Spec.InitContainers {
		if c := &pod.Spec.InitContainers[i]; IsSidecar(c) {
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
