// Package manifest reads files of Kubernetes objects, and writes them again
// with only what was changed in them rewritten.
package manifest

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/internal/yamltree"
)

// A File is a manifest, held whole: any number of YAML or JSON documents.
type File struct {
	Objects []Object // in order, with the items of a List in its place

	data   []byte
	isJSON bool
	roots  []*yaml.Node
	values []any // of the roots

	isPart       bool // data has only some of the items of a List, whose kind may come later
	keepComments bool // also those of the entries that go
}

// An Object is one object of a file, and the line on which it starts.
type Object struct {
	*unstructured.Unstructured
	Line int
}

// String names the object for a message, as in `Deployment "web"`.
func (o Object) String() string {
	return fmt.Sprintf("%s %q", printable.String(o.GetKind()), cmp.Or(o.GetName(), o.GetGenerateName()))
}

// In says where the object is, as in `app.yaml: line 3: Deployment "web"`.
func (o Object) In(file string) string { return fmt.Sprintf("%s: line %d: %s", Name(file), o.Line, o) }

// Wrap adds the object's line and name to an error, if there is one.
func (o Object) Wrap(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("line %d: %s: %w", o.Line, o, err)
}

// Parse reads a manifest of at most limit bytes. Every document that is not
// empty must be an object with an apiVersion and a kind.
func Parse(data []byte, limit int) (*File, error) {
	f := &File{data: data}
	return f, f.parse(limit)
}

func (f *File) parse(limit int) (err error) {
	f.roots, f.isJSON, err = yamltree.Parse(f.data, limit)
	if err != nil {
		return err
	}
	for _, root := range f.roots {
		value, err := valueOf(root)
		if err != nil {
			return err
		}
		f.values = append(f.values, value)
		if err := f.add(root, value, nil); err != nil {
			return err
		}
	}
	return nil
}

// add adds an object, or its items if it is a list.
func (f *File) add(n *yaml.Node, value any, list *Object) error {
	content, _ := value.(map[string]any)
	if content == nil {
		return fmt.Errorf("line %d: not a Kubernetes object: expected a mapping with apiVersion and kind", n.Line)
	}
	if len(n.Content) > 0 && strings.HasPrefix(n.Content[0].Value, "\ufeff") {
		return fmt.Errorf("line %d: a byte order mark is in the middle of the input, as when files are joined: remove it", n.Line)
	}
	obj := Object{&unstructured.Unstructured{Object: content}, n.Line}
	if list != nil && content["kind"] == nil {
		// The API server gives the kind of a NodeList's items only once. The copy
		// keeps it out of the text, and shares the maps below the top.
		obj.Object = maps.Clone(content)
		obj.SetKind(strings.TrimSuffix(list.GetKind(), "List"))
		obj.SetAPIVersion(cmp.Or(obj.GetAPIVersion(), list.GetAPIVersion()))
	}
	switch {
	case f.isPart && list == nil && obj.GetKind() == "":
	case obj.GetKind() == "":
		return fmt.Errorf("line %d: kind: required in a Kubernetes object", n.Line)
	case obj.GetAPIVersion() == "":
		return fmt.Errorf("line %d: %s: apiVersion: required in a Kubernetes object", n.Line, obj)
	case !strings.HasSuffix(obj.GetKind(), "List") || content["items"] == nil:
		f.Objects = append(f.Objects, obj)
		return nil
	}
	items, ok := content["items"].([]any)
	if !ok {
		return fmt.Errorf("line %d: %s: items: must be a list", n.Line, obj)
	}
	entries, _ := yamltree.Entries(yamltree.Resolve(n)) // valueOf has read them
	at := slices.IndexFunc(entries, func(e yamltree.Entry) bool { return e.Key.Value == "items" })
	for i, item := range items {
		if err := f.add(yamltree.Resolve(entries[at].Value).Content[i], item, &obj); err != nil {
			return err
		}
	}
	return nil
}
