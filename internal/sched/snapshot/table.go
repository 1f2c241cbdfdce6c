package snapshot

import (
	"cmp"
	"iter"
	"maps"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// A Table has the objects of one namespaced kind. It never changes, so snapshots share it.
type Table[T metav1.Object] struct {
	byNamespace map[string][]T // sorted by name
}

// In returns the objects of a namespace, sorted by name. The caller must not change the list.
func (t Table[T]) In(namespace string) []T {
	return t.byNamespace[cmp.Or(namespace, metav1.NamespaceDefault)]
}

// Get returns the object of that name, or nil.
func (t Table[T]) Get(namespace, name string) (obj T) {
	list := t.In(namespace)
	i, found := slices.BinarySearchFunc(list, name, func(obj T, name string) int { return cmp.Compare(obj.GetName(), name) })
	if found {
		obj = list[i]
	}
	return obj
}

// All yields the objects, sorted by namespace and name.
func (t Table[T]) All() iter.Seq[T] {
	return func(yield func(T) bool) {
		for _, namespace := range slices.Sorted(maps.Keys(t.byNamespace)) {
			for _, obj := range t.byNamespace[namespace] {
				if !yield(obj) {
					return
				}
			}
		}
	}
}

// IsEmpty reports whether the table has no object.
func (t Table[T]) IsEmpty() bool { return len(t.byNamespace) == 0 }

// apply replaces the table with one that has the change's objects of its kind, or lacks their names.
func (t *Table[T]) apply(c *change) {
	objs := take[T](c)
	if len(objs) == 0 {
		return
	}
	changes := map[string]map[string]T{}
	for _, obj := range objs {
		namespace := Namespace(obj)
		if changes[namespace] == nil {
			changes[namespace] = map[string]T{}
		}
		changes[namespace][obj.GetName()] = obj
	}
	next := make(map[string][]T, len(t.byNamespace))
	maps.Copy(next, t.byNamespace)
	for namespace, byName := range changes {
		list := slices.DeleteFunc(slices.Clone(next[namespace]), func(obj T) bool {
			_, isChanged := byName[obj.GetName()]
			return isChanged
		})
		if !c.remove {
			list = slices.AppendSeq(list, maps.Values(byName))
			slices.SortFunc(list, func(a, b T) int { return cmp.Compare(a.GetName(), b.GetName()) })
		}
		next[namespace] = list
		if len(list) == 0 {
			delete(next, namespace)
		}
	}
	t.byNamespace = next
}
