// Package yamltree reads YAML and JSON into syntax trees that are safe to walk.
package yamltree

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"go.yaml.in/yaml/v3"
)

// Parse returns the root of each document that is not empty, in data of at most
// limit bytes.
func Parse(data []byte, limit int) (roots []*yaml.Node, isJSON bool, err error) {
	if len(data) > limit {
		return nil, false, fmt.Errorf("input is larger than the limit of %d MiB", limit>>20)
	}
	if roots, ok := parseJSON(data); ok {
		return roots, true, new(Limits).Check(roots)
	}
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	for {
		var doc yaml.Node
		switch err := decoder.Decode(&doc); {
		case errors.Is(err, io.EOF):
			return roots, false, new(Limits).Check(roots)
		case err != nil:
			return nil, false, errors.New("invalid YAML: " + strings.TrimPrefix(err.Error(), "yaml: "))
		case !IsNull(doc.Content[0]):
			roots = append(roots, doc.Content[0])
		}
	}
}
