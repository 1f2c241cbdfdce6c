package manifest

import (
	"bytes"
	"errors"
	"io"
	"regexp"
)

var endsInItemsKey = regexp.MustCompile(`[{,]\s*"items"\s*:\s*\[$`)

// A jsonCursor follows the nesting of JSON text, and checks nothing. It spares
// each item the two passes that a json.Decoder would make to find its end.
type jsonCursor struct {
	depth             int
	inString, escaped bool
}

// advance returns the length of text up to and including the next bracket or
// comma that leaves the cursor at most two levels deep, and that character.
func (c *jsonCursor) advance(text []byte) (length int, last byte) {
	for i, b := range text {
		switch {
		case c.escaped:
			c.escaped = false
		case c.inString:
			c.inString, c.escaped = b != '"', b == '\\'
		case b == '"':
			c.inString = true
		case b == '{' || b == '[' || b == '}' || b == ']' || b == ',':
			if b == '{' || b == '[' {
				c.depth++
			} else if b != ',' {
				c.depth--
			}
			if c.depth <= 2 {
				return i + 1, b
			}
		}
	}
	return len(text), 0
}

func (s *splitter) splitJSON() error {
	var cursor jsonCursor
	inItems := false
	s.next.isJSON = true
	for {
		if _, err := s.in.Peek(1); errors.Is(err, io.EOF) {
			return s.endDocument()
		} else if err != nil {
			return err
		}
		text, _ := s.in.Peek(s.in.Buffered())
		if rest := bytes.TrimSpace(text[:min(len(text), maxHead)]); cursor.depth == 0 && len(rest) > 0 && rest[0] != '{' {
			s.next.isJSON = false // as after a ---
			return s.splitYAML()
		}
		length, last := cursor.advance(text)
		err := s.add(text[:length])
		_, _ = s.in.Discard(length) // it is in the buffer
		switch {
		case err != nil || last == 0:
		case cursor.depth <= 0:
			err = s.endDocument()
		case cursor.depth == 1:
			inItems = false
		case last == '[' && s.head == 0 && len(s.text) <= maxHead && endsInItemsKey.Match(s.text):
			s.startItems()
			inItems = true
		case last == ',' && inItems:
			err = s.endItem()
		}
		if err != nil {
			return err
		}
	}
}
