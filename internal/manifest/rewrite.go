package manifest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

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
	original := string(yamltree.UTF8(f.data))
	var text string
	if f.isJSON {
		text = formatJSON(revised, original, "")
		err = f.verify(text)
	} else if text, err = f.formatYAML(revised, original, false); err != nil {
		// Editing by lines can go wrong, as after a block scalar that keeps its
		// trailing blank lines. Changed documents are then written out whole.
		text, err = f.formatYAML(revised, original, true)
	}
	if err != nil {
		return nil, fmt.Errorf("the change cannot be written: %w", err)
	}
	if bytes.HasPrefix(f.data, []byte(byteOrderMark)) {
		text = byteOrderMark + text
	}
	return []byte(text), nil
}

// Joinable is [File.Bytes] in a form that other files can stand before and after.
func (f *File) Joinable() ([]byte, error) {
	const marker = "---\n"
	data, err := f.Bytes()
	if err != nil {
		return nil, err
	}
	text := string(yamltree.UTF8(data))
	if f.isJSON {
		revised, _ := f.revise() // Bytes has done so
		return []byte(formatJSON(revised, text, marker)), nil
	}
	if !strings.HasPrefix(text, "---") {
		text = marker + text
	}
	return []byte(strings.TrimSuffix(text, "\n") + "\n"), nil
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

// verify reads text back, and returns an error unless it has the file's values.
func (f *File) verify(text string) error {
	written, _, err := new(yamltree.Parser).Parse([]byte(text), f.linesBefore)
	if err == nil && !slices.EqualFunc(written, f.values, holds) {
		return errors.New("it would alter other values")
	}
	return err
}

func (f *File) formatYAML(revised []*yaml.Node, original string, whole bool) (string, error) {
	e := newEditor(original)
	e.linesBefore = f.linesBefore
	e.keepsComments = f.keepComments
	for i, root := range f.roots {
		if root != revised[i] {
			e.document(root, revised[i], whole)
		}
	}
	e.copyTo(len(e.text))
	return e.out.String(), cmp.Or(e.err, f.verify(e.out.String()))
}

// formatJSON writes each document after a prefix, with the indentation of the text
// that they came from. It keeps the order of keys, which encoding/json would sort.
func formatJSON(roots []*yaml.Node, original, prefix string) string {
	_, rest, _ := strings.Cut(strings.TrimSpace(original), "\n")
	indent := rest[:len(rest)-len(strings.TrimLeft(rest, " \t"))]
	var out bytes.Buffer
	for _, root := range roots {
		var raw bytes.Buffer
		writeJSON(&raw, root)
		out.WriteString(prefix)
		if indent != "" {
			_ = json.Indent(&out, raw.Bytes(), "", indent) // verify finds any fault
		} else {
			_ = json.Compact(&out, raw.Bytes())
		}
		out.WriteByte('\n')
	}
	return strings.ReplaceAll(out.String(), "\n", newline(original))
}

func writeJSON(out *bytes.Buffer, n *yaml.Node) {
	switch {
	case n.Kind != yaml.ScalarNode:
		opening, closing := brackets(n)
		out.WriteString(opening)
		for i, child := range n.Content {
			if n.Kind == yaml.MappingNode && i%2 == 1 {
				out.WriteByte(':')
			} else if i > 0 {
				out.WriteByte(',')
			}
			writeJSON(out, child)
		}
		out.WriteString(closing)
	case n.ShortTag() == "!!str":
		encoder := json.NewEncoder(out)
		encoder.SetEscapeHTML(false)
		_ = encoder.Encode(n.Value) // a string always encodes
	default:
		out.WriteString(n.Value)
	}
}
