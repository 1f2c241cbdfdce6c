package crd_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/validate/crd"
)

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
	findings, err := crd.Check([]byte(`
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: caches.example.com}
spec:
  versions:
  - name: v1
    schema:
      openAPIV3Schema:
        type: object
        properties:
          nodeSelector:
            type: object
            properties:
              additionalProperties:
                type: string
`))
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

// In a unit test, pass the error to t.Error.
func ExampleCheckFiles() {
	err := crd.CheckFiles("../../config/crd/bases/*.yaml")

	fmt.Println(err)
	// Output: no file matches "../../config/crd/bases/*.yaml"
}

func ExampleFix() {
	fixed, err := crd.Fix([]byte(`
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: caches.example.com}
spec:
  versions:
  - name: v1
    schema:
      openAPIV3Schema:
        type: object
        properties:
          nodeSelector:
            type: object
            properties:
              additionalProperties:
                type: string
`))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(string(fixed))
	// Output:
	// apiVersion: apiextensions.k8s.io/v1
	// kind: CustomResourceDefinition
	// metadata: {name: caches.example.com}
	// spec:
	//   versions:
	//   - name: v1
	//     schema:
	//       openAPIV3Schema:
	//         type: object
	//         properties:
	//           nodeSelector:
	//             type: object
	//             additionalProperties:
	//               type: string
}

func ExampleCompact() {
	compact, err := crd.Compact([]byte(`
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: caches.example.com}
spec:
  versions:
  - name: v1
    schema:
      openAPIV3Schema:
        type: object
        properties:
          tolerations:
            description: Taints that the pods tolerate.
            type: array
            items:
              description: The pod this Toleration is attached to tolerates...
              type: object
`))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(string(compact))
	// Output:
	// apiVersion: apiextensions.k8s.io/v1
	// kind: CustomResourceDefinition
	// metadata: {name: caches.example.com}
	// spec:
	//   versions:
	//   - name: v1
	//     schema:
	//       openAPIV3Schema:
	//         type: object
	//         properties:
	//           tolerations:
	//             description: Taints that the pods tolerate.
	//             type: array
	//             items:
	//               type: object
}
