package crd_test

import (
	"bytes"
	"fmt"
	"testing"

	goyaml "go.yaml.in/yaml/v3"
	"sigs.k8s.io/yaml"

	"github.com/podplacement/podplacement/validate/crd"
)

// BenchmarkCheck compares Check, which includes parsing, with parsing alone:
// as kubectl does it, by way of JSON, and straight into maps.
func BenchmarkCheck(b *testing.B) {
	manifest := corpusFile(b, largestCorpusFile)
	b.Run("sigs-yaml", func(b *testing.B) {
		measure(b, manifest, parser(func(data []byte, v any) error { return yaml.Unmarshal(data, v) }))
	})
	b.Run("go-yaml", func(b *testing.B) { measure(b, manifest, parser(goyaml.Unmarshal)) })
	b.Run("ours", func(b *testing.B) { measure(b, manifest, crd.Check) })
}

func parser(unmarshal func([]byte, any) error) func([]byte) ([]map[string]any, error) {
	return func(manifest []byte) ([]map[string]any, error) {
		documents := bytes.Split(manifest, []byte("\n---\n"))
		values := make([]map[string]any, len(documents))
		for i, document := range documents {
			if err := unmarshal(document, &values[i]); err != nil {
				return nil, err
			}
		}
		return values, nil
	}
}

// BenchmarkGrowth shows cost against the number of faulty fields in one CRD.
func BenchmarkGrowth(b *testing.B) {
	const component = `              component%d:
                type: object
                properties:
                  tolerations:
                    type: array
                    items:
                      type: object
                      properties:
                        key:
                          description: The key of a taint.
                          type: string
`
	for _, n := range []int{100, 1000, 10000} {
		manifest := readFile(b, fixtures+"nested-additional-properties.yaml")
		for i := range n {
			manifest = fmt.Appendf(manifest, component, i)
		}
		b.Run(fmt.Sprint("check/", n), func(b *testing.B) { measure(b, manifest, crd.Check) })
		b.Run(fmt.Sprint("fix/", n), func(b *testing.B) { measure(b, manifest, crd.Fix) })
		b.Run(fmt.Sprint("compact/", n), func(b *testing.B) { measure(b, manifest, crd.Compact) })
	}
}

func measure[T any](b *testing.B, manifest []byte, f func([]byte) (T, error)) {
	b.ReportAllocs()
	b.SetBytes(int64(len(manifest)))
	for range b.N {
		apply(b, f, manifest)
	}
}
