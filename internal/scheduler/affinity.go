package scheduler

import (
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
)

func (p *Pod) parseAffinity() (err error) {
	parse := func(field string, terms []corev1.PodAffinityTerm) ([]term, error) {
		parsed := make([]term, len(terms))
		for i := range terms {
			if parsed[i], err = parseOwnTerm(&terms[i], p.Pod); err != nil {
				return nil, fmt.Errorf("required %s term %d: %w", field, i+1, err)
			}
		}
		return parsed, nil
	}
	if a := p.Spec.Affinity; a != nil && a.PodAffinity != nil {
		if p.affinity, err = parse("podAffinity", a.PodAffinity.RequiredDuringSchedulingIgnoredDuringExecution); err != nil {
			return err
		}
	}
	p.antiAffinity, err = parse("podAntiAffinity", antiAffinityOf(p.Pod))
	return err
}

func antiAffinityOf(pod *corev1.Pod) []corev1.PodAffinityTerm {
	if a := pod.Spec.Affinity; a != nil && a.PodAntiAffinity != nil {
		return a.PodAntiAffinity.RequiredDuringSchedulingIgnoredDuringExecution
	}
	return nil
}

// isPartner reports whether other satisfies p's affinity. The scheduler counts
// only the pods that match every term.
func (ix *Index) isPartner(p *Pod, other *corev1.Pod) bool {
	for i := range p.affinity {
		if !ix.matches(&p.affinity[i], other) {
			return false
		}
	}
	return len(p.affinity) > 0
}

// partnersOf yields the pods on nodes that satisfy p's affinity.
func (s *State) partnersOf(p *Pod) placed {
	return func(yield func(*corev1.Pod, int32) bool) {
		for r := range s.ix.selected(&p.affinity[0]) {
			if s.holds(r) && s.ix.isPartner(p, r.pod) && !yield(r.pod, r.node) {
				return
			}
		}
		s.tentative(func(other *Pod) bool { return s.ix.isPartner(p, other.Pod) })(yield)
	}
}

// countPartners tallies the pods that the trial's pod has to be near.
func (t *Trial) countPartners() {
	s, p := t.state, t.pod
	if len(p.affinity) == 0 {
		return
	}
	self := s.ix.isPartner(p, p.Pod)
	partners := s.partnersOf(p)
	// When pods are imagined gone, those that the pod cannot do without stay.
	if s.before != nil && !self {
		if slices.ContainsFunc(p.affinity, func(t term) bool { return t.key == corev1.LabelHostname }) {
			t.keepSmallestPartners()
		}
		present := partners
		partners = func(yield func(*corev1.Pod, int32) bool) {
			for pod, node := range s.before.partnersOf(p) {
				if !yield(pod, s.before.nodes[node].like) {
					return
				}
			}
			present(yield)
		}
	}
	t.first = self
	for _, term := range p.affinity {
		near := newTally(s.domains(term.key), partners, self)
		t.first = t.first && !slices.ContainsFunc(near.count, func(n int32) bool { return n > 0 })
		t.partners = append(t.partners, near)
	}
}

// keepSmallestPartners charges each vacated node for the least that a partner
// has to keep there, unless the node still holds one.
func (t *Trial) keepSmallestPartners() {
	s := t.state
	t.kept = map[int]int64{}
	keep := func(n *node, requests corev1.ResourceList) {
		for i, o := range n.offers {
			amount := Amount(o.name, requests[o.name])
			if least, seen := t.kept[n.at+i]; !seen || amount < least {
				t.kept[n.at+i] = amount
			}
		}
	}
	for pod, node := range s.before.partnersOf(t.pod) {
		keep(&s.nodes[s.before.nodes[node].like], Requests(pod, nil))
	}
	for _, node := range s.partnersOf(t.pod) {
		keep(&s.nodes[node], nil)
	}
}

// lacksPartner reports whether the node fails an affinity term. The first pod
// of a group that is drawn to itself needs only the label.
func (t *Trial) lacksPartner(near *tally, node int32) bool {
	return near.domain[node] == none || !t.first && near.around(node) == 0
}

func (t *Trial) affinityObstacles() []Obstacle {
	var obstacles []Obstacle
	for i := range t.partners {
		term := &t.pod.affinity[i]
		text := "affinity to " + term.String() + " is not met"
		if len(t.partners) > 1 {
			text += " by a pod that matches every term"
		}
		obstacles = append(obstacles, Obstacle{
			Rule: PodAffinity, Subject: term.key, Term: i, Text: text, detail: t.state.ix.showLabel(term.key),
			Nodes: t.state.ix.where(func(node int32) bool { return t.lacksPartner(&t.partners[i], node) }),
		})
	}
	return obstacles
}

// ownExclusion keeps the pod away from those that its term selects.
func (s *State) ownExclusion(p *Pod, i int) exclusion {
	term := &p.antiAffinity[i]
	return exclusion{
		tally:    newTally(s.domains(term.key), s.matching(term, true), s.ix.selects(term, p)),
		obstacle: Obstacle{Rule: PodAntiAffinity, Subject: term.key, Term: i, Text: "anti-affinity to " + term.String()},
	}
}

// A repeller is an anti-affinity term, and the residents that have it. Replicas
// share one, so it is parsed and matched once for them all.
type repeller struct {
	term
	pods []int32
}

type repellerKey struct{ namespace, term string }

func (ix *Index) addRepellers(known map[repellerKey]int, number int32) {
	r := &ix.pods[number]
	terms := antiAffinityOf(r.pod)
	for i := range terms {
		encoded, _ := terms[i].Marshal() // cannot fail, and sorts maps
		key := repellerKey{r.namespace, string(encoded)}
		at, seen := known[key]
		if !seen {
			at = none // the scheduler ignores an invalid term of a bound pod
			if parsed, err := parseTerm(&terms[i], r.namespace); err == nil {
				at = len(ix.repellers)
				ix.repellers = append(ix.repellers, repeller{term: parsed})
			}
			known[key] = at
		}
		if at != none {
			ix.repellers[at].pods = appendOnce(ix.repellers[at].pods, number)
		}
	}
}

// othersExclusions keeps the pod away from those whose terms select it, with
// one exclusion for each topology key.
func (s *State) othersExclusions(p *Pod) []exclusion {
	type others struct {
		residents [][]int32
		batches   []*batch
	}
	byKey := map[string]others{}
	for i := range s.ix.repellers {
		if r := &s.ix.repellers[i]; s.ix.matches(&r.term, p.Pod) {
			byKey[r.key] = others{residents: append(byKey[r.key].residents, r.pods)}
		}
	}
	for _, b := range s.batches {
		for i := range b.pod.antiAffinity {
			if term := &b.pod.antiAffinity[i]; s.ix.selects(term, p) {
				byKey[term.key] = others{byKey[term.key].residents, append(byKey[term.key].batches, b)}
			}
		}
	}
	var exclusions []exclusion
	for _, key := range slices.Sorted(maps.Keys(byKey)) {
		pods := func(yield func(*corev1.Pod, int32) bool) {
			for _, number := range slices.Concat(byKey[key].residents...) {
				if r := &s.ix.pods[number]; s.holds(r) && !yield(r.pod, r.node) {
					return
				}
			}
			for _, b := range byKey[key].batches {
				if !b.each(yield) {
					return
				}
			}
		}
		exclusions = append(exclusions, exclusion{
			tally:    newTally(s.domains(key), pods, false),
			obstacle: Obstacle{Rule: OthersAntiAffinity, Subject: key, Text: "other pods' anti-affinity per " + key},
		})
	}
	return exclusions
}
