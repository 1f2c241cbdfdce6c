package crd_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/validate/crd"
)

const caches = `
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: caches.example.com
spec:
  versions:
  - name: v1
    schema:
      openAPIV3Schema:
        type: object
        properties:
          nodeSelector:
            description: Labels that a node must have.
            type: object
            properties:
              additionalProperties:
                type: string
`

// An operator's own field hides the embedded one with the same key. Under a key
// of its own, Scheduling collides with nothing.
func Example_collidingKeys() {
	type Colliding struct {
		Tolerations          []corev1.Toleration `json:"tolerations,omitempty"`
		placement.Scheduling `json:",inline"`
	}
	type CacheSpec struct {
		Tolerations []corev1.Toleration   `json:"tolerations,omitempty"`
		Scheduling  *placement.Scheduling `json:"scheduling,omitempty"`
	}
	data := []byte(`{"tolerations": [{"key": "a"}], "scheduling": {"tolerations": [{"key": "b"}]}}`)
	var colliding Colliding
	var spec CacheSpec
	if err := errors.Join(json.Unmarshal(data, &colliding), json.Unmarshal(data, &spec)); err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(colliding.Tolerations), len(colliding.Scheduling.Tolerations))
	fmt.Println(len(spec.Tolerations), len(spec.Scheduling.Tolerations))
	// Output:
	// 1 0
	// 1 1
}

// Scheduling can be inline, a named field, a pointer, or in a list or a map.
func Example_embedding() {
	type CacheSpec struct {
		placement.Scheduling `json:",inline"`

		Backup *placement.Scheduling           `json:"backup,omitempty"`
		Shards map[string]placement.Scheduling `json:"shards,omitempty"`
	}
	onSSD := placement.Scheduling{NodeSelector: map[string]string{"disk": "ssd"}}
	data, err := json.Marshal(CacheSpec{Scheduling: onSSD, Backup: &onSSD})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(string(data))
	// Output: {"nodeSelector":{"disk":"ssd"},"backup":{"nodeSelector":{"disk":"ssd"}}}
}

func ExampleCheck() {
	findings, err := crd.Check([]byte(caches))
	if err != nil {
		log.Fatal(err)
	}
	for _, f := range findings {
		fmt.Println(f.Path, "is", f.Consequence)
		fmt.Println(f.Detail)
		fmt.Println(f.Remedy)
	}
	// Output:
	// nodeSelector is pruned
	// additionalProperties is nested under properties and declares no label, so the API server drops what users write there
	// move it up a level, in place of properties
}

func ExampleCheckFiles() {
	var t reporter // in a test, its *testing.T
	if err := crd.CheckFiles("../../config/crd/bases/*.yaml"); err != nil {
		t.Error(err)
	}
	// Output: no file matches "../../config/crd/bases/*.yaml"
}

type reporter struct{}

func (reporter) Error(err error) { fmt.Println(err) }

func ExampleFix() {
	fixed, err := crd.Fix([]byte(caches))
	if err != nil {
		log.Fatal(err)
	}
	printFrom("nodeSelector:", fixed)
	// Output:
	// nodeSelector:
	//   description: Labels that a node must have.
	//   type: object
	//   additionalProperties:
	//     type: string
}

func ExampleCompact() {
	compact, err := crd.Compact([]byte(caches + `
          tolerations:
            description: Taints that the pods tolerate.
            type: array
            items:
              description: The pod this Toleration is attached to tolerates...
              type: object
              properties:
                key:
                  description: Key is the taint key that the toleration applies to...
                  type: string
`))
	if err != nil {
		log.Fatal(err)
	}
	printFrom("tolerations:", compact)
	// Output:
	// tolerations:
	//   description: Taints that the pods tolerate.
	//   type: array
	//   items:
	//     type: object
	//     properties:
	//       key:
	//         type: string
}

// printFrom prints a manifest from one of its properties on, without the margin.
func printFrom(key string, manifest []byte) {
	_, rest, _ := strings.Cut(string(manifest), key)
	fmt.Print(key, strings.ReplaceAll(rest, "\n          ", "\n"))
}
