package manifest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"

	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/runtime"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/podplacement/podplacement/internal/printable"
)

// A Decoder makes typed objects of one kind from JSON.
type Decoder struct {
	Empty runtime.Object
	// Dispensable, if set, reports whether a key of a parent key may be left out
	// when something in it cannot be read. The text "null" then counts as null too
	// where no text belongs, since some support bundles quote it.
	Dispensable func(parent, key string) bool
}

// maxCommas bounds the memory of a typed object, in which an empty list item takes
// hundreds of bytes.
const maxCommas = 250_000

// Decode returns the object, or an error that names the field at fault.
func (d Decoder) Decode(text []byte) (runtime.Object, error) {
	if bytes.Count(text, []byte(",")) > maxCommas {
		return nil, fmt.Errorf("too many values for one object: the limit is %d", maxCommas)
	}
	if obj, err := d.unmarshal(text); err == nil {
		return obj, nil
	}
	var content map[string]any
	if err := utiljson.Unmarshal(text, &content); err != nil {
		return nil, err
	}
	if _, err := d.mend(content, location{enclose: func(value any) any { return value }}); err != nil {
		return nil, err
	}
	return d.convert(content)
}

// hugeExponent matches a value such as 1e-999999999. Where that is a quantity,
// apimachinery would work out every digit. Elsewhere it may be a commit's hash.
var hugeExponent = regexp.MustCompile(`(:[^\w:,{\[]*[0-9.]*)[eE]([-+]?[0-9]{4,}[^\w-])`)

func (d Decoder) unmarshal(text []byte) (runtime.Object, error) {
	if hugeExponent.Match(text) {
		// With another letter it is still text, but no longer a quantity.
		if err := utiljson.Unmarshal(hugeExponent.ReplaceAll(text, []byte("${1}x${2}")), d.Empty.DeepCopyObject()); err != nil {
			return nil, err
		}
	}
	obj := d.Empty.DeepCopyObject()
	return obj, utiljson.Unmarshal(text, obj)
}

func (d Decoder) convert(content any) (runtime.Object, error) {
	text, err := json.Marshal(content)
	if err != nil {
		return nil, err
	}
	return d.unmarshal(text)
}

// A location is the place of a value in an object.
type location struct {
	path        *field.Path
	key         string // the last one of the path
	dispensable bool
	// enclose returns an object that has nothing but a value at this place.
	enclose func(value any) any
}

// mend returns value without the dispensable parts that cannot be read. The JSON
// library does not say where a quantity or a time failed, so it tries each part alone.
func (d Decoder) mend(value any, at location) (any, error) {
	try := func(value any) error {
		_, err := d.convert(at.enclose(value))
		return err
	}
	err := try(value)
	if err == nil {
		return value, nil
	}
	if fields, ok := value.(map[string]any); ok && try(struct{}{}) == nil {
		return fields, d.mendFields(fields, at)
	}
	if items, ok := value.([]any); ok && try([]any{}) == nil {
		return items, d.mendItems(items, at)
	}
	if at.dispensable || d.Dispensable != nil && value == "null" {
		return nil, nil
	}
	found, _ := json.Marshal(value) // it came from JSON
	return nil, fmt.Errorf("%s: found %.60s, %s", printable.Clip(at.path.String()), printable.String(string(found)), expectation(err))
}

func (d Decoder) mendFields(fields map[string]any, at location) (err error) {
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		fields[key], err = d.mend(fields[key], location{
			path:        at.path.Child(key),
			key:         key,
			dispensable: at.dispensable || d.Dispensable != nil && d.Dispensable(at.key, key),
			enclose:     func(value any) any { return at.enclose(map[string]any{key: value}) },
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (d Decoder) mendItems(items []any, at location) (err error) {
	item := at
	item.enclose = func(value any) any { return at.enclose([]any{value}) }
	for i := range items {
		item.path = at.path.Index(i)
		items[i], err = d.mend(items[i], item)
		if err != nil {
			return err
		}
	}
	return nil
}

// expectation says what a field that failed with err should hold.
func expectation(err error) string {
	var mismatch *json.UnmarshalTypeError
	switch {
	case errors.Is(err, resource.ErrFormatWrong), errors.Is(err, resource.ErrSuffix), errors.Is(err, resource.ErrNumeric):
		return "where a quantity such as 500m or 16Gi belongs"
	case !errors.As(err, &mismatch):
		return "which cannot be read: " + printable.Clip(err.Error())
	case mismatch.Type.Kind() == reflect.String:
		return "where text belongs: quote it"
	default:
		return fmt.Sprintf("where a value of type %s belongs", mismatch.Type)
	}
}
