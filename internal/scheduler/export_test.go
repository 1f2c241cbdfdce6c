package scheduler

// Placements returns the node of each pod that was placed, in order.
func (s *State) Placements() (nodes []int32) {
	for _, b := range s.batches {
		nodes = append(nodes, b.nodes...)
	}
	return nodes
}
