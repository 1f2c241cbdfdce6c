package crd_test

import (
	"fmt"
	"log"
	"strings"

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
