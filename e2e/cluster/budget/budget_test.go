package budget_test

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime"
	kjson "k8s.io/apimachinery/pkg/util/json"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/podplacement/podplacement/e2e/cluster/budget/api"
	"github.com/podplacement/podplacement/e2e/controlplane"
)

const crdFile = "testdata/test.example.com_fleets.yaml"

// Values are sent as written, since a Go client would tidy them.
var values = []string{
	`0`, `-0`, `1`, `-1`, `2147483647`, `2147483648`, `-2147483649`, `9223372036854775807`, `9223372036854775808`,
	`1.0`, `1.5`, `1e3`, `1e10`, `1e300`, `1.0000000001`, `2147483646.9999999`, `1e-400`,
	`null`, `true`, `{}`, `[]`, `[null]`, `[1]`, `[[]]`, `[""]`, `["Upgrade"]`, `{"a":1}`,
	`""`, `"5"`, `"0%"`, `"7%"`, `"007%"`, `"100%"`, `"101%"`, `"-1%"`, `"+1%"`, `"1.5%"`, `"%"`, `"5%\n"`, `"٥%"`,
	`"8h"`, `"2d"`, `"9999999999h"`, `"@daily"`, `"TZ="`, `"0 0 30 2 *"`, `"Europe/Berlin"`, `"\u0000"`, `"\ud800"`,
	`"` + strings.Repeat("1", 513) + `"`,
}

// places are specs with room for one budget.
var places = map[string]string{
	"top":    `{"budgets":[%s]}`,
	"list":   `{"list":[{"budgets":[%s]}]}`,
	"inline": `{"map":{"a":%s}}`,
	"deep":   `{"deep":[{"a":[%s]}]}`,
}

// shapesAt returns budgets with room for one value. Only maxUnavailable has a rule
// that its place could affect, so the other fields are tried at one place.
func shapesAt(place string) []string {
	shapes := []string{`%s`, `{"maxUnavailable":%s}`}
	if place == "top" {
		shapes = append(shapes, `{"schedule":%s}`, `{"duration":%s}`, `{"timeZone":%s}`, `{"reasons":%s}`)
	}
	return shapes
}

func TestMarkers(t *testing.T) {
	scheme := runtime.NewScheme()
	if err := apiextensionsv1.AddToScheme(scheme); err != nil {
		t.Fatal(err)
	}
	cluster := controlplane.Start(t, controlplane.Options{CRDs: []string{crdFile}, Scheme: scheme})

	// create returns the stored Fleet as an operator decodes it, or nil if the server refuses it.
	create := func(t *testing.T, spec string) *api.Fleet {
		t.Helper()
		stored, err := cluster.Clientset.Discovery().RESTClient().Post().
			AbsPath("/apis/test.example.com/v1/namespaces/default/fleets").
			SetHeader("Content-Type", "application/json").
			Body([]byte(`{"apiVersion":"test.example.com/v1","kind":"Fleet","metadata":{"generateName":"f-"},"spec":` + spec + `}`)).
			DoRaw(t.Context())
		if apierrors.IsInvalid(err) {
			return nil
		}
		if err != nil {
			t.Fatalf("%s: %v: %s", spec, err, stored)
		}
		var fleet api.Fleet
		if err := kjson.Unmarshal(stored, &fleet); err != nil {
			t.Errorf("the server stored %s, which does not decode: %v", spec, err)
		}
		return &fleet
	}

	t.Run("whatever is stored decodes", func(t *testing.T) {
		var stored, refused int
		for name, place := range places {
			for _, shape := range shapesAt(name) {
				for _, value := range values {
					if create(t, fmt.Sprintf(place, fmt.Sprintf(shape, value))) != nil {
						stored++
					} else {
						refused++
					}
				}
			}
		}
		t.Logf("%d stored, %d refused", stored, refused)
		if stored == 0 || refused == 0 {
			t.Error("want some of each")
		}
	})

	t.Run("the schema and Validate agree on amounts and limits", func(t *testing.T) {
		lists := []string{
			strings.Repeat("{},", 49) + "{}", strings.Repeat("{},", 50) + "{}",
			`{"duration":"1h","schedule":"` + strings.Repeat("1,", 251) + `11 * * * *"}`,
			`{"duration":"1h","schedule":"` + strings.Repeat("1,", 252) + `1 * * * *"}`,
		}
		for _, value := range values {
			lists = append(lists, `{"maxUnavailable":`+value+`}`)
		}
		for _, list := range lists {
			spec := fmt.Sprintf(places["top"], list)
			var sent api.FleetSpec
			if json.Unmarshal([]byte(spec), &sent) != nil {
				continue // no Go value to validate
			}
			errs := sent.Budgets.Validate(nil)
			stored := create(t, spec)
			if (stored != nil) != (len(errs) == 0) {
				t.Errorf("%s: stored = %t, but Validate = %v", list, stored != nil, errs)
			} else if stored != nil && !cmp.Equal(sent, stored.Spec) {
				t.Errorf("%s changed:\n%s", list, cmp.Diff(sent, stored.Spec))
			}
		}
	})

	// docs/budgets.md states these numbers.
	for _, room := range []struct {
		property string
		copies   int
	}{{property: "budgets", copies: 1000}, {property: "deep", copies: 12}} {
		t.Run(fmt.Sprintf("a CRD has room for %d copies of %s", room.copies, room.property), func(t *testing.T) {
			crd := readCRD(t)
			root := crd.Spec.Versions[0].Schema.OpenAPIV3Schema
			schema := root.Properties["spec"].Properties[room.property]
			delete(root.Properties, "spec")
			root.Required = nil
			for i := range room.copies {
				root.Properties[fmt.Sprint("copy", i)] = schema
			}
			crd.Spec.Group = "copies.example.com"
			crd.Name = "fleets.copies.example.com"
			if err := cluster.Client.Create(t.Context(), crd, client.DryRunAll); err != nil {
				t.Error(err)
			}
		})
	}
}

func readCRD(t *testing.T) *apiextensionsv1.CustomResourceDefinition {
	t.Helper()
	data, err := os.ReadFile(crdFile)
	if err != nil {
		t.Fatal(err)
	}
	var crd apiextensionsv1.CustomResourceDefinition
	if err := yaml.UnmarshalStrict(data, &crd); err != nil {
		t.Fatal(err)
	}
	return &crd
}
