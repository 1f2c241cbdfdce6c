// Package manifest reads files of Kubernetes objects, and writes them again
// with only what was changed in them rewritten.
package manifest

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/internal/yamltree"
)

// A File is a manifest: any number of YAML or JSON documents.
type File struct {
	Name    string   // as messages should give it; empty after Parse
	Objects []Object // in order, with the items of a List in its place

	data   []byte
	isJSON bool
	roots  []*yaml.Node
	values []any // of the roots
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

// Name returns how messages refer to the file that a user named.
func Name(name string) string {
	if name == "-" {
		return "standard input"
	}
	return printable.String(name)
}

// Read returns the content of the named file, or of stdin for "-". It stops one
// byte past the limit, which is enough for a parser to refuse.
func Read(name string, stdin io.Reader, limit int) ([]byte, error) {
	if name != "-" {
		file, err := os.Open(name)
		if err != nil {
			return nil, err
		}
		defer func() { _ = file.Close() }()
		stdin = file
	}
	return io.ReadAll(io.LimitReader(stdin, int64(limit)+1))
}

// Load reads and parses the named file, or stdin for "-". Its errors name it.
func Load(name string, stdin io.Reader, limit int) (*File, error) {
	data, err := Read(name, stdin, limit)
	if err != nil {
		return nil, err
	}
	f, err := Parse(data, limit)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", Name(name), err)
	}
	f.Name = Name(name)
	return f, nil
}

// Parse reads a manifest of at most limit bytes. Every document that is not
// empty must be an object with an apiVersion and a kind.
func Parse(data []byte, limit int) (*File, error) {
	roots, isJSON, err := yamltree.Parse(data, limit)
	if err != nil {
		return nil, err
	}
	f := &File{data: data, isJSON: isJSON, roots: roots}
	for _, root := range roots {
		value, err := valueOf(root)
		if err != nil {
			return nil, err
		}
		f.values = append(f.values, value)
		if err := f.add(root, value); err != nil {
			return nil, err
		}
	}
	return f, nil
}

func (f *File) add(n *yaml.Node, value any) error {
	content, _ := value.(map[string]any)
	obj := Object{&unstructured.Unstructured{Object: content}, n.Line}
	switch {
	case content == nil:
		return fmt.Errorf("line %d: not a Kubernetes object: expected a mapping with apiVersion and kind", n.Line)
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
	for i, item := range yamltree.Resolve(entries[at].Value).Content {
		if err := f.add(item, items[i]); err != nil {
			return err
		}
	}
	return nil
}
