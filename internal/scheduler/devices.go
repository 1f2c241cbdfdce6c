package scheduler

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
)

// A node is Ready before its device plugin reports, and nothing says for certain
// that one will. This file weighs the signs.

// IsExtended mirrors IsExtendedResourceName.
func IsExtended(name corev1.ResourceName) bool {
	return strings.Contains(string(name), "/") && !strings.Contains(string(name), corev1.ResourceDefaultNamespacePrefix)
}

// A device is an extended resource, and how much of it nodes and templates list.
type device struct {
	resourceKey
	vendor, kind string           // as in nvidia.com/gpu
	most         int64            // on any
	byType       map[string]int64 // the most on each instance type
}

// devicesOf returns the extended resources that a group requests.
func (c *Cluster) devicesOf(group []PodSet) (devices []*device) {
	for _, set := range group {
		for _, request := range set.Pod.requests {
			if IsExtended(request.name) && !slices.ContainsFunc(devices, func(d *device) bool { return d.name == request.name }) {
				devices = append(devices, c.device(request.resourceKey))
			}
		}
	}
	return devices
}

func (c *Cluster) device(r resourceKey) *device {
	d := &device{resourceKey: r, byType: map[string]int64{}}
	d.vendor, d.kind, _ = strings.Cut(string(r.name), "/")
	for _, n := range c.nodes[:c.indexed()] {
		listed := n.amounts(r).allocatable
		d.most = max(d.most, listed)
		if listed > 0 && instanceType(n) != "" {
			d.byType[instanceType(n)] = max(d.byType[instanceType(n)], listed)
		}
	}
	return d
}

func instanceType(n *node) string { return n.Labels[corev1.LabelInstanceTypeStable] }

// expectedOn returns how much a node is about to report, or 0. That takes a label
// or a taint of the vendor, or a weaker sign on a node that is starting.
func (d *device) expectedOn(n *node, passing passingTaints) int64 {
	ofVendor := func(text string) bool { return strings.HasPrefix(text, d.vendor+"/") }
	switch {
	case !d.mayBeOn(n) || !mentions(n, ofVendor) && !slices.ContainsFunc(n.Spec.Taints, passing.endsSoon):
		return 0
	case d.byType[instanceType(n)] > 0:
		return d.byType[instanceType(n)]
	default:
		return d.most
	}
}

// mayBeOn reports whether a node has reported nothing of the vendor, and yet shows a sign of the device.
func (d *device) mayBeOn(n *node) bool {
	if slices.ContainsFunc(n.otherNames, func(name corev1.ResourceName) bool { return strings.HasPrefix(string(name), d.vendor+"/") }) {
		return false
	}
	_, listsZero := n.Status.Allocatable[d.name]
	return listsZero || d.byType[instanceType(n)] > 0 || mentions(n, func(text string) bool {
		return strings.HasPrefix(text, d.vendor+"/") || len(d.kind) > 2 && strings.Contains(text, d.kind) || strings.Contains(text, "accelerator")
	})
}

func mentions(n *node, matches func(text string) bool) bool {
	for key, value := range n.Labels {
		if value != "false" && (matches(key) || matches(value)) {
			return true
		}
	}
	return slices.ContainsFunc(n.Spec.Taints, func(t corev1.Taint) bool { return matches(t.Key) || matches(t.Value) })
}
