// Package later is the one place for what Kubernetes does otherwise after 1.34. Each
// difference is chosen by what the objects show, and never by a version number.
//
// The library builds with k8s.io/api v0.32, which lacks these fields. So it reads them by
// name, and finds them in a program that builds with a later version.
package later

import (
	"reflect"
	"regexp"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
)

// HonorsMaxUnavailable reports whether the controller of a stored StatefulSet, which may
// be nil, reads its maxUnavailable. Until 1.37 the API server drops that field by default.
func HonorsMaxUnavailable(live *appsv1.StatefulSet) bool {
	if live == nil || live.Spec.UpdateStrategy.RollingUpdate == nil {
		return false
	}
	return live.Spec.UpdateStrategy.RollingUpdate.MaxUnavailable != nil
}

// groupFields are the names, in 1.35 and from 1.36, of the field that puts a pod in a gang.
var groupFields = []string{"WorkloadRef", "SchedulingGroup"}

// NamesSchedulingGroup reports whether a pod is scheduled together with others.
func NamesSchedulingGroup(spec *corev1.PodSpec) bool {
	return slices.ContainsFunc(groupFields, func(name string) bool { return isSet(fieldOf(spec, name)) })
}

// CopySchedulingGroup copies what [NamesSchedulingGroup] reads.
func CopySchedulingGroup(to, from *corev1.PodSpec) {
	for _, name := range groupFields {
		copyField(to, from, name)
	}
}

// RestartAllContainers is what a node declares if it can restart all of a pod's containers.
const RestartAllContainers = "RestartAllContainersOnContainerExits"

// RestartsAllContainers reports whether a container needs that feature of its node, as it can from 1.36.
func RestartsAllContainers(c *corev1.Container) bool {
	rules := fieldOf(c, "RestartPolicyRules")
	for i := 0; isSet(rules) && i < rules.Len(); i++ {
		if rules.Index(i).FieldByName("Action").String() == "RestartAllContainers" {
			return true
		}
	}
	return false
}

// CopyRestartRules copies what [RestartsAllContainers] reads.
func CopyRestartRules(to, from *corev1.Container) { copyField(to, from, "RestartPolicyRules") }

// DeclaredFeatures returns a node's status.declaredFeatures.
func DeclaredFeatures(node *corev1.Node) []string {
	if features := fieldOf(&node.Status, "DeclaredFeatures"); isSet(features) {
		return features.Interface().([]string)
	}
	return nil
}

// PreventsSchedulingIfMissing reports whether a CSI driver keeps its pods off the nodes
// that do not run it, as it can from 1.37.
func PreventsSchedulingIfMissing(driver *storagev1.CSIDriver) bool {
	prevents := fieldOf(&driver.Spec, "PreventPodSchedulingIfMissing")
	return isSet(prevents) && prevents.Elem().Bool()
}

var uses = []*regexp.Regexp{
	regexp.MustCompile(`"(workloadRef)":\s*\{`),
	regexp.MustCompile(`"(schedulingGroup)":\s*\{`),
	regexp.MustCompile(`"(RestartAllContainers)"`),
	regexp.MustCompile(`"(preventPodSchedulingIfMissing)":\s*true`),
}

// UsedIn returns the name of one of these features that an object's JSON uses, or "". It
// is for a program whose types drop the fields.
func UsedIn(json []byte) string {
	for _, use := range uses {
		if match := use.FindSubmatch(json); match != nil {
			return string(match[1])
		}
	}
	return ""
}

// fieldOf returns the zero Value if the struct has no field of that name.
func fieldOf[T any](of *T, name string) reflect.Value {
	return reflect.ValueOf(of).Elem().FieldByName(name)
}

func isSet(field reflect.Value) bool { return field.IsValid() && !field.IsZero() }

func copyField[T any](to, from *T, name string) {
	if value := fieldOf(from, name); isSet(value) {
		fieldOf(to, name).Set(value)
	}
}
