package admission

import (
	"fmt"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/printable"
)

// An Object names the object that a refusal or a caveat comes from.
type Object struct {
	Kind      string
	Namespace string // empty for a kind that has none
	Name      string
}

// The kinds of an [Object].
const (
	KindNamespace     = "Namespace"
	KindLimitRange    = "LimitRange"
	KindPriorityClass = "PriorityClass"
	KindRuntimeClass  = "RuntimeClass"
	KindResourceQuota = "ResourceQuota"
)

// A Cause says why the API server refuses to create something.
type Cause string

// The causes of a [Refusal]. QuotaExceeded is the only one that ends when pods leave.
const (
	NamespaceTerminating Cause = "NamespaceTerminating"
	OutOfRange           Cause = "OutOfRange"           // a LimitRange's bounds, or defaults that make the pod invalid
	NodeSelectorConflict Cause = "NodeSelectorConflict" // with the namespace's
	TolerationNotAllowed Cause = "TolerationNotAllowed" // by the namespace's whitelist
	BadAnnotation        Cause = "BadAnnotation"        // the server cannot parse an annotation of the namespace
	ClassMissing         Cause = "ClassMissing"         // the PriorityClass or RuntimeClass does not exist
	ClassConflict        Cause = "ClassConflict"        // the pod sets a field that its class sets otherwise
	QuotaMissing         Cause = "QuotaMissing"         // the pod's priority class is only for namespaces with a quota on it
	QuotaNeedsResource   Cause = "QuotaNeedsResource"   // a container omits a request or limit that the quota covers
	QuotaTooSmall        Cause = "QuotaTooSmall"        // it needs more than the whole quota
	QuotaExceeded        Cause = "QuotaExceeded"        // it needs more than is left of the quota
)

// A Refusal says that the API server would not create something, and why.
type Refusal struct {
	Cause  Cause
	Object Object
	// Resource is the resource at fault, if a quota refuses.
	Resource corev1.ResourceName
	// Message is a clause that names the object and the cause. It is safe to print.
	Message string
}

func (r *Refusal) Error() string { return r.Message }

// A Caveat says that an object bears on the answer and could not be judged in full.
type Caveat struct {
	Object Object
	// Message is a clause that names the object. It is safe to print.
	Message string
}

func (o Object) refuses(cause Cause, format string, args ...any) *Refusal {
	return &Refusal{Cause: cause, Object: o, Message: printable.Clip(fmt.Sprintf(format, args...))}
}

func (o Object) caveat(format string, args ...any) Caveat {
	return Caveat{Object: o, Message: printable.Clip(fmt.Sprintf(format, args...))}
}

func (r *request) warn(o Object, format string, args ...any) {
	r.caveats = append(r.caveats, o.caveat(format, args...))
}
