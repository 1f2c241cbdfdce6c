// Package yamltree reads YAML and JSON into syntax trees that are safe to walk,
// and writes changed values back without disturbing the text around them.
package yamltree

import (
	"errors"
	"fmt"
	"io"
	"regexp"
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
	text, _, err := transform.Bytes(transform.Chain(unicode.BOMOverride(transform.Nop), encoding.UTF8Validator), data)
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

// syntaxError points to the usual causes, which the parser's words never name.
func syntaxError(err error, text string) error {
	message := strings.TrimPrefix(err.Error(), "yaml: ")
	if strings.Contains(message, "exceeded max depth") {
		return errTooDeep
	}
	for _, suspect := range []struct{ pattern, cause string }{
		{"(?m)^```", "a Markdown code fence"},
		{`(?m)^ *\t\s*[^\s"{}\[\]]`, "a tab: indent with spaces"},
		{`\x{a0}`, "a no-break space: retype it"},
		{`(?m)^\s*(//|/\*)`, "a comment, which JSON does not allow"},
		{`{{`, "a template that has not been rendered"},
	} {
		if at := regexp.MustCompile(suspect.pattern).FindStringIndex(text); at != nil {
			return fmt.Errorf("invalid YAML: %s (line %d has %s)", message, 1+strings.Count(text[:at[1]], "\n"), suspect.cause)
		}
	}
	return errors.New("invalid YAML: " + message)
}
