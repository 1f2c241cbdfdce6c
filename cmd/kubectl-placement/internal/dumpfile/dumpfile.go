// Package dumpfile reads the objects of a YAML or JSON dump one at a time. kubectl
// prints a whole cluster as one List, which is too large to parse at once.
package dumpfile

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podplacement/podplacement/internal/manifest"
	"github.com/podplacement/podplacement/internal/yamltree"
)

const (
	// partSize is the size up to which text is parsed at once.
	partSize = 64 << 10

	// maxWaiting bounds the JSON of the items that wait for their list's kind.
	maxWaiting = 256 << 20
)

// An Item is a document that is no list, or an item of one. It may be any value,
// and then has no kind.
type Item struct {
	metav1.TypeMeta
	Line int
	JSON []byte // valid only during the visit
}

// A Reader reads the dumps of one command. The zero value is ready to use.
type Reader struct {
	parser yamltree.Parser
}

// Read calls visit for each item, and so may do that before it finds that a later
// one is bad. As for kubectl, a document with "items" is a list, whatever its kind.
func (r *Reader) Read(in io.Reader, visit func(Item) error) error {
	decoded := transform.NewReader(bufio.NewReaderSize(in, partSize), unicode.BOMOverride(transform.Nop))
	text := bufio.NewReaderSize(&logFilter{in: bufio.NewReaderSize(decoded, partSize)}, partSize)
	s := &stream{parser: &r.parser, visit: visit}
	if _, err := text.Peek(partSize); errors.Is(err, io.EOF) {
		// People edit small files, and the YAML reader both takes more and finds more faults.
		return s.readYAML(text, 0)
	}
	return s.readJSON(text)
}

// A stream gives the items of a list the kind that only the list has.
type stream struct {
	parser *yamltree.Parser
	visit  func(Item) error

	list        metav1.TypeMeta // of the current document, as far as it has been read
	waiting     []Item
	waitingSize int
	hasAnchors  bool // so that the document cannot be cut
}

// bareList is the type of a list that is only an array.
var bareList = metav1.TypeMeta{APIVersion: "v1", Kind: "List"}

// addItem takes an item of the current list.
func (s *stream) addItem(item Item) error {
	knowsKind := item.Kind != "" || s.list.Kind != "" && s.list.APIVersion != ""
	if knowsKind && len(s.waiting) == 0 {
		return s.visitItem(item)
	}
	// Where keys are sorted, as in YAML, the kind comes after the items.
	item.JSON = bytes.Clone(item.JSON)
	s.waiting = append(s.waiting, item)
	s.waitingSize += len(item.JSON) + 100 // and the Item
	if s.waitingSize > maxWaiting {
		return fmt.Errorf("line %d: items with no kind pass the limit of %d MiB: put the list's kind before them", item.Line, maxWaiting>>20)
	}
	return nil
}

func (s *stream) endDocument() error {
	for _, item := range s.waiting {
		if err := s.visitItem(item); err != nil {
			return err
		}
	}
	*s = stream{parser: s.parser, visit: s.visit}
	return nil
}

func (s *stream) visitItem(item Item) error {
	if item.Kind == "" {
		item.Kind = strings.TrimSuffix(s.list.Kind, "List")
		item.APIVersion = cmp.Or(item.APIVersion, s.list.APIVersion)
	}
	if !strings.HasSuffix(item.Kind, "List") || item.APIVersion == "" {
		return s.visit(item)
	}
	inner, err := manifest.Parse(item.JSON, yamltree.MaxSize)
	if err != nil {
		return fmt.Errorf("line %d: in this list: %w", item.Line, err)
	}
	for _, obj := range inner.Objects {
		if err := s.visit(NewItem(obj.Object, item.Line)); err != nil {
			return err
		}
	}
	return nil
}

// NewItem returns the item for a value that was read from YAML or JSON.
func NewItem(value any, line int) Item {
	text, _ := json.Marshal(value) // it has only the types of JSON
	return Item{TypeMeta: typeOf(value), Line: line, JSON: text}
}

func typeOf(value any) metav1.TypeMeta {
	content, _ := value.(map[string]any)
	apiVersion, _ := content["apiVersion"].(string)
	kind, _ := content["kind"].(string)
	return metav1.TypeMeta{APIVersion: apiVersion, Kind: kind}
}
