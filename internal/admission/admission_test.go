package admission_test

import (
	"iter"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	nodev1 "k8s.io/api/node/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podplacement/podplacement/internal/admission"
	f "github.com/podplacement/podplacement/internal/testing/fixture"
)

// A cluster has objects as YAML. Those that have a namespace are in "default",
// unless they say otherwise.
type cluster struct {
	namespace       string
	limitRanges     []string
	quotas          []string
	priorityClasses []string
	runtimeClasses  []string
	storageClasses  []string
	pods            []corev1.Pod
	template        string // of every pod's controller
}

func (c cluster) server() *admission.Server {
	namespace := f.Parse[corev1.Namespace]("metadata: {name: default}", c.namespace)
	objects := admission.Objects{
		Namespaces:      map[string]*corev1.Namespace{namespace.Name: namespace},
		PriorityClasses: byName[schedulingv1.PriorityClass](c.priorityClasses),
		RuntimeClasses:  byName[nodev1.RuntimeClass](c.runtimeClasses),
		StorageClasses:  byName[storagev1.StorageClass](c.storageClasses),
		LimitRanges:     byNamespace[corev1.LimitRange](c.limitRanges),
		Quotas:          byNamespace[corev1.ResourceQuota](c.quotas),
		Pods: func(namespace string) iter.Seq[*corev1.Pod] {
			var pods []*corev1.Pod
			for _, pod := range c.pods {
				if namespace == metav1.NamespaceAll || namespace == pod.Namespace {
					pods = append(pods, &pod)
				}
			}
			return slices.Values(pods)
		},
	}
	if c.template != "" {
		objects.Template = func(*corev1.Pod) *corev1.PodSpec { return f.Parse[corev1.PodSpec](c.template) }
	}
	return admission.New(objects)
}

func byName[T any](texts []string) map[string]*T {
	objects := map[string]*T{}
	for _, text := range texts {
		obj := f.Parse[T](text)
		objects[any(obj).(metav1.Object).GetName()] = obj
	}
	return objects
}

func byNamespace[T any](texts []string) func(string) []*T {
	objects := map[string][]*T{}
	for _, text := range texts {
		obj := f.Parse[T]("metadata: {name: team, namespace: default}", text)
		namespace := any(obj).(metav1.Object).GetNamespace()
		objects[namespace] = append(objects[namespace], obj)
	}
	return func(namespace string) []*T { return objects[namespace] }
}

func pod(options ...f.Option) *corev1.Pod {
	p := f.Pod("p", "", options...)
	return &p
}

func pods(options ...f.Option) []corev1.Pod { return []corev1.Pod{*pod(options...)} }

// An outcome is the typed part of a refusal, and the objects of the caveats.
type outcome struct {
	Cause   admission.Cause
	Object  string
	Caveats []string
}

func outcomeOf(refusal *admission.Refusal, caveats []admission.Caveat) outcome {
	var o outcome
	if refusal != nil {
		o.Cause = refusal.Cause
		o.Object = refusal.Object.Kind + "/" + refusal.Object.Name
	}
	for _, c := range caveats {
		o.Caveats = append(o.Caveats, c.Object.Kind+"/"+c.Object.Name)
	}
	return o
}

const (
	defaults = "{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, " +
		"{key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}"
	memoryPressure = "{key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}"
	gpu            = "{key: example.com/gpu, operator: Exists, effect: NoSchedule}"
	teamToleration = "{key: team, operator: Exists}"
)

func tolerations(list string) string { return "tolerations: [" + list + "]" }

func annotated(key, value string) string {
	return "metadata: {annotations: {" + key + ": '" + value + "'}}"
}

func TestAdmit(t *testing.T) {
	const prefix = "scheduler.alpha.kubernetes.io/"
	var (
		selector      = annotated(prefix+"node-selector", "pool=a")
		withDefaults  = annotated(prefix+"defaultTolerations", `[{"key": "team", "operator": "Exists"}]`)
		withWhitelist = annotated(prefix+"tolerationsWhitelist", `[{"operator": "Exists", "effect": "NoExecute"}]`)
		systemClasses = []string{"metadata: {name: system-cluster-critical}", "metadata: {name: system-node-critical}"}
		highClass     = []string{"{metadata: {name: high}, value: 7, preemptionPolicy: Never}"}
		sandbox       = []string{"{metadata: {name: sandbox}, overhead: {podFixed: {cpu: 1}}, scheduling: {nodeSelector: {pool: b}, " + tolerations(teamToleration) + "}}"}
		wantsGPU      = f.Limits("example.com/gpu=1")
	)
	tests := map[string]struct {
		cluster cluster
		pod     *corev1.Pod
		adds    string // what the admitted pod has, over the defaulted one and the default tolerations
		want    outcome
	}{
		"an empty cluster": {pod: pod()},
		"a namespace that is being deleted": {
			cluster: cluster{namespace: "status: {phase: Terminating}"},
			pod:     pod(),
			want:    outcome{Cause: admission.NamespaceTerminating, Object: "Namespace/default"},
		},
		"a pod that exists is not admitted again": {
			cluster: cluster{namespace: selector, limitRanges: []string{"spec: {limits: [{type: Container, min: {cpu: 1}}]}"}},
			pod:     pod(func(p *corev1.Pod) { p.UID = "u" }),
		},
		"two ranges with different defaults": {
			cluster: cluster{limitRanges: []string{
				"spec: {limits: [{type: Container, defaultRequest: {cpu: 1}}]}",
				"{metadata: {name: same}, spec: {limits: [{type: Container, defaultRequest: {cpu: 1}}]}}",
				"{metadata: {name: other}, spec: {limits: [{type: Container, defaultRequest: {cpu: 2}}]}}",
			}},
			pod:  pod(),
			adds: "containers: [{resources: {requests: {cpu: 1}}}]",
			want: outcome{Caveats: []string{"LimitRange/other"}},
		},
		"an absurd bound": {
			cluster: cluster{limitRanges: []string{"spec: {limits: [{type: Container, min: {cpu: '1e300000'}}]}"}},
			pod:     pod(f.Requests("cpu=1")),
			want:    outcome{Cause: admission.OutOfRange, Object: "LimitRange/team"},
		},

		"the namespace's selector": {
			cluster: cluster{namespace: selector, pods: append(pods(), pods(f.Spec("nodeSelector: {pool: a}"))...)},
			pod:     pod(),
			adds:    "nodeSelector: {pool: a}",
		},
		"a selector that conflicts": {
			cluster: cluster{namespace: selector},
			pod:     pod(f.Spec("nodeSelector: {pool: b}")),
			want:    outcome{Cause: admission.NodeSelectorConflict, Object: "Namespace/default"},
		},
		"a selector that no pod has": {
			cluster: cluster{namespace: selector, pods: pods()},
			pod:     pod(),
			want:    outcome{Caveats: []string{"Namespace/default"}},
		},
		"OpenShift's selector needs no sign": {
			cluster: cluster{namespace: annotated("openshift.io/node-selector", "pool=a, disk=ssd"), pods: pods()},
			pod:     pod(),
			adds:    "nodeSelector: {pool: a, disk: ssd}",
		},
		"OpenShift's selector yields to an empty one": {
			cluster: cluster{namespace: "metadata: {annotations: {openshift.io/node-selector: pool=a, " + prefix + "node-selector: ''}}"},
			pod:     pod(),
		},
		"a selector that does not parse": {
			cluster: cluster{namespace: annotated(prefix+"node-selector", "pool")},
			pod:     pod(),
			want:    outcome{Cause: admission.BadAnnotation, Object: "Namespace/default"},
		},

		"a priority class": {
			cluster: cluster{priorityClasses: highClass},
			pod:     pod(f.Spec("priorityClassName: high")),
			adds:    "{priority: 7, preemptionPolicy: Never}",
		},
		"the lowest default class": {
			cluster: cluster{priorityClasses: []string{"{metadata: {name: a}, value: 2, globalDefault: true}", "{metadata: {name: b}, value: 1, globalDefault: true}"}},
			pod:     pod(),
			adds:    "{priorityClassName: b, priority: 1, preemptionPolicy: PreemptLowerPriority}",
		},
		"a system class is known without the list": {
			pod:  pod(f.Spec("priorityClassName: system-node-critical")),
			adds: "{priority: 2000001000, preemptionPolicy: PreemptLowerPriority}",
		},
		"a priority class that a whole list lacks": {
			cluster: cluster{priorityClasses: systemClasses},
			pod:     pod(f.Spec("priorityClassName: gone")),
			want:    outcome{Cause: admission.ClassMissing, Object: "PriorityClass/gone"},
		},
		"a priority class that a partial list lacks": {
			cluster: cluster{priorityClasses: highClass},
			pod:     pod(f.Spec("priorityClassName: gone")),
			want:    outcome{Caveats: []string{"PriorityClass/gone"}},
		},
		"a priority that is not the class's": {
			cluster: cluster{priorityClasses: highClass},
			pod:     pod(f.Spec("{priorityClassName: high, priority: 8}")),
			want:    outcome{Cause: admission.ClassConflict, Object: "PriorityClass/high"},
		},

		"default tolerations": {
			cluster: cluster{namespace: withDefaults},
			pod:     pod(f.Requests("cpu=1")),
			adds:    tolerations(defaults + ", " + teamToleration + ", " + memoryPressure),
		},
		"default tolerations where pods show the plugin off": {
			cluster: cluster{namespace: withDefaults, pods: pods(f.Requests("cpu=1"), f.In("other"))},
			pod:     pod(),
			want:    outcome{Caveats: []string{"Namespace/default"}},
		},
		"memory pressure where pods show the plugin on": {
			cluster: cluster{pods: pods(f.Requests("cpu=1"), f.Spec(tolerations(defaults+", "+memoryPressure)))},
			pod:     pod(f.Requests("cpu=1")),
			adds:    tolerations(defaults + ", " + memoryPressure),
		},
		"a DaemonSet's pod shows nothing": {
			cluster: cluster{pods: pods(f.Requests("cpu=1"), f.Daemon, f.Spec(tolerations(memoryPressure))), template: "{}"},
			pod:     pod(f.Requests("cpu=1")),
		},
		"on the whitelist": {cluster: cluster{namespace: withWhitelist}, pod: pod()},
		"off the whitelist": {
			cluster: cluster{namespace: withWhitelist},
			pod:     pod(f.Spec(tolerations(teamToleration))),
			want:    outcome{Cause: admission.TolerationNotAllowed, Object: "Namespace/default"},
		},
		"a whitelist that does not parse": {
			cluster: cluster{namespace: annotated(prefix+"tolerationsWhitelist", "{")},
			pod:     pod(),
			want:    outcome{Cause: admission.BadAnnotation, Object: "Namespace/default"},
		},

		"a device's toleration after the default ones": {
			cluster: cluster{pods: pods(wantsGPU, f.In("other"), f.Spec(tolerations(defaults+", "+gpu)))},
			pod:     pod(wantsGPU),
			adds:    tolerations(defaults + ", " + gpu),
		},
		"a device's toleration that the template lacks": {
			cluster: cluster{pods: pods(wantsGPU, f.Spec(tolerations(gpu))), template: "{}"},
			pod:     pod(wantsGPU),
			adds:    tolerations(defaults + ", " + gpu),
		},
		"a device's toleration from an earlier template": {
			cluster: cluster{pods: pods(wantsGPU, f.Spec(tolerations(gpu+", "+defaults))), template: "{}"},
			pod:     pod(wantsGPU),
		},

		"a runtime class": {
			cluster: cluster{runtimeClasses: sandbox},
			pod:     pod(f.Spec("runtimeClassName: sandbox")),
			adds:    "{overhead: {cpu: 1}, nodeSelector: {pool: b}, " + tolerations(defaults+", "+teamToleration) + "}",
		},
		"a runtime class against the namespace's selector": {
			cluster: cluster{runtimeClasses: sandbox, namespace: selector},
			pod:     pod(f.Spec("runtimeClassName: sandbox")),
			want:    outcome{Cause: admission.ClassConflict, Object: "RuntimeClass/sandbox"},
		},
		"a runtime class that the list lacks": {
			cluster: cluster{runtimeClasses: sandbox},
			pod:     pod(f.Spec("runtimeClassName: gone")),
			want:    outcome{Cause: admission.ClassMissing, Object: "RuntimeClass/gone"},
		},
		"a runtime class and no list": {
			pod:  pod(f.Spec("runtimeClassName: gone")),
			want: outcome{Caveats: []string{"RuntimeClass/gone"}},
		},
	}
	for name, tt := range tests {
		t.Run(name, func(t *testing.T) {
			before := tt.pod.DeepCopy()
			result := tt.cluster.server().Admit(tt.pod)
			if diff := cmp.Diff(before, tt.pod); diff != "" {
				t.Errorf("the pod changed:\n%s", diff)
			}
			if diff := cmp.Diff(tt.want, outcomeOf(result.Refusal, result.Caveats)); diff != "" {
				t.Error(diff)
			}
			if result.Refusal != nil {
				return
			}
			want := admission.Defaulted(tt.pod)
			f.Spec(tolerations(defaults))(want)
			f.Spec(tt.adds)(want)
			if diff := cmp.Diff(want, result.Pod); diff != "" {
				t.Error(diff)
			}
		})
	}
}
