package manifest

import (
	"bytes"
	"io"
	"regexp"

	"github.com/podplacement/podplacement/internal/yamltree"
)

const (
	// MaxSize is the most bytes of a manifest, or of a folder of them.
	MaxSize = 256 << 20

	// partSize is the size past which a part ends with its document. A tree takes
	// some fifty times the memory of its text.
	partSize = 16 << 10

	byteOrderMark = "\ufeff"
)

// nextDocument matches between two documents of YAML or JSON. Its first line break
// ends the earlier one.
var nextDocument = regexp.MustCompile(`\n(%.*\n)*---\s|\}\r?\n\{`)

// A Reader reads the manifests of one command.
type Reader struct {
	Stdin  io.Reader
	parser yamltree.Parser
}

// Read calls visit with each part of the named file, or of Stdin for "-". A part is
// a few whole documents, and its [File.Bytes] keeps every comment.
func (r *Reader) Read(name string, visit func(part *File) error) error {
	text, err := Read(name, r.Stdin, MaxSize)
	if err != nil {
		return err
	}
	if !bytes.HasPrefix(text, []byte(byteOrderMark)) { // which stays in the output
		text = yamltree.UTF8(text)
	}
	for linesBefore := 0; len(text) > 0; {
		part := &File{name: name, data: firstPart(text), linesBefore: linesBefore, keepComments: true}
		if err := part.parse(&r.parser); err != nil {
			return inFile(name, err)
		}
		if err := visit(part); err != nil {
			return err
		}
		text = text[len(part.data):]
		linesBefore += bytes.Count(part.data, []byte("\n"))
	}
	return nil
}

func firstPart(text []byte) []byte {
	start := min(partSize, len(text))
	text = text[:min(yamltree.MaxSize+1, len(text))] // enough to be refused
	match := nextDocument.FindIndex(text[start:])
	if match == nil {
		return text
	}
	start += match[0]
	return text[:start+bytes.IndexByte(text[start:], '\n')+1]
}
