package placement_test

import (
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/placement"
)

func TestEqual(t *testing.T) {
	required := sample.Required
	list := func(format string) func(...string) string {
		return func(items ...string) string { return strings.Replace(format, "...", strings.Join(items, ", "), 1) }
	}
	tolerations, spread := list("tolerations: [...]"), list("topologySpreadConstraints: [...]")
	preferred, apart := list("affinity: {nodeAffinity: {PREFERRED: [...]}}"), list("affinity: {podAntiAffinity: {REQUIRED: [...]}}")
	const (
		a10   = "{key: a, operator: Exists, effect: NoExecute, tolerationSeconds: 10}"
		a20   = "{key: a, operator: Exists, effect: NoExecute, tolerationSeconds: 20}"
		b20   = "{key: b, operator: Exists, effect: NoExecute, tolerationSeconds: 20}"
		all10 = "{operator: Exists, effect: NoExecute, tolerationSeconds: 10}"
		ssd10 = "{weight: 10, preference: {matchExpressions: [{key: ssd, operator: Exists}]}}"
		ssd20 = "{weight: 20, preference: {matchExpressions: [{key: ssd, operator: Exists}]}}"
	)
	for name, c := range map[string]struct {
		a, b  string
		equal bool
	}{
		"nil and empty":            {"", `{nodeSelector: {}, tolerations: [], affinity: {podAffinity: {}}, runtimeClassName: ""}`, true},
		"zero terms":               {"", required(), true},
		"an empty term":            {"", required(""), false},
		"default scheduler":        {"", "schedulerName: default-scheduler", true},
		"drops":                    {"", "dropInherited: [affinity]", true},
		"an empty selector value":  {"", `nodeSelector: {a: ""}`, false},
		"text across a boundary":   {"nodeSelector: {a: bc}", "nodeSelector: {ab: c}", false},
		"one name in two fields":   {"priorityClassName: a", "runtimeClassName: a", false},
		"omitted operator":         {tolerations("{key: a}"), tolerations("{key: a, operator: Equal}"), true},
		"repeated toleration":      {tolerations(a10), tolerations(a10, a10), true},
		"shadowed repeat":          {tolerations(a10), tolerations(a10, a20), true},
		"order of repeats":         {tolerations(a10, a20), tolerations(a20, a10), false},
		"order, no overlap":        {tolerations(a10, b20), tolerations(b20, a10), true},
		"order, same seconds":      {tolerations(a10, all10), tolerations(all10, a10), true},
		"order decides":            {tolerations(a20, all10), tolerations(all10, a20), false},
		"order against for ever":   {tolerations(a10, "{operator: Exists}"), tolerations("{operator: Exists}", a10), false},
		"order before a broad one": {tolerations(a20, b20, all10), tolerations(b20, a20, all10), true},
		"order of node rules":      {required("a In x y; b Exists", "c Exists"), required("c Exists", "b Exists; a In y x"), true},
		"repeated expression":      {required("a Exists"), required("a Exists; a Exists", "a Exists"), true},
		"redundant term":           {required("a Exists"), required("a Exists; b Exists", "", "a Exists"), true},
		"and against or":           {required("a Exists; b Exists"), required("a Exists", "b Exists"), false},
		"repeated preference":      {preferred(ssd10), preferred(ssd10, ssd10), false},
		"weights add up":           {preferred(ssd20), preferred(ssd10, ssd10), true},
		"order of pod terms":       {apart("{topologyKey: a}", "{namespaces: [x, y]}"), apart("{namespaces: [y, x]}", "{topologyKey: a}"), true},
		"absent pod selector":      {apart("{}"), apart("{labelSelector: {}}"), false},
		"absent namespace one":     {apart("{}"), apart("{namespaceSelector: {}}"), false},
		"absent spread selector":   {spread("{}"), spread("{labelSelector: {}}"), false},
		"order of spread":          {spread("{topologyKey: a}", "{topologyKey: b}"), spread("{topologyKey: b}", "{topologyKey: a}"), true},
		"affinity and its anti":    {apart("{topologyKey: a}"), "affinity: {podAffinity: {REQUIRED: [{topologyKey: a}]}}", false},
	} {
		t.Run(name, func(t *testing.T) {
			a, b := sample.Layer(t, c.a), sample.Layer(t, c.b)
			if placement.Equal(a, b) != c.equal || placement.Equal(b, a) != c.equal {
				t.Errorf("Equal is not %v", c.equal)
			}
			if (placement.Hash(a) == placement.Hash(b)) != c.equal {
				t.Errorf("the hashes are %s and %s", placement.Hash(a), placement.Hash(b))
			}
		})
	}
}

// Users store hashes, so these values never change.
func TestHashIsPinned(t *testing.T) {
	for want, s := range map[string]*placement.Scheduling{
		"v1-e3b0c44298fc1c149afbf4c8996fb924": nil,
		"v1-4f03ff0b71dd2d7f7cc2c405465c292e": placement.DedicatedPool("pool", "batch"),
		"v1-7dfc09e8861f23d4ab2ff61bd20b5558": sample.Layer(t, content(t, "../testdata/hash/every-field.yaml")),
	} {
		got := placement.Hash(s)
		if got != want {
			t.Errorf("Hash = %s, want %s", got, want)
		}
		if faults := validation.IsValidLabelValue(got); len(faults) > 0 {
			t.Errorf("%s: %s", got, faults)
		}
	}
}
