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
			manifest: definition("v1", `versions: [{name: v2, schema: $schema}, {name: v3}, {name: v1, served: false, schema: $schema}]`),
			want:     []string{"v2 pruned", "v1 pruned"},
		},
		"v1 with pruning off": {
			manifest: definition("v1", `preserveUnknownFields: true, versions: [{name: v1, schema: $schema}]`),
			want:     []string{"v1 unchecked"},
		},
		"v1 with a shared schema": {
			manifest: definition("v1", `versions: [{name: v1}, {name: v2}], validation: $schema`),
			want:     []string{"v1,v2 pruned"},
		},
		"v1beta1": {
			manifest: definition("v1beta1", `version: v7, validation: $schema`),
			want:     []string{"v7 unchecked"},
		},
		"v1beta1 with pruning on": {
			manifest: definition("v1beta1", `version: v7, preserveUnknownFields: false, validation: $schema`),
			want:     []string{"v7 pruned"},
		},
		"v1beta1 with no schema": {manifest: definition("v1beta1", `version: v7`), want: nil},
		"v1beta1 with items under allOf": {
			manifest: definition("v1beta1", `version: v7, validation: {openAPIV3Schema: {properties: {tolerations: {allOf: [{items: {}}]}}}}`),
			want:     []string{"v7 unchecked"},
		},
		"in a List": {
			manifest: "apiVersion: v1\nkind: List\nitems:\n- " + definition("v1", `versions: [{name: v1, schema: $schema}]`),
			want:     []string{"v1 pruned"},
		},
		"in several documents": {
			manifest: definition("v1", `versions: [{name: v2, schema: $schema}]`) + "---\n" + definition("v1", `versions: [{name: v1, schema: $schema}]`),
			want:     []string{"v2 pruned", "v1 pruned"},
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
		"empty": {manifest: "", want: "no CustomResourceDefinition"},
		"another kind": {
			manifest: "apiVersion: apiextensions.k8s.io/v1\nkind: ConversionReview",
			want:     "no CustomResourceDefinition",
		},
		"another group": {
			manifest: "apiVersion: example.com/v1\nkind: CustomResourceDefinition",
			want:     "no CustomResourceDefinition",
		},
		"not YAML": {manifest: "a: [", want: "line 1"},
		"versions as a map": {
			manifest: "---\n" + definition("v1", `versions: {name: v1}`),
			want:     "spec.versions: must be a list",
		},
		"a version as text": {
			manifest: "---\n" + definition("v1", `versions: [v1]`),
			want:     "spec.versions[0]: must be a mapping",
		},
		"a property as text": {
			manifest: string(withSpec(`nodeSelector: object`)),
			want:     spec + "nodeSelector: must be a mapping",
		},
		"an empty property": {manifest: string(withSpec(`nodeSelector: null`)), want: spec + "nodeSelector: must be a mapping"},
		"a list of items":   {manifest: string(withSpec(`a: {items: [$string]}`)), want: spec + "a.items: must be a mapping"},
		"a list of types":   {manifest: string(withSpec(`a: {type: [string]}`)), want: spec + "a.type: must be a string"},
		"a misspelled type": {
			manifest: string(withSpec(`affinity: {type: Object}`)),
			want:     spec + "affinity.type: must be one of object, ",
		},
		"required: true": {manifest: string(withSpec(`a: {required: true}`)), want: spec + "a.required: must be a list"},
		"a required number": {
			manifest: string(withSpec(`a: {required: [b, 1]}`)),
			want:     spec + "a.required[1]: must be a string",
		},
		"a quoted boolean": {
			manifest: string(withSpec(`a: {x-kubernetes-int-or-string: "true"}`)),
			want:     "must be true or false",
		},
		"the first of two":    {manifest: string(withSpec(`b: 1, a: 1`)), want: spec + "a: must be"},
		"an escape in a name": {manifest: string(withSpec(`"\e[2J": 1`)), want: spec + `\x1b[2J: must be`},
		"too large":           {manifest: strings.Repeat("#", 32<<20+1), want: "32 MiB"},
		"too deep": {
			manifest: string(withSpec("a: " + strings.Repeat("{items: ", 256) + "{}" + strings.Repeat("}", 256))),
			want:     "256",
		},
		"too long a version": {
			manifest: "---\n" + definition("v1", `validation: $schema, version: `+strings.Repeat("v", 2048)),
			want:     "limit of 2048 bytes",
		},
		"too long a path": {
			manifest: string(withSpec(strings.Repeat(strings.Repeat("a", 100)+": {properties: {", 21) + "affinity: {}" + strings.Repeat("}}", 21))),
			want:     "limit of 2048 bytes",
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
