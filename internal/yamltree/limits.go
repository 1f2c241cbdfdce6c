package yamltree

import (
	"bytes"
	"fmt"

	"go.yaml.in/yaml/v3"
)

const (
	// MaxSize is the most bytes that are parsed at once.
	MaxSize = 32 << 20

	// A value takes some 200 bytes in a tree, however short its text. One indicator
	// brings at most two values, so maxIndicators bounds the memory of a tree
	// before it is built.
	indicators    = ",:-?[{#"
	maxIndicators = 1_000_000

	maxDepth = 256

	// maxAliased is how many bytes all the aliases of an input may stand for,
	// counting nodeSize for each value besides its text.
	maxAliased = 4 << 20
	nodeSize   = 16
)

// ErrTooLarge is the error for passing [MaxSize].
var ErrTooLarge = fmt.Errorf("a document is larger than the limit of %d MiB", MaxSize>>20)

// TooLarge returns the error for an input of more than limit bytes.
func TooLarge(limit int64) error {
	return fmt.Errorf("input is larger than the limit of %d MiB", limit>>20)
}

// CheckSize refuses text that would take too much memory to parse at once.
func CheckSize(text []byte) error {
	if len(text) > MaxSize {
		return ErrTooLarge
	}
	count := 0
	for _, indicator := range []byte(indicators) {
		count += bytes.Count(text, []byte{indicator})
	}
	if count > maxIndicators {
		return fmt.Errorf("too many values to read at once: the limit is %d of the characters %s", maxIndicators, indicators)
	}
	return nil
}

// An extent is the size and depth of a node with its aliases expanded.
type extent struct{ size, depth int }

// measure refuses a node that would be too large or too deep with its aliases
// expanded, without expanding them.
func (p *Parser) measure(n *yaml.Node) (extent, error) {
	if n.Kind == yaml.AliasNode {
		anchored, complete := p.anchors[n.Alias]
		if !complete {
			return extent{}, fmt.Errorf("line %d: alias *%s refers to a value that contains it, or to another document", n.Line, n.Value)
		}
		p.aliased += anchored.size
		if p.aliased > maxAliased {
			return extent{}, fmt.Errorf("line %d: aliases expand to more than the limit of %d MiB", n.Line, maxAliased>>20)
		}
		return anchored, nil
	}
	total := extent{size: nodeSize + len(n.Value)}
	for _, child := range n.Content {
		part, err := p.measure(child)
		if err != nil {
			return extent{}, err
		}
		total.size += part.size
		total.depth = max(total.depth, part.depth+1)
	}
	if total.depth > maxDepth {
		return extent{}, fmt.Errorf("line %d: values nest deeper than the limit of %d levels", n.Line, maxDepth)
	}
	if n.Anchor != "" {
		p.anchors[n] = total
	}
	return total, nil
}
