package crd_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podplacement/podplacement/e2e/controlplane"
	"github.com/podplacement/podplacement/validate/crd"
)

func TestGenerated(t *testing.T) {
	s := start(t)
	m := generate(t)
	camel, snake := full(t)

	t.Run("deep copies and apply configurations compile", func(t *testing.T) { m.run(t, "go", "run", "./user") })
	t.Run("check finds nothing", func(t *testing.T) { must(t, crd.CheckFiles(m.crdFile("*"))) })
	t.Run("Scheduling comes back whole", func(t *testing.T) { testWhole(t, s, m.definition(t, "camels"), camel, "dropInherited") })
	t.Run("SnakeCase comes back whole", func(t *testing.T) { testWhole(t, s, m.definition(t, "snakes"), snake, "drop_inherited") })
	t.Run("adding Scheduling is additive", func(t *testing.T) {
		testAdditive(t, s, regroup(m.definition(t, "befores"), "camel"), m.definition(t, "aftercamels"), camel)
	})
	t.Run("adding SnakeCase is additive", func(t *testing.T) {
		testAdditive(t, s, regroup(m.definition(t, "befores"), "snake"), m.definition(t, "aftersnakes"), snake)
	})
	t.Run("a colliding key is refused", func(t *testing.T) { testColliding(t, s, m) })
	t.Run("one compact placement is within 12,000 bytes", func(t *testing.T) { testCompactSize(t, m) })
	t.Run("nine placements apply only after compact", func(t *testing.T) { testNine(t, s, m, camel) })
	t.Run("check foretells pruning after random damage", func(t *testing.T) { testDamaged(t, s, m) })
}

func testWhole(t *testing.T, s server, def *definition, value object, dropKey string) {
	s.install(t, def)
	spec := object{"named": value, "pointer": value, "list": []any{value, value}, "map": object{"web": value}}
	maps.Copy(spec, value)
	s.wantStored(t, def, spec)

	if _, err := s.store(t, def, "v1", object{"spec": object{dropKey: []any{"nodeName"}}}); !apierrors.IsInvalid(err) {
		t.Errorf("dropping an unknown field: got %v, want it refused", err)
	}
}

func (s server) wantStored(t *testing.T, def *definition, spec object) {
	t.Helper()
	stored, err := s.store(t, def, "v1", object{"spec": spec})
	must(t, err)
	if diff := cmp.Diff(spec, stored.Object["spec"]); diff != "" {
		t.Errorf("spec (-written +stored):\n%s", diff)
	}
}

func testAdditive(t *testing.T, s server, before, after *definition, value object) {
	s.install(t, before)
	old, err := s.store(t, before, "v1", object{"spec": object{"image": "web:1", "labels": object{"team": "a"}}})
	must(t, err)

	live := &definition{}
	must(t, s.Client.Get(t.Context(), client.ObjectKeyFromObject(before), live))
	patch := client.MergeFrom(live.DeepCopy())
	live.Spec.Versions = after.Spec.Versions
	must(t, s.Client.Patch(t.Context(), live, patch))
	spec := object{"image": "web:2", "replicas": int64(2)}
	maps.Copy(spec, value)
	controlplane.Eventually(t, func() error {
		stored, err := s.store(t, before, "v1", object{"spec": spec})
		if err == nil && !cmp.Equal(spec, stored.Object["spec"]) {
			err = fmt.Errorf("placement is not stored: %v", stored.Object["spec"])
		}
		return err
	})

	// Writing it back changes nothing either, not even its resourceVersion.
	must(t, s.Client.Update(t.Context(), s.get(t, old)))
	if diff := cmp.Diff(old, s.get(t, old)); diff != "" {
		t.Errorf("the old object (-before +after):\n%s", diff)
	}
	rest := specOf(after).DeepCopy()
	maps.DeleteFunc(rest.Properties, func(name string, _ props) bool { return value[name] != nil })
	if diff := cmp.Diff(specOf(before), rest); diff != "" {
		t.Errorf("the schema without the new fields (-before +after):\n%s", diff)
	}
}

func testColliding(t *testing.T, s server, m module) {
	manifest := readFile(t, filepath.Join(m.dir, "colliding", "colliding.example.com_caches.yaml"))
	if err := s.Client.Create(t.Context(), definitions(t, manifest)[0]); !apierrors.IsInvalid(err) {
		t.Errorf("got %v, want the CRD refused", err)
	}
	findings, err := crd.Check(manifest)
	must(t, err)
	if len(findings) != 1 || findings[0].Path != "spec.tolerations" || findings[0].Consequence != crd.Refused {
		t.Errorf("got %v, want spec.tolerations refused", findings)
	}
	fixed, err := crd.Fix(manifest)
	must(t, err)
	s.install(t, definitions(t, fixed)[0])
}

func specOf(def *definition) *props {
	spec := def.Spec.Versions[0].Schema.OpenAPIV3Schema.Properties["spec"]
	return &spec
}

func testCompactSize(t *testing.T, m module) {
	for _, plural := range []string{"camels", "snakes"} {
		compact, err := crd.Compact(readFile(t, m.crdFile(plural)))
		must(t, err)
		whole := specOf(m.definition(t, plural)).Properties["named"]
		got := specOf(definitions(t, compact)[0]).Properties["named"]
		t.Logf("%s: one placement has %d bytes of JSON, and %d when compact", plural, jsonSize(t, whole), jsonSize(t, got))
		if size := jsonSize(t, got); size > 12_000 {
			t.Errorf("%s: one placement has %d bytes", plural, size)
		}
		for name, field := range whole.Properties {
			if field.Description == "" {
				t.Errorf("%s: %s has no description", plural, name)
			}
			visitBelow(&field, func(p *props) { p.Description = "" })
		}
		if diff := cmp.Diff(whole, got); diff != "" {
			t.Errorf("%s: compact cut more or less than the nested descriptions (-want +got):\n%s", plural, diff)
		}
	}
}

func jsonSize(t *testing.T, p props) int {
	data, err := json.Marshal(p)
	must(t, err)
	return len(data)
}

func testNine(t *testing.T, s server, m module, value object) {
	file := m.crdFile("platforms")
	if out, err := s.Kubectl("apply", "-f", file); err == nil || !strings.Contains(out, "262144") {
		t.Fatalf("kubectl apply before compact: got %v, want it refused for its size\n%s", err, out)
	}
	m.run(t, "go", "run", "github.com/podplacement/podplacement/validate/crd/cmd/placement-crd", "compact", "-w", file)
	if out, err := s.Kubectl("apply", "-f", file); err != nil {
		t.Fatalf("kubectl apply after compact: %v\n%s", err, out)
	}
	def := m.definition(t, "platforms")
	spec := object{}
	for name := range specOf(def).Properties {
		spec[name] = value
	}
	if len(spec) != 9 {
		t.Fatalf("the CRD has %d components", len(spec))
	}
	s.await(t, def)
	s.wantStored(t, def, spec)
}

// visit calls f on a schema and then on all that f leaves below it, in order.
func visit(p *props, f func(*props)) {
	f(p)
	visitBelow(p, f)
}

func visitBelow(p *props, f func(*props)) {
	for _, name := range slices.Sorted(maps.Keys(p.Properties)) {
		child := p.Properties[name]
		visit(&child, f)
		p.Properties[name] = child
	}
	if p.Items != nil {
		visit(p.Items.Schema, f)
	}
	if p.AdditionalProperties != nil && p.AdditionalProperties.Schema != nil {
		visit(p.AdditionalProperties.Schema, f)
	}
}
