package manifest

import (
	"bytes"
	"fmt"
	"io"
	"strings"
)

// Output is the text of a stream, in parts so that growing it copies nothing.
type Output [][]byte

// WriteTo writes the text.
func (o Output) WriteTo(w io.Writer) (int64, error) {
	readers := make([]io.Reader, len(o))
	for i, part := range o {
		readers[i] = bytes.NewReader(part)
	}
	return io.Copy(w, io.MultiReader(readers...))
}

// Edit is [Walk] for a visit that changes objects below their top-level keys. It
// returns the stream with those changes, as [File.Bytes] would, but with every
// comment, also those of the entries that go.
func Edit(r io.Reader, limits Limits, visit func(Object) error) (Output, error) {
	var (
		s splitter
		// Any change has all JSON indented afresh, so until there is one both texts are kept.
		original, edited Output
		changed          bool
		like             string // the start of the JSON, for its indentation
	)
	s.visit = func(p piece) error {
		f, err := s.visitObjects(p, visit)
		if err != nil {
			return err
		}
		text, err := f.Bytes()
		if err != nil {
			return err
		}
		changed = changed || !bytes.Equal(text, f.data)
		head := len(p.head)
		if p.isJSON && !f.isJSON && f.isPart {
			return fmt.Errorf("line %d: invalid JSON in this item of the List", p.line+p.skipped+countLines(p.head)+1)
		}
		if p.isJSON && len(f.roots) == 0 { // the space after the last document
			text = nil
		}
		if p.isJSON && f.isJSON {
			if like == "" {
				like = string(f.data)
			}
			text, head, err = p.formatJSON(f, like)
			if err != nil {
				return err
			}
		}
		if p.isFirst {
			head = 0
		}
		edited = append(edited, bytes.Clone(text[head:]))
		switch {
		case changed:
			original = nil
		case !p.isJSON:
			original = append(original, edited[len(edited)-1])
		case p.isFirst:
			original = append(original, bytes.Clone(p.head), bytes.Clone(p.body))
		default:
			original = append(original, bytes.Clone(p.body))
		}
		return nil
	}
	if err := s.split(r, limits); err != nil {
		return nil, err
	}
	if !changed {
		edited = original
	}
	if s.hasBOM {
		edited = append(Output{[]byte("\ufeff")}, edited...)
	}
	return edited, nil
}

// formatJSON returns the piece indented afresh, and the length that its head then has.
func (p piece) formatJSON(f *File, like string) (text []byte, head int, err error) {
	revised, _ := f.revise() // Bytes has done so
	formatted, err := formatJSON(revised, like)
	if err != nil || len(p.head) == 0 {
		return []byte(formatted), 0, err
	}
	if !p.isLast {
		formatted = strings.TrimRight(formatted[:strings.LastIndex(formatted, "]")], " \t\r\n") + ","
	}
	// The head has as many opening brackets as before, the last of which ends it.
	for range bytes.Count(p.head, []byte("[")) {
		head += strings.Index(formatted[head:], "[") + 1
	}
	return []byte(formatted), head, nil
}
