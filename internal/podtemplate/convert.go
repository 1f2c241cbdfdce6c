package podtemplate

import "k8s.io/apimachinery/pkg/runtime"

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
