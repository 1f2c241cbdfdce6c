// Package yamltree reads YAML and JSON into syntax trees that are safe to walk,
// and writes changed values back without disturbing the text around them.
package yamltree

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	yaml "sigs.k8s.io/yaml/goyaml.v3"
)

// A Stream is a parsed file.
type Stream struct {
	// Documents are the root nodes of the documents that are not empty.
	Documents []*yaml.Node

	data []byte
	text string // data in UTF-8, with no byte order mark
	json bool
}

// Parse reads the documents in data, which may be at most limit bytes long.
func Parse(data []byte, limit int) (*Stream, error) {
	if len(data) > limit {
		return nil, fmt.Errorf("input is larger than the limit of %d MiB", limit>>20)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(encoding.UTF8Validator), data)
	if err != nil {
		return nil, fmt.Errorf("input is not text: save it as UTF-8 (%w)", err)
	}
	s := &Stream{data: data, text: string(text)}
	if s.Documents, s.json = parseJSON(s.text); !s.json {
		if s.Documents, err = parseYAML(s.text); err != nil {
			return nil, err
		}
	}
	return s, checkLimits(s.Documents)
}

func parseYAML(text string) ([]*yaml.Node, error) {
	var roots []*yaml.Node
	for decoder := yaml.NewDecoder(strings.NewReader(text)); ; {
		var doc yaml.Node
		switch err := decoder.Decode(&doc); {
		case errors.Is(err, io.EOF):
			return roots, nil
		case err != nil:
			return nil, syntaxError(err, text)
		case !IsNull(doc.Content[0]):
			roots = append(roots, doc.Content[0])
		}
	}
}

// syntaxError names the usual cause where the parser's words do not.
func syntaxError(err error, text string) error {
	message := strings.TrimPrefix(err.Error(), "yaml: ")
	if strings.Contains(message, "cannot start any token") && strings.Contains(text, "\t") {
		message += " (YAML is indented with spaces, not tabs)"
	}
	return errors.New("invalid YAML: " + message)
}
