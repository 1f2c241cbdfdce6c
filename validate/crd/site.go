package crd

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/podplacement/podplacement/internal/manifest"
	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/validate/crd/internal/limit"
)

// A version is what all the fields of one openAPIV3Schema have in common.
type version struct {
	crd, name string
	prunes    bool
}

// A site is a placement field in a CRD.
type site struct {
	version
	path   *field.Path
	schema *schema
	want   *shape
}

// read parses a manifest and finds the placement fields of its CRDs.
func read(data []byte) (*manifest.File, []site, error) {
	file, err := manifest.Parse(data, limit.Size)
	if err != nil {
		return nil, nil, err
	}
	var f finder
	found := false
	for _, obj := range file.Objects {
		if gvk := obj.GroupVersionKind(); gvk.Group == "apiextensions.k8s.io" && gvk.Kind == "CustomResourceDefinition" {
			found = true
			if f.definition(obj); f.err != nil {
				return nil, nil, fmt.Errorf("line %d: %s: %w", obj.Line, obj, f.err)
			}
		}
	}
	if !found {
		return nil, nil, errors.New("no CustomResourceDefinition of apiextensions.k8s.io found")
	}
	return file, f.sites, nil
}

type finder struct {
	reader
	sites []site
}

func (f *finder) definition(obj manifest.Object) {
	r, path := &f.reader, field.NewPath("spec")
	spec := get[map[string]any](r, obj.Object, nil, "spec")
	// Only in v1beta1 is pruning off unless the CRD asks for it.
	prunes := obj.GroupVersionKind().Version != "v1beta1"
	if preserve := spec["preserveUnknownFields"]; preserve != nil {
		prunes = !as[bool](r, preserve, path.Child("preserveUnknownFields"))
	}
	crd := printable.String(obj.GetName())
	search := func(name string, parent map[string]any, path *field.Path, key string) {
		const rootKey = "openAPIV3Schema"
		if root := get[map[string]any](r, parent, path, key)[rootKey]; root != nil {
			v := version{crd, printable.String(name), prunes}
			f.search(v, r.schema(root, path.Child(key, rootKey)), place{length: len(v.crd) + len(v.name)})
		}
	}
	var names []string
	for i, item := range get[[]any](r, spec, path, "versions") {
		path := path.Child("versions").Index(i)
		v := as[map[string]any](r, item, path)
		names = append(names, get[string](r, v, path, "name"))
		search(names[i], v, path, "schema")
	}
	search(cmp.Or(strings.Join(names, ","), get[string](r, spec, path, "version")), spec, path, "validation")
}

// A place is where a schema applies in a custom resource.
type place struct {
	path    *field.Path
	length  int    // of all that names the place in a finding
	name    string // of the nearest field
	element bool   // the place is an item or a value of that field
}

func (p place) child(name string) place {
	return place{p.path.Child(name), p.length + len(".") + len(name), name, false}
}

func (p place) each() place {
	return place{p.path.Key("*"), p.length + len("[*]"), p.name, true}
}

func (f *finder) search(v version, s *schema, p place) {
	if s == nil {
		return
	}
	want := recognize(p.name, p.element, s)
	if want == nil {
		for _, name := range sortedKeys(s.properties) {
			f.search(v, s.properties[name], p.child(name))
		}
		f.search(v, s.items, p.each())
		f.search(v, s.values, p.each())
		return
	}
	if p.length > limit.Place && f.err == nil {
		f.err = fmt.Errorf("the name, version and path of a placement field pass the limit of %d bytes", limit.Place)
	}
	f.sites = append(f.sites, site{v, p.path, s, want})
	// An operator's own type may add more placement, as tolerations in an affinity.
	for _, name := range sortedKeys(s.properties) {
		if want.fields != nil && want.fields[name] == nil {
			f.search(v, s.properties[name], p.child(name))
		}
	}
}
