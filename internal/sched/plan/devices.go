package plan

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/admission"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// A node is Ready before its device plugin reports, and nothing says for certain
// that one will. This file weighs the signs.

// A device is an extended resource, and how much of it nodes and templates list.
type device struct {
	snapshot.Resource
	vendor, kind string           // as in nvidia.com/gpu
	most         int64            // on any
	byType       map[string]int64 // the most on each instance type
}

// devicesOf returns the extended resources that a group requests.
func devicesOf(c *snapshot.View, group []PodSet) (devices []*device) {
	for _, set := range group {
		for _, request := range set.Pod.Requests {
			if admission.IsExtended(request.Name) && !slices.ContainsFunc(devices, func(d *device) bool { return d.Name == request.Name }) {
				devices = append(devices, newDevice(c, request.Resource))
			}
		}
	}
	return devices
}

func newDevice(c *snapshot.View, r snapshot.Resource) *device {
	d := &device{Resource: r, byType: map[string]int64{}}
	d.vendor, d.kind, _ = strings.Cut(string(r.Name), "/")
	for _, n := range c.Nodes[:c.Indexed()] {
		listed := n.Usage(r).Allocatable
		d.most = max(d.most, listed)
		if listed > 0 && instanceType(n) != "" {
			d.byType[instanceType(n)] = max(d.byType[instanceType(n)], listed)
		}
	}
	return d
}

func instanceType(n *snapshot.Node) string { return n.Labels[corev1.LabelInstanceTypeStable] }

// expectedOn returns how much a node is about to report, or 0. That takes a label
// or a taint of the vendor, or a weaker sign on a node that is starting.
func (d *device) expectedOn(n *snapshot.Node, transient snapshot.TransientTaints) int64 {
	ofVendor := func(text string) bool { return strings.HasPrefix(text, d.vendor+"/") }
	switch {
	case !d.mayBeOn(n) || !mentions(n, ofVendor) && !slices.ContainsFunc(n.Spec.Taints, transient.EndsSoon):
		return 0
	case d.byType[instanceType(n)] > 0:
		return d.byType[instanceType(n)]
	default:
		return d.most
	}
}

// mayBeOn reports whether a node has reported nothing of the vendor, and yet shows a sign of the device.
func (d *device) mayBeOn(n *snapshot.Node) bool {
	if slices.ContainsFunc(n.OtherResources, func(name corev1.ResourceName) bool { return strings.HasPrefix(string(name), d.vendor+"/") }) {
		return false
	}
	_, listsZero := n.Status.Allocatable[d.Name]
	return listsZero || d.byType[instanceType(n)] > 0 || mentions(n, func(text string) bool {
		return strings.HasPrefix(text, d.vendor+"/") || len(d.kind) > 2 && strings.Contains(text, d.kind) || strings.Contains(text, "accelerator")
	})
}

func mentions(n *snapshot.Node, matches func(text string) bool) bool {
	for key, value := range n.Labels {
		if value != "false" && (matches(key) || matches(value)) {
			return true
		}
	}
	return slices.ContainsFunc(n.Spec.Taints, func(t corev1.Taint) bool { return matches(t.Key) || matches(t.Value) })
}
