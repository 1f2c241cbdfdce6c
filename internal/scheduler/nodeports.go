package scheduler

import (
	"cmp"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// nodePorts mirrors NodePorts.Filter.
func nodePorts(cy *Cycle) filter {
	if len(cy.pod.ports) == 0 {
		return nil
	}
	return &portFilter{cy: cy}
}

type portFilter struct {
	stateless
	cy *Cycle
}

func (f *portFilter) allows(n *node) bool {
	return !slices.ContainsFunc(f.cy.pod.ports, func(port hostPort) bool { return port.isTakenOn(n) })
}

func (f *portFilter) explain() (causes []Cause) {
	for _, port := range f.cy.pod.ports {
		holders := func(yield func(*corev1.Pod, *node) bool) {
			for _, n := range f.cy.nodes {
				for _, held := range n.ports {
					if port.conflicts(held) && !yield(held.pod, n) {
						return
					}
				}
			}
		}
		subject := fmt.Sprintf("%d/%s", port.number, port.protocol)
		cause := Cause{
			Rule: "HostPort", Subject: subject, Text: "host port " + subject + " is taken", Nodes: f.cy.where(port.isTakenOn),
			inTheWay: &podsInTheWay{holders, func(n *node) int { return n.number }},
		}
		if !f.cy.pod.Spec.HostNetwork {
			cause.edit = port.remove
		}
		causes = append(causes, cause)
	}
	return causes
}

const anyAddress = "0.0.0.0"

type hostPort struct {
	address  string
	protocol corev1.Protocol
	number   int32
}

// hostPorts mirrors util.GetHostPorts: it returns those of the containers that
// run for as long as the pod does.
func hostPorts(pod *corev1.Pod) (ports []hostPort) {
	add := func(c *corev1.Container) {
		for i := range c.Ports {
			if p := &c.Ports[i]; p.HostPort > 0 {
				ports = append(ports, hostPort{cmp.Or(p.HostIP, anyAddress), cmp.Or(p.Protocol, corev1.ProtocolTCP), p.HostPort})
			}
		}
	}
	for i := range pod.Spec.InitContainers {
		if c := &pod.Spec.InitContainers[i]; IsSidecar(c) {
			add(c)
		}
	}
	for i := range pod.Spec.Containers {
		add(&pod.Spec.Containers[i])
	}
	return ports
}

func (p hostPort) isTakenOn(n *node) bool { return slices.ContainsFunc(n.ports, p.conflicts) }

// conflicts mirrors HostPortInfo.CheckConflict.
func (p hostPort) conflicts(q heldPort) bool {
	return p.number == q.number && p.protocol == q.protocol &&
		(p.address == q.address || p.address == anyAddress || q.address == anyAddress)
}

func (p hostPort) remove(pod *corev1.Pod, _ *node) string {
	for c := range Containers(pod) {
		for i := range c.Ports {
			if c.Ports[i].HostPort == p.number {
				c.Ports[i].HostPort = 0
			}
		}
	}
	return fmt.Sprintf("remove hostPort %d", p.number)
}
