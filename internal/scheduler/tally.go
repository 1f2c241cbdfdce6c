package scheduler

import (
	"iter"

	corev1 "k8s.io/api/core/v1"
)

// placed yields pods with the numbers of their nodes.
type placed = iter.Seq2[*corev1.Pod, int32]

// A topology divides the nodes into domains.
type topology struct {
	domain []int32 // by node; none if it lacks the label
	byHost bool    // each new node is a domain of its own
}

// domains returns the topology of a node label.
func (s *State) domains(key string) topology {
	t := topology{domain: make([]int32, len(s.ix.nodes), len(s.nodes)), byHost: key == corev1.LabelHostname}
	for node := range t.domain {
		t.domain[node] = none
	}
	for _, holders := range s.ix.nodeLabels.byValue(key) {
		for _, node := range holders {
			t.domain[node] = holders[0]
		}
	}
	for _, added := range s.nodes[len(s.ix.nodes):] {
		t.addNode(added.like)
	}
	return t
}

// hosts returns the topology in which each node is a domain, whatever its labels.
func (s *State) hosts() topology {
	t := topology{domain: make([]int32, len(s.nodes)), byHost: true}
	for node := range t.domain {
		t.domain[node] = int32(node)
	}
	return t
}

func (t *topology) addNode(template int32) {
	domain := t.domain[template]
	if t.byHost {
		domain = int32(len(t.domain))
	}
	t.domain = append(t.domain, domain)
}

// A tally counts some pods in each domain of a topology.
type tally struct {
	topology
	pods  placed
	count []int32 // by domain
	self  bool    // the pod on trial counts too, once it is placed
}

func newTally(t topology, pods placed, self bool) tally {
	count := make([]int32, len(t.domain))
	for _, node := range pods {
		if domain := t.domain[node]; domain != none {
			count[domain]++
		}
	}
	return tally{t, pods, count, self}
}

// around returns the count in the node's domain.
func (t *tally) around(node int32) int32 {
	if domain := t.domain[node]; domain != none {
		return t.count[domain]
	}
	return 0
}

func (t *tally) addNode(template int32) {
	t.topology.addNode(template)
	t.count = append(t.count, 0)
}

func (t *tally) addPod(node int32) {
	if domain := t.domain[node]; t.self && domain != none {
		t.count[domain]++
	}
}

// An exclusion bars every domain in which it counts a pod.
type exclusion struct {
	tally
	obstacle Obstacle // without its nodes
}
