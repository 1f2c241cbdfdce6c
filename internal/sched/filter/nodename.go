package filter

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/sched/rule"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// nodeName mirrors NodeName.Filter.
var nodeName = rule.Rule{
	Prepare: prepareNodeName,
	Reads:   func(to, from *corev1.Pod) { to.Spec.NodeName = from.Spec.NodeName },
}

func prepareNodeName(s *rule.State) rule.Filter {
	name := s.Pod.Spec.NodeName
	if name == "" {
		return nil
	}
	s.Note(rule.CaveatKubelet)
	named := s.SetOf()
	if number, exists := s.Number(name); exists {
		named.Add(number)
	}
	return rule.Fixed{{
		Rule:    "NodeName",
		Subject: name,
		Text:    "nodeName is " + name,
		Nodes:   s.Except(named),
		Edits:   []rule.Edit{removeNodeName},
	}}
}

func removeNodeName(pod *corev1.Pod, _ *snapshot.Node) string {
	pod.Spec.NodeName = ""
	return "remove nodeName"
}
