package placement_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/validate"
)

func TestParseTolerations(t *testing.T) {
	for list, want := range map[string]string{
		" , ;":                          "",
		"example.com/a=b:NoSchedule":    "[{key: example.com/a, operator: Equal, value: b, effect: NoSchedule}]",
		" ,a=b":                         "[{key: a, operator: Equal, value: b}]",
		"a=b":                           "[{key: a, operator: Equal, value: b}]",
		"a=b:, c: ,d=:":                 "[{key: a, operator: Equal, value: b}, {key: c, operator: Exists}, {key: d, operator: Equal}]",
		"a=:NoExecute":                  "[{key: a, operator: Equal, effect: NoExecute}]",
		"a:PreferNoSchedule":            "[{key: a, operator: Exists, effect: PreferNoSchedule}]",
		":NoSchedule":                   "[{operator: Exists, effect: NoSchedule}]",
		"a; b = c : NoExecute,\r\nd,\n": "[{key: a, operator: Exists}, {key: b, operator: Equal, value: c, effect: NoExecute}, {key: d, operator: Exists}]",
	} {
		got, err := placement.ParseTolerations(list)
		if diff := cmp.Diff(sample.Layer(t, "tolerations: "+want).Tolerations, got); err != nil || diff != "" {
			t.Errorf("%q: %v\n%s", list, err, diff)
		}
	}
}

func TestParseTolerationsErrors(t *testing.T) {
	for list, want := range map[string]string{
		"a,b:noschedule":  `toleration "b:noschedule": the effect after the colon must be`,
		":":               "the effect after the colon must be",
		"NoSchedule:":     "an effect needs a colon before it",
		"a=b::":           "the effect after the colon must be",
		"a:NoExecute:300": "the effect after the colon must be",
		"NoSchedule":      "an effect needs a colon before it",
		"=b:NoSchedule":   "a value needs a key",
		"a b":             "invalid key",
		"a=b=c":           "invalid value",
	} {
		if got, err := placement.ParseTolerations(list); got != nil || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, %v; want an error with %q", list, got, err, want)
		}
	}
}

func FuzzParseTolerations(f *testing.F) {
	f.Add("a=b:NoSchedule, c:NoExecute; d;:PreferNoSchedule")
	f.Fuzz(func(t *testing.T, list string) {
		tolerations, _ := placement.ParseTolerations(list)
		for i := range tolerations {
			if errs := validate.Scheduling(&placement.Scheduling{Tolerations: tolerations[i : i+1]}, nil); len(errs) > 0 {
				t.Fatalf("%q gave a toleration that Kubernetes refuses: %v", list, errs)
			}
		}
	})
}
