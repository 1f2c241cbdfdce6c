package workload_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/placement"
)

// entries is a placement without its required node terms. The entries under one ID
// are those that a writer replaces with one another, as one placement.
type entries map[string]*placement.Scheduling

var lists = []string{
	"tolerations", "topologySpreadConstraints", "affinity.nodeAffinity.PREFERRED",
	"affinity.podAffinity.REQUIRED", "affinity.podAffinity.PREFERRED", "affinity.podAntiAffinity.REQUIRED", "affinity.podAntiAffinity.PREFERRED",
}

func entriesOf(t testing.TB, s *placement.Scheduling) entries {
	out := entries{}
	for key, value := range s.NodeSelector {
		out["nodeSelector "+key] = &placement.Scheduling{NodeSelector: map[string]string{key: value}}
	}
	for id, name := range (entries{"priority": {PriorityClassName: s.PriorityClassName}, "scheduler": {SchedulerName: s.SchedulerName}, "runtime": {RuntimeClassName: s.RuntimeClassName}}) {
		if !placement.Equal(name, nil) {
			out[id] = name
		}
	}
	content := convert[map[string]any](t, s)
	for _, list := range lists {
		path := strings.Split(sample.Expand(list), ".")
		only := func(items ...any) *placement.Scheduling {
			part := map[string]any{}
			if err := unstructured.SetNestedSlice(part, items, path...); err != nil {
				t.Fatal(err)
			}
			return convert[*placement.Scheduling](t, part)
		}
		items, _, _ := unstructured.NestedSlice(content, path...)
		byID := map[string][]any{}
		for _, item := range items {
			identity := maps.Clone(item.(map[string]any))
			maps.DeleteFunc(identity, func(key string, _ any) bool {
				return key == "weight" || key == "tolerationSeconds" || list == "topologySpreadConstraints" && key != "topologyKey" && key != "whenUnsatisfiable"
			})
			id := fmt.Sprint(list, " ", placement.Hash(only(identity)))
			byID[id] = append(byID[id], item)
		}
		for id, items := range byID {
			out[id] = only(items...)
		}
	}
	return out
}

// writeTo gives spec these entries and required node terms.
func (e entries) writeTo(spec *corev1.PodSpec, terms []term) {
	var next corev1.PodSpec
	var constraints []corev1.TopologySpreadConstraint // of which a merge keeps only one for each topologyKey
	for _, id := range e.ids() {
		e[id].ApplyTo(&next)
		constraints = append(constraints, e[id].TopologySpreadConstraints...)
	}
	next.TopologySpreadConstraints = constraints
	required(terms).ApplyTo(&next)
	next.Containers = spec.Containers
	*spec = *next.DeepCopy()
}

func (e entries) ids() []string { return slices.Sorted(maps.Keys(e)) }

type term = corev1.NodeSelectorTerm

func required(terms []term) *placement.Scheduling {
	return &placement.Scheduling{Affinity: &corev1.Affinity{NodeAffinity: podspec.NodeAffinity(terms, nil)}}
}

func termsOf(s *placement.Scheduling) []term { return podspec.RulesOf(s.Affinity).NodeRequired }

func both(a, b []term) []term { return termsOf(placement.Merge(required(a), required(b))) }

// within reports whether each of the terms has all the expressions of one of rule.
func within(terms, rule []term) bool {
	index := podspec.IndexTerms(rule)
	return !slices.ContainsFunc(terms, func(t term) bool { return !index.Implies(&t) })
}

func show(terms []term) string {
	var texts []string
	for _, t := range terms {
		var words []string
		for _, e := range slices.Concat(t.MatchExpressions, t.MatchFields) {
			words = append(words, e.Key+"="+strings.Join(e.Values, ","))
		}
		texts = append(texts, "("+strings.Join(words, " ")+")")
	}
	return strings.Join(texts, " or ")
}

func convert[T, From any](t testing.TB, value From) (out T) {
	if err := json.Unmarshal([]byte(sample.JSON(t, value)), &out); err != nil {
		t.Fatal(err)
	}
	return out
}
