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

	"github.com/podplacement/podplacement/internal/object"
)

// refusedPod matches the pod in the API server's refusal. Each attempt has a new name.
var refusedPod = regexp.MustCompile(`\b(?:pods|Pod) "[^"]*" is `)

// AssessWorkload explains why a workload, such as a Job, has no pod. Call it
// when you find none and the workload has not finished; it never answers Started.
// The events may be in any order, and those of other objects are ignored. Most
// of a Deployment's are on its ReplicaSets, so pass those too.
//
// A workload that is suspended, paused or scaled to zero is never late, and nor
// is a DaemonSet with no eligible node. Otherwise the timeout runs from when the
// workload was last created, resumed or scaled, or last created a pod. If the API
// server has refused a pod since then, it runs from the first such refusal.
// A nil workload gets the answer that [Policy.Assess] gives for a nil pod.
func (p Policy) AssessWorkload(obj metav1.Object, events []corev1.Event, now time.Time) Verdict {
	if v := reflect.ValueOf(obj); obj == nil || v.Kind() == reflect.Pointer && v.IsNil() {
		return p.Assess(nil, events, now)
	}
	w := readWorkload(obj)
	own := historyOf(events, func(e *corev1.Event) bool { return concerns(e, obj) || concernsReplicaSetOf(e, obj) })
	progressed := lastSeen(own.withReason("SuccessfulCreate", "ScalingReplicaSet").newest())
	since := latest(obj.GetCreationTimestamp().Time, releasedAt(obj), w.resumedAt(), progressed)
	refusals := own.refusalsSince(since)
	if len(refusals) == 0 {
		refusals = w.conditionsAsEvents().refusalsSince(time.Time{}) // a condition holds now, however old it is
	}

	o := obstacle{reason: ReasonAwaitingPod, message: "has no pod, and no event says why", since: since}
	held := w.held()
	switch {
	case held != "":
		o = obstacle{reason: ReasonHeld, message: held}
	case len(refusals) > 0:
		o.reason = ReasonFailedCreate
		o.message = explained("cannot create a pod", refusals.refusal())
		o.since = latest(since, refusals.began())
	case w.paused(): // which stops new ReplicaSets, but not the pods of one that exists
		o = obstacle{reason: ReasonHeld, message: "is paused"}
	}
	o.message = fmt.Sprintf("%q %s", obj.GetName(), o.message)
	return o.verdict(p.timeout(), now)
}

func (h history) refusalsSince(since time.Time) history {
	return h.withReason("FailedCreate", "ReplicaSetCreateError").where(func(e *corev1.Event) bool { return !lastSeen(e).Before(since) })
}

// refusal returns the API server's last refusal, in words that are the same at each attempt.
func (h history) refusal() string {
	return refusedPod.ReplaceAllLiteralString(strings.TrimPrefix(h.message(), "Error creating: "), "the pod is ")
}

// A workload is an object of any kind. A field that its kind lacks is simply not found.
type workload struct {
	metav1.Object
	fields     map[string]any
	conditions []appsv1.DeploymentCondition // other kinds' conditions have these fields, or fewer
}

func readWorkload(obj metav1.Object) workload {
	fields, _ := runtime.DefaultUnstructuredConverter.ToUnstructured(obj)
	conditions, _, _ := unstructured.NestedFieldNoCopy(fields, "status", "conditions")
	var status appsv1.DeploymentStatus
	// Conditions of another design fail to convert, and would tell nothing anyway.
	_ = runtime.DefaultUnstructuredConverter.FromUnstructured(map[string]any{"conditions": conditions}, &status)
	return workload{obj, fields, status.Conditions}
}

func (w workload) isSet(key string) bool {
	set, _, _ := unstructured.NestedBool(w.fields, "spec", key)
	return set
}

func (w workload) isZero(path ...string) bool {
	n, found, _ := unstructured.NestedInt64(w.fields, path...)
	return found && n == 0
}

func (w workload) condition(conditionType appsv1.DeploymentConditionType) appsv1.DeploymentCondition {
	for _, c := range w.conditions {
		if c.Type == conditionType {
			return c
		}
	}
	return appsv1.DeploymentCondition{}
}

// held says what keeps the workload from wanting a pod, if anything does. Like
// paused, it reads the condition as well as the spec, because a workload is not
// resumed until its controller has seen the change.
func (w workload) held() string {
	observed, _, _ := unstructured.NestedInt64(w.fields, "status", "observedGeneration")
	switch {
	case w.isSet("suspend") || w.condition("Suspended").Status == corev1.ConditionTrue:
		return "is suspended"
	case w.isZero("spec", "replicas") || w.isZero("spec", "parallelism"):
		return "asks for no pods"
	case w.isZero("status", "desiredNumberScheduled") && observed > 0:
		return "has no eligible node"
	}
	return ""
}

func (w workload) paused() bool {
	return w.isSet("paused") || w.condition(appsv1.DeploymentProgressing).Reason == "DeploymentPaused"
}

// resumedAt returns when the workload last came to want a pod, or the zero time.
func (w workload) resumedAt() time.Time {
	if _, isDaemonSet, _ := unstructured.NestedInt64(w.fields, "status", "desiredNumberScheduled"); isDaemonSet {
		return statusWrittenAt(w) // when it has no pod, only the number of its nodes changes
	}
	progressing := w.condition(appsv1.DeploymentProgressing)
	if progressing.Reason == "DeploymentResumed" || progressing.Reason == "NewReplicaSetCreated" {
		return progressing.LastUpdateTime.Time
	}
	start, _, _ := unstructured.NestedString(w.fields, "status", "startTime")
	started, _ := time.Parse(time.RFC3339, start)
	return started
}

// conditionsAsEvents stands in for events that have expired or were not passed.
func (w workload) conditionsAsEvents() (h history) {
	for _, c := range w.conditions {
		h = append(h, &corev1.Event{Reason: c.Reason, Message: c.Message, FirstTimestamp: c.LastTransitionTime})
	}
	return h
}

// concernsReplicaSetOf reports whether obj is a Deployment and e is about one
// of its ReplicaSets.
func concernsReplicaSetOf(e *corev1.Event, obj metav1.Object) bool {
	if e.InvolvedObject.Kind != "ReplicaSet" || !object.NamesReplicaSet(obj.GetName(), e.InvolvedObject.Name) {
		return false
	}
	_, typed := obj.(*appsv1.Deployment)
	u, ok := obj.(*unstructured.Unstructured)
	return (typed || ok && u.GetKind() == "Deployment") && duringLifeOf(e, obj)
}
