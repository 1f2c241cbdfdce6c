package dumpfile

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"

	"go.yaml.in/yaml/v3"

	"github.com/podplacement/podplacement/internal/manifest"
	"github.com/podplacement/podplacement/internal/yamltree"
)

var (
	documentStart = regexp.MustCompile(`^---(\s|$)`)
	itemsKey      = regexp.MustCompile(`^items:\s*(#.*)?$`)
	itemStart     = regexp.MustCompile(`^ *-(\s|$)`)
)

// A cursor follows the lines of YAML to find where it can be cut. The YAML library
// streams documents, but not the items of a list.
type cursor struct {
	afterDirective bool
	outsideList    bool
	key            string // the line that leads to the items; a bare list has none
	hasItem        bool
	dashColumn     int
}

// advance reports whether a line starts a document, or an item after the first.
func (c *cursor) advance(line []byte) (startsDocument, startsItem bool) {
	text := bytes.TrimLeft(line, " ")
	column := len(line) - len(text)
	switch {
	case len(text) == 0 || text[0] == '#' || c.hasItem && column > c.dashColumn:
	case line[0] == '%':
		c.afterDirective = true
	case documentStart.Match(line):
		startsDocument = !c.afterDirective
		*c = cursor{}
	case itemsKey.Match(line):
		*c = cursor{key: "items:\n"}
	case !c.outsideList && itemStart.Match(line):
		startsItem = c.hasItem
		c.hasItem = true
		c.dashColumn = column
	default:
		*c = cursor{outsideList: true}
	}
	return startsDocument, startsItem
}

// readYAML parses a few documents or items at a time. A part that starts among the
// items of a list gets the list's key again, so that it parses by itself.
func (s *stream) readYAML(in io.Reader, linesBefore int) error {
	lines := bufio.NewScanner(in)
	lines.Buffer(nil, yamltree.MaxSize)
	var c cursor
	var part []byte
	for line := linesBefore; len(part) <= yamltree.MaxSize && lines.Scan(); line++ {
		startsDocument, startsItem := c.advance(lines.Bytes())
		if len(part) >= partSize && (startsDocument || startsItem && !s.hasAnchors) {
			done, err := s.readPart(part, linesBefore, startsItem)
			if err != nil {
				return err
			}
			if done {
				part = append(part[:0], c.key...)
				linesBefore = line - bytes.Count(part, []byte("\n"))
			}
		}
		part = append(part, lines.Bytes()...)
		part = append(part, '\n')
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("from line %d on: %w", linesBefore+1, yamltree.ErrTooLarge)
	}
	if err := lines.Err(); err != nil {
		return err
	}
	_, err := s.readPart(part, linesBefore, false)
	return err
}

// readPart reads some documents, the last of which may go on in the next part. It
// does nothing if that one has anchors, to which a later item may refer.
func (s *stream) readPart(part []byte, linesBefore int, goesOn bool) (done bool, err error) {
	roots, _, err := s.parser.Parse(part, linesBefore)
	if err != nil {
		return false, err
	}
	if goesOn && len(roots) > 0 {
		yamltree.Walk(roots[len(roots)-1], func(n *yaml.Node) { s.hasAnchors = s.hasAnchors || n.Anchor != "" })
		if s.hasAnchors {
			return false, nil
		}
	}
	for i, root := range roots {
		if err := s.readRoot(root); err != nil {
			return false, err
		}
		if goesOn && i == len(roots)-1 {
			break
		}
		if err := s.endDocument(); err != nil {
			return false, err
		}
	}
	return true, nil
}

func (s *stream) readRoot(root *yaml.Node) error {
	value, err := manifest.Value(root)
	if err != nil {
		return err
	}
	nodes, values, isList := manifest.Items(root, value)
	if !isList {
		return s.visit(NewItem(value, root.Line))
	}
	own := typeOf(value)
	if root.Kind == yaml.SequenceNode {
		own = bareList
	}
	s.list.APIVersion = cmp.Or(own.APIVersion, s.list.APIVersion)
	s.list.Kind = cmp.Or(own.Kind, s.list.Kind)
	for i, n := range nodes {
		if err := s.addItem(NewItem(values[i], n.Line)); err != nil {
			return err
		}
	}
	return nil
}
