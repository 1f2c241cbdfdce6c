package object

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"

	"k8s.io/apimachinery/pkg/runtime"
	utiljson "k8s.io/apimachinery/pkg/util/json"
)

// Convert reads an unstructured object of any kind into a typed one. Its error
// names the field at fault.
func Convert(u runtime.Unstructured, into runtime.Object) error {
	return convert(u.UnstructuredContent(), into)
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
func convert(content map[string]any, into runtime.Object) error {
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
