// Package cluster reads the objects of a cluster, from dumps or through the
// user's kubectl.
package cluster

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"sync/atomic"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/podplacement/podplacement/cmd/kubectl-placement/internal/dumpfile"
	"github.com/podplacement/podplacement/internal/later"
	"github.com/podplacement/podplacement/internal/manifest"
	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/placement/fit"
)

var maxObjects = 1_000_000

// An Object is a typed object, such as a *corev1.Node.
type Object interface {
	runtime.Object
	metav1.Object
}

// A Ref names an object.
type Ref struct {
	Kind      string `json:"kind"`
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name"`
}

// A Dump gathers the objects of a cluster. They share their equal parts, so none
// may be modified. The zero value is ready to use.
type Dump struct {
	// Objects are in the order of reading. One from a later source takes the place
	// of its namesake.
	Objects []Object
	// Notes say what was read of each folder, and what could not be.
	Notes []string
	// Progress counts the objects.
	Progress atomic.Int64

	positions map[Ref]position
	current   position // of the next object
	reader    dumpfile.Reader
	sharer    sharer

	unread   []string // files
	misspelt string   // the first object that only looks like one to keep
	tooNew   string   // the first use of a field that these types lack
}

// A position says where an object is, and where it came from. A source is a file
// or folder that the user named, or one run of kubectl.
type position struct{ index, source, file int }

// All returns the objects of one type.
func All[T Object](d *Dump) []T {
	var all []T
	for _, obj := range d.Objects {
		if typed, ok := obj.(T); ok {
			all = append(all, typed)
		}
	}
	return all
}

// Get returns an object, or nil.
func (d *Dump) Get(ref Ref) Object {
	if p, ok := d.positions[ref]; ok {
		return d.Objects[p.index]
	}
	return nil
}

// Snapshot indexes the objects, on top of what base has.
func (d *Dump) Snapshot(base fit.Cluster) (*fit.Snapshot, error) {
	taken := map[string]bool{}
	for _, k := range kinds {
		taken[k.name()] = !k.onlyByName
	}
	objects := make([]runtime.Object, 0, len(d.Objects))
	for _, obj := range d.Objects {
		if taken[obj.GetObjectKind().GroupVersionKind().Kind] {
			objects = append(objects, obj)
		}
	}
	return fit.New(base).With(objects...)
}

// Unjudged says, in words, what was passed over though it may bear on an answer.
func (d *Dump) Unjudged() (all []string) {
	if len(d.unread) > 0 {
		all = append(all, "what is in the files that could not be read: "+printable.List(d.unread))
	}
	if d.misspelt != "" {
		all = append(all, "objects of an unknown kind or version, such as "+d.misspelt)
	}
	if d.tooNew != "" {
		all = append(all, "fields of Kubernetes 1.35 and later, such as "+d.tooNew)
	}
	return all
}

// Add adds an object of a manifest, if it is of a kind that a Dump keeps.
func (d *Dump) Add(obj manifest.Object) error {
	d.current.source++
	d.current.file++
	if err := d.add(dumpfile.NewItem(obj.Object, obj.Line)); err != nil {
		return fmt.Errorf("%s: %w", manifest.Name(obj.File), err)
	}
	return nil
}

// An objectError is a fault in an object that answers would read.
type objectError struct{ error }

func (d *Dump) add(item dumpfile.Item) error {
	k := kindLike(item.TypeMeta)
	var err error
	switch {
	case item.JSON[0] != '{':
		return fmt.Errorf("line %d: %w", item.Line, manifest.ErrNoObject)
	case item.Kind == "":
		return fmt.Errorf("line %d: %w", item.Line, manifest.ErrNoKind)
	case item.APIVersion == "":
		return fmt.Errorf("line %d: %s: %w", item.Line, describe(item), manifest.ErrNoAPIVersion)
	case k == nil:
	case k.gvk() == item.GroupVersionKind():
		err = d.keep(k, item.JSON)
		if field := later.UsedIn(item.JSON); field != "" && d.tooNew == "" {
			d.tooNew = field + " in " + describe(item)
		}
	case d.misspelt == "" && !k.onlyByName:
		d.misspelt = fmt.Sprintf("%s of %q on line %d", describe(item), item.APIVersion, item.Line)
	}
	if err != nil {
		return objectError{fmt.Errorf("line %d: %s: %w", item.Line, describe(item), err)}
	}
	return nil
}

func (d *Dump) keep(k *kind, text []byte) error {
	decoded, err := manifest.Decoder{Empty: k.empty, Dispensable: isDispensable}.Decode(text)
	if err != nil {
		return err
	}
	obj := decoded.(Object)
	obj.GetObjectKind().SetGroupVersionKind(k.gvk())
	trim(obj)
	d.sharer.share(obj)

	ref := Ref{Kind: k.name(), Name: obj.GetName()}
	if !k.clusterWide {
		ref.Namespace = cmp.Or(obj.GetNamespace(), metav1.NamespaceDefault)
	}
	if ref.Name == "" {
		return errors.New("metadata.name: required")
	}
	if _, known := d.positions[ref]; known {
		return d.replace(ref, obj)
	}
	if len(d.Objects) == maxObjects {
		return fmt.Errorf("the cluster has more than the limit of %d objects", maxObjects)
	}
	if d.positions == nil {
		d.positions = map[Ref]position{}
	}
	d.current.index = len(d.Objects)
	d.positions[ref] = d.current
	d.Objects = append(d.Objects, obj)
	d.Progress.Add(1)
	return nil
}

// replace takes an object for the second time. A bundle may have collected it twice,
// at different times, and then the newer one stays.
func (d *Dump) replace(ref Ref, obj Object) error {
	at := d.positions[ref]
	earlier := d.Objects[at.index]
	if at.file == d.current.file && (obj.GetUID() == "" || obj.GetUID() != earlier.GetUID()) {
		return errors.New("is listed twice")
	}
	if at.source != d.current.source || !isOlder(obj.GetResourceVersion(), earlier.GetResourceVersion()) {
		d.current.index = at.index
		d.positions[ref] = d.current
		d.Objects[at.index] = obj
	}
	return nil
}

// isOlder compares two resource versions, which are numbers of any length.
func isOlder(a, b string) bool { return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b)) < 0 }

// nameOf returns the name of an item that may be of any shape.
func nameOf(item dumpfile.Item) string {
	var named struct{ Metadata struct{ Name string } }
	_ = json.Unmarshal(item.JSON, &named) // whatever does not fit leaves no name
	return named.Metadata.Name
}

func describe(item dumpfile.Item) string {
	return fmt.Sprintf("%s %.253q", printable.Clip(item.Kind), nameOf(item))
}
