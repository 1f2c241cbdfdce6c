package rollout

import (
	"cmp"
	"encoding/json"
	"maps"
	"reflect"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/object"
)

// sameTemplate reports whether the API server would store the templates of two typed
// workloads alike. Like EqualIgnoreHash, it passes over a ReplicaSet's hash label.
func sameTemplate(x, y runtime.Object) bool {
	a, _ := object.Pod(x) // newChange has checked them
	b, _ := object.Pod(y)
	delete(a.Labels, appsv1.DefaultDeploymentUniqueLabelKey)
	delete(b.Labels, appsv1.DefaultDeploymentUniqueLabelKey)
	return maps.Equal(a.Labels, b.Labels) && maps.Equal(a.Annotations, b.Annotations) && sameSpec(a.Spec, b.Spec)
}

func sameSpec(a, b corev1.PodSpec) bool {
	// A selector's keys are the user's, so none of them has a default.
	return maps.Equal(a.NodeSelector, b.NodeSelector) && reflect.DeepEqual(normalized(a), normalized(b))
}

// normalized returns a spec as unstructured data, which is the same with and without the defaults.
func normalized(spec corev1.PodSpec) (tree any) {
	// A container has some of these keys too, with no default.
	spec.DNSPolicy = cmp.Or(spec.DNSPolicy, corev1.DNSClusterFirst)
	spec.RestartPolicy = cmp.Or(spec.RestartPolicy, corev1.RestartPolicyAlways)
	spec.SchedulerName = cmp.Or(spec.SchedulerName, corev1.DefaultSchedulerName)
	spec.SecurityContext = cmp.Or(spec.SecurityContext, &corev1.PodSecurityContext{})
	spec.TerminationGracePeriodSeconds = cmp.Or(spec.TerminationGracePeriodSeconds, ptr.To[int64](corev1.DefaultTerminationGracePeriodSeconds))
	spec.ServiceAccountName = cmp.Or(spec.ServiceAccountName, spec.DeprecatedServiceAccount)
	spec.DeprecatedServiceAccount = ""
	data, _ := json.Marshal(spec) // neither can fail
	_ = json.Unmarshal(data, &tree)
	dropDefaults(tree)
	return tree
}

// serverDefaults are the values that the API server fills into containers and volumes, by their keys.
var serverDefaults = map[string]any{
	"apiVersion":               "v1",
	"defaultMode":              420.0,
	"emptyDir":                 map[string]any{},
	"expirationSeconds":        3600.0,
	"failureThreshold":         3.0,
	"path":                     "/",
	"periodSeconds":            10.0,
	"protocol":                 "TCP",
	"scheme":                   "HTTP",
	"service":                  "",
	"successThreshold":         1.0,
	"terminationMessagePath":   corev1.TerminationMessagePathDefault,
	"terminationMessagePolicy": "File",
	"timeoutSeconds":           1.0,
	"type":                     "",
	"volumeMode":               "Filesystem",
}

func dropDefaults(tree any) {
	switch tree := tree.(type) {
	case []any:
		for _, item := range tree {
			dropDefaults(item)
		}
	case map[string]any:
		if image, _ := tree["image"].(string); tree["imagePullPolicy"] == string(defaultPullPolicy(image)) {
			delete(tree, "imagePullPolicy")
		}
		for key, value := range tree {
			if filled, ok := serverDefaults[key]; ok && reflect.DeepEqual(value, filled) {
				delete(tree, key)
			}
			dropDefaults(value)
		}
	}
}

// defaultPullPolicy mirrors SetDefaults_Container.
func defaultPullPolicy(image string) corev1.PullPolicy {
	name, _, hasDigest := strings.Cut(image[strings.LastIndex(image, "/")+1:], "@")
	_, tag, hasTag := strings.Cut(name, ":")
	if tag == "latest" || !hasTag && !hasDigest {
		return corev1.PullAlways
	}
	return corev1.PullIfNotPresent
}
