// Package cluster reads what scheduling needs of a cluster, from a dump or
// through the user's kubectl.
package cluster

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync/atomic"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	nodev1 "k8s.io/api/node/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/podplacement/podplacement/internal/manifest"
	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/placement/fit"
)

var (
	limits     = manifest.Limits{Total: 4 << 30, Piece: 128 << 20}
	maxObjects = 1_000_000
)

// An Object is a typed object, such as a *corev1.Node.
type Object interface {
	runtime.Object
	metav1.Object
}

// A Kind is one that decides where pods fit.
type Kind struct {
	APIVersion, Kind string
	Resource         string // as kubectl takes it, with no chance of a custom one
	namespaced       bool
	empty            Object
}

// Kinds are all that a fit.Snapshot takes. The first three are what its first
// release took.
var Kinds = []Kind{
	{"v1", "Node", "nodes", false, &corev1.Node{}},
	{"v1", "Pod", "pods", true, &corev1.Pod{}},
	{"v1", "Namespace", "namespaces", false, &corev1.Namespace{}},
	{"v1", "PersistentVolume", "persistentvolumes", false, &corev1.PersistentVolume{}},
	{"v1", "PersistentVolumeClaim", "persistentvolumeclaims", true, &corev1.PersistentVolumeClaim{}},
	{"storage.k8s.io/v1", "StorageClass", "storageclasses.storage.k8s.io", false, &storagev1.StorageClass{}},
	{"storage.k8s.io/v1", "CSINode", "csinodes.storage.k8s.io", false, &storagev1.CSINode{}},
	{"storage.k8s.io/v1", "CSIDriver", "csidrivers.storage.k8s.io", false, &storagev1.CSIDriver{}},
	{"storage.k8s.io/v1", "CSIStorageCapacity", "csistoragecapacities.storage.k8s.io", true, &storagev1.CSIStorageCapacity{}},
	{"node.k8s.io/v1", "RuntimeClass", "runtimeclasses.node.k8s.io", false, &nodev1.RuntimeClass{}},
	{"scheduling.k8s.io/v1", "PriorityClass", "priorityclasses.scheduling.k8s.io", false, &schedulingv1.PriorityClass{}},
	{"apps/v1", "DaemonSet", "daemonsets.apps", true, &appsv1.DaemonSet{}},
}

// A Ref names an object.
type Ref struct {
	Kind      string `json:"kind"`
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name"`
}

// A Dump gathers objects. Pods keep only what scheduling reads, and share it, so
// nothing in a Dump may be modified.
type Dump struct {
	// Kinds are those to keep.
	Kinds []Kind
	// Other, if set, is given each object of another kind.
	Other func(manifest.Object)
	// Progress, if set, counts the objects that were read.
	Progress *atomic.Int64

	// Objects are in the order of reading. One from a later file takes the place
	// of its namesake.
	Objects []Object

	positions map[Ref]position
	files     int
	pods      podDecoder
}

type position struct{ index, file int }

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

// Snapshot indexes the objects.
func (d *Dump) Snapshot(pools []fit.Pool) (*fit.Snapshot, error) {
	objs := make([]runtime.Object, len(d.Objects))
	for i, obj := range d.Objects {
		objs[i] = obj
	}
	return fit.New(fit.Cluster{Pools: pools}).With(objs...)
}

// Load reads the named file, or stdin for "-". Its errors name it.
func (d *Dump) Load(name string, stdin io.Reader) error {
	return manifest.Use(name, stdin, d.Read)
}

// Read adds the objects of a YAML or JSON stream.
func (d *Dump) Read(r io.Reader) error {
	d.files++
	return manifest.WalkJSON(r, limits, d.take, func(obj manifest.Object) error { return obj.Wrap(d.visit(obj)) })
}

func (d *Dump) kind(apiVersion, kind string) *Kind {
	i := slices.IndexFunc(d.Kinds, func(k Kind) bool { return k.Kind == kind && k.APIVersion == apiVersion })
	if i < 0 {
		return nil
	}
	return &d.Kinds[i]
}

// take is the quick way, for what has no fault.
func (d *Dump) take(t metav1.TypeMeta, text []byte) bool {
	kind := d.kind(t.APIVersion, t.Kind)
	return kind != nil && !mayHaveHugeExponent(text) && d.add(kind, text) == nil
}

func (d *Dump) visit(obj manifest.Object) error {
	kind := d.kind(obj.GetAPIVersion(), obj.GetKind())
	if kind == nil {
		if d.Other != nil {
			d.Other(obj)
		}
		return nil
	}
	if err := manifest.CheckExponents(obj.Object); err != nil {
		return err
	}
	text, err := json.Marshal(obj.Object)
	if err != nil {
		return err
	}
	err = d.add(kind, text)
	if err == nil {
		return nil
	}
	// Convert has better words for a field of the wrong type.
	return cmp.Or(object.Convert(obj.Unstructured, kind.empty.DeepCopyObject()), err)
}

func (d *Dump) add(kind *Kind, text []byte) error {
	obj, err := d.decode(kind, text)
	if err != nil {
		return err
	}
	ref := Ref{Kind: kind.Kind, Name: obj.GetName()}
	if kind.namespaced {
		ref.Namespace = cmp.Or(obj.GetNamespace(), metav1.NamespaceDefault)
	}
	earlier, known := d.positions[ref]
	switch {
	case ref.Name == "":
		return errors.New("metadata.name: required")
	case known && earlier.file == d.files:
		return errors.New("is listed twice")
	case known:
		d.Objects[earlier.index] = obj
		d.positions[ref] = position{earlier.index, d.files}
		return nil
	case len(d.Objects) == maxObjects:
		return fmt.Errorf("the cluster has more than the limit of %d objects", maxObjects)
	case d.positions == nil:
		d.positions = map[Ref]position{}
	}
	d.positions[ref] = position{len(d.Objects), d.files}
	d.Objects = append(d.Objects, obj)
	if d.Progress != nil {
		d.Progress.Add(1)
	}
	return nil
}

func (d *Dump) decode(kind *Kind, text []byte) (Object, error) {
	if kind.Kind == "Pod" {
		return d.pods.decode(text)
	}
	obj := kind.empty.DeepCopyObject().(Object)
	err := utiljson.Unmarshal(text, obj)
	obj.SetManagedFields(nil)
	delete(obj.GetAnnotations(), corev1.LastAppliedConfigAnnotation)
	if node, ok := obj.(*corev1.Node); ok {
		node.Status.Images = nil
	}
	return obj, err
}
