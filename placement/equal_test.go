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
	tolerations := list("tolerations: [...]")
	spread := list("topologySpreadConstraints: [...]")
	preferred := list("affinity: {nodeAffinity: {PREFERRED: [...]}}")
	apart := list("affinity: {podAntiAffinity: {REQUIRED: [...]}}")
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
		"nil and empty": {
			a:     "",
			b:     `{nodeSelector: {}, tolerations: [], affinity: {podAffinity: {}}, runtimeClassName: ""}`,
			equal: true,
		},
		"zero terms":              {a: "", b: required(), equal: true},
		"an empty term":           {a: "", b: required(""), equal: false},
		"default scheduler":       {a: "", b: "schedulerName: default-scheduler", equal: true},
		"drops":                   {a: "", b: "dropInherited: [affinity]", equal: true},
		"an empty selector value": {a: "", b: `nodeSelector: {a: ""}`, equal: false},
		"text across a boundary":  {a: "nodeSelector: {a: bc}", b: "nodeSelector: {ab: c}", equal: false},
		"one name in two fields":  {a: "priorityClassName: a", b: "runtimeClassName: a", equal: false},
		"omitted operator":        {a: tolerations("{key: a}"), b: tolerations("{key: a, operator: Equal}"), equal: true},
		"repeated toleration":     {a: tolerations(a10), b: tolerations(a10, a10), equal: true},
		"shadowed repeat":         {a: tolerations(a10), b: tolerations(a10, a20), equal: true},
		"order of repeats":        {a: tolerations(a10, a20), b: tolerations(a20, a10), equal: false},
		"order, no overlap":       {a: tolerations(a10, b20), b: tolerations(b20, a10), equal: true},
		"order, same seconds":     {a: tolerations(a10, all10), b: tolerations(all10, a10), equal: true},
		"order decides":           {a: tolerations(a20, all10), b: tolerations(all10, a20), equal: false},
		"order against for ever": {
			a:     tolerations(a10, "{operator: Exists}"),
			b:     tolerations("{operator: Exists}", a10),
			equal: false,
		},
		"order before a broad one": {a: tolerations(a20, b20, all10), b: tolerations(b20, a20, all10), equal: true},
		"order of node rules": {
			a:     required("a In x y; b Exists", "c Exists"),
			b:     required("c Exists", "b Exists; a In y x"),
			equal: true,
		},
		"repeated expression": {a: required("a Exists"), b: required("a Exists; a Exists", "a Exists"), equal: true},
		"redundant term":      {a: required("a Exists"), b: required("a Exists; b Exists", "", "a Exists"), equal: true},
		"and against or":      {a: required("a Exists; b Exists"), b: required("a Exists", "b Exists"), equal: false},
		"repeated preference": {a: preferred(ssd10), b: preferred(ssd10, ssd10), equal: false},
		"weights add up":      {a: preferred(ssd20), b: preferred(ssd10, ssd10), equal: true},
		"order of pod terms": {
			a:     apart("{topologyKey: a}", "{namespaces: [x, y]}"),
			b:     apart("{namespaces: [y, x]}", "{topologyKey: a}"),
			equal: true,
		},
		"absent pod selector":    {a: apart("{}"), b: apart("{labelSelector: {}}"), equal: false},
		"absent namespace one":   {a: apart("{}"), b: apart("{namespaceSelector: {}}"), equal: false},
		"absent spread selector": {a: spread("{}"), b: spread("{labelSelector: {}}"), equal: false},
		"order of spread": {
			a:     spread("{topologyKey: a}", "{topologyKey: b}"),
			b:     spread("{topologyKey: b}", "{topologyKey: a}"),
			equal: true,
		},
		"affinity and its anti": {
			a:     apart("{topologyKey: a}"),
			b:     "affinity: {podAffinity: {REQUIRED: [{topologyKey: a}]}}",
			equal: false,
		},
	} {
		t.Run(name, func(t *testing.T) {
			a := sample.Layer(t, c.a)
			b := sample.Layer(t, c.b)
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
