package scheduler

// poolLimit refuses the template of a pool that cannot grow. That is an
// autoscaler's rule, and has no plugin.
func poolLimit(cy *Cycle) filter {
	if len(cy.pools) == 0 {
		return nil
	}
	return &poolFilter{cy: cy}
}

type poolFilter struct {
	stateless
	cy *Cycle
}

func (f *poolFilter) allows(n *node) bool { return !f.cy.isTemplate(n) || f.cy.nodesLeft(n) > 0 }

func (f *poolFilter) explain() []Cause {
	return []Cause{{Rule: "PoolLimit", Text: "no room to grow", Nodes: f.cy.except(f.cy.where(f.allows))}}
}
