package validate_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"pgregory.net/rapid"

	"github.com/podplacement/podplacement/e2e/generate"
	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/validate"
)

// mention matches a path in a message. A map's key may have any character but a bracket.
var mention = regexp.MustCompile(`spec\.component\d(\.\w+|\[[^]]*\])*`)

// optionalKeys are the keys within a rule that a message may name while they are absent.
var optionalKeys = regexp.MustCompile(`\.(key|values|operator|labelSelector)$`)

// addPaths adds to a resource's paths those of a JSON value that it keeps at path.
func addPaths(resource sets.Set[string], path *field.Path, value any) {
	resource.Insert(path.String())
	switch value := value.(type) {
	case []any:
		for i, item := range value {
			addPaths(resource, path.Index(i), item)
		}
	case map[string]any:
		for key, child := range value {
			addPaths(resource, path.Child(key), child)
			resource.Insert(path.Key(key).String())
		}
	}
}

// ownFields returns a layer whose resource keeps some of the fields of s under
// keys of its own, and lacks the others. It adds the paths that the resource has.
func ownFields(t *testing.T, g *generate.Generator, resource sets.Set[string], path *field.Path, s *placement.Scheduling) validate.Layer {
	var values map[string]any
	if err := json.Unmarshal([]byte(sample.JSON(t, s)), &values); err != nil {
		t.Fatal(err)
	}
	affinity, _ := values[placement.FieldAffinity].(map[string]any)
	for part, value := range affinity {
		values[part] = value
	}
	layer := validate.Layer{Path: path, Scheduling: s, Paths: map[string]*field.Path{}}
	resource.Insert(path.String())
	for i, name := range append(podspec.Droppable(), placement.FieldDropInherited) {
		if generate.Pick(g, true, false) {
			layer.Paths[name] = path.Child(fmt.Sprint("own", i))
			addPaths(resource, layer.Paths[name], values[name])
		}
	}
	return layer
}

// messages returns all the text of a result.
func messages(resolved validate.Resolved) []string {
	all := resolved.Warnings
	for _, err := range resolved.Errors {
		all = append(all, err.Error())
	}
	for _, origin := range resolved.Origins {
		all = append(all, origin.From.String())
		if origin.OverriddenBy != nil {
			all = append(all, origin.OverriddenBy.String())
		}
	}
	return all
}

func TestEveryPathIsInTheResource(outer *testing.T) {
	var withErrors, withWarnings, withOrigins int
	generate.Check(outer, func(t *rapid.T, g *generate.Generator) {
		g.FaultOneIn = generate.Pick(g, 0, 0, 20)
		resource := sets.New[string]()
		var layers []validate.Layer
		for i := range generate.Pick(g, 2, 3) {
			layer := ownFields(outer, g, resource, field.NewPath("spec", fmt.Sprint("component", i)), g.Layer())
			layer.Fixed = generate.Pick(g, false, false, true)
			layers = append(layers, layer)
		}
		option := generate.Pick(g, nil, nil, validate.SnakeCase(), validate.Enforcing(validate.Policy{}))
		resolved := validate.Resolve(layers, option)
		withErrors += min(len(resolved.Errors), 1)
		withWarnings += min(len(resolved.Warnings), 1)
		withOrigins += min(len(resolved.Origins), 1)

		for _, message := range messages(resolved) {
			if !strings.HasPrefix(message, "spec.component") {
				t.Fatalf("%q starts with no path", message)
			}
			for _, path := range mention.FindAllString(message, -1) {
				rule := optionalKeys.ReplaceAllString(path, "")
				withinRule := resource.Has(rule) && strings.Contains(rule, "[")
				if !resource.Has(path) && !withinRule {
					t.Fatalf("%q names %s, and the resource has only %q", message, path, sets.List(resource))
				}
			}
		}
	})
	if min(withErrors, withWarnings, withOrigins) < 100 {
		outer.Errorf("only %d cases had errors, %d warnings and %d origins", withErrors, withWarnings, withOrigins)
	}
}
