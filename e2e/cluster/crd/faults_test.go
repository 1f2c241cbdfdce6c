package crd_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/podplacement/podplacement/validate/crd"
)

// witnesses has, for each faulty field of the fixtures, a value that shows the
// fault: valid placement or, for an unchecked field, a value of the wrong type.
var witnesses = map[string]string{
	"nodeSelector":            `{zone: a}`,
	"stale_tolerations":       `[{operator: Exists, effect: NoExecute, tolerationSeconds: 60}]`,
	"bare_tolerations":        `[{key: gpu}]`,
	"open_tolerations":        `[{key: true}]`,
	"text_tolerations":        `[{operator: Exists, effect: NoExecute, tolerationSeconds: 60}]`,
	"single_tolerations":      `[{key: gpu}]`,
	"enum_tolerations":        `[{key: gpu, effect: PreferNoSchedule}]`,
	"required_tolerations":    `[{operator: Exists}]`,
	"keyed_tolerations":       `[{key: gpu, effect: NoSchedule}, {key: gpu, effect: NoExecute}]`,
	"fractional_tolerations":  `[{tolerationSeconds: 1.5}]`,
	"preserved_node_selector": `{gpu: true}`,
	"fixed_node_selector":     `{zone: a}`,
	"open_node_selector":      `{gpu: true}`,
	"closed_node_selector":    `{zone: a}`,
	"numeric_node_selector":   `{rack: 7}`,
	"podTemplate":             `{spec: {nodeSelector: {gpu: true}}}`,
	"priority_class_name":     `1000`,
}

const kept crd.Consequence = "kept"

func TestConsequences(t *testing.T) {
	s := start(t)
	for _, file := range []string{"nested-additional-properties.yaml", "faults.yaml"} {
		manifest := readFile(t, fixtures+file)
		findings, err := crd.Check(manifest)
		must(t, err)
		fixed, err := crd.Fix(manifest)
		must(t, err)
		before := definitions(t, manifest)[0]
		after := regroup(definitions(t, fixed)[0], "fixed")
		s.install(t, before)
		s.install(t, after)

		for name := range specOf(before).Properties {
			if name == "replicas" {
				continue
			}
			t.Run(name, func(t *testing.T) {
				var spec object
				must(t, yaml.Unmarshal([]byte(name+": "+witnesses[name]), &spec))
				var said []string
				for _, f := range findings {
					if within(f.Path, "spec."+name) {
						said = append(said, string(f.Consequence))
					}
				}
				wantBefore := crd.Consequence(strings.Join(said, " and "))
				wantAfter := kept
				if wantBefore == crd.Unchecked {
					wantBefore = kept
					wantAfter = crd.Refused
				}
				if got := s.fate(t, before, spec); got != wantBefore {
					t.Errorf("%v is %s, and check says %q", spec, got, said)
				}
				if got := s.fate(t, after, spec); got != wantAfter {
					t.Errorf("after fix, %v is %s, want %s", spec, got, wantAfter)
				}
			})
		}
		if _, ok := specOf(after).Properties["podTemplate"]; ok {
			template := object{"metadata": object{"name": "a"}, "spec": object{"hostname": "a", "nodeSelector": object{"zone": "a"}}}
			if got := s.fate(t, after, object{"podTemplate": template}); got != kept {
				t.Errorf("after fix, the rest of a pod template is %s", got)
			}
		}
	}
}

func (s server) fate(t *testing.T, def *definition, spec object) crd.Consequence {
	stored, err := s.store(t, def, "v1", object{"spec": spec})
	if apierrors.IsInvalid(err) {
		return crd.Refused
	}
	must(t, err)
	if !cmp.Equal(spec, stored.Object["spec"]) {
		return crd.Pruned
	}
	return kept
}
