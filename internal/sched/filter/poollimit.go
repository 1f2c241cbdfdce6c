package filter

import (
	"github.com/podplacement/podplacement/internal/sched/rule"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// poolLimit refuses the template of a pool that will not grow. That is an
// autoscaler's rule, and has no plugin.
var poolLimit = rule.Rule{Prepare: preparePoolLimit}

func preparePoolLimit(s *rule.State) rule.Filter {
	switch {
	case len(s.Templates()) == 0:
		return nil
	case snapshot.IsPermanent(s.Pod.Pod):
		return rule.Fixed{{
			Rule:     "PoolLimit",
			Text:     "no pool grows for a DaemonSet's pod",
			Nodes:    s.Where(s.IsTemplate),
			Unsuited: true,
		}}
	default:
		return poolFilter{state: s}
	}
}

type poolFilter struct {
	rule.Stateless
	state *rule.State
}

func (f poolFilter) Allows(n *snapshot.Node) bool {
	return !f.state.IsTemplate(n) || f.state.NodesLeft(n) > 0
}

func (f poolFilter) Explain() []rule.Cause {
	return []rule.Cause{{Rule: "PoolLimit", Text: "no room to grow", Nodes: f.state.Except(f.state.Where(f.Allows))}}
}
