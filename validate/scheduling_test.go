package validate_test

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/validate"
)

var spec = field.NewPath("spec")

// short is the reverse of sample.Expand, and cuts the commonest prefix.
func short(text string) string {
	return strings.NewReplacer(
		"affinity.nodeAffinity."+podspec.RequiredKey+".nodeSelectorTerms", "TERMS",
		podspec.RequiredKey, "REQUIRED", podspec.PreferredKey, "PREFERRED").Replace(text)
}

func fields(errs field.ErrorList) (out []string) {
	for _, err := range errs {
		out = append(out, short(err.Field))
	}
	return out
}

// The e2e module records these answers from a real API server.
func TestAgreesWithRecordedServer(t *testing.T) {
	file, err := os.Open("../testdata/validation/answers.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	count := 0
	for decoder := json.NewDecoder(file); decoder.More(); count++ {
		var answer sample.Answer
		if err := decoder.Decode(&answer); err != nil {
			t.Fatal(err)
		}
		if diff := answer.Diff(validate.Scheduling(answer.Layer, spec)); diff != "" {
			t.Errorf("line %d: %s", count+1, diff)
		}
	}
	if count < 100 {
		t.Errorf("only %d answers", count)
	}
}

func TestBlamesTheFieldToMend(t *testing.T) {
	const keysAlone = "{topologySpreadConstraints: [{maxSkew: 1, topologyKey: z, whenUnsatisfiable: DoNotSchedule, matchLabelKeys: [a]}]}"
	const numeric = "tolerations: [{key: a, operator: Gt, value: -5}, {key: a, operator: Lt, value: 05}]"
	for name, c := range map[string]struct {
		layer string
		opt   validate.Option
		want  []string
	}{
		"empty": {
			layer: `{affinity: {nodeAffinity: {REQUIRED: {nodeSelectorTerms: []}}}, runtimeClassName: ""}`,
			want:  nil,
		},
		"labels": {
			layer: "nodeSelector: {c: a b, a b: c, \"\\e\": d}",
			want:  []string{`spec.nodeSelector[\x1b]`, "spec.nodeSelector[a b]", "spec.nodeSelector[c]"},
		},
		"value": {
			layer: "tolerations: [{key: a, value: a b}, {key: a, operator: Exists, value: b}]",
			want:  []string{"spec.tolerations[0].value", "spec.tolerations[1].value"},
		},
		"key": {layer: "tolerations: [{}]", want: []string{"spec.tolerations[0].key"}},
		"seconds": {
			layer: "tolerations: [{key: a, tolerationSeconds: 1}]",
			want:  []string{"spec.tolerations[0].tolerationSeconds"},
		},
		"repeat": {
			layer: "topologySpreadConstraints: [&c {maxSkew: 1, topologyKey: z, whenUnsatisfiable: DoNotSchedule}, *c]",
			want:  []string{"spec.topologySpreadConstraints[1].topologyKey"},
		},
		"drop": {layer: "dropInherited: [affinity, nodeName]", want: []string{"spec.dropInherited[1]"}},
		"snake_case": {
			layer: "{priorityClassName: A, dropInherited: [x]}",
			opt:   validate.SnakeCase(),
			want:  []string{"spec.priority_class_name", "spec.drop_inherited[0]"},
		},
		"no selector": {layer: keysAlone, want: []string{"spec.topologySpreadConstraints[0].matchLabelKeys"}},
		"filled":      {layer: keysAlone, opt: validate.FillSelectors(), want: nil},
		"Gt and Lt":   {layer: numeric, want: []string{"spec.tolerations[0].operator", "spec.tolerations[1].operator"}},
		"newer":       {layer: numeric, opt: validate.NumericTolerations(), want: []string{"spec.tolerations[1].value"}},
	} {
		if diff := cmp.Diff(c.want, fields(validate.Scheduling(sample.Layer(t, c.layer), spec, c.opt))); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
	if errs := validate.Scheduling(nil, nil); errs != nil {
		t.Errorf("nil: %v", errs)
	}
}

func TestListLimit(t *testing.T) {
	for size, tooMany := range map[int]bool{1000: false, 1001: true} {
		labels := map[string]string{}
		for i := range size {
			labels[fmt.Sprint(i)] = ""
		}
		for path, s := range map[string]*placement.Scheduling{
			"spec.tolerations":                         {Tolerations: make([]corev1.Toleration, size)},
			"spec.node_selector":                       {NodeSelector: labels},
			"spec.TERMS[1].matchExpressions[0].values": sample.Layer(t, sample.Required("a Exists", "b In"+strings.Repeat(" x", size))),
		} {
			snake := validate.SnakeCase()
			for _, errs := range []field.ErrorList{
				validate.Scheduling(s, spec, snake), validate.Layers([]validate.Layer{{Path: spec, Scheduling: s}}, snake), validate.Policy{}.Check(s, spec, snake),
			} {
				if got := len(errs) == 1 && errs[0].Type == field.ErrorTypeTooMany && short(errs[0].Field) == path; got != tooMany {
					t.Errorf("%d entries in %s: got %.200v", size, path, errs.ToAggregate())
				}
			}
		}
	}
}
