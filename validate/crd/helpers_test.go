package crd_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	"github.com/podplacement/podplacement/validate/crd"
)

const fixtures = "../../testdata/crd/"

// shorthand spells out two common schemas, and the sound properties of three types.
var shorthand = strings.NewReplacer(
	"\n", " ", "\t", "",
	"$string", "{type: string}",
	"$open", "{type: object, x-kubernetes-preserve-unknown-fields: true}",
	"$toleration", propertiesOf[corev1.Toleration](),
	"$nodeAffinity", propertiesOf[corev1.NodeAffinity](),
	"$spread", propertiesOf[corev1.TopologySpreadConstraint](),
)

func propertiesOf[T any]() string {
	data, _ := json.Marshal(crd.SchemaOf[T]()["properties"])
	return string(data[1 : len(data)-1])
}

// withSpec returns a CRD whose spec has the given properties, in flow style.
func withSpec(properties string) []byte {
	return []byte(`apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: apps.example.com}
spec:
  versions:
  - name: v1
    schema:
      openAPIV3Schema: {type: object, properties: {spec: {type: object, properties: {` + shorthand.Replace(properties) + "}}}}\n")
}

// A checkCase gives the properties of a spec, and its findings as "path
// consequence", without the "spec." in front.
type checkCase struct {
	spec string
	want []string
}

func runChecks(t *testing.T, cases map[string]checkCase) {
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			manifest := withSpec(tc.spec)
			var got []string
			for _, f := range check(t, manifest) {
				got = append(got, fmt.Sprint(strings.TrimPrefix(f.Path, "spec."), " ", f.Consequence))
			}
			if diff := cmp.Diff(tc.want, got); diff != "" {
				t.Errorf("findings (-want +got):\n%s", diff)
			}
			wantLaws(t, manifest)
		})
	}
}

// wantLaws tests what holds for any manifest that Check accepts.
func wantLaws(t *testing.T, manifest []byte) {
	t.Helper()
	original := bytes.Clone(manifest)
	findings := check(t, manifest)

	fixed := apply(t, crd.Fix, manifest)
	if changed := !bytes.Equal(fixed, manifest); changed != (len(findings) > 0) {
		t.Errorf("with %d findings, Fix changed the manifest: %t", len(findings), changed)
	}
	if left := check(t, fixed); len(left) > 0 {
		t.Errorf("findings after Fix: %v", left)
	}

	compact := apply(t, crd.Compact, manifest)
	if diff := cmp.Diff(findings, check(t, compact)); diff != "" {
		t.Errorf("Compact changed the findings (-before +after):\n%s", diff)
	}
	if !bytes.Equal(compact, apply(t, crd.Compact, compact)) {
		t.Error("a second Compact changed the manifest")
	}
	if !bytes.Equal(original, manifest) {
		t.Error("the caller's bytes were modified")
	}
}

func check(t testing.TB, manifest []byte) []crd.Finding {
	t.Helper()
	return apply(t, crd.Check, manifest)
}

func apply[T any](t testing.TB, f func([]byte) (T, error), manifest []byte) T {
	t.Helper()
	result, err := f(manifest)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func decode(t *testing.T, text string) (value map[string]any) {
	t.Helper()
	if err := yaml.Unmarshal([]byte(strings.ReplaceAll(text, "\t", " ")), &value); err != nil {
		t.Fatal(err)
	}
	return value
}

func readFile(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func corpusFile(t testing.TB, name string) []byte {
	t.Helper()
	dir := os.Getenv("CORPUS")
	if dir == "" {
		t.Skip("CORPUS does not name a directory of public CRDs")
	}
	return readFile(t, filepath.Join(dir, "crds", name))
}
