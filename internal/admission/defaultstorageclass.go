package admission

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
)

// The annotations that make a StorageClass the default.
const (
	defaultClassAnnotation     = "storageclass.kubernetes.io/is-default-class"
	betaDefaultClassAnnotation = "storageclass.beta.kubernetes.io/is-default-class"
)

// DefaultStorageClass returns the name of the class that a new claim gets if it
// names none, or "". It mirrors util.GetDefaultClass: of several, the newest counts.
func (s *Server) DefaultStorageClass() string {
	var defaults []*storagev1.StorageClass
	for _, class := range s.objects.StorageClasses {
		if class.Annotations[defaultClassAnnotation] == "true" || class.Annotations[betaDefaultClassAnnotation] == "true" {
			defaults = append(defaults, class)
		}
	}
	if len(defaults) == 0 {
		return ""
	}
	newest := slices.MinFunc(defaults, func(a, b *storagev1.StorageClass) int {
		return cmp.Or(b.CreationTimestamp.Compare(a.CreationTimestamp.Time), cmp.Compare(a.Name, b.Name))
	})
	return newest.Name
}

// storageClassOf returns the class of a new claim, after the DefaultStorageClass plugin.
func (s *Server) storageClassOf(claim *corev1.PersistentVolumeClaim) string {
	if name, set := claim.Annotations[corev1.BetaStorageClassAnnotation]; set {
		return name
	}
	if claim.Spec.StorageClassName != nil {
		return *claim.Spec.StorageClassName
	}
	return s.DefaultStorageClass()
}
