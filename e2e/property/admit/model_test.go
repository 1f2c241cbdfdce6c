package admit_test

import (
	"fmt"
	"slices"
)

// This file judges small cases by brute force. It shares no code with the library.

type node struct {
	name, zone string // a node may have no zone
	cpu        int
	starting   bool // it has the not-ready taint
	new        bool // a pool may add it
}

func (n node) domain(key string) string {
	if key == "zone" {
		return n.zone
	}
	return n.name
}

// A rule selects the pods of an app. The zero rule is none.
type rule struct{ app, key string }

type pod struct {
	app                 string
	cpu                 int
	zone                string // its node selector, if any
	port                bool
	near, avoid, spread rule
	maxSkew, minDomains int
}

type boundPod struct {
	pod
	node   int
	static bool
}

type set struct {
	pod
	count int
}

type world struct {
	nodes   []node
	limit   int // the cpu that new nodes may have between them
	bound   []boundPod
	sets    []set
	waiting *pod // a group behind this one in the queue
}

// An attempt is a cluster at one moment.
type attempt struct {
	*world
	pods  []boundPod
	ready bool // starting nodes have started
	seen  map[string]bool
}

func (a *attempt) exists(i int) bool {
	return !a.nodes[i].new || slices.ContainsFunc(a.pods, func(b boundPod) bool { return b.node == i })
}

func (a *attempt) count(key, domain string, match func(boundPod) bool) (n int) {
	for _, b := range a.pods {
		if domain != "" && a.nodes[b.node].domain(key) == domain && match(b) {
			n++
		}
	}
	return n
}

func (a *attempt) allows(p pod, i int) bool {
	n := a.nodes[i]
	if n.starting && !a.ready || p.zone != "" && p.zone != n.zone {
		return false
	}
	return a.hasRoom(p, i) && a.isApart(p, i) && a.isNear(p, n) && a.isSpread(p, n)
}

func (a *attempt) hasRoom(p pod, i int) bool {
	used, grown := p.cpu, 0
	for _, b := range a.pods {
		if b.node == i {
			used += b.cpu
		}
	}
	for j, other := range a.nodes {
		if other.new && (j == i || a.exists(j)) {
			grown += other.cpu
		}
	}
	return used <= a.nodes[i].cpu && grown <= a.limit
}

func (a *attempt) isApart(p pod, i int) bool {
	return !slices.ContainsFunc(a.pods, func(b boundPod) bool {
		shares := func(r rule) bool {
			domain := a.nodes[i].domain(r.key)
			return r.app != "" && domain != "" && domain == a.nodes[b.node].domain(r.key)
		}
		return b.node == i && p.port && b.port || shares(p.avoid) && p.avoid.app == b.app || shares(b.avoid) && b.avoid.app == p.app
	})
}

func (a *attempt) isNear(p pod, n node) bool {
	if p.near.app == "" {
		return true
	}
	isPartner := func(b boundPod) bool { return b.app == p.near.app && a.nodes[b.node].domain(p.near.key) != "" }
	isFirst := p.app == p.near.app && !slices.ContainsFunc(a.pods, isPartner)
	return n.domain(p.near.key) != "" && (isFirst || a.count(p.near.key, n.domain(p.near.key), isPartner) > 0)
}

func (a *attempt) isSpread(p pod, n node) bool {
	if p.spread.app == "" {
		return true
	}
	eligible := func(n node) bool { return n.domain(p.spread.key) != "" && (p.zone == "" || p.zone == n.zone) }
	counted := func(b boundPod) bool { return b.app == p.spread.app && eligible(a.nodes[b.node]) }
	var domains []string
	fewest := len(a.pods)
	for i, other := range a.nodes {
		if domain := other.domain(p.spread.key); a.exists(i) && eligible(other) && !slices.Contains(domains, domain) {
			domains, fewest = append(domains, domain), min(fewest, a.count(p.spread.key, domain, counted))
		}
	}
	if len(domains) < max(1, p.minDomains) {
		fewest = 0
	}
	skew := a.count(p.spread.key, n.domain(p.spread.key), counted) - fewest
	if p.app == p.spread.app {
		skew++
	}
	return eligible(n) && skew <= p.maxSkew
}

// places tries every node for every pod, in every order. on counts each set's pods by node.
func (a *attempt) places(sets []set, on []byte) bool {
	if !slices.ContainsFunc(sets, func(s set) bool { return s.count > 0 }) {
		return true
	}
	if a.seen[string(on)] {
		return false
	}
	a.seen[string(on)] = true
	for s := range sets {
		for i := range a.nodes {
			if sets[s].count == 0 || !a.allows(sets[s].pod, i) {
				continue
			}
			sets[s].count--
			on[s*len(a.nodes)+i]++
			a.pods = append(a.pods, boundPod{pod: sets[s].pod, node: i})
			if a.places(sets, on) {
				return true
			}
			a.pods = a.pods[:len(a.pods)-1]
			on[s*len(a.nodes)+i]--
			sets[s].count++
		}
	}
	return false
}

func (w *world) fitsBeside(pods []boundPod, ready bool, sets []set) bool {
	a := &attempt{world: w, pods: slices.Clone(pods), ready: ready, seen: map[string]bool{}}
	return a.places(slices.Clone(sets), make([]byte, len(sets)*len(w.nodes)))
}

func (w *world) fitsNow() bool { return w.fitsBeside(w.bound, false, w.sets) }

// everFits tries each set of pods that could stay, with and without the waiting one.
func (w *world) everFits() bool {
	for leaving := range 1 << len(w.bound) {
		var staying []boundPod
		for i, b := range w.bound {
			if b.static || leaving>>i&1 == 0 {
				staying = append(staying, b)
			}
		}
		if w.fitsBeside(staying, true, w.sets) || w.waiting != nil && w.fitsBeside(staying, true, append(slices.Clip(w.sets), set{*w.waiting, 1})) {
			return true
		}
	}
	return false
}

func (w *world) String() string {
	return fmt.Sprintf("nodes %+v\nlimit %d\nbound %+v\nsets %+v\nwaiting %+v", w.nodes, w.limit, w.bound, w.sets, w.waiting)
}
