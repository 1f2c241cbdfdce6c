package pending

import (
	"fmt"
	"regexp"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/utils/ptr"
)

// refusedPod matches the pod in the API server's refusal. Each attempt has a new name.
var refusedPod = regexp.MustCompile(`\b(?:pods|Pod) "[^"]*" is `)

// AssessWorkload explains why a workload, such as a Job, has no pod. Call it
// when you find none; it never answers Started. The events may be in any order,
// and those of other objects are ignored. A Deployment's are on its ReplicaSets,
// so pass those too.
//
// A suspended Job is never late. Otherwise the clock starts at the first
// FailedCreate event since the workload was created, was resumed or last created
// a pod; without such an event, at the latest of those three.
func (p Policy) AssessWorkload(obj metav1.Object, events []corev1.Event, now time.Time) Verdict {
	suspended, resumed := suspension(obj)
	if suspended {
		return obstacle{reason: ReasonHeld, message: fmt.Sprintf("%q is suspended", obj.GetName())}.verdict(p.timeout(), now)
	}
	own := historyOf(events, func(e *corev1.Event) bool { return concerns(e, obj) || concernsReplicaSetOf(e, obj) })
	since := latest(obj.GetCreationTimestamp().Time, releasedAt(obj), resumed, own.because("SuccessfulCreate").ended())
	o := obstacle{ReasonAwaitingPod, fmt.Sprintf("%q has no pod, and no event says why", obj.GetName()), since}

	if refusals := own.because("FailedCreate").where(func(e *corev1.Event) bool { return !lastSeen(e).Before(since) }); len(refusals) > 0 {
		cause := refusedPod.ReplaceAllLiteralString(strings.TrimPrefix(refusals.message(), "Error creating: "), "the pod is ")
		o = obstacle{ReasonFailedCreate, explained(fmt.Sprintf("%q cannot create a pod", obj.GetName()), cause), latest(since, refusals.began())}
	}
	return o.verdict(p.timeout(), now)
}

// suspension reports whether obj is suspended, and when it was last resumed.
func suspension(obj metav1.Object) (suspended bool, resumed time.Time) {
	switch obj := obj.(type) {
	case *batchv1.Job:
		return ptr.Deref(obj.Spec.Suspend, false), ptr.Deref(obj.Status.StartTime, metav1.Time{}).Time
	case *unstructured.Unstructured:
		// A field that is absent or malformed reads as its zero value.
		suspended, _, _ = unstructured.NestedBool(obj.Object, "spec", "suspend")
		start, _, _ := unstructured.NestedString(obj.Object, "status", "startTime")
		resumed, _ = time.Parse(time.RFC3339, start)
	}
	return suspended, resumed
}

// concernsReplicaSetOf reports whether obj is a Deployment and e is about one
// of its ReplicaSets, which have its name, a hyphen and a hash.
func concernsReplicaSetOf(e *corev1.Event, obj metav1.Object) bool {
	_, typed := obj.(*appsv1.Deployment)
	u, ok := obj.(*unstructured.Unstructured)
	if !typed && (!ok || u.GetKind() != "Deployment") {
		return false
	}
	hash, named := strings.CutPrefix(e.InvolvedObject.Name, obj.GetName()+"-")
	return e.InvolvedObject.Kind == "ReplicaSet" && named && !strings.Contains(hash, "-") && duringLifeOf(e, obj)
}
