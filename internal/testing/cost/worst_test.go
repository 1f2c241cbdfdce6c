package cost_test

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/placement"
)

type (
	layer       = *placement.Scheduling
	expressions = []corev1.NodeSelectorRequirement
)

// An input is a stack of valid layers that is as costly as the limits allow.
type input struct {
	name   string
	layers int
	layer  func(l int) layer
}

func (in input) build() []layer { return times(in.layers, in.layer) }

// long is the start of a label key of nearly the greatest length.
var long = strings.Repeat("k", 250) + "/" + strings.Repeat("k", 60)

var worst = []input{
	{
		name:   "ReversedValues",
		layers: 2,
		layer: func(l int) layer {
			return required(32, func(i int) expressions {
				return append(one("a", "NotIn", words("v", 44, i)...), one(fmt.Sprint("b", l), "In", own(l, i))...)
			})
		},
	},
	{
		name:   "SharedExpressions",
		layers: 2,
		layer: func(l int) layer {
			return required(32, func(i int) expressions { return exist(append(words("k", 46, i), own(l, i))...) })
		},
	},
	{
		name:   "LongTerms",
		layers: 2,
		layer: func(l int) layer {
			return required(7, func(i int) expressions { return exist(append(words("k", 999, l), own(l, i))...) })
		},
	},
	{
		name:   "ImpliedTerms",
		layers: 2,
		layer: func(l int) layer {
			return required(1000, func(i int) expressions { return exist(append(words("k", 20, i+l), own(0, i))...) })
		},
	},
	// In the next four the joins repeat or are dropped, so the merge is small and excuses no work.
	{
		name:   "EqualJoins",
		layers: 2,
		layer: func(l int) layer {
			return required(25, func(i int) expressions { return exist(slices.Delete(words("k", 50, 0), 25*l+i, 25*l+i+1)...) })
		},
	},
	{
		name:   "RepeatedTerms",
		layers: 3,
		layer: func(l int) layer {
			return []layer{
				required(1, func(int) expressions {
					return exist(words(long, 97, 0)...)
				}),
				required(1000, func(i int) expressions { return exist(words("a", 2, i)...) }),
				required(1, func(int) expressions { return exist(words("a", 2, 0)...) }),
			}[l]
		},
	},
	{
		name:   "RepeatedConflicts",
		layers: 2,
		layer: func(l int) layer { // only the last of the joined terms is possible
			return []layer{
				required(1, func(int) expressions { return exist(append(words(long, 97, 0), "a0")...) }),
				required(1000, func(i int) expressions { return one(fmt.Sprint("a", i/999), "DoesNotExist") }),
			}[l]
		},
	},
	{
		name:   "DroppedJoins",
		layers: 3,
		layer: func(l int) layer {
			return []layer{
				required(1, func(int) expressions { return exist(words("k", 98, 0)...) }),
				required(1000, func(i int) expressions { return exist(fmt.Sprint(i)) }),
				{DropInherited: []string{placement.FieldAffinity}},
			}[l]
		},
	},
	{
		name:   "Conflicts",
		layers: 1,
		layer: func(int) layer {
			return selecting("k", required(1000, func(i int) expressions { return one("k999", "In", own(0, i)) }))
		},
	},
	{
		name:   "ConflictingLayers",
		layers: 2,
		layer: func(l int) layer { // only the last of the joined terms is possible
			return selecting(own(l, 0), required(32, func(i int) expressions {
				return one(own(1-l, 0)+"0", []corev1.NodeSelectorOperator{"NotIn", "In"}[i/31], "x", own(l, i))
			}))
		},
	},
	{
		name:   "OneLabel",
		layers: 1,
		layer: func(int) layer { // each expression rules out one value, and the last the rest
			return required(1, func(int) expressions {
				excluded := times(998, func(i int) expressions { return one("a", "NotIn", fmt.Sprint("v", i)) })
				return slices.Concat(one("a", "In", words("v", 1000, 0)...), slices.Concat(excluded...), one("a", "Gt", "1"))
			})
		},
	},
	{
		name:   "Preferences",
		layers: 2,
		layer: func(l int) layer {
			return preferred(1000, func(i int) expressions { return one("a", "In", append(words("v", 7, i), own(l, i))...) })
		},
	},
	{
		name:   "SimilarPreferences",
		layers: 2,
		layer: func(l int) layer { // told apart as late as their spelling can
			return preferred(100, func(i int) expressions {
				term := times(20, func(j int) corev1.NodeSelectorRequirement {
					return one("a", "NotIn", slices.Concat([]string{"x", "y", "z"}, words(fmt.Sprint(19-j, "v"), 20, l))...)[0]
				})
				term[3].Values[3] = own(l, i)
				return term
			})
		},
	},
	{
		name:   "BadValues",
		layers: 1,
		layer: func(int) layer { // each gets a warning
			return preferred(5, func(int) expressions { return one("a", "In", slices.Repeat([]string{"-"}, 1000)...) })
		},
	},
	{
		name:   "Namespaces",
		layers: 2,
		layer: func(l int) layer {
			return apart(50, func(i int, t *corev1.PodAffinityTerm) { t.Namespaces = append(words("n", 599, i), own(l, i)) })
		},
	},
	{
		name:   "MatchLabels",
		layers: 2,
		layer: func(l int) layer {
			return apart(100, func(i int, t *corev1.PodAffinityTerm) {
				t.LabelSelector.MatchLabels = labels("k", 100)
				t.LabelSelector.MatchLabels["k0"] = own(l, i)
			})
		},
	},
	{
		name:   "MatchLabelKeys",
		layers: 2,
		layer: func(l int) layer {
			return apart(5, func(i int, t *corev1.PodAffinityTerm) {
				t.MatchLabelKeys = words("k", 1000, l)
				t.MismatchLabelKeys = append(words("m", 999, l), own(l, i))
				t.LabelSelector.MatchExpressions = times(1000, func(j int) metav1.LabelSelectorRequirement {
					return metav1.LabelSelectorRequirement{Key: fmt.Sprint("k", j), Operator: "Exists"}
				})
			})
		},
	},
	{
		name:   "TolerationKeys",
		layers: 4,
		layer: func(l int) layer {
			return evicting(func(i int) corev1.Toleration { return corev1.Toleration{Key: own(l, i), Operator: "Exists"} })
		},
	},
	{
		name:   "TolerationValues",
		layers: 4,
		layer: func(l int) layer {
			return evicting(func(i int) corev1.Toleration { return corev1.Toleration{Key: "k", Value: own(l, i)} })
		},
	},
	{
		name:   "RepeatedTolerations",
		layers: 2,
		layer: func(int) layer {
			return evicting(func(i int) corev1.Toleration { return corev1.Toleration{Key: fmt.Sprint(i % 2)} })
		},
	},
	{
		name:   "NumericTolerations",
		layers: 2,
		layer: func(l int) layer { // every Gt has to be tried on every value
			return evicting(func(i int) corev1.Toleration {
				return []corev1.Toleration{{Key: "k", Operator: "Gt", Value: fmt.Sprint(1_000_000_000 + 1000*l + i)}, {Key: "k", Value: fmt.Sprint(1000*l + i)}}[i/500]
			})
		},
	},
	{
		name:   "NestedTolerations",
		layers: 2,
		layer: func(l int) layer { // each of the higher ones overlaps all that come before it
			return evicting(func(i int) corev1.Toleration {
				return []corev1.Toleration{{Key: "k", Value: fmt.Sprint(i)}, {Key: "k", Operator: "Exists"}}[l]
			})
		},
	},
	{
		name:   "WideningTolerations",
		layers: 2,
		layer: func(l int) layer { // each competes with all that come before it, and none covers it
			return evicting(func(i int) corev1.Toleration {
				return corev1.Toleration{Key: "k", Operator: "Lt", Value: fmt.Sprint(1_000_000_000 + 1000*l + i)}
			})
		},
	},
	{
		name:   "Spread",
		layers: 2,
		layer: func(l int) layer {
			keys := words("k", 1000, l)
			return &placement.Scheduling{TopologySpreadConstraints: times(1000, func(i int) corev1.TopologySpreadConstraint {
				return corev1.TopologySpreadConstraint{TopologyKey: keys[i], MaxSkew: 1, WhenUnsatisfiable: "DoNotSchedule"}
			})}
		},
	},
}

func required(n int, term func(i int) expressions) layer {
	terms := times(n, func(i int) corev1.NodeSelectorTerm { return corev1.NodeSelectorTerm{MatchExpressions: term(i)} })
	return &placement.Scheduling{Affinity: &corev1.Affinity{NodeAffinity: podspec.NodeAffinity(terms, nil)}}
}

func preferred(n int, term func(i int) expressions) layer {
	terms := times(n, func(i int) corev1.PreferredSchedulingTerm {
		return corev1.PreferredSchedulingTerm{Weight: 1, Preference: corev1.NodeSelectorTerm{MatchExpressions: term(i)}}
	})
	return &placement.Scheduling{Affinity: &corev1.Affinity{NodeAffinity: podspec.NodeAffinity(nil, terms)}}
}

func apart(n int, fill func(i int, t *corev1.PodAffinityTerm)) layer {
	terms := times(n, func(i int) corev1.PodAffinityTerm {
		term := corev1.PodAffinityTerm{TopologyKey: "z", LabelSelector: &metav1.LabelSelector{}}
		fill(i, &term)
		return term
	})
	return &placement.Scheduling{Affinity: &corev1.Affinity{
		PodAntiAffinity: &corev1.PodAntiAffinity{RequiredDuringSchedulingIgnoredDuringExecution: terms},
	}}
}

// evicting returns 1,000 NoExecute tolerations, each with seconds of its own.
func evicting(toleration func(i int) corev1.Toleration) layer {
	return &placement.Scheduling{Tolerations: times(1000, func(i int) corev1.Toleration {
		t := toleration(i)
		t.Effect = corev1.TaintEffectNoExecute
		t.TolerationSeconds = ptr.To(int64(i))
		return t
	})}
}

func selecting(prefix string, s layer) layer {
	s.NodeSelector = labels(prefix, 1000)
	return s
}

func labels(prefix string, n int) map[string]string {
	out := map[string]string{}
	for _, key := range words(prefix, n, 0) {
		out[key] = "x"
	}
	return out
}

func one(key string, op corev1.NodeSelectorOperator, values ...string) expressions {
	return expressions{{Key: key, Operator: op, Values: values}}
}

func exist(keys ...string) expressions {
	return times(len(keys), func(i int) corev1.NodeSelectorRequirement { return one(keys[i], "Exists")[0] })
}

// own returns a word that only entry i of layer l has.
func own(l, i int) string { return fmt.Sprint("own", l, "-", i) }

// words returns n numbered words, in reverse if turn is odd.
func words(prefix string, n, turn int) []string {
	out := times(n, func(i int) string { return fmt.Sprint(prefix, i) })
	if turn%2 == 1 {
		slices.Reverse(out)
	}
	return out
}

func times[T any](n int, item func(i int) T) []T {
	out := make([]T, n)
	for i := range out {
		out[i] = item(i)
	}
	return out
}
