package crdfile

import (
	"encoding/json"
	"fmt"
	"maps"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/validation"

	"github.com/podplacement/podplacement/internal/manifest"
	"github.com/podplacement/podplacement/internal/printable"
)

// warnOfSize names each CRD of a file that client-side kubectl apply would refuse.
func (c Command) warnOfSize(name string, data []byte) {
	file, err := manifest.Parse(data, len(data))
	if err != nil { // package crd has written it
		return
	}
	const limit = validation.TotalAnnotationSizeLimitB
	for _, obj := range file.Objects {
		if size := appliedSize(obj); obj.GetKind() == "CustomResourceDefinition" && size > limit {
			fmt.Fprintf(c.Stderr, "warning: %s: %s is still %d bytes, and client-side kubectl apply takes at most %d: "+
				"use kubectl apply --server-side, or controller-gen's crd:maxDescLen=0\n", manifest.Name(name), printable.String(obj.GetName()), size, limit)
		}
	}
}

// appliedSize returns the size of an object's annotations once kubectl has put
// the whole object in one, as its GetModifiedConfiguration does.
func appliedSize(obj manifest.Object) int {
	annotations := map[string]string{}
	maps.Copy(annotations, obj.GetAnnotations())
	delete(annotations, corev1.LastAppliedConfigAnnotation)
	obj.SetAnnotations(annotations)
	text, _ := json.Marshal(obj.Object) // it was read as JSON's types
	size := len(corev1.LastAppliedConfigAnnotation) + len(text) + len("\n")
	for key, value := range annotations {
		size += len(key) + len(value)
	}
	return size
}
