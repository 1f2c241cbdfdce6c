package yamltree

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	yaml "sigs.k8s.io/yaml/goyaml.v3"
)

// Rewrite returns the file with its documents holding the given values, one for
// each. With nothing to change, those are the bytes that were parsed. Otherwise
// they are UTF-8, and only the entries that differ are written anew.
func (s *Stream) Rewrite(values []any) ([]byte, error) {
	r := reviser{intact: map[*yaml.Node]bool{}}
	revised := make([]*yaml.Node, len(values))
	for i, root := range s.Documents {
		revised[i] = r.revise(root, values[i])
	}
	if r.err != nil {
		return nil, r.err
	}
	if slices.Equal(revised, s.Documents) {
		return s.data, nil
	}
	if err := checkLimits(revised); errors.Is(err, errTooDeep) {
		return nil, fmt.Errorf("after the change, %w", errTooDeep)
	}
	// Editing by lines can go wrong, as after a block scalar that keeps its
	// trailing blank lines. Changed documents are then written out whole.
	for _, whole := range []bool{false, true} {
		text, err := s.format(revised, whole)
		if err != nil {
			return nil, err
		}
		if bom := "\ufeff"; bytes.HasPrefix(s.data, []byte(bom)) {
			text = bom + text
		}
		if out := []byte(text); readsAs(out, values) {
			return out, nil
		}
	}
	return nil, errors.New("the change cannot be written without altering other values")
}

func (s *Stream) format(revised []*yaml.Node, whole bool) (string, error) {
	if s.json {
		return formatJSON(revised, s.text)
	}
	e := newEditor(s.text)
	for i, root := range s.Documents {
		if root != revised[i] {
			e.document(root, revised[i], whole)
		}
	}
	return e.result()
}

func readsAs(data []byte, values []any) bool {
	s, err := Parse(data, len(data))
	return err == nil && slices.EqualFunc(s.Documents, values, holds)
}
