package manifest

import (
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/podplacement/podplacement/internal/yamltree"
)

var numberedHash = regexp.MustCompile(`#<([0-9]+)>`)

// keepComments writes the comments of the text that is about to be skipped, up
// to an offset, each between before and after. Those in replacement are left out.
func (e *editor) keepComments(end int, replacement, before, after string) {
	for at := e.next; e.keepsComments && at < end; at++ {
		if e.text[at] != '#' || e.inScalar(at) {
			continue
		}
		comment := e.text[at : at+lineBreak.FindStringIndex(e.text[at:])[0]]
		at += len(comment)
		if head, tail, found := strings.Cut(replacement, comment+"\n"); found {
			replacement = head + tail
		} else {
			e.out.WriteString(before + comment + after)
		}
	}
}

// inScalar reports whether the # at an offset is part of a key or value. The
// parser does not attach every comment to a node, so this numbers each # and
// sees which of them come out in scalars.
func (e *editor) inScalar(offset int) bool {
	if e.hashes != nil {
		return e.hashes[offset]
	}
	e.hashes = map[int]bool{}
	var numbered []byte
	for at := range len(e.text) {
		numbered = append(numbered, e.text[at])
		if e.text[at] == '#' {
			numbered = append(numbered, "<"+strconv.Itoa(at)+">"...)
		}
	}
	roots, _, _ := new(yamltree.Parser).Parse(numbered, 0) // it was parsed without the numbers
	for _, root := range roots {
		yamltree.Walk(root, func(n *yaml.Node) {
			for _, match := range numberedHash.FindAllStringSubmatch(n.Value, -1) {
				at, _ := strconv.Atoi(match[1])
				e.hashes[at] = true
			}
		})
	}
	return e.hashes[offset]
}
