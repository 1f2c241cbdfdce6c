package object

import (
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"
)

// A Location is a place in the content of an object of any kind.
type Location struct {
	Steps []string    // lead to it, with list items by their index
	Path  *field.Path // for messages
	// ID is the same after named list items are reordered. Users store it.
	ID string

	value  any
	parent *Location
}

// Content returns the object at l, or nil if something else is there.
func (l *Location) Content() map[string]any {
	if l == nil {
		return nil
	}
	content, _ := l.value.(map[string]any)
	return content
}

// children returns the items of a list, or the values of a map in the order of
// their keys.
func (l *Location) children() (all []*Location) {
	list, _ := l.value.([]any)
	count := map[string]int{}
	for _, item := range list {
		count[nameOf(item)]++
	}
	for i, item := range list {
		id := nameOf(item)
		if id == "" || count[id] > 1 {
			id = strconv.Itoa(i)
		}
		all = append(all, l.child(strconv.Itoa(i), id, l.Path.Index(i), item))
	}
	for _, key := range slices.Sorted(maps.Keys(l.Content())) {
		all = append(all, l.child(key, key, l.Path.Child(key), l.Content()[key]))
	}
	return all
}

func (l *Location) child(step, id string, path *field.Path, value any) *Location {
	return &Location{
		Steps:  append(slices.Clip(l.Steps), step),
		Path:   path,
		ID:     l.ID + "/" + url.PathEscape(id),
		value:  value,
		parent: l,
	}
}

func (l *Location) lastStep() string { return l.Steps[len(l.Steps)-1] }

// nameOf returns "name=web" for a list item of that name, or "" if it has none.
func nameOf(item any) string {
	fields, _ := item.(map[string]any)
	for _, key := range []string{"name", "groupName"} {
		if name, _ := fields[key].(string); name != "" {
			return key + "=" + name
		}
	}
	return ""
}

// At returns the pod specs that the steps lead to. A step is a key, an index, an
// item's "name=web", or "*" for all. It is an error if they lead to none, unless a
// "*" met an empty or absent list.
func At(content map[string]any, steps []string) ([]*Location, error) {
	if len(steps) == 0 {
		return nil, errors.New("the path of a pod spec is empty")
	}
	found := []*Location{{value: content}}
	for i, step := range steps {
		var next []*Location
		metEmpty := len(found) == 0 // at an earlier step
		for _, l := range found {
			list, isList := l.value.([]any)
			if !isList && l.Content() == nil {
				return nil, field.TypeInvalid(l.Path, l.value, "must be an object or a list")
			}
			children := l.childrenAt(step)
			isEmpty := step == "*" && len(list)+len(l.Content()) == 0
			allAreNext := i+1 < len(steps) && steps[i+1] == "*"
			isAbsent := len(children) == 0 && !isList && allAreNext
			metEmpty = metEmpty || isEmpty || isAbsent
			next = append(next, children...)
		}
		if len(next) == 0 && !metEmpty {
			path := field.NewPath(steps[0], steps[1:i+1]...)
			return nil, field.Required(path, "not found, on the way to the pod spec at "+strings.Join(steps, "."))
		}
		found = next
	}
	for _, l := range found {
		if !l.couldBePodSpec() {
			return nil, fmt.Errorf("%s: not a pod spec", l.Path)
		}
	}
	return found, nil
}

// childrenAt returns the children that one step leads to.
func (l *Location) childrenAt(step string) (found []*Location) {
	_, isList := l.value.([]any)
	for _, c := range l.children() {
		matches := step == "*" || step == c.lastStep() || isList && step == nameOf(c.value)
		if matches && c.value != nil {
			found = append(found, c)
		}
	}
	return found
}

// couldBePodSpec allows a partial pod spec, but not one that holds another.
func (l *Location) couldBePodSpec() bool {
	spec := l.Content()
	if spec == nil || spec["containers"] != nil {
		return spec != nil
	}
	return l.lastStep() != "metadata" && spec["spec"] == nil && spec["template"] == nil && len(l.podSpecs()) == 0
}

// Exists reports whether content has a place with this ID.
func Exists(content map[string]any, id string) bool {
	var visit func(l *Location) bool
	visit = func(l *Location) bool {
		return l.ID == id || strings.HasPrefix(id, l.ID+"/") && slices.ContainsFunc(l.children(), visit)
	}
	return visit(&Location{value: content})
}

// Find returns the pod specs in content, which it knows by their containers. It
// passes over what only describes pods: metadata, a status and a CRD's schema.
func Find(content map[string]any) []*Location {
	return (&Location{value: content}).podSpecs()
}

func (l *Location) podSpecs() (found []*Location) {
	isObject := l.parent == nil || l.Content()["metadata"] != nil
	for _, c := range l.children() {
		switch step := c.lastStep(); {
		case step == "openAPIV3Schema", isObject && (step == "metadata" || step == "status"):
		case c.hasContainers():
			found = append(found, c)
		default:
			found = append(found, c.podSpecs()...)
		}
	}
	return found
}

// hasContainers tells containers from a policy's patterns for them, as in Kyverno,
// and from those of PodMetrics, by their names and images.
func (l *Location) hasContainers() bool {
	containers, _ := l.Content()["containers"].([]any)
	// Where its key says that it is a pod spec, an operator may fill in the image.
	inTemplate := l.lastStep() == "spec" && len(l.Steps) > 1 || strings.HasSuffix(strings.ToLower(l.lastStep()), "podspec")
	found := false
	for _, item := range containers {
		container, _ := item.(map[string]any)
		name, _ := container["name"].(string)
		image, _ := container["image"].(string)
		hasBadName := name != "" && len(validation.IsDNS1123Label(name)) > 0
		if container == nil || hasBadName || strings.ContainsAny(image, "*?!|") {
			return false
		}
		found = found || image != "" || name != "" && inTemplate
	}
	return found
}
