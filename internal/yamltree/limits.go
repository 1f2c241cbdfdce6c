package yamltree

import (
	"fmt"

	"go.yaml.in/yaml/v3"
)

const (
	// MaxDepth is how deeply lists and mappings may nest.
	MaxDepth = 256

	// maxAliased is how many bytes all the aliases of a file may stand for,
	// counting nodeSize for each value besides its text.
	maxAliased = 4 << 20
	nodeSize   = 16
)

// ErrTooDeep is the error for passing [MaxDepth].
var ErrTooDeep = fmt.Errorf("values nest deeper than the limit of %d levels", MaxDepth)

// An extent is the size and depth of a node with its aliases expanded.
type extent struct{ size, depth int }

// Limits add up the aliases of a file. The zero value is ready to use.
type Limits struct {
	anchors map[*yaml.Node]extent
	aliased int
}

// Check refuses documents that would be too large or too deep with their
// aliases expanded, without expanding them.
func (l *Limits) Check(roots []*yaml.Node) error {
	for _, root := range roots {
		l.anchors = map[*yaml.Node]extent{}
		if _, err := l.measure(root); err != nil {
			return err
		}
	}
	return nil
}

func (l *Limits) measure(n *yaml.Node) (extent, error) {
	if n.Kind == yaml.AliasNode {
		e, complete := l.anchors[n.Alias]
		if !complete {
			return e, fmt.Errorf("line %d: alias *%s refers to a value that contains it, or to another document", n.Line, n.Value)
		}
		l.aliased += e.size
		if l.aliased > maxAliased {
			return e, fmt.Errorf("line %d: aliases expand to more than the limit of %d MiB", n.Line, maxAliased>>20)
		}
		return e, nil
	}
	e := extent{size: nodeSize + len(n.Value)}
	for _, child := range n.Content {
		c, err := l.measure(child)
		if err != nil {
			return e, err
		}
		e = extent{e.size + c.size, max(e.depth, c.depth+1)}
	}
	if e.depth > MaxDepth {
		return e, fmt.Errorf("line %d: %w", n.Line, ErrTooDeep)
	}
	if n.Anchor != "" {
		l.anchors[n] = e
	}
	return e, nil
}
