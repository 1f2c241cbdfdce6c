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

// roomIn returns how many more nodes like a template there can be.
func (c *Cluster) roomIn(template *node) int {
	pool := c.poolOf(template)
	return max(0, c.pools[pool].Room-c.added[pool])
}

func (f *poolFilter) allows(n *node) bool { return !f.cy.isTemplate(n) || f.cy.roomIn(n) > 0 }

func (f *poolFilter) explain() []Cause {
	return []Cause{{Rule: "PoolLimit", Text: "no room to grow", Nodes: f.cy.except(f.cy.where(f.allows))}}
}
