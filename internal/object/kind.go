package object

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// A Kind is a built-in kind that has a pod spec.
type Kind struct {
	Name  string
	Group string
	// Plural and Short are the names of its resource. Some kinds have no short name.
	Plural, Short string
	// RevisionLabel tells the pods of one template from those of another. Only the
	// kinds that roll out a new template have one.
	RevisionLabel string

	specPath string
	empty    runtime.Object
}

const templateSpec = "spec.template.spec"

var kinds = []Kind{
	{Name: "Pod", Plural: "pods", Short: "po", specPath: "spec", empty: &corev1.Pod{}},
	{Name: "PodTemplate", Plural: "podtemplates", specPath: "template.spec", empty: &corev1.PodTemplate{}},
	{
		Name: "ReplicationController", Plural: "replicationcontrollers", Short: "rc",
		specPath: templateSpec, empty: &corev1.ReplicationController{},
	},
	{
		Name: "ReplicaSet", Group: appsv1.GroupName, Plural: "replicasets", Short: "rs",
		specPath: templateSpec, empty: &appsv1.ReplicaSet{},
	},
	{
		Name: "Deployment", Group: appsv1.GroupName, Plural: "deployments", Short: "deploy",
		RevisionLabel: appsv1.DefaultDeploymentUniqueLabelKey,
		specPath:      templateSpec, empty: &appsv1.Deployment{},
	},
	{
		Name: "StatefulSet", Group: appsv1.GroupName, Plural: "statefulsets", Short: "sts",
		RevisionLabel: appsv1.ControllerRevisionHashLabelKey,
		specPath:      templateSpec, empty: &appsv1.StatefulSet{},
	},
	{
		Name: "DaemonSet", Group: appsv1.GroupName, Plural: "daemonsets", Short: "ds",
		RevisionLabel: appsv1.ControllerRevisionHashLabelKey,
		specPath:      templateSpec, empty: &appsv1.DaemonSet{},
	},
	{Name: "Job", Group: batchv1.GroupName, Plural: "jobs", specPath: templateSpec, empty: &batchv1.Job{}},
	{
		Name: "CronJob", Group: batchv1.GroupName, Plural: "cronjobs", Short: "cj",
		specPath: "spec.jobTemplate." + templateSpec, empty: &batchv1.CronJob{},
	},
}

// Kinds returns every kind of workload.
func Kinds() []Kind { return slices.Clone(kinds) }

// Rolls reports whether the kind's controller replaces its pods when the template changes.
func (k Kind) Rolls() bool { return k.RevisionLabel != "" }

// New returns an empty typed object of the kind.
func (k Kind) New() runtime.Object { return k.empty.DeepCopyObject() }

// KindOf returns the kind of a typed or unstructured workload, whatever its version.
func KindOf(obj runtime.Object) (Kind, error) {
	if IsNil(obj) {
		return Kind{}, errNil
	}
	if _, ok := obj.(runtime.Unstructured); ok {
		gvk := obj.GetObjectKind().GroupVersionKind()
		for _, k := range kinds {
			if k.Group == gvk.Group && k.Name == gvk.Kind {
				return k, nil
			}
		}
		return Kind{}, fmt.Errorf("%q of %q: %w", gvk.Kind, gvk.GroupVersion(), ErrUnsupportedKind)
	}
	for _, k := range kinds {
		if reflect.TypeOf(obj) == reflect.TypeOf(k.empty) {
			return k, nil
		}
	}
	return Kind{}, fmt.Errorf("%T: %w", obj, ErrUnsupportedKind)
}

// KindNamed returns the kind that kubectl would take a name for, such as
// "Deployment", "deploy" or "deployments.apps".
func KindNamed(text string) (kind Kind, found bool) {
	name, group, _ := strings.Cut(strings.ToLower(text), ".")
	for _, k := range kinds {
		hasName := name == strings.ToLower(k.Name) || name == k.Plural || name == k.Short
		inGroup := group == "" || strings.TrimPrefix(group, "v1.") == k.Group
		if name != "" && hasName && inGroup {
			return k, true
		}
	}
	return Kind{}, false
}

// Resembles reports whether kind is the name of a workload, in any case and
// whatever its API group.
func Resembles(kind string) bool {
	return slices.ContainsFunc(kinds, func(k Kind) bool { return strings.EqualFold(k.Name, kind) })
}

// SpecPath returns where a typed or unstructured workload keeps its pod spec, or
// "" if obj is of another kind.
func SpecPath(obj runtime.Object) string {
	kind, _ := KindOf(obj)
	return kind.specPath
}
