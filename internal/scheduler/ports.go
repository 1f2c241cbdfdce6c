package scheduler

import (
	"cmp"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
)

const anyAddress = "0.0.0.0"

type hostPort struct {
	address  string
	protocol corev1.Protocol
	number   int32
}

// hostPorts returns the host ports of the containers that run for as long as
// the pod does.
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

func (p hostPort) clashes(q hostPort) bool {
	return p.number == q.number && p.protocol == q.protocol &&
		(p.address == q.address || p.address == anyAddress || q.address == anyAddress)
}

// portExclusion keeps the pod off the nodes where its port is taken.
func (s *State) portExclusion(port hostPort) exclusion {
	subject := fmt.Sprintf("%d/%s", port.number, port.protocol)
	holders := func(yield func(*corev1.Pod, int32) bool) {
		for _, number := range s.ix.byHostPort[port.number] {
			r := &s.ix.pods[number]
			if s.holds(r) && slices.ContainsFunc(hostPorts(r.pod), port.clashes) && !yield(r.pod, r.node) {
				return
			}
		}
		s.tentative(func(p *Pod) bool { return slices.ContainsFunc(p.ports, port.clashes) })(yield)
	}
	return exclusion{
		tally:    newTally(s.hosts(), holders, true),
		obstacle: Obstacle{Rule: HostPort, Subject: subject, Port: port.number, Text: "host port " + subject + " is taken"},
	}
}
