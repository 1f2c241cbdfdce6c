package crd

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/podplacement/podplacement/internal/manifest"
	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/validate/crd/internal/limit"
)

// A version is what all the fields of one openAPIV3Schema have in common.
type version struct {
	*document
	crd, name string
	prunes    bool
}

// A site is a placement field in a CRD, or a part of one: its schema, and the
// shape that the schema should admit.
type site struct {
	*version
	*schema
	want *shape
	path *field.Path
	// keepsUnknown says that unknown keys escape pruning here. As in the API
	// server's pruning.Prune, that passes from a list to its items, but not from an
	// object to its fields.
	keepsUnknown bool
}

func (v *version) site(s *schema, want *shape, path *field.Path) site {
	return site{version: v, schema: s, want: want, path: path}
}

// A document is a manifest with the placement fields of its CRDs.
type document struct {
	reader
	file  *manifest.File
	sites []site
	found []fault // in the site that is being compared
	added int     // how many fields the repairs have declared
}

func read(data []byte) (*document, error) {
	file, err := manifest.Parse(data, limit.Size)
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(file.Objects, isCRD) {
		return nil, errors.New("no CustomResourceDefinition of apiextensions.k8s.io found")
	}
	d := &document{file: file}
	for _, obj := range file.Objects {
		if isCRD(obj) {
			d.readCRD(obj)
		}
		if d.err != nil {
			return nil, fmt.Errorf("line %d: %s: %w", obj.Line, obj, d.err)
		}
	}
	return d, nil
}

func isCRD(obj manifest.Object) bool {
	gvk := obj.GroupVersionKind()
	return gvk.Group == "apiextensions.k8s.io" && gvk.Kind == "CustomResourceDefinition"
}

func (d *document) readCRD(obj manifest.Object) {
	r := &d.reader
	path := field.NewPath("spec")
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
			v := &version{document: d, crd: crd, name: printable.String(name), prunes: prunes}
			v.search(r.schema(root, path.Child(key, rootKey)), nil, "", false)
		}
	}
	var names []string
	for i, item := range get[[]any](r, spec, path, "versions") {
		path := path.Child("versions").Index(i)
		v := as[map[string]any](r, item, path)
		names = append(names, get[string](r, v, path, "name"))
		search(names[i], v, path, "schema")
	}
	// In v1beta1, all the versions can share one schema.
	search(cmp.Or(strings.Join(names, ","), get[string](r, spec, path, "version")), spec, path, "validation")
}

// search finds the placement fields in s. That is the schema of the named field
// or, if element is true, of its items or values.
func (v *version) search(s *schema, path *field.Path, name string, element bool) {
	if s == nil || v.err != nil {
		return
	}
	want := cmp.Or(recognizeOpenPod(name, element, s), recognize(name, element, s))
	if want != nil {
		v.sites = append(v.sites, v.site(s, want, path))
		if len(v.crd)+len(v.name)+len(path.String()) >= limit.Place {
			v.err = fmt.Errorf("the name, version and path of a placement field pass the limit of %d bytes", limit.Place)
		}
	}
	for _, key := range sortedKeys(s.properties) {
		// An operator's own type may add more placement, as tolerations in an affinity.
		if want == nil || want.open || want.fields != nil && want.fields[key] == nil {
			v.search(s.properties[key], path.Child(key), s.nameOf(key, name), false)
		}
	}
	if want == nil {
		v.search(s.items, path.Key("*"), name, true)
		v.search(s.values, path.Key("*"), name, true)
	}
}
