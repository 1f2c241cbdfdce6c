package manifest

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"regexp"
)

var itemsKey = regexp.MustCompile(`^items: *(#.*)?\s*$`)

// The column of the items' dashes, when there is none.
const (
	outsideItems = -2
	beforeItems  = -1 // after the key
)

// A yamlCursor follows the lines of YAML. It finds the items of a List in block
// style: a line that only looks like the start of one gives a piece that does not parse.
type yamlCursor struct {
	dash       int
	hasContent bool // the document does
}

// advance reports what ends before a line.
func (c *yamlCursor) advance(line []byte) (document, item bool) {
	text := bytes.TrimLeft(line, " ")
	column := len(line) - len(text)
	switch {
	case len(bytes.TrimSpace(text)) == 0 || text[0] == '#':
	case column == 0 && (text[0] == '%' || text[0] == '-' && documentMarker.Match(text)):
		document = c.hasContent
		c.hasContent, c.dash = text[0] == '-', outsideItems
	case c.dash == beforeItems && listItem.Match(text):
		c.dash = column
	case column == c.dash && listItem.Match(text):
		item = true
	case column == 0 || c.dash == beforeItems:
		c.hasContent, c.dash = true, outsideItems
	default:
		c.hasContent = true
	}
	return document, item
}

func (s *splitter) splitYAML() error {
	cursor := yamlCursor{dash: outsideItems}
	for startsLine := true; ; {
		line, readErr := s.in.ReadSlice('\n')
		var err error
		if startsLine {
			if document, item := cursor.advance(line); document {
				err = s.endDocument()
			} else if item {
				err = s.endItem()
			}
		}
		if err := cmp.Or(err, s.add(line)); err != nil {
			return err
		}
		if startsLine && s.head == 0 && itemsKey.Match(line) {
			s.startItems()
			cursor.dash = beforeItems
		}
		startsLine = readErr == nil
		if errors.Is(readErr, io.EOF) {
			return s.endDocument()
		}
		if readErr != nil && !errors.Is(readErr, bufio.ErrBufferFull) {
			return readErr
		}
	}
}
