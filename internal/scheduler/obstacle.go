package scheduler

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podplacement/podplacement/internal/printable"
)

// The rules that an Obstacle can name. Package fit publishes these values.
const (
	Cordon             = "Cordon"
	NodeName           = "NodeName"
	Taint              = "Taint"
	NodeSelector       = "NodeSelector"
	NodeAffinity       = "NodeAffinity"
	Resource           = "Resource"
	HostPort           = "HostPort"
	PodAffinity        = "PodAffinity"
	PodAntiAffinity    = "PodAntiAffinity"
	OthersAntiAffinity = "OthersAntiAffinity"
	Spread             = "Spread"
	PoolLimit          = "PoolLimit"
	Invalid            = "Invalid"
)

// An Obstacle is one rule, and the nodes and templates that fail it.
type Obstacle struct {
	Rule    string
	Subject string
	Text    string // true of all the nodes; not yet printable
	Nodes   []int32

	// Which part of the pod or the node is at fault, as far as Rule has one.
	Term        int // the position of the term or spread constraint
	Requirement *corev1.NodeSelectorRequirement
	Taint       *corev1.Taint
	Port        int32

	detail func(node int32) string
	tally  *tally // of the pods in the way
}

// Obstacles returns every rule that keeps the pod off some node.
func (t *Trial) Obstacles() []Obstacle {
	s := t.state
	var all []Obstacle
	s.ix.judgeNodeRules(t.pod, func(_ flags, o Obstacle) { all = append(all, o) })
	all = slices.Concat(all, t.resourceObstacles(), t.affinityObstacles())
	for i := range t.exclusions {
		e := &t.exclusions[i]
		o := e.obstacle
		o.Nodes, o.tally = s.ix.where(func(node int32) bool { return e.around(node) > 0 }), &e.tally
		all = append(all, o)
	}
	all = append(all, t.spreadObstacles()...)
	all = append(all, Obstacle{
		Rule: PoolLimit, Text: "no room to grow",
		Nodes: s.ix.where(func(node int32) bool { return s.isTemplate(node) && s.roomIn(node) == 0 }),
	})
	return slices.DeleteFunc(all, func(o Obstacle) bool { return len(o.Nodes) == 0 })
}

// Explain calls report for each of the obstacle's nodes, with a message and the
// first few pods in the way.
func (o *Obstacle) Explain(report func(node int32, message string, pods []types.NamespacedName)) {
	byDomain := map[int32]*sample{}
	if o.tally != nil {
		for pod, node := range o.tally.pods {
			domain := o.tally.domain[node]
			if byDomain[domain] == nil {
				byDomain[domain] = &sample{}
			}
			byDomain[domain].add(pod)
		}
	}
	for _, node := range o.Nodes {
		var details []string
		var pods []types.NamespacedName
		if o.detail != nil {
			details = append(details, o.detail(node))
		}
		if o.tally != nil {
			if s := byDomain[o.tally.domain[node]]; s != nil {
				details, pods = append(details, s.String()), slices.Clone(s.names)
			}
		}
		report(node, phrase(o.Text, details...), pods)
	}
}

// inTheWay returns the first few pods in the way on any of the nodes.
func (o *Obstacle) inTheWay() (s sample) {
	if o.tally == nil {
		return s
	}
	barred := make([]bool, len(o.tally.domain))
	for _, node := range o.Nodes {
		barred[o.tally.domain[node]] = true
	}
	for pod, node := range o.tally.pods {
		if domain := o.tally.domain[node]; domain != none && barred[domain] {
			s.add(pod)
		}
	}
	return s
}

// A sample keeps the first few pods by name, whatever order they come in.
type sample struct {
	names []types.NamespacedName
	more  bool
}

const sampleSize = 3

func (s *sample) add(pod *corev1.Pod) {
	name := nameOf(pod)
	at, found := slices.BinarySearchFunc(s.names, name, compareNames)
	if !found {
		s.names = slices.Insert(s.names, at, name)
	}
	if len(s.names) > sampleSize {
		s.names, s.more = s.names[:sampleSize], true
	}
}

func (s *sample) String() string {
	names := make([]string, len(s.names))
	for i, name := range s.names {
		names[i] = name.String()
	}
	text := "in the way: " + strings.Join(names, ", ")
	if s.more {
		text += " and more"
	}
	return text
}

func nameOf(pod *corev1.Pod) types.NamespacedName {
	return types.NamespacedName{Namespace: Namespace(pod), Name: pod.Name}
}

func compareNames(a, b types.NamespacedName) int {
	return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
}

// phrase returns printable text of bounded length, with details in brackets.
func phrase(text string, details ...string) string {
	if len(details) == 0 {
		return Clip(text)
	}
	return Clip(text) + " (" + Clip(strings.Join(details, "; ")) + ")"
}

// Clip makes text printable, and cuts it short if it is very long.
func Clip(text string) string {
	const limit = 240
	if text = printable.String(text); len(text) > limit {
		return strings.ToValidUTF8(text[:limit], "") + "..."
	}
	return text
}
