package validate_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/validate"
)

func TestZeroPolicyAllowsNothing(t *testing.T) {
	s := sample.Layer(t, `
nodeSelector: {a: x}
affinity:
  nodeAffinity:
    REQUIRED: {nodeSelectorTerms: [{matchFields: [{key: metadata.name}]}]}
    PREFERRED: [{preference: {matchExpressions: [{key: b}]}}]
  podAffinity: {PREFERRED: [{podAffinityTerm: {topologyKey: c}}]}
  podAntiAffinity: {REQUIRED: [{topologyKey: d}]}
tolerations: [{key: t}]
topologySpreadConstraints: [{topologyKey: e}]
priorityClassName: p
schedulerName: s
runtimeClassName: r
dropInherited: [podAffinity]`)
	want := []string{
		"spec.nodeSelector[a]", "spec.affinity.nodeAffinity.PREFERRED[0].preference.matchExpressions[0].key",
		"spec.affinity.podAffinity.PREFERRED[0].podAffinityTerm.topologyKey", "spec.affinity.podAntiAffinity.REQUIRED[0].topologyKey",
		"spec.topologySpreadConstraints[0].topologyKey", "spec.TERMS[0].matchFields[0].key", "spec.tolerations[0]",
		"spec.priorityClassName", "spec.schedulerName", "spec.runtimeClassName", "spec.dropInherited[0]",
	}
	if diff := cmp.Diff(want, fields(validate.Policy{}.Check(s, spec))); diff != "" {
		t.Error(diff)
	}

	all := validate.Policy{
		Tolerations: s.Tolerations, NodeLabelKeys: []string{"a", "b", "c", "d", "e", "metadata.name"}, Droppable: []string{"affinity"},
		PriorityClassNames: []string{"p"}, SchedulerNames: []string{"s"}, RuntimeClassNames: []string{"r"},
	}
	if errs := append(all.Check(s, spec), validate.Policy{}.Check(sample.Layer(t, `{affinity: {}, schedulerName: ""}`), spec)...); errs != nil {
		t.Errorf("what is allowed or empty was refused: %v", errs)
	}
}

func TestPolicyTolerations(t *testing.T) {
	policy := validate.Policy{Tolerations: sample.Layer(t, `tolerations:
- {key: pool, value: ci, effect: NoSchedule}
- {key: spot, operator: Exists}
- {key: drain, operator: Exists, effect: NoExecute, tolerationSeconds: 60}
- {effect: NoSchedule}`).Tolerations}
	for text, allowed := range map[string]bool{
		"{key: pool, operator: Equal, value: ci, effect: NoSchedule}":      true,
		"{key: spot, value: any, effect: NoExecute}":                       true,
		"{key: drain, effect: NoExecute, tolerationSeconds: 60}":           true,
		"{key: drain, effect: NoExecute, tolerationSeconds: 61}":           false,
		"{key: drain, effect: NoExecute}":                                  false,
		"{key: pool, value: ci}":                                           false,
		"{key: pool, operator: Exists, effect: NoSchedule}":                false,
		"{key: pool, operator: Gt, value: ci, effect: NoSchedule}":         false,
		"{operator: Exists}":                                               false,
		"{operator: Exists, effect: NoSchedule}":                           false,
		"{key: node-role.kubernetes.io/control-plane, effect: NoSchedule}": false,
	} {
		if errs := policy.Check(sample.Layer(t, "tolerations: ["+text+"]"), spec); (errs == nil) != allowed {
			t.Errorf("%s: got %v", text, errs)
		}
	}
}

func TestTopologyKeysChooseNoNode(t *testing.T) {
	policy := validate.Policy{TopologyKeys: []string{"host"}}
	apart := placement.Merge(placement.OnePer("host", nil, placement.Required), placement.SpreadAcross("host", nil, placement.Required))
	if errs := policy.Check(apart, spec); errs != nil {
		t.Error(errs)
	}
	for _, text := range []string{
		"nodeSelector: {host: n1}",
		sample.Required("host In n1"),
		"affinity: {nodeAffinity: {PREFERRED: [{preference: {matchExpressions: [{key: host}]}}]}}",
		"affinity: {podAffinity: {REQUIRED: [{topologyKey: host}]}}", // the node of some other pod
	} {
		if errs := policy.Check(sample.Layer(t, text), spec); len(errs) != 1 {
			t.Errorf("%s: got %v", text, errs)
		}
	}
}
