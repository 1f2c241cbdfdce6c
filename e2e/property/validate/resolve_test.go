package validate_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"
	"pgregory.net/rapid"

	"github.com/podplacement/podplacement/e2e/generate"
	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/validate"
)

// An entry is what an Origin is about, found from the layer's JSON alone.
type entry struct {
	only    *placement.Scheduling        // a layer with this entry alone
	without func() *placement.Scheduling // its layer without it
}

func entriesOf(t *testing.T, path string, s *placement.Scheduling) map[string]entry {
	var whole map[string]any
	if err := json.Unmarshal([]byte(sample.JSON(t, s)), &whole); err != nil {
		t.Fatal(err)
	}
	out := map[string]entry{}
	var walk func(value any, keys ...string)
	walk = func(value any, keys ...string) {
		with := func(base map[string]any, value any) *placement.Scheduling {
			object := (&unstructured.Unstructured{Object: base}).DeepCopy().Object
			s := &placement.Scheduling{}
			if err := unstructured.SetNestedField(object, value, keys...); err != nil {
				t.Fatal(err)
			}
			if err := json.Unmarshal([]byte(sample.JSON(t, object)), s); err != nil {
				t.Fatal(err)
			}
			return s
		}
		at := path + "." + strings.Join(keys, ".")
		empty := map[string]any{}
		switch value := value.(type) {
		case map[string]any:
			for key, child := range value {
				walk(child, append(slices.Clone(keys), key)...)
			}
		case []any:
			for i := 0; i < len(value) && keys[0] != placement.FieldDropInherited; i++ {
				out[fmt.Sprintf("%s[%d]", at, i)] = entry{
					only:    with(empty, value[i:i+1]),
					without: func() *placement.Scheduling { return with(whole, slices.Delete(slices.Clone(value), i, i+1)) },
				}
			}
		case string:
			e := entry{only: with(empty, value), without: func() *placement.Scheduling {
				s := with(whole, nil)
				if keys[0] == placement.FieldNodeSelector {
					delete(s.NodeSelector, keys[1])
				}
				return s
			}}
			if keys[0] == placement.FieldNodeSelector {
				out[path+".nodeSelector["+keys[1]+"]"] = e
			} else if value != "" {
				out[at] = e
			}
		}
	}
	walk(whole)
	return out
}

// sameEffect is Equal, but judges tolerations by what they do about each taint.
func sameEffect(a, b *placement.Scheduling) bool {
	outcome := func(s *placement.Scheduling, taint *corev1.Taint) string {
		i := slices.IndexFunc(s.Tolerations, func(t corev1.Toleration) bool { return podspec.Tolerates(&t, taint) })
		if i < 0 {
			return "not tolerated"
		}
		return podspec.Number(s.Tolerations[i].TolerationSeconds)
	}
	for _, key := range []string{"a", "b", "other"} {
		for _, value := range []string{"", "x", "1", "3", "other"} {
			for _, effect := range []corev1.TaintEffect{"NoSchedule", "PreferNoSchedule", "NoExecute"} {
				if taint := (&corev1.Taint{Key: key, Value: value, Effect: effect}); outcome(a, taint) != outcome(b, taint) {
					return false
				}
			}
		}
	}
	x := *a
	y := *b
	x.Tolerations = nil
	y.Tolerations = nil
	return placement.Equal(&x, &y)
}

// evicting returns tolerations whose order nearly always matters.
func evicting(g *generate.Generator) *placement.Scheduling {
	s := &placement.Scheduling{DropInherited: generate.Pick(g, nil, nil, nil, nil, nil, []string{placement.FieldTolerations})}
	for range generate.Pick(g, 1, 2, 3) {
		t := generate.Pick(g, corev1.Toleration{Operator: "Exists"}, corev1.Toleration{Key: "a", Operator: "Exists"}, corev1.Toleration{Key: "a", Value: "x"})
		t.Effect = corev1.TaintEffectNoExecute
		t.TolerationSeconds = generate.Pick(g, nil, ptr.To[int64](10), ptr.To[int64](20))
		s.Tolerations = append(s.Tolerations, t)
	}
	return s
}

func TestOrigins(t *testing.T) {
	t.Run("any field", func(t *testing.T) { checkOrigins(t, (*generate.Generator).Layer) })
	t.Run("NoExecute tolerations", func(t *testing.T) { checkOrigins(t, evicting) })
}

func checkOrigins(outer *testing.T, layer func(*generate.Generator) *placement.Scheduling) {
	overridden := 0
	generate.Check(outer, func(t *rapid.T, g *generate.Generator) {
		var plain []*placement.Scheduling
		var layers []validate.Layer
		for i := range generate.Pick(g, 2, 3, 4) {
			plain = append(plain, layer(g))
			layers = append(layers, validate.Layer{Path: field.NewPath(fmt.Sprint(i)), Scheduling: plain[i], Fixed: generate.Pick(g, false, true)})
		}
		layerOf := func(path string) int { return int(path[0] - '0') }
		got := validate.Resolve(layers)
		input := sample.JSON(outer, plain)
		if got.Errors != nil {
			return
		}
		if sample.JSON(outer, got.Scheduling) != sample.JSON(outer, placement.Merge(plain...)) || sample.Shared(got.Scheduling, &plain) {
			t.Fatalf("%s: the result is not that of Merge", input)
		}
		entries := map[string]entry{}
		merged := entriesOf(outer, "", got.Scheduling)
		for i, s := range plain {
			for path, e := range entriesOf(outer, fmt.Sprint(i), s) {
				entries[path] = e
			}
		}
		for _, o := range got.Origins {
			from := o.From.String()
			e, ok := entries[from]
			delete(entries, from)
			switch {
			case !ok:
				t.Fatalf("%s: %s is no entry, or has two origins", input, from)
			case o.OverriddenBy == nil && !survives(e.only, merged):
				t.Fatalf("%s: %s is lost, and nothing overrides it", input, from)
			case o.OverriddenBy == nil:
				continue
			}
			overridden++
			fewer := slices.Clone(plain)
			fewer[layerOf(from)] = e.without()
			if !sameEffect(got.Scheduling, placement.Merge(fewer...)) {
				t.Fatalf("%s: %s is overridden by %s, but removing it changes the result", input, from, o.OverriddenBy)
			}
			warned := slices.ContainsFunc(got.Warnings, func(w string) bool { return strings.HasPrefix(w, from+": ") })
			if !layers[layerOf(from)].Fixed && layers[layerOf(o.OverriddenBy.String())].Fixed && !warned {
				t.Fatalf("%s: %s is overridden in silence by %s", input, from, o.OverriddenBy)
			}
		}
		if len(entries) > 0 || slices.ContainsFunc(got.Warnings, func(w string) bool { return layers[layerOf(w)].Fixed }) {
			t.Fatalf("%s: %d entries have no origin, or a Fixed layer is among %q", input, len(entries), got.Warnings)
		}
	})
	if overridden < 1000 {
		outer.Errorf("only %d entries were overridden", overridden)
	}
}

// survives reports whether the merge has an entry. A required node term is joined
// with others, and a toleration may give only its place in the list.
func survives(only *placement.Scheduling, merged map[string]entry) bool {
	required := func(s *placement.Scheduling) bool { return len(podspec.RulesOf(s.Affinity).NodeRequired) > 0 }
	for _, e := range merged {
		samePlace := len(only.Tolerations) > 0 && len(e.only.Tolerations) > 0 &&
			podspec.SameToleration(&e.only.Tolerations[0], &only.Tolerations[0])
		if placement.Equal(only, e.only) || required(only) && required(e.only) || samePlace {
			return true
		}
	}
	return false
}
