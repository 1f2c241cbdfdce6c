package filter

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/admission"
	"github.com/podplacement/podplacement/internal/sched/rule"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// nodePorts mirrors NodePorts.Filter.
var nodePorts = rule.Rule{
	Prepare: prepareNodePorts,
	Reads: func(to, from *corev1.Pod) {
		to.Spec.HostNetwork = from.Spec.HostNetwork
		readContainers(to, from, func(to, from *corev1.Container) { to.Ports = from.Ports })
	},
}

func prepareNodePorts(s *rule.State) rule.Filter {
	if len(s.Pod.Ports) == 0 {
		return nil
	}
	return portFilter{state: s}
}

type portFilter struct {
	rule.Stateless
	state *rule.State
}

func (f portFilter) Allows(n *snapshot.Node) bool {
	return !slices.ContainsFunc(f.state.Pod.Ports, func(port snapshot.HostPort) bool { return isTaken(port, n) })
}

func (f portFilter) Explain() (causes []rule.Cause) {
	for _, port := range f.state.Pod.Ports {
		subject := fmt.Sprintf("%d/%s", port.Number, port.Protocol)
		cause := rule.Cause{
			Rule:      "HostPort",
			Subject:   subject,
			Text:      "host port " + subject + " is taken",
			Nodes:     f.state.Where(func(n *snapshot.Node) bool { return isTaken(port, n) }),
			Conflicts: &rule.Conflicts{Pods: f.holders(port), Domain: rule.OwnDomain},
		}
		if !f.state.Pod.Spec.HostNetwork {
			cause.Edits = []rule.Edit{removeHostPort(port.Number)}
		}
		causes = append(causes, cause)
	}
	return causes
}

func (f portFilter) holders(port snapshot.HostPort) snapshot.PodsOnNodes {
	return func(yield func(*corev1.Pod, *snapshot.Node) bool) {
		for _, n := range f.state.Nodes {
			for _, held := range n.Ports {
				if portsConflict(port, held.HostPort) && !yield(held.Pod, n) {
					return
				}
			}
		}
	}
}

func isTaken(port snapshot.HostPort, n *snapshot.Node) bool {
	return slices.ContainsFunc(n.Ports, func(held snapshot.HeldPort) bool { return portsConflict(port, held.HostPort) })
}

// portsConflict mirrors HostPortInfo.CheckConflict.
func portsConflict(a, b snapshot.HostPort) bool {
	if a.Number != b.Number || a.Protocol != b.Protocol {
		return false
	}
	return a.Address == b.Address || a.Address == snapshot.AnyAddress || b.Address == snapshot.AnyAddress
}

func removeHostPort(number int32) rule.Edit {
	return func(pod *corev1.Pod, _ *snapshot.Node) string {
		for c := range admission.Containers(pod) {
			for i := range c.Ports {
				if c.Ports[i].HostPort == number {
					c.Ports[i].HostPort = 0
				}
			}
		}
		return fmt.Sprintf("remove hostPort %d", number)
	}
}
