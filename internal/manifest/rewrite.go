package manifest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/podplacement/podplacement/internal/yamltree"
)

// Bytes returns the file with the changes that were made, in place, to its
// Objects. With none, those are the bytes that were parsed. Otherwise they are
// UTF-8, and only the entries that differ are written anew.
func (f *File) Bytes() ([]byte, error) {
	revised, err := f.revise()
	if err != nil || slices.Equal(revised, f.roots) {
		return f.data, err
	}
	if errors.Is(new(yamltree.Limits).Check(revised), yamltree.ErrTooDeep) {
		return nil, fmt.Errorf("after the change, %w", yamltree.ErrTooDeep)
	}
	// Editing by lines can go wrong, as after a block scalar that keeps its
	// trailing blank lines. Changed documents are then written out whole.
	for _, whole := range []bool{false, true} {
		text, err := f.format(revised, whole)
		if err != nil {
			return nil, err
		}
		if bom := "\ufeff"; bytes.HasPrefix(f.data, []byte(bom)) {
			text = bom + text
		}
		written, _, err := yamltree.Parse([]byte(text), len(text))
		if err == nil && slices.EqualFunc(written, f.values, holds) {
			return []byte(text), nil
		}
		if f.isPart { // the other items would no longer line up
			break
		}
	}
	return nil, errors.New("the change cannot be written without altering other values")
}

// revise returns a root for each of the values: the old one, if that holds it.
func (f *File) revise() ([]*yaml.Node, error) {
	r := reviser{intact: map[*yaml.Node]bool{}}
	revised := make([]*yaml.Node, len(f.roots))
	for i, root := range f.roots {
		revised[i] = r.revise(root, f.values[i])
	}
	return revised, r.err
}

func (f *File) format(revised []*yaml.Node, whole bool) (string, error) {
	text, _, _ := transform.String(unicode.BOMOverride(transform.Nop), string(f.data)) // it has been parsed
	if f.isJSON {
		return formatJSON(revised, text)
	}
	e := newEditor(text)
	e.keepAll = f.keepComments
	for i, root := range f.roots {
		if root != revised[i] {
			e.document(root, revised[i], whole)
		}
	}
	e.copyTo(len(e.text))
	return e.out.String(), e.err
}

// formatJSON writes the documents with the indentation of the text that they
// came from. It keeps the order of keys, which encoding/json would sort.
func formatJSON(roots []*yaml.Node, like string) (string, error) {
	_, rest, _ := strings.Cut(strings.TrimSpace(like), "\n")
	indent := rest[:len(rest)-len(strings.TrimLeft(rest, " \t"))]
	var out bytes.Buffer
	for _, root := range roots {
		var raw bytes.Buffer
		writeJSON(&raw, root)
		var err error
		if indent != "" {
			err = json.Indent(&out, bytes.TrimSpace(raw.Bytes()), "", indent)
		} else {
			err = json.Compact(&out, raw.Bytes())
		}
		if err != nil {
			return "", err
		}
		out.WriteByte('\n')
	}
	return strings.ReplaceAll(out.String(), "\n", newline(like)), nil
}

func writeJSON(out *bytes.Buffer, n *yaml.Node) {
	if n.Kind == yaml.ScalarNode {
		if n.ShortTag() != "!!str" {
			out.WriteString(n.Value)
			return
		}
		encoder := json.NewEncoder(out)
		encoder.SetEscapeHTML(false)
		_ = encoder.Encode(n.Value) // a string always encodes
		return
	}
	brackets, separators := "[]", ",,"
	if n.Kind == yaml.MappingNode {
		brackets, separators = "{}", ",:"
	}
	out.WriteByte(brackets[0])
	for i, child := range n.Content {
		if i > 0 {
			out.WriteByte(separators[i%2])
		}
		writeJSON(out, child)
	}
	out.WriteByte(brackets[1])
}
