package crd_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podplacement/podplacement/validate/crd"
)

// A tally counts what the judging of a manifest covered.
type tally struct{ Installable, Probed, Pruned int }

// judge fails the test unless the server prunes just what check says it will,
// and prunes nothing after fix.
func (s server) judge(t *testing.T, manifest []byte) (n tally) {
	findings, err := crd.Check(manifest)
	must(t, err)
	fixed, err := crd.Fix(manifest)
	must(t, err)
	repaired := definitions(t, fixed)

	// The server delays writes to a CRD that is new, so all are installed first.
	type editions struct{ before, after *definition }
	var installed []editions
	for i, def := range definitions(t, manifest) {
		if def.APIVersion != "apiextensions.k8s.io/v1" {
			t.Logf("not installable: %s is no longer served", def.APIVersion)
			continue
		}
		if err := s.Client.Create(t.Context(), def.DeepCopy(), client.DryRunAll); apierrors.IsInvalid(err) {
			t.Logf("not installable: %v", err)
			continue
		}
		n.Installable++
		hasPlacement := slices.ContainsFunc(def.Spec.Versions, func(v apiextensionsv1.CustomResourceDefinitionVersion) bool {
			return len(probes(t, v.Schema.OpenAPIV3Schema)) > 0
		})
		if hasPlacement || slices.ContainsFunc(findings, func(f crd.Finding) bool { return f.CRD == def.Name }) {
			after := regroup(repaired[i], "fixed")
			s.install(t, def)
			s.install(t, after)
			installed = append(installed, editions{before: def, after: after})
		}
	}
	for _, e := range installed {
		def := e.before
		for _, v := range def.Spec.Versions {
			var foretold, lost, written []string
			for _, f := range findings {
				if f.CRD == def.Name && f.Version == v.Name && f.Consequence == crd.Pruned {
					foretold = append(foretold, f.Path)
				}
			}
			for _, p := range probes(t, v.Schema.OpenAPIV3Schema) {
				n.Probed++
				written = append(written, leaves(p.path, p.value)...)
				lost = append(lost, s.pruned(t, def, v.Name, p)...)
				if paths := s.pruned(t, e.after, v.Name, p); len(paths) > 0 {
					t.Errorf("%s: pruned after fix: %q", def.Name, paths)
				}
			}
			n.Pruned += len(foretold)
			if diff := cmp.Diff(lost, covered(t, written, foretold)); diff != "" {
				t.Errorf("%s %s: pruned (-server +check):\n%s", def.Name, v.Name, diff)
			}
		}
	}
	return n
}

// pruned returns the paths of the probe's value that the server did not keep.
func (s server) pruned(t *testing.T, def *definition, version string, p probe) []string {
	stored, err := s.store(t, def, version, p.wrap(p.value).(object))
	if err != nil {
		t.Fatalf("%s: %s: %v", def.Name, p.path, err)
	}
	kept := leaves("", stored.Object)
	return slices.DeleteFunc(leaves(p.path, p.value), func(path string) bool { return slices.Contains(kept, path) })
}

// covered returns those of the paths that lie within a finding.
func covered(t *testing.T, paths, findings []string) (out []string) {
	for _, path := range paths {
		if slices.ContainsFunc(findings, func(f string) bool { return within(path, f) }) {
			out = append(out, path)
		}
	}
	for _, f := range findings {
		if !slices.ContainsFunc(out, func(path string) bool { return within(path, f) }) {
			t.Errorf("no probe reached %s", f)
		}
	}
	return out
}

func TestCorpus(t *testing.T) {
	dir := os.Getenv("CORPUS")
	if dir == "" {
		t.Skip("CORPUS does not name a directory of public CRDs")
	}
	files, err := filepath.Glob(filepath.Join(dir, "crds", "*.yaml"))
	must(t, err)
	s := start(t)
	var total tally
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			n := s.judge(t, readFile(t, file))
			t.Logf("%+v", n)
			total = tally{
				Installable: total.Installable + n.Installable,
				Probed:      total.Probed + n.Probed,
				Pruned:      total.Pruned + n.Pruned,
			}
		})
	}
	if t.Logf("in all: %+v", total); total.Pruned == 0 {
		t.Errorf("no CRD in %s showed any pruning", dir)
	}
}

// testDamaged judges a CRD of many placements, each damaged in the ways that
// decide what the server prunes.
func testDamaged(t *testing.T, s server, m module) {
	const placements = 60
	random := rand.New(rand.NewPCG(1, 2))
	def := regroup(m.definition(t, "camels"), "damaged")
	sound := specOf(def).Properties["named"]
	spec := props{Type: "object", Properties: map[string]props{}}
	delete(sound.Properties, "dropInherited")
	visit(&sound, func(p *props) {
		p.Description = ""
		p.Required = nil
	})
	for i := range placements {
		damaged := sound.DeepCopy()
		visitBelow(damaged, func(p *props) { damage(p, random) })
		spec.Properties[fmt.Sprint("component", i)] = *damaged
	}
	def.Spec.Versions[0].Schema.OpenAPIV3Schema.Properties["spec"] = spec
	manifest, err := json.Marshal(def)
	must(t, err)

	n := s.judge(t, manifest)
	if t.Logf("%+v", n); n.Probed != placements*len(sound.Properties) || n.Pruned < placements {
		t.Errorf("too little was judged: %+v", n)
	}
}

func damage(p *props, random *rand.Rand) {
	if (p.Type == "object" || p.Type == "array") && random.IntN(5) == 0 {
		p.XPreserveUnknownFields = ptr.To(true)
	}
	if p.Type != "object" {
		return
	}
	roll := random.IntN(20)
	if names := slices.Sorted(maps.Keys(p.Properties)); roll < 8 && len(names) > 0 {
		delete(p.Properties, names[random.IntN(len(names))])
	}
	switch roll {
	case 0:
		p.Properties = nil
		p.AdditionalProperties = nil
	case 1:
		p.Properties = map[string]props{"additionalProperties": {Type: "string"}}
		p.AdditionalProperties = nil
	case 2:
		p.AdditionalProperties = &apiextensionsv1.JSONSchemaPropsOrBool{Allows: true}
	}
}
