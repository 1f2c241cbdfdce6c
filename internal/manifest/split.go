package manifest

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/podplacement/podplacement/internal/yamltree"
)

// small is the size up to which a file or a document is parsed at once. A tree
// takes some fifty times the memory of its text.
var small = 256 << 10

// maxHead bounds the text before the items of a List, which is parsed with each.
const maxHead = 4 << 10

// A piece is text that parses by itself: a small file, a document, or a large
// List with only some of its items.
type piece struct {
	// The body follows the head, which is the start of a List up to its first
	// item. The head is empty unless the List is in several pieces.
	head, body []byte
	// line is the number of lines before the head, and skipped of those between it
	// and the body.
	line, skipped int
	isJSON        bool
	isFirst       bool // of its document
	isLast        bool
	isOneItem     bool // the body is
}

// errNotAlone is for a piece that cannot be read without the rest of its List.
var errNotAlone = errors.New("the List cannot be read item by item")

// A splitter cuts a stream into pieces, whose bodies make up all but the heads.
// The YAML library streams documents but not list items, and kubectl prints a
// whole cluster as one List.
type splitter struct {
	in      *bufio.Reader
	limit   int
	visit   func(piece) error
	aliases yamltree.Limits

	text     []byte // of the document, less the items that were visited
	head     int    // the length of its head, if it has come to its items
	items    int    // how many have ended in text
	notAlone error  // why the rest of it stays together
	next     piece
	hasBOM   bool
}

func (s *splitter) split(r io.Reader, limits Limits) error {
	raw := bufio.NewReaderSize(limited(r, limits.Total), small)
	start, err := raw.Peek(small)
	s.limit, s.next = limits.Piece, piece{isFirst: true}
	if errors.Is(err, io.EOF) {
		s.text = start
		return s.endDocument()
	}
	if err != nil {
		return err
	}
	s.hasBOM = bytes.HasPrefix(start, []byte("\ufeff"))
	s.in = bufio.NewReaderSize(transform.NewReader(raw, unicode.BOMOverride(transform.Nop)), small)
	start, _ = s.in.Peek(small) // an error comes again at the next read
	if startsAsJSON(start) {
		return s.splitJSON()
	}
	return s.splitYAML()
}

// startsAsJSON tells JSON from YAML in flow style.
func startsAsJSON(start []byte) bool {
	err := json.NewDecoder(bytes.NewReader(start)).Decode(&struct{}{})
	return bytes.HasPrefix(bytes.TrimSpace(start), []byte("{")) && (err == nil || errors.Is(err, io.ErrUnexpectedEOF))
}

func (s *splitter) add(text []byte) error {
	s.text = append(s.text, text...)
	if len(s.text) <= s.limit {
		return nil
	}
	err := fmt.Errorf("line %d: a document or list item is larger than the limit of %d MiB", s.next.line+s.next.skipped+1, s.limit>>20)
	if s.notAlone != nil {
		return fmt.Errorf("%w, and %w", err, s.notAlone)
	}
	return err
}

func (s *splitter) startItems() {
	if s.head == 0 && len(s.text) <= maxHead {
		s.head = len(s.text)
	}
}

// endItem is called between two items. Once the List has proved large, it hands
// on the items that it has.
func (s *splitter) endItem() error {
	s.items++
	if s.head == 0 || s.notAlone != nil || s.next.isFirst && len(s.text) < small {
		return nil //nolint:nilerr // notAlone is a reason, and is an error only past the limit
	}
	p := s.next
	p.head, p.body, p.isOneItem = s.text[:s.head], s.text[s.head:], s.items == 1
	err := s.visit(p)
	if errors.Is(err, errNotAlone) {
		s.notAlone = err
		return nil
	}
	s.next.isFirst = false
	s.next.skipped += countLines(p.body)
	s.text, s.items = s.text[:s.head], 0
	return err
}

func (s *splitter) endDocument() error {
	p := s.next
	if p.isFirst {
		s.head = 0
	}
	p.head, p.body, p.isLast = s.text[:s.head], s.text[s.head:], true
	err := s.visit(p)
	s.next = piece{line: p.line + p.skipped + countLines(s.text), isJSON: p.isJSON, isFirst: true}
	s.text, s.head, s.items, s.notAlone = s.text[:0], 0, 0, nil
	return err
}

// parse reads a piece, and gives its objects their lines in the whole file.
func (s *splitter) parse(p piece) (*File, error) {
	read := func(before, between int) (*File, error) {
		f := &File{isPart: len(p.head) > 0, keepComments: true}
		f.data = slices.Concat(blankLines(before), p.head, blankLines(between), p.body)
		if p.isJSON && !p.isLast {
			f.data = append(bytes.TrimSuffix(f.data, []byte(",")), "]}"...)
		}
		return f, f.parse(len(f.data))
	}
	f, err := read(0, 0)
	if err != nil {
		_, err = read(p.line, p.skipped) // for the right lines in the message
	}
	if !p.isLast {
		if reason := cmp.Or(err, f.needsTheRest()); reason != nil {
			return nil, fmt.Errorf("%w: %w", errNotAlone, reason)
		}
	}
	if err != nil {
		return nil, err
	}
	for i := range f.Objects {
		f.Objects[i].Line += p.line + p.skipped
	}
	return f, s.aliases.Check(f.roots)
}

// needsTheRest says why some items of a document cannot be read before the others.
func (f *File) needsTheRest() (reason error) {
	for _, root := range f.roots {
		if len(f.Objects) == 1 && f.Objects[0].Line == root.Line && f.Objects[0].Object["items"] != nil {
			reason = errors.New("its kind does not end in List")
		}
		walk(root, func(n *yaml.Node) {
			if n.Anchor != "" {
				reason = errors.New("it has anchors")
			}
		})
	}
	return reason
}

func countLines(text []byte) int { return bytes.Count(text, []byte("\n")) }

func blankLines(n int) []byte { return bytes.Repeat([]byte("\n"), n) }
