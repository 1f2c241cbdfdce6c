package crd_test

import (
	"encoding/json"
	"path/filepath"
	"testing"

	"github.com/podplacement/podplacement/validate/crd"
)

func FuzzManifest(f *testing.F) {
	files, _ := filepath.Glob(fixtures + "*.yaml")
	for _, file := range files {
		f.Add(readFile(f, file))
	}
	f.Fuzz(func(t *testing.T, manifest []byte) {
		// Beyond what Check refuses, a change may be too large or unsafe to write.
		_, fixErr := crd.Fix(manifest)
		if _, err := crd.Compact(manifest); err == nil && fixErr == nil {
			wantLaws(t, manifest)
		}
	})
}

// FuzzSchema reaches the odd mixes of keywords that changed bytes seldom spell.
func FuzzSchema(f *testing.F) {
	f.Add([]byte("\x00\x02\x00\x00\x01\x06\x01\x00\x00"))
	f.Add([]byte("\x02\x00\x01\x02\x02\x09\x05\x03"))
	f.Fuzz(func(t *testing.T, choices []byte) {
		g := generator{choices: choices[:min(len(choices), 200)]}
		name := pick(&g, fieldNames...)
		schema, _ := json.Marshal(g.schema(8))
		wantLaws(t, withSpec(name+": "+string(schema)))
	})
}

var fieldNames = []string{
	"affinity", "nodeSelector", "tolerations", "topologySpreadConstraints", "nodeAffinity", "podAffinity", "antiAffinity",
	"additionalProperties", "key", "effect", "tolerationSeconds", "labelSelector", "matchLabels", "matchLabelKeys", "other",
	"requiredDuringSchedulingIgnoredDuringExecution", "nodeSelectorTerms", "schedulerName", "dropInherited", "a.io/b",
}

type generator struct{ choices []byte }

func pick[T any](g *generator, options ...T) T {
	if len(g.choices) == 0 {
		return options[0]
	}
	choice := options[int(g.choices[0])%len(options)]
	g.choices = g.choices[1:]
	return choice
}

func (g *generator) schema(depth int) map[string]any {
	s, properties := map[string]any{}, map[string]any{}
	for depth > 0 {
		switch key := pick(g, "", "type", "properties", "items", "additionalProperties", "required", "enum", "flag", "description"); key {
		case "":
			return s
		case "type":
			s[key] = pick(g, "object", "array", "string", "integer", "number")
		case "properties":
			s[key], properties[pick(g, fieldNames...)] = properties, g.schema(depth-1)
		case "items":
			s[key] = g.schema(depth - 1)
		case "additionalProperties":
			s[key] = pick[any](g, nil, true, false)
			if s[key] == nil {
				s[key] = g.schema(depth - 1)
			}
		case "required":
			s[key] = []string{pick(g, fieldNames...)}
		case "enum":
			s[key] = []string{pick(g, "NoSchedule", "Other")}
		case "flag":
			s[pick(g, "x-kubernetes-preserve-unknown-fields", "x-kubernetes-int-or-string", "default")] = true
		default:
			s[key] = "text"
		}
	}
	return s
}
