// Package manifest reads files of Kubernetes objects, and writes them again
// with only what was changed in them rewritten.
package manifest

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"strings"

	"go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/internal/yamltree"
)

// A File is a manifest, or a part of one: any number of YAML or JSON documents.
type File struct {
	Objects []Object // in order, with the items of a List in its place

	name         string
	data         []byte
	linesBefore  int  // if it is a later part
	keepComments bool // also those of the entries that go

	isJSON bool
	roots  []*yaml.Node
	values []any // of the roots
}

// An Object is one object of a file, and the place where it starts.
type Object struct {
	*unstructured.Unstructured
	File string
	Line int
}

// String names the object for a message, as in `Deployment "web"`.
func (o Object) String() string {
	return fmt.Sprintf("%s %q", printable.String(o.GetKind()), cmp.Or(o.GetName(), o.GetGenerateName()))
}

// Where says where the object is, as in `app.yaml: line 3: Deployment "web"`.
func (o Object) Where() string { return fmt.Sprintf("%s: line %d: %s", Name(o.File), o.Line, o) }

// Parse reads a manifest of at most limit bytes. Every document that is not
// empty must be an object with an apiVersion and a kind, or a list of them.
func Parse(data []byte, limit int) (*File, error) {
	if len(data) > limit {
		return nil, yamltree.TooLarge(int64(limit))
	}
	f := &File{data: data}
	return f, f.parse(&yamltree.Parser{})
}

func (f *File) parse(parser *yamltree.Parser) (err error) {
	f.roots, f.isJSON, err = parser.Parse(f.data, f.linesBefore)
	if err != nil {
		return err
	}
	for _, root := range f.roots {
		value, err := Value(root)
		if err != nil {
			return err
		}
		f.values = append(f.values, value)
		if err := f.add(root, value, &unstructured.Unstructured{}); err != nil {
			return err
		}
	}
	return nil
}

// The errors for a document or list item that is not a Kubernetes object.
var (
	ErrNoObject     = errors.New("not a Kubernetes object: expected a mapping with apiVersion and kind")
	ErrNoKind       = errors.New("kind: required in a Kubernetes object")
	ErrNoAPIVersion = errors.New("apiVersion: required in a Kubernetes object")
)

// add adds an object, or its items if it is a list. The object is itself an item of
// a list, or else list is empty.
func (f *File) add(n *yaml.Node, value any, list *unstructured.Unstructured) error {
	content, _ := value.(map[string]any)
	obj := Object{Unstructured: withKind(content, list), File: f.name, Line: n.Line}
	if kind := obj.GetKind(); kind == "" || strings.HasSuffix(kind, "List") {
		if nodes, values, isList := Items(n, value); isList {
			for i := range nodes {
				if err := f.add(nodes[i], values[i], obj.Unstructured); err != nil {
					return err
				}
			}
			return nil
		}
		if content["items"] != nil {
			return fmt.Errorf("line %d: %s: items: must be a list", n.Line, obj)
		}
	}
	switch {
	case content == nil:
		return fmt.Errorf("line %d: %w", n.Line, ErrNoObject)
	case obj.GetKind() == "":
		return fmt.Errorf("line %d: %w", n.Line, ErrNoKind)
	case obj.GetAPIVersion() == "":
		return fmt.Errorf("line %d: %s: %w", n.Line, obj, ErrNoAPIVersion)
	}
	f.Objects = append(f.Objects, obj)
	return nil
}

// Items returns the items of a bare list, or those under the key "items". The
// value is that of n.
func Items(n *yaml.Node, value any) (nodes []*yaml.Node, values []any, isList bool) {
	n = yamltree.Resolve(n)
	if content, ok := value.(map[string]any); ok {
		value = content["items"]
		entries, _ := yamltree.Entries(n) // Value has read them
		for _, entry := range entries {
			if entry.Key.Value == "items" {
				n = yamltree.Resolve(entry.Value)
			}
		}
	}
	values, isList = value.([]any)
	return n.Content, values, isList
}

// withKind returns content as an object. The API server leaves out the kind of a
// list's items, and a support bundle that of its list of CRDs too.
func withKind(content map[string]any, list *unstructured.Unstructured) *unstructured.Unstructured {
	if content == nil || content["kind"] != nil {
		return &unstructured.Unstructured{Object: content}
	}
	// The copy keeps the kind out of the text, and shares the maps below the top.
	obj := &unstructured.Unstructured{Object: maps.Clone(content)}
	kind := strings.TrimSuffix(list.GetKind(), "List")
	apiVersion := list.GetAPIVersion()
	if spec, _ := content["spec"].(map[string]any); kind == "" && spec["group"] != nil && spec["names"] != nil {
		kind = "CustomResourceDefinition"
		apiVersion = "apiextensions.k8s.io/v1"
		if spec["version"] != nil {
			apiVersion += "beta1"
		}
	}
	obj.SetKind(kind)
	obj.SetAPIVersion(cmp.Or(obj.GetAPIVersion(), apiVersion))
	return obj
}
