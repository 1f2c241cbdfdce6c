package crd_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/podplacement/podplacement/validate/crd"
)

func TestOpenPodSpecs(t *testing.T) {
	const keeps = "type: object, x-kubernetes-preserve-unknown-fields: true"
	cases := map[string]checkCase{
		"a template beside replicas": {spec: `replicas: {type: integer}, template: $open`, want: []string{"template unchecked"}},
		"a template of pods": {
			spec: `template: {description: The pods to create., ` + keeps + `}`,
			want: []string{"template unchecked"},
		},
		"the spec of a template": {
			spec: `podTemplate: {type: object, properties: {metadata: $open, spec: $open}}`,
			want: []string{"podTemplate.spec unchecked"},
		},
		"by its containers": {
			spec: `worker: {` + keeps + `, properties: {containers: {type: array, items: $open}}}`,
			want: []string{"worker unchecked"},
		},
		"in a list": {spec: `podSpecs: {type: array, items: $open}`, want: []string{"podSpecs[*] unchecked"}},
		"in a map": {
			spec: `podTemplates: {type: object, additionalProperties: $open}`,
			want: []string{"podTemplates[*] unchecked"},
		},
		"with no type": {spec: `podSpec: {x-kubernetes-preserve-unknown-fields: true}`, want: []string{"podSpec unchecked"}},
		"with a faulty field": {
			spec: `podSpec: {` + keeps + `, properties: {nodeSelector: {type: object}}}`,
			want: []string{"podSpec unchecked", "podSpec.nodeSelector pruned"},
		},
		"a template of something else": {spec: `template: $open, volumeClaimTemplate: {description: For each pod., ` + keeps + `}`},
		"the spec of something else":   {spec: `template: {type: object, properties: {spec: $open}}`},
		"named pod specs":              {spec: `podSpecs: $open`},
		"a pod spec as text":           {spec: `podSpec: $string`},
		"a pod spec that offers none":  {spec: `podSpec: {type: object, properties: {hostname: $string}}`},
	}
	for _, name := range strings.Fields(`podSpec pod_spec workerPodSpec podTemplate podTemplateSpec launcher_pod_template`) {
		cases[name] = checkCase{spec: name + `: $open`, want: []string{name + " unchecked"}}
	}
	runChecks(t, cases)
}

func TestFixDeclaresPlacementWhereThePodHasIt(t *testing.T) {
	for schema, declared := range map[string]string{
		`$open`: "spec",
		`{type: object, x-kubernetes-preserve-unknown-fields: true, properties: {schedulerName: $string}}`: "affinity, nodeSelector, " +
			"priorityClassName, runtimeClassName, tolerations, topologySpreadConstraints",
	} {
		if got := check(t, withSpec("podTemplate: "+schema))[0].Remedy; !strings.HasPrefix(got, "declare "+declared+" under") {
			t.Errorf("%s: the remedy is %q, want it to declare %s", schema, got, declared)
		}
	}
}

func TestCompactKeepsTheDescriptionsOfAnOpenPodSpec(t *testing.T) {
	manifest := withSpec(`podTemplate: {type: object, x-kubernetes-preserve-unknown-fields: true, properties: {spec:
		{description: a, type: object, x-kubernetes-preserve-unknown-fields: true, properties: {schedulerName: {description: b, type: string}}}}}`)
	if diff := cmp.Diff(string(manifest), string(apply(t, crd.Compact, manifest))); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
