package rule

import (
	"cmp"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// A Finding is something that a simulation met besides the scheduler's filters. It
// becomes a rollout.Finding, whose documentation says what each Reason means.
type Finding struct {
	Reason string
	Object
	// Message is a clause that names the object. It is not yet safe to print.
	Message string
}

// An Object names an object. Namespace is empty for a kind that has none.
type Object struct{ Kind, Namespace, Name string }

// OwnerOf names a pod's controller, or the pod itself if it has none.
func OwnerOf(pod *corev1.Pod) Object {
	if ref := metav1.GetControllerOfNoCopy(pod); ref != nil {
		return Object{Kind: ref.Kind, Namespace: snapshot.Namespace(pod), Name: ref.Name}
	}
	return ObjectOf(pod)
}

// ObjectOf names a pod.
func ObjectOf(pod *corev1.Pod) Object {
	return Object{Kind: "Pod", Namespace: snapshot.Namespace(pod), Name: pod.Name}
}

// CompareObjects orders by namespace, kind and name.
func CompareObjects(a, b Object) int {
	return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Name, b.Name))
}

// String returns text such as "Deployment shop/web".
func (o Object) String() string {
	if o.Namespace == "" {
		return o.Kind + " " + o.Name
	}
	return o.Kind + " " + o.Namespace + "/" + o.Name
}

// Finding returns a finding about the object.
func (o Object) Finding(reason, message string) *Finding {
	return &Finding{Reason: reason, Object: o, Message: message}
}
