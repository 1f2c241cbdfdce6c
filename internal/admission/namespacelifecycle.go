package admission

import corev1 "k8s.io/api/core/v1"

// namespaceLifecycle mirrors the NamespaceLifecycle plugin. A namespace that the
// cluster does not show is taken to exist.
func (r *request) namespaceLifecycle() *Refusal {
	if r.namespace.Status.Phase != corev1.NamespaceTerminating {
		return nil
	}
	return r.namespaceObject().refuses(NamespaceTerminating, "namespace %s is being deleted", r.namespace.Name)
}

func (r *request) namespaceObject() Object {
	return Object{Kind: KindNamespace, Name: r.namespace.Name}
}

func (r *request) badAnnotation(key string, err error) *Refusal {
	return r.namespaceObject().refuses(BadAnnotation, "namespace %s has an invalid annotation %s: %v", r.namespace.Name, key, err)
}
