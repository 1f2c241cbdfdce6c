package crd_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/podplacement/podplacement/validate/crd"
)

func definition(apiVersion, spec string) string {
	return "{apiVersion: apiextensions.k8s.io/" + apiVersion + ", kind: CustomResourceDefinition, metadata: {name: a}, spec: {" +
		strings.ReplaceAll(spec, "$schema", "{openAPIV3Schema: {properties: {nodeSelector: {type: object}}}}") + "}}\n"
}

func TestVersions(t *testing.T) {
	for name, tc := range map[string]struct {
		manifest string
		want     []string
	}{
		"each with its schema": {
			definition("v1", `versions: [{name: v2, schema: $schema}, {name: v3}, {name: v1, served: false, schema: $schema}]`),
			[]string{"v2 pruned", "v1 pruned"},
		},
		"v1 with pruning off":     {definition("v1", `preserveUnknownFields: true, versions: [{name: v1, schema: $schema}]`), []string{"v1 unchecked"}},
		"v1 with a shared schema": {definition("v1", `versions: [{name: v1}, {name: v2}], validation: $schema`), []string{"v1,v2 pruned"}},
		"v1beta1":                 {definition("v1beta1", `version: v7, validation: $schema`), []string{"v7 unchecked"}},
		"v1beta1 with pruning on": {definition("v1beta1", `version: v7, preserveUnknownFields: false, validation: $schema`), []string{"v7 pruned"}},
		"v1beta1 with no schema":  {definition("v1beta1", `version: v7`), nil},
		"v1beta1 with items under allOf": {
			definition("v1beta1", `version: v7, validation: {openAPIV3Schema: {properties: {tolerations: {allOf: [{items: {}}]}}}}`),
			[]string{"v7 unchecked"},
		},
		"in a List": {
			"apiVersion: v1\nkind: List\nitems:\n- " + definition("v1", `versions: [{name: v1, schema: $schema}]`),
			[]string{"v1 pruned"},
		},
		"in several documents": {
			definition("v1", `versions: [{name: v2, schema: $schema}]`) + "---\n" + definition("v1", `versions: [{name: v1, schema: $schema}]`),
			[]string{"v2 pruned", "v1 pruned"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			manifest := []byte("---\n" + tc.manifest)
			var got []string
			for _, f := range check(t, manifest) {
				got = append(got, fmt.Sprint(f.Version, " ", f.Consequence))
			}
			if diff := cmp.Diff(tc.want, got); diff != "" {
				t.Errorf("findings (-want +got):\n%s", diff)
			}
			wantLaws(t, manifest)
		})
	}
}

func TestBadInput(t *testing.T) {
	const spec = `line 1: CustomResourceDefinition "apps.example.com": spec.versions[0].schema.openAPIV3Schema.properties.spec.properties.`
	for name, tc := range map[string]struct{ manifest, want string }{
		"empty":               {"", "no CustomResourceDefinition"},
		"another kind":        {"apiVersion: apiextensions.k8s.io/v1\nkind: ConversionReview", "no CustomResourceDefinition"},
		"another group":       {"apiVersion: example.com/v1\nkind: CustomResourceDefinition", "no CustomResourceDefinition"},
		"not YAML":            {"a: [", "line 1"},
		"versions as a map":   {"---\n" + definition("v1", `versions: {name: v1}`), "spec.versions: must be a list"},
		"a version as text":   {"---\n" + definition("v1", `versions: [v1]`), "spec.versions[0]: must be a mapping"},
		"a property as text":  {string(withSpec(`nodeSelector: object`)), spec + "nodeSelector: must be a mapping"},
		"an empty property":   {string(withSpec(`nodeSelector: null`)), spec + "nodeSelector: must be a mapping"},
		"a list of items":     {string(withSpec(`a: {items: [$string]}`)), spec + "a.items: must be a mapping"},
		"a list of types":     {string(withSpec(`a: {type: [string]}`)), spec + "a.type: must be a string"},
		"a misspelled type":   {string(withSpec(`affinity: {type: Object}`)), spec + "affinity.type: must be one of object, "},
		"required: true":      {string(withSpec(`a: {required: true}`)), spec + "a.required: must be a list"},
		"a required number":   {string(withSpec(`a: {required: [b, 1]}`)), spec + "a.required[1]: must be a string"},
		"a quoted boolean":    {string(withSpec(`a: {x-kubernetes-int-or-string: "true"}`)), "must be true or false"},
		"the first of two":    {string(withSpec(`b: 1, a: 1`)), spec + "a: must be"},
		"an escape in a name": {string(withSpec(`"\e[2J": 1`)), spec + `\x1b[2J: must be`},
		"too large":           {strings.Repeat("#", 32<<20+1), "32 MiB"},
		"too deep":            {string(withSpec("a: " + strings.Repeat("{items: ", 256) + "{}" + strings.Repeat("}", 256))), "256"},
		"too long a version":  {"---\n" + definition("v1", `validation: $schema, version: `+strings.Repeat("v", 2048)), "limit of 2048 bytes"},
		"too long a path": {
			string(withSpec(strings.Repeat(strings.Repeat("a", 100)+": {properties: {", 21) + "affinity: {}" + strings.Repeat("}}", 21))),
			"limit of 2048 bytes",
		},
	} {
		t.Run(name, func(t *testing.T) {
			_, checkErr := crd.Check([]byte(tc.manifest))
			_, fixErr := crd.Fix([]byte(tc.manifest))
			_, compactErr := crd.Compact([]byte(tc.manifest))
			for _, err := range []error{checkErr, fixErr, compactErr} {
				if err == nil || !strings.Contains(err.Error(), tc.want) {
					t.Errorf("got %v, want an error with %q", err, tc.want)
				}
			}
		})
	}
}
