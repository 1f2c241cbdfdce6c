package pending

import (
	"fmt"
	"reflect"
	"regexp"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
)

// refusedPod matches the pod in the API server's refusal. Each attempt has a new name.
var refusedPod = regexp.MustCompile(`\b(?:pods|Pod) "[^"]*" is `)

// AssessWorkload explains why a workload, such as a Job, has no pod. Call it
// when you find none and the workload has not finished; it never answers Started.
// The events may be in any order, and those of other objects are ignored. Most
// of a Deployment's are on its ReplicaSets, so pass those too.
//
// A workload that is suspended or scaled to zero is never late. Otherwise the
// clock starts at the first FailedCreate event since the workload was created,
// resumed or scaled, or last created a pod; without one, at the latest of those.
// A nil workload gets the answer that [Policy.Assess] gives for a nil pod.
func (p Policy) AssessWorkload(obj metav1.Object, events []corev1.Event, now time.Time) Verdict {
	if v := reflect.ValueOf(obj); obj == nil || v.Kind() == reflect.Pointer && v.IsNil() {
		return p.Assess(nil, events, now)
	}
	why, resumed := hold(obj)
	if why != "" {
		return obstacle{reason: ReasonHeld, message: fmt.Sprintf("%q %s", obj.GetName(), why)}.verdict(p.timeout(), now)
	}
	own := historyOf(events, func(e *corev1.Event) bool { return concerns(e, obj) || concernsReplicaSetOf(e, obj) })
	since := latest(obj.GetCreationTimestamp().Time, releasedAt(obj), resumed, lastSeen(own.because("SuccessfulCreate", "ScalingReplicaSet").newest()))
	o := obstacle{ReasonAwaitingPod, fmt.Sprintf("%q has no pod, and no event says why", obj.GetName()), since}
	refusals := own.because("FailedCreate").where(func(e *corev1.Event) bool { return !lastSeen(e).Before(since) })
	if len(refusals) > 0 {
		cause := refusedPod.ReplaceAllLiteralString(strings.TrimPrefix(refusals.message(), "Error creating: "), "the pod is ")
		o = obstacle{ReasonFailedCreate, explained(fmt.Sprintf("%q cannot create a pod", obj.GetName()), cause), latest(since, refusals.began())}
	}
	return o.verdict(p.timeout(), now)
}

// hold says what keeps obj from wanting a pod, if anything does, and when it was
// last resumed. A field that its kind lacks is simply not found.
func hold(obj metav1.Object) (why string, resumed time.Time) {
	fields, _ := runtime.DefaultUnstructuredConverter.ToUnstructured(obj)
	if suspended, _, _ := unstructured.NestedBool(fields, "spec", "suspend"); suspended {
		return "is suspended", resumed
	}
	for _, count := range []string{"replicas", "parallelism"} {
		if n, found, _ := unstructured.NestedInt64(fields, "spec", count); found && n == 0 {
			return "asks for no pods", resumed
		}
	}
	start, _, _ := unstructured.NestedString(fields, "status", "startTime")
	resumed, _ = time.Parse(time.RFC3339, start)
	return "", resumed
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
