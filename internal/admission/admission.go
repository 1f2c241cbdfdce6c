// Package admission works out what the API server adds to a new pod, and whether
// it refuses the pod. Each file mirrors one upstream admission plugin.
//
// [Server.Admit] runs the plugins whose answer depends on the pod alone. Quota
// depends on what was created before, so it is a [Ledger] that a simulation
// charges and releases.
package admission

import (
	"iter"
	"sync"

	corev1 "k8s.io/api/core/v1"
	nodev1 "k8s.io/api/node/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Objects are what admission reads of a cluster. None of them is modified.
type Objects struct {
	Namespaces      map[string]*corev1.Namespace
	PriorityClasses map[string]*schedulingv1.PriorityClass
	RuntimeClasses  map[string]*nodev1.RuntimeClass
	StorageClasses  map[string]*storagev1.StorageClass

	LimitRanges func(namespace string) []*corev1.LimitRange
	Quotas      func(namespace string) []*corev1.ResourceQuota
	// Pods yields the pods of a namespace, or of all for [metav1.NamespaceAll], in
	// any order. Callers often stop after the first few.
	Pods func(namespace string) iter.Seq[*corev1.Pod]
	// Template returns the template of a pod's controller, or nil if it is unknown.
	// It is the only function here that may be nil.
	Template func(*corev1.Pod) *corev1.PodSpec
}

// A Server admits pods as the API server of one cluster would. It is safe for
// concurrent use.
type Server struct {
	objects Objects

	// These take a pass over pods, so they are worked out on first use.
	restrictsTolerations       func() pluginState
	toleratesExtendedResources func() bool
	quotasByNamespace          sync.Map // of []*quota
}

// New returns the server of a cluster. It reads none of the objects yet.
func New(objects Objects) *Server {
	s := &Server{objects: objects}
	s.restrictsTolerations = sync.OnceValue(s.detectPodTolerationRestriction)
	s.toleratesExtendedResources = sync.OnceValue(s.detectExtendedResourceToleration)
	return s
}

// A Result is what admission makes of a pod.
type Result struct {
	// Pod is the pod as it would be stored. It is set even if the pod is refused,
	// and shares no memory with the original.
	Pod *corev1.Pod
	// Refusal is the first reason to refuse the pod, or nil.
	Refusal *Refusal
	Caveats []Caveat
}

// A request is one pod on its way through the plugins.
type request struct {
	*Server
	pod       *corev1.Pod
	namespace *corev1.Namespace // empty if the cluster does not show it
	caveats   []Caveat
}

// plugins are in upstream's order: those that change the pod, and then those that
// check the outcome.
var plugins = []func(*request) *Refusal{
	(*request).namespaceLifecycle,
	(*request).limitRangeDefaults,
	(*request).podNodeSelector,
	(*request).priority,
	(*request).defaultTolerationSeconds,
	(*request).podTolerationRestriction,
	(*request).extendedResourceToleration,
	(*request).runtimeClass,

	(*request).limitRangeBounds,
	(*request).tolerationWhitelist,
}

// Admit runs every plugin but ResourceQuota on a copy of the pod. A pod that has a
// UID has been admitted before, so it gets only the defaults that every pod has.
func (s *Server) Admit(pod *corev1.Pod) Result {
	r := &request{Server: s, pod: Defaulted(pod)}
	if pod.UID != "" {
		_ = r.defaultTolerationSeconds() // it refuses nothing
		return Result{Pod: r.pod}
	}
	r.namespace = s.objects.Namespaces[r.pod.Namespace]
	if r.namespace == nil {
		r.namespace = &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: r.pod.Namespace}}
	}
	var first *Refusal
	for _, plugin := range plugins {
		if refusal := plugin(r); first == nil {
			first = refusal
		}
	}
	return Result{Pod: r.pod, Refusal: first, Caveats: r.caveats}
}
