package object

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	kjson "sigs.k8s.io/json"
)

// Content returns the content of an unstructured object, or a copy of a typed one.
func Content(obj runtime.Object) (content map[string]any, err error) {
	if IsNil(obj) {
		return nil, errNil
	}
	if u, ok := obj.(runtime.Unstructured); ok {
		return u.UnstructuredContent(), nil
	}
	data, err := json.Marshal(obj)
	if err == nil {
		err = utiljson.Unmarshal(data, &content)
	}
	return content, err
}

// SetContent is the inverse of Content for a typed object. After an error, such as
// for a field that its type lacks, obj is as it was.
func SetContent(obj runtime.Object, content map[string]any) error {
	if reflect.TypeOf(obj).Kind() != reflect.Pointer {
		return fmt.Errorf("%T: cannot be changed, as it is not a pointer", obj)
	}
	data, err := json.Marshal(content)
	if err != nil {
		return err
	}
	next := reflect.New(reflect.TypeOf(obj).Elem())
	unknown, err := kjson.UnmarshalStrict(data, next.Interface(), kjson.DisallowUnknownFields)
	if err := errors.Join(append(unknown, err)...); err != nil {
		return fmt.Errorf("%T: %w", obj, err)
	}
	reflect.ValueOf(obj).Elem().Set(next.Elem())
	return nil
}

// Owner returns a typed copy of the metadata in content that bears on changing it.
func Owner(content map[string]any) (*metav1.ObjectMeta, error) {
	var owner metav1.PartialObjectMetadata
	err := convert(map[string]any{"metadata": excerpt(content, "spec")["metadata"]}, &owner)
	return &owner.ObjectMeta, err
}

// UnknownFields returns an error for each field of a workload that this build
// does not know, and that [Pod] therefore passes over.
func UnknownFields(u runtime.Unstructured) []error {
	typed, _, err := decode(u, whole)
	if err == nil {
		err = runtime.DefaultUnstructuredConverter.FromUnstructuredWithValidation(u.UnstructuredContent(), typed, true)
	}
	if strict, ok := runtime.AsStrictDecodingError(err); ok {
		return strict.Errors()
	}
	return nil
}

// convert goes through JSON because apimachinery's converter does not say which
// field it could not read.
func convert[T any](content map[string]any, into T) error {
	data, err := json.Marshal(content)
	if err == nil {
		err = utiljson.Unmarshal(data, into)
	}
	var mismatch *json.UnmarshalTypeError
	switch {
	case !errors.As(err, &mismatch):
		return err
	case mismatch.Type.Kind() == reflect.String && (mismatch.Value == "number" || mismatch.Value == "bool"):
		return fmt.Errorf("%s: found a %s where text belongs: quote it", mismatch.Field, mismatch.Value)
	default:
		return fmt.Errorf("%s: expected %s, found %s", mismatch.Field, mismatch.Type, mismatch.Value)
	}
}
