// Package generate makes random placements from a small vocabulary, so that the
// rules of two placements often overlap.
package generate

import (
	"maps"
	"math/rand/v2"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/placement"
)

// A Generator makes valid placements, unless FaultOneIn says otherwise.
type Generator struct {
	// FaultOneIn makes one choice in this many a doubtful or wrong one.
	FaultOneIn int

	intN func(n int) int
}

// Seeded returns a generator whose choices follow from the seed.
func Seeded(seed int) *Generator {
	return &Generator{intN: rand.New(rand.NewPCG(uint64(seed), 0)).IntN}
}

// Pick returns one of the choices.
func Pick[T any](g *Generator, choices ...T) T { return choices[g.intN(len(choices))] }

// Layer returns a placement that may drop inherited fields.
func (g *Generator) Layer() *placement.Scheduling {
	s := g.Placement()
	if Pick(g, false, false, false, true) {
		s.DropInherited = list(g, 3, func() string { return Pick(g, podspec.Droppable()...) })
	}
	return s
}

// Placement returns a placement that drops nothing.
func (g *Generator) Placement() *placement.Scheduling {
	name := func() string { return or(g, Pick(g, "", "a", "b"), "A", "a_b", "a.b", "-a", strings.Repeat("a", 254)) }
	return &placement.Scheduling{
		NodeSelector:              g.labels(),
		Affinity:                  maybe(g, g.affinity),
		Tolerations:               list(g, 3, g.toleration),
		TopologySpreadConstraints: g.spread(),
		PriorityClassName:         maybe(g, name),
		SchedulerName:             maybe(g, name),
		RuntimeClassName:          maybe(g, name),
	}
}

// NodeRules returns a placement with only a nodeSelector and required node affinity.
func (g *Generator) NodeRules() *placement.Scheduling {
	return &placement.Scheduling{
		NodeSelector: Pick(g, nil, g.labels()),
		Affinity:     &corev1.Affinity{NodeAffinity: &corev1.NodeAffinity{RequiredDuringSchedulingIgnoredDuringExecution: ptr.To(g.nodeSelector())}},
	}
}

// Nodes returns a node for each case that valid node rules can tell apart.
func Nodes() []*corev1.Node {
	values := []string{"absent", "", "x", "y", "0", "1", "01", "2", "3", "03", "4"}
	var nodes []*corev1.Node
	for _, name := range []string{"n1", "n2", "n3"} {
		for _, a := range values {
			for _, b := range values {
				labels := map[string]string{"a": a, "b": b}
				maps.DeleteFunc(labels, func(_, value string) bool { return value == "absent" })
				nodes = append(nodes, &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: name, Labels: labels}})
			}
		}
	}
	return nodes
}

func (g *Generator) key() string {
	return or(g, Pick(g, "a", "b"), "", "a b", "-a", "a/b/c", "A.com/a", "/a", "example.com/A_b", strings.Repeat("k", 63), strings.Repeat("k", 64))
}

func (g *Generator) value() string {
	return or(g, Pick(g, "x", "1", "3", ""), "a b", "-1", "a/b", "é", "A_b.c", strings.Repeat("v", 63), strings.Repeat("v", 64))
}

func (g *Generator) labels() map[string]string {
	var labels map[string]string
	for range g.intN(3) {
		if labels == nil {
			labels = map[string]string{}
		}
		labels[g.key()] = g.value()
	}
	return labels
}

func (g *Generator) toleration() corev1.Toleration {
	t := corev1.Toleration{Key: g.key(), Operator: Pick[corev1.TolerationOperator](g, "", "Equal", "Exists"), Effect: Pick[corev1.TaintEffect](g, "NoExecute", "", "NoSchedule", "PreferNoSchedule")}
	if t.Operator == corev1.TolerationOpExists {
		t.Key = Pick(g, t.Key, "")
		t.Value = or(g, "", "x")
	} else {
		t.Value = g.value()
	}
	if t.Effect == corev1.TaintEffectNoExecute || g.fault() {
		t.TolerationSeconds = maybe(g, func() int64 { return Pick[int64](g, 10, 20, -1) })
	}
	t.Operator = or(g, t.Operator, "exists", "In", "Gt", "Lt")
	t.Effect = or(g, t.Effect, "noschedule", "NoScheduleNoAdmit")
	return t
}

func (g *Generator) spread() []corev1.TopologySpreadConstraint {
	policy := func() corev1.NodeInclusionPolicy {
		return or(g, Pick[corev1.NodeInclusionPolicy](g, "Honor", "Ignore"), "", "honor")
	}
	var out []corev1.TopologySpreadConstraint
	for range g.intN(3) {
		c := corev1.TopologySpreadConstraint{
			TopologyKey:        g.key(),
			MaxSkew:            or(g, Pick[int32](g, 1, 2), 0, -1),
			WhenUnsatisfiable:  or(g, Pick(g, corev1.DoNotSchedule, corev1.ScheduleAnyway), "", "Never"),
			LabelSelector:      maybe(g, g.selector),
			NodeAffinityPolicy: maybe(g, policy),
			NodeTaintsPolicy:   maybe(g, policy),
		}
		c.MatchLabelKeys = g.labelKeys(c.LabelSelector, "version")
		if c.WhenUnsatisfiable == corev1.DoNotSchedule || g.fault() {
			c.MinDomains = maybe(g, func() int32 { return or[int32](g, 2, 0, -1) })
		}
		if len(out) == 0 || out[0].TopologyKey != c.TopologyKey || out[0].WhenUnsatisfiable != c.WhenUnsatisfiable || g.fault() {
			out = append(out, c)
		}
	}
	return out
}

func (g *Generator) fault() bool {
	return g.FaultOneIn > 0 && g.intN(g.FaultOneIn) == 0
}

// or returns good, or at times one of the faults.
func or[T any](g *Generator, good T, faults ...T) T {
	if g.fault() {
		return Pick(g, faults...)
	}
	return good
}

func maybe[T any](g *Generator, value func() T) *T {
	if Pick(g, false, true) {
		return ptr.To(value())
	}
	return nil
}

func list[T any](g *Generator, most int, item func() T) []T {
	var out []T
	for range g.intN(most + 1) {
		out = append(out, item())
	}
	return out
}
