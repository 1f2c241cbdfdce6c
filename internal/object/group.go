package object

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// IsOwner reports whether a reference, which may be nil, is to a kind of an API
// group. Other projects have a DaemonSet, StatefulSet or Job too, which Kubernetes
// does not treat as its own. A reference with no apiVersion matches any group.
func IsOwner(ref *metav1.OwnerReference, group, kind string) bool {
	if ref == nil || ref.Kind != kind {
		return false
	}
	return ref.APIVersion == "" || schema.FromAPIVersionAndKind(ref.APIVersion, kind).Group == group
}
