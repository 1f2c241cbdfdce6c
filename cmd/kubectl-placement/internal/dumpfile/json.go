package dumpfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podplacement/podplacement/internal/yamltree"
)

// readJSON reads documents for as long as they are JSON, and any others as YAML.
func (s *stream) readJSON(in io.Reader) error {
	d := &decoder{in: in}
	d.Decoder = json.NewDecoder(d)
	for {
		start := d.taken
		opening, err := d.Token()
		if errors.Is(err, io.EOF) {
			return nil
		}
		switch opening {
		case json.Delim('{'):
			err = s.readJSONObject(d)
		case json.Delim('['):
			s.list = bareList
			err = s.readJSONItems(d)
		default:
			err = errNotJSON
		}
		if err != nil && d.taken == start {
			s.list = metav1.TypeMeta{}
			return s.readYAML(io.MultiReader(bytes.NewReader(d.text), in), d.linesTaken)
		}
		if err != nil {
			return err
		}
		if err := s.endDocument(); err != nil {
			return err
		}
	}
}

// errNotJSON is for a document that is left to the YAML reader.
var errNotJSON = errors.New("items: must be a list")

// readJSONObject reads a document from after its opening brace.
func (s *stream) readJSONObject(d *decoder) error {
	isList := false
	for d.More() {
		key, err := d.Token()
		switch {
		case err != nil:
		case key == "apiVersion":
			err = d.Decode(&s.list.APIVersion)
		case key == "kind":
			err = d.Decode(&s.list.Kind)
		case key != "items":
			err = d.Decode(&json.RawMessage{})
		default:
			var opening json.Token
			opening, err = d.Token()
			if opening == json.Delim('[') {
				isList = true
				if err := s.readJSONItems(d); err != nil {
					return err
				}
			} else if opening != nil {
				err = errNotJSON
			}
		}
		if err != nil {
			return d.fault(err)
		}
	}
	if _, err := d.Token(); err != nil {
		return d.fault(err)
	}
	item, err := d.take(s.list)
	if err != nil || isList {
		return err
	}
	return s.visit(item)
}

// readJSONItems reads an array from after its opening bracket.
func (s *stream) readJSONItems(d *decoder) error {
	d.skip()
	for d.More() {
		var itemType metav1.TypeMeta
		// An item that is no object has no kind, which is for the caller to judge.
		if err := d.Decode(&itemType); err != nil && !errors.As(err, new(*json.UnmarshalTypeError)) {
			return d.fault(err)
		}
		item, err := d.take(itemType)
		if err != nil {
			return err
		}
		if err := s.addItem(item); err != nil {
			return err
		}
	}
	if _, err := d.Token(); err != nil {
		return d.fault(err)
	}
	d.skip()
	return nil
}

// A decoder is a json.Decoder that keeps the text that it reads, until that is taken.
type decoder struct {
	*json.Decoder
	in io.Reader

	text       []byte
	taken      int64 // the offset of text in the input
	linesTaken int
}

// Read is for the json.Decoder, which asks only once it has used all that it has.
func (d *decoder) Read(p []byte) (int, error) {
	if len(d.text) > yamltree.MaxSize {
		return 0, yamltree.ErrTooLarge
	}
	n, err := d.in.Read(p)
	d.text = append(d.text, p[:n]...)
	return n, err
}

// skip drops the text that has been decoded.
func (d *decoder) skip() {
	length := d.InputOffset() - d.taken
	d.linesTaken += bytes.Count(d.text[:length], []byte("\n"))
	d.text = d.text[length:]
	d.taken += length
}

// next returns the text from the start of the next value, and its line.
func (d *decoder) next() (text []byte, line int) {
	text = bytes.TrimLeft(d.text, ", \t\r\n")
	return text, 1 + d.linesTaken + bytes.Count(d.text[:len(d.text)-len(text)], []byte("\n"))
}

// take returns the value that has just been decoded.
func (d *decoder) take(itemType metav1.TypeMeta) (Item, error) {
	text, line := d.next()
	d.skip()
	text = text[:len(text)-len(d.text)]
	if !utf8.Valid(text) {
		return Item{}, fmt.Errorf("from line %d on: invalid UTF-8", line)
	}
	if err := yamltree.CheckSize(text); err != nil {
		return Item{}, fmt.Errorf("from line %d on: %w", line, err)
	}
	return Item{TypeMeta: itemType, Line: line, JSON: text}, nil
}

func (d *decoder) fault(err error) error {
	_, line := d.next()
	switch {
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		err = errors.New("the JSON is cut short")
	case errors.As(err, new(*json.SyntaxError)):
		err = fmt.Errorf("invalid JSON: %w", err)
	}
	return fmt.Errorf("from line %d on: %w", line, err)
}
