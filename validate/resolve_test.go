package validate_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/validate"
)

// stack parses layers written as "path: YAML". Those at defaults and must are Fixed.
func stack(t *testing.T, texts ...string) (layers []validate.Layer) {
	t.Helper()
	for _, text := range texts {
		name, text, _ := strings.Cut(text, ": ")
		fixed := name == "defaults" || name == "must"
		layers = append(layers, validate.Layer{Path: field.NewPath(name), Scheduling: sample.Layer(t, text), Fixed: fixed})
	}
	return layers
}

func wantTexts(t *testing.T, texts, want []string) {
	t.Helper()
	var got []string
	for _, text := range texts {
		got = append(got, short(text))
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestResolve(t *testing.T) {
	required := sample.Required
	spread := func(skew int, when string) string {
		const constraint = "{topologyKey: z, maxSkew: %d, whenUnsatisfiable: %s, labelSelector: {matchLabels: {a: b}}}"
		return fmt.Sprintf("topologySpreadConstraints: ["+constraint+"]", skew, when)
	}
	hard := spread(1, "DoNotSchedule")
	soft := spread(1, "ScheduleAnyway")
	tolerate := func(key, seconds string) string {
		return fmt.Sprintf("{key: %q, operator: Exists, effect: NoExecute, tolerationSeconds: %s}", key, seconds)
	}
	list := func(tolerations ...string) string { return "tolerations: [" + strings.Join(tolerations, ", ") + "]" }
	const (
		apart  = "affinity: {podAntiAffinity: {REQUIRED: [{topologyKey: z, labelSelector: {}}]}}"
		prefer = "affinity: {nodeAffinity: {PREFERRED: [{weight: %d, preference: {matchExpressions: [{key: a, operator: In, values: [x]}]}}]}}"
	)
	type texts = []string
	for name, c := range map[string]struct{ layers, overridden, warnings texts }{
		"no layers": {},
		"a fixed value over the user's": {
			layers:     texts{"spec: nodeSelector: {a: x, b: x}", "must: nodeSelector: {a: y}"},
			overridden: texts{"spec.nodeSelector[a] by must.nodeSelector[a]"},
			warnings:   texts{"spec.nodeSelector[a]: is overridden by must.nodeSelector[a] (requires a=y), which the operator sets"},
		},
		"the user's value over a default, and over their own": {
			layers:     texts{"defaults: schedulerName: a", "spec: schedulerName: b", "worker: schedulerName: c"},
			overridden: texts{"defaults.schedulerName by spec.schedulerName", "spec.schedulerName by worker.schedulerName"},
		},
		"repeated": {
			layers: texts{
				"spec: nodeSelector: {a: x}\n" + required("b Exists"),
				"worker: " + required("c Exists"),
				"must: nodeSelector: {a: x}\n" + required("b Exists"),
			},
		},
		"repeated in a drop": {
			layers: texts{
				"spec: tolerations: [{key: a}]",
				"must: {tolerations: [{key: a, operator: Equal}], dropInherited: [tolerations]}",
			},
		},
		"a fixed weight": {
			layers:     texts{"spec: " + fmt.Sprintf(prefer, 1), "must: " + fmt.Sprintf(prefer, 2)},
			overridden: texts{"spec.affinity.nodeAffinity.PREFERRED[0] by must.affinity.nodeAffinity.PREFERRED[0]"},
			warnings: texts{
				"spec.affinity.nodeAffinity.PREFERRED[0]: is overridden by must.affinity.nodeAffinity.PREFERRED[0] (prefers, " +
					"with weight 2, a In [x]), which the operator sets",
			},
		},
		"a fixed drop": {
			layers: texts{"spec: " + required("a Exists"), "worker: " + apart, "must: dropInherited: [tolerations, affinity]"},
			overridden: texts{
				"spec.TERMS[0] by must.dropInherited[1]",
				"worker.affinity.podAntiAffinity.REQUIRED[0] by must.dropInherited[1]",
			},
			warnings: texts{
				"spec.TERMS[0]: is overridden by must.dropInherited[1] (drops nodeAffinity), which the operator sets",
				"worker.affinity.podAntiAffinity.REQUIRED[0]: is overridden by must.dropInherited[1] (drops podAntiAffinity), " +
					"which the operator sets",
			},
		},
		"a preference that a fixed selector rules out": {
			layers: texts{"spec: " + fmt.Sprintf(prefer, 1), "must: nodeSelector: {a: y}"},
			warnings: texts{
				"spec.affinity.nodeAffinity.PREFERRED[0].preference.matchExpressions[0]: " +
					"no node can satisfy both this (a In [x]) and must.nodeSelector[a] (a In [y]), so the term matches none",
			},
		},
		"seconds behind a wider default": {
			layers:     texts{"defaults: " + list(tolerate("", "null")), "spec: " + list(tolerate("a", "30"))},
			overridden: texts{"spec.tolerations[0] by defaults.tolerations[0]"},
			warnings: texts{
				"spec.tolerations[0]: has no effect on the NoExecute taints that defaults.tolerations[0] (tolerates *=*:NoExecute) matches, " +
					`which comes first and decides their tolerationSeconds: change this, or add "tolerations" to spec.dropInherited to discard what is inherited`,
			},
		},
		"seconds behind a narrower default": {
			layers: texts{"defaults: " + list(tolerate("a", "30")), "spec: tolerations: [{operator: Exists}]"},
			warnings: texts{
				"spec.tolerations[0]: has no effect on the NoExecute taints that defaults.tolerations[0] (tolerates " +
					"a=*:NoExecute for up to 30 seconds) matches, which comes first and decides their tolerationSeconds: " +
					`change this, or add "tolerations" to spec.dropInherited to discard what is inherited`,
			},
		},
		"seconds ahead of a wider default": {
			layers: texts{
				"defaults: " + list(tolerate("a", "300"), tolerate("b", "300")),
				"spec: " + list(tolerate("a", "30")),
				"must: " + list(tolerate("", "null")),
			},
			overridden: texts{"defaults.tolerations[0] by spec.tolerations[0]"},
		},
		"replaced seconds that keep their place": {
			layers: texts{"defaults: " + list(tolerate("a", "300"), tolerate("", "null")), "spec: " + list(tolerate("a", "30"))},
		},
		"seconds behind the user's own": {
			layers:     texts{"spec: " + list(tolerate("", "null"), tolerate("a", "30"))},
			overridden: texts{"spec.tolerations[1] by spec.tolerations[0]"},
			warnings: texts{
				"spec.tolerations[1]: spec.tolerations[0] matches some of the same NoExecute taints, " +
					"and decides their tolerationSeconds because it comes first",
			},
		},
		"covered, with nothing lost": {
			layers: texts{"defaults: tolerations: [{operator: Exists}]", "spec: tolerations: [{key: a}]"},
		},
		"soft over fixed hard": {
			layers: texts{"defaults: " + hard, "spec: " + spread(2, "DoNotSchedule"), "worker: " + soft},
			overridden: texts{
				"defaults.topologySpreadConstraints[0] by spec.topologySpreadConstraints[0]",
				"spec.topologySpreadConstraints[0] by worker.topologySpreadConstraints[0]",
			},
			warnings: texts{
				"worker.topologySpreadConstraints[0]: is ScheduleAnyway and replaces defaults.topologySpreadConstraints[0], " +
					"which is DoNotSchedule, so the pods may end up unevenly spread",
			},
		},
		"hard over fixed hard": {
			layers:     texts{"defaults: " + hard, "spec: " + spread(2, "DoNotSchedule")},
			overridden: texts{"defaults.topologySpreadConstraints[0] by spec.topologySpreadConstraints[0]"},
		},
		"soft over the user's hard": {
			layers:     texts{"spec: " + hard, "worker: " + soft},
			overridden: texts{"spec.topologySpreadConstraints[0] by worker.topologySpreadConstraints[0]"},
		},
		"soft after a drop": {
			layers:     texts{"defaults: " + hard, "spec: " + soft + "\ndropInherited: [topologySpreadConstraints]"},
			overridden: texts{"defaults.topologySpreadConstraints[0] by spec.dropInherited[0]"},
		},
		"soft under fixed hard": {
			layers:     texts{"defaults: " + hard, "spec: " + soft, "must: " + hard},
			overridden: texts{"spec.topologySpreadConstraints[0] by must.topologySpreadConstraints[0]"},
			warnings: texts{
				"spec.topologySpreadConstraints[0]: is overridden by must.topologySpreadConstraints[0] (spreads over z, " +
					"maxSkew 1, DoNotSchedule), which the operator sets",
			},
		},
		"empty over some": {
			layers: texts{
				"defaults: nodeSelector: {a: x}\ntolerations: [{key: a}]\n" + apart + "\n" + hard,
				"spec: {nodeSelector: {}, tolerations: [], affinity: {}, topologySpreadConstraints: []}",
				"worker: affinity: {nodeAffinity: {}, podAntiAffinity: {}}",
			},
			warnings: texts{
				"spec.nodeSelector: is empty, which clears nothing: remove it, " +
					`or add "nodeSelector" to spec.dropInherited to discard what is inherited`,
				"spec.affinity: is empty, which clears nothing: remove it, " +
					`or add "affinity" to spec.dropInherited to discard what is inherited`,
				"spec.tolerations: is empty, which clears nothing: remove it, " +
					`or add "tolerations" to spec.dropInherited to discard what is inherited`,
				"spec.topologySpreadConstraints: is empty, which clears nothing: remove it, " +
					`or add "topologySpreadConstraints" to spec.dropInherited to discard what is inherited`,
				"worker.affinity.podAntiAffinity: is empty, which clears nothing: remove it, " +
					`or add "podAntiAffinity" to worker.dropInherited to discard what is inherited`,
			},
		},
		"empty over none": {layers: texts{"spec: {nodeSelector: {}, tolerations: []}", "must: tolerations: [{key: a}]"}},
		"empty with a drop": {
			layers:     texts{"defaults: tolerations: [{key: a}]", "spec: {tolerations: [], dropInherited: [tolerations]}"},
			overridden: texts{"defaults.tolerations[0] by spec.dropInherited[0]"},
		},
		"a fixed layer's own faults": {
			layers: texts{"spec: tolerations: [{key: a}]", "must: {tolerations: [], nodeSelector: {beta.kubernetes.io/os: linux}}"},
		},
		"the master role": {
			layers: texts{
				"spec: {nodeSelector: {node-role.kubernetes.io/master: ''}, tolerations: [{key: node-role.kubernetes.io/master}]}",
			},
			warnings: texts{
				"spec.nodeSelector[node-role.kubernetes.io/master]: node-role.kubernetes.io/master is deprecated, and nodes may lack it: use node-role.kubernetes.io/control-plane",
				"spec.tolerations[0].key: node-role.kubernetes.io/master is retired, and nodes no longer have that taint: use node-role.kubernetes.io/control-plane",
			},
		},
	} {
		t.Run(name, func(t *testing.T) {
			got := validate.Resolve(stack(t, c.layers...))
			if got.Errors != nil || got.Scheduling == nil {
				t.Fatal(got.Errors)
			}
			var overridden []string
			for _, o := range got.Origins {
				if o.OverriddenBy != nil {
					overridden = append(overridden, fmt.Sprint(o.From, " by ", o.OverriddenBy))
				}
			}
			wantTexts(t, overridden, c.overridden)
			wantTexts(t, got.Warnings, c.warnings)
		})
	}
}

func TestResolveErrors(t *testing.T) {
	required := sample.Required
	const conflict = `spec.nodeSelector[arch]: Invalid value: "arch In [arm64]": no node can satisfy both this and `
	policy := validate.Enforcing(validate.Policy{NodeLabelKeys: []string{"arch"}})
	for name, c := range map[string]struct {
		layers []string
		option validate.Option
		want   string
	}{
		"under a fixed layer": {
			layers: []string{"defaults: " + required("arch NotIn arm64"), "spec: nodeSelector: {arch: arm64}", "must: " + required("arch In amd64")},
			want:   conflict + "must.TERMS[0].matchExpressions[0] (arch In [amd64]): change this",
		},
		"over a default": {
			layers: []string{"defaults: " + required("arch In amd64"), "spec: nodeSelector: {arch: arm64}"},
			want:   conflict + `defaults.TERMS[0].matchExpressions[0] (arch In [amd64]): change this, or add "nodeAffinity" to spec.dropInherited to discard what is inherited`,
		},
		"over a default that may not be dropped": {
			layers: []string{"defaults: " + required("arch In amd64"), "spec: nodeSelector: {arch: arm64}"},
			option: policy,
			want:   conflict + "defaults.TERMS[0].matchExpressions[0] (arch In [amd64]): change this",
		},
		"fixed layers conflict in one term only": {
			layers: []string{"defaults: " + required("os In a", "arch In amd64"), "spec: nodeSelector: {arch: arm64}", "must: nodeSelector: {os: b}"},
			want: conflict + "defaults.TERMS[1].matchExpressions[0] (arch In [amd64]), nor any other combination of terms: " +
				`change this, or add "nodeAffinity" to spec.dropInherited to discard what is inherited`,
		},
		"only fixed layers": {
			layers: []string{"defaults: nodeSelector: {a: x}", "spec: nodeSelector: {b: x}", "must: " + required("a In y")},
			want:   `defaults.nodeSelector[a]: Invalid value: "a In [x]": no node can satisfy both this and must.TERMS[0].matchExpressions[0] (a In [y])`,
		},
		"too many terms": {
			layers: []string{"spec: " + manyTerms("a", 600), "must: " + manyTerms("b", 2)},
			want:   "spec.TERMS: Too many: 600: joined with must.TERMS, they pass the limit of 1024: use fewer terms",
		},
		"too many terms of the user's own": {
			layers: []string{"spec: " + manyTerms("a", 41), "worker: " + manyTerms("b", 25)},
			want: "worker.TERMS: Too many: 25: joined with each of the 41 inherited terms, they pass the limit of 1024: " +
				`use fewer terms, or add "nodeAffinity" to worker.dropInherited to discard what is inherited`,
		},
		"a fixed layer that repeats the user's term, and has another": {
			layers: []string{"defaults: nodeSelector: {a: x}", "spec: " + required("a In y"), "must: " + required("a In y", "b Exists")},
			want: `spec.TERMS[0].matchExpressions[0]: Invalid value: "a In [y]": no node can satisfy both this and defaults.nodeSelector[a] (a In [x]): ` +
				`change this, or add "nodeSelector" to spec.dropInherited to discard what is inherited`,
		},
		"too many entries": {
			layers: []string{"spec: tolerations: [" + strings.Repeat("{key: a},", 1001) + "]"},
			want:   "spec.tolerations: Too many: 1001: must have at most 1000 items",
		},
		"policy": {
			layers: []string{"spec: nodeSelector: {arch: x, pool: x}", "must: priorityClassName: p"},
			option: policy,
			want:   `spec.nodeSelector[pool]: Forbidden: "pool" is not allowed: the operator allows arch`,
		},
		"snake case": {
			layers: []string{"spec: topologySpreadConstraints: [{topologyKey: z, whenUnsatisfiable: DoNotSchedule}]"},
			option: validate.SnakeCase(),
			want:   "spec.topology_spread_constraints[0].maxSkew: Invalid value: 0: must be at least 1, which is the most even spread",
		},
	} {
		got := validate.Resolve(stack(t, c.layers...), c.option)
		if len(got.Errors) != 1 || short(got.Errors[0].Error()) != c.want || got.Scheduling != nil || got.Origins != nil {
			t.Errorf("%s: got %+v\nwant %s", name, got, c.want)
		}
	}
}

func TestResolveOrigins(t *testing.T) {
	layers := stack(t, "spec: "+`
nodeSelector: {pool: ci}
affinity:
  nodeAffinity:
    REQUIRED: {nodeSelectorTerms: [{matchExpressions: [{key: a, operator: In, values: [x, y]}, {key: b, operator: Exists}]}]}
  podAffinity: {PREFERRED: [{weight: 5, podAffinityTerm: {topologyKey: zone, labelSelector: {matchLabels: {app: db}}}}]}
  podAntiAffinity: {REQUIRED: [{topologyKey: rack, labelSelector: {}}]}
tolerations: [{key: a, value: b, effect: NoExecute, tolerationSeconds: 5}]
topologySpreadConstraints: [{topologyKey: zone, maxSkew: 1, whenUnsatisfiable: DoNotSchedule}]
schedulerName: "a\nb"`)
	var got []string
	for _, o := range validate.Resolve(append(layers, validate.Layer{})).Origins {
		got = append(got, short(o.From.String())+": "+o.Rule)
	}
	want := []string{
		"spec.nodeSelector[pool]: requires pool=ci",
		"spec.TERMS[0]: requires a In [x y] and b Exists",
		"spec.affinity.podAffinity.PREFERRED[0]: prefers, with weight 5, the same zone as pods with app=db",
		"spec.affinity.podAntiAffinity.REQUIRED[0]: requires another rack than pods with any labels",
		"spec.tolerations[0]: tolerates a=b:NoExecute for up to 5 seconds",
		"spec.topologySpreadConstraints[0]: spreads over zone, maxSkew 1, DoNotSchedule",
		`spec.schedulerName: schedulerName a\nb`,
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestSelectingComesBeforeTheMerge(t *testing.T) {
	own := &metav1.LabelSelector{MatchLabels: map[string]string{"app": "web"}}
	const term = "affinity: {podAntiAffinity: {PREFERRED: [{weight: 10, podAffinityTerm: {topologyKey: kubernetes.io/hostname%s}}]}}"
	for _, selector := range []*metav1.LabelSelector{own, nil} {
		user := sample.Layer(t, fmt.Sprintf(term, ""))
		got := validate.Resolve([]validate.Layer{
			{Path: field.NewPath("defaults"), Scheduling: placement.OnePer(corev1.LabelHostname, selector, placement.Preferred), Fixed: true},
			{Path: spec, Scheduling: user},
		}, validate.Selecting(own))
		if diff := cmp.Diff(sample.Layer(t, fmt.Sprintf(term, ", labelSelector: {matchLabels: {app: web}}")), got.Scheduling); diff != "" || got.Warnings != nil {
			t.Error(diff, got.Warnings)
		}
		if !cmp.Equal(user, sample.Layer(t, fmt.Sprintf(term, ""))) || sample.Shared(got.Scheduling, own) {
			t.Error("the layer was changed, or the result shares memory with the selector")
		}
	}
}

// BenchmarkResolve compares Resolve with its parts, Layers, Warnings and Merge, on
// three typical layers that have no entry in common, or each override the one below.
func BenchmarkResolve(b *testing.B) {
	for _, overlap := range []string{"Disjoint", "Overriding"} {
		var layers []validate.Layer
		var plain []*placement.Scheduling
		for i, name := range []string{"a", "b", "c"} {
			s := sample.Typical(b, name, 1)
			if overlap == "Overriding" {
				s = sample.Typical(b, "a", 1)
				s.NodeSelector["a0-pool"] = name
				s.TopologySpreadConstraints[0].MaxSkew = int32(1 + i)
			}
			layers = append(layers, validate.Layer{Path: field.NewPath(name), Scheduling: s})
			plain = append(plain, s)
		}
		b.Run(overlap, func(b *testing.B) { // the two take turns, so that a busy machine slows both
			var whole, parts time.Duration
			for range b.N {
				start := time.Now()
				if got := validate.Resolve(layers); got.Errors != nil {
					b.Fatal(got.Errors)
				}
				whole += time.Since(start)
				start = time.Now()
				validate.Layers(layers)
				for _, layer := range layers {
					validate.Warnings(layer.Scheduling, layer.Path)
				}
				placement.Merge(plain...)
				parts += time.Since(start)
			}
			b.ReportMetric(float64(whole)/float64(b.N), "ns/op")
			b.ReportMetric(float64(whole)/float64(parts), "parts/op")
		})
	}
}
