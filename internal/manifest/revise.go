package manifest

import (
	"maps"
	"slices"

	"go.yaml.in/yaml/v3"

	"github.com/podplacement/podplacement/internal/yamltree"
)

// A reviser makes a tree hold a new value, and keeps the very same nodes
// wherever they still hold the right one. It works in document order, so it
// knows by the time it meets an alias whether the anchor still means the same.
type reviser struct {
	intact map[*yaml.Node]bool // anchored nodes that stay as they are
	err    error
}

// revise returns n itself if it holds want, and otherwise a new node that does.
func (r *reviser) revise(n *yaml.Node, want any) *yaml.Node {
	m, isMap := want.(map[string]any)
	list, isList := want.([]any)
	out := n
	switch {
	case n.Kind == yaml.AliasNode:
		if !r.intact[n.Alias] || !holds(n, want) {
			out = r.revise(expand(n), want)
			out.LineComment = n.LineComment
		}
	case n.Kind == yaml.MappingNode && len(n.Content) > 0 && isMap:
		out = r.mapping(n, m)
	case n.Kind == yaml.SequenceNode && len(n.Content) > 0 && isList:
		out = r.sequence(n, list)
	case !holds(n, want):
		out = r.fresh(want)
		out.LineComment = n.LineComment
	}
	if out == n && n.Anchor != "" {
		r.intact[n] = true
	}
	return out
}

func (r *reviser) mapping(n *yaml.Node, want map[string]any) *yaml.Node {
	content := make([]*yaml.Node, 0, len(n.Content))
	missing := maps.Clone(want)
	inherited := map[string]*yaml.Node{}
	keepMerge := false
	for i := 0; i < len(n.Content); i += 2 {
		key := n.Content[i]
		value := n.Content[i+1]
		if yamltree.IsMergeKey(key) {
			entries, _ := yamltree.Entries(&yaml.Node{Content: n.Content[i : i+2]}) // Value has read it
			// << cannot take a key away, and needs its anchors to be intact.
			keepMerge = r.unchanged(value)
			for _, e := range entries {
				_, wanted := want[e.Key.Value]
				inherited[e.Key.Value] = e.Value
				keepMerge = keepMerge && wanted
			}
			if keepMerge {
				key.Tag = "" // or the encoder would spell it out
				content = append(content, key, value)
			}
		} else if v, wanted := want[yamltree.Resolve(key).Value]; wanted {
			content = append(content, key, r.revise(value, v))
			delete(missing, yamltree.Resolve(key).Value)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(missing)) {
		switch source, ok := inherited[name]; {
		case !ok:
			content = append(content, r.fresh(name), r.fresh(want[name]))
		case !keepMerge || !holds(source, want[name]):
			content = append(content, r.fresh(name), r.revise(expand(source), want[name]))
		}
	}
	return changed(n, content)
}

func (r *reviser) sequence(n *yaml.Node, want []any) *yaml.Node {
	content := make([]*yaml.Node, len(want))
	for i, item := range want {
		if i < len(n.Content) {
			content[i] = r.revise(n.Content[i], item)
		} else {
			content[i] = r.fresh(item)
		}
	}
	return changed(n, content)
}

func (r *reviser) unchanged(n *yaml.Node) bool {
	value, err := Value(n)
	return err == nil && r.revise(n, value) == n
}

func (r *reviser) fresh(value any) *yaml.Node {
	n := &yaml.Node{}
	if err := n.Encode(value); err != nil {
		r.err = err
	}
	return n
}

// holds reports whether want is the Value of n. It builds none, as a document's is large.
func holds(n *yaml.Node, want any) bool {
	n = yamltree.Resolve(n)
	switch want := want.(type) {
	case []any:
		return n.Kind == yaml.SequenceNode && slices.EqualFunc(n.Content, want, holds)
	case map[string]any:
		if n.Kind != yaml.MappingNode {
			return false
		}
		entries, err := yamltree.Entries(n)
		return err == nil && len(entries) == len(want) && !slices.ContainsFunc(entries, func(e yamltree.Entry) bool {
			value, wanted := want[e.Key.Value]
			return !wanted || !holds(e.Value, value)
		})
	default:
		value, err := Value(n)
		return err == nil && value == want
	}
}

// changed returns n if it has this content, and otherwise a copy that does.
func changed(n *yaml.Node, content []*yaml.Node) *yaml.Node {
	if slices.Equal(n.Content, content) {
		return n
	}
	out := *n
	out.Content = content
	return &out
}

// expand returns a copy of n that has no aliases or anchors.
func expand(n *yaml.Node) *yaml.Node {
	out := *yamltree.Resolve(n)
	out.Anchor = ""
	out.Content = slices.Clone(out.Content)
	for i, child := range out.Content {
		out.Content[i] = expand(child)
	}
	return &out
}
