// Package yamltree reads YAML and JSON into syntax trees that are safe to walk.
package yamltree

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Parse returns the root of each document that is not empty, in data of at most
// limit bytes.
func Parse(data []byte, limit int) (roots []*yaml.Node, isJSON bool, err error) {
	if len(data) > limit {
		return nil, false, TooLarge(int64(limit))
	}
	return new(Parser).Parse(data, 0)
}

// A Parser reads an input part by part, and holds all the parts together to the
// limit on aliases. The zero value is ready to use.
type Parser struct {
	anchors map[*yaml.Node]extent // of the current document
	aliased int
}

// Parse returns the root of each document that is not empty. The lines of its
// nodes and errors count the lines of the input that come before data.
func (p *Parser) Parse(data []byte, linesBefore int) (roots []*yaml.Node, isJSON bool, err error) {
	text := UTF8(data)
	if err := CheckSize(text); err != nil {
		return nil, false, fmt.Errorf("from line %d on: %w", linesBefore+1, err)
	}
	roots, isJSON = parseJSON(text)
	if !isJSON {
		roots, err = parseYAML(text)
	}
	if err != nil {
		return nil, false, syntaxError(err, text, linesBefore)
	}
	for _, root := range roots {
		Walk(root, func(n *yaml.Node) { n.Line += linesBefore })
		p.anchors = map[*yaml.Node]extent{}
		if _, err := p.measure(root); err != nil {
			return nil, false, err
		}
	}
	return roots, isJSON, nil
}

// UTF8 returns the text of data, whose byte order mark may say that it is UTF-16.
func UTF8(data []byte) []byte {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // it replaces what it cannot decode
	return text
}

func parseYAML(text []byte) (roots []*yaml.Node, err error) {
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	for {
		var document yaml.Node
		switch err := decoder.Decode(&document); {
		case errors.Is(err, io.EOF):
			return roots, nil
		case err != nil:
			return nil, err
		case !IsNull(document.Content[0]):
			roots = append(roots, document.Content[0])
		}
	}
}

// libraryError matches any error of the YAML library, which has its line only in its text.
var libraryError = regexp.MustCompile(`(?s)^(?:yaml: )?(?:line (\d+): )?(.*)`)

func lineAndProblem(err error) (line int, problem string) {
	match := libraryError.FindStringSubmatch(fmt.Sprint(err))
	line, _ = strconv.Atoi(match[1])
	return line, match[2]
}

func syntaxError(err error, text []byte, linesBefore int) error {
	line, problem := lineAndProblem(err)
	if line > 0 {
		return fmt.Errorf("invalid YAML: line %d: %s", linesBefore+line, problem)
	}
	// The library gives no line for a fault on the first, nor for one whose place
	// it does not know. Only the former gets a line when the text is moved down.
	_, err = parseYAML(append([]byte("\n"), text...))
	if line, _ := lineAndProblem(err); line > 0 {
		return fmt.Errorf("invalid YAML: line %d: %s", linesBefore+1, problem)
	}
	return fmt.Errorf("invalid YAML from line %d on: %s", linesBefore+1, problem)
}
