package filter

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/admission"
	"github.com/podplacement/podplacement/internal/later"
	"github.com/podplacement/podplacement/internal/sched/rule"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// nodeDeclaredFeatures mirrors NodeDeclaredFeatures.Filter.
var nodeDeclaredFeatures = rule.Rule{
	Prepare: prepareNodeDeclaredFeatures,
	Reads:   func(to, from *corev1.Pod) { readContainers(to, from, later.CopyRestartRules) },
}

func prepareNodeDeclaredFeatures(s *rule.State) rule.Filter {
	if !slices.ContainsFunc(slices.Collect(admission.Containers(s.Pod.Pod)), later.RestartsAllContainers) {
		return nil
	}
	declaresAny := func(n *snapshot.Node) bool { return len(later.DeclaredFeatures(n.Node)) > 0 }
	if !slices.ContainsFunc(s.Existing(), declaresAny) { // the plugin may be off
		s.Note(rule.CaveatLaterVersion)
		return nil
	}
	lacking := s.Where(func(n *snapshot.Node) bool {
		return !s.IsTemplate(n) && !slices.Contains(later.DeclaredFeatures(n.Node), later.RestartAllContainers)
	})
	return rule.Fixed{{
		Rule:    "NodeFeature",
		Subject: later.RestartAllContainers,
		Text:    "needs the node feature " + later.RestartAllContainers,
		Nodes:   lacking,
	}}
}
