package filter

import (
	"github.com/podplacement/podplacement/internal/sched/snapshot"
	"github.com/podplacement/podplacement/internal/sched/volume"
)

// A Trial is a cycle on a fork. It stays right for as long as the fork changes only through it.
type Trial struct {
	*Cycle
	fork *snapshot.Fork
}

// Try starts a trial for a pod.
func Try(fork *snapshot.Fork, p *snapshot.Pod) *Trial {
	return &Trial{Cycle: Prepare(fork.View, p), fork: fork}
}

// Assume puts a copy of the trial's pod on a node, and returns the node's number.
// A template stands for a new node of its pool.
func (t *Trial) Assume(number int) int {
	if template := t.Nodes[number]; t.IsTemplate(template) {
		number = t.fork.Grow(template)
		for _, daemon := range t.DaemonsOf(template) {
			t.follow(daemon, number, 1)
		}
	}
	t.Add(t.Pod, number)
	return number
}

// Add is [snapshot.Fork.Add].
func (t *Trial) Add(p *snapshot.Pod, number int) {
	t.fork.Add(p, number)
	t.follow(p, number, 1)
}

// Remove is [snapshot.Fork.Remove].
func (t *Trial) Remove(p *snapshot.Pod, number int) {
	if t.fork.Remove(p, number) {
		t.follow(p, number, -1)
	}
}

// Switch makes it the trial of another pod, which the rules tell from the last one
// only by its volumes. Unlike a new trial, that counts no pods again.
func (t *Trial) Switch(p *snapshot.Pod) {
	t.Pod = p
	t.prepareFrom(len(rules) - len(volume.Rules))
}

func (t *Trial) follow(p *snapshot.Pod, number, delta int) {
	for _, f := range t.filters {
		if f != nil {
			f.Follow(p, t.Nodes[number], delta)
		}
	}
}
