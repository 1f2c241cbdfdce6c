package rollout

import (
	"encoding/json"
	"maps"
	"reflect"
	"strings"

	corev1 "k8s.io/api/core/v1"
)

// sameTemplate reports whether the API server would store two templates alike.
func sameTemplate(a, b *corev1.PodTemplateSpec) bool {
	return maps.Equal(a.Labels, b.Labels) && maps.Equal(a.Annotations, b.Annotations) && maps.Equal(a.Spec.NodeSelector, b.Spec.NodeSelector) &&
		reflect.DeepEqual(withoutDefaults(a.Spec), withoutDefaults(b.Spec))
}

// withoutDefaults returns a spec as unstructured data.
func withoutDefaults(spec corev1.PodSpec) (tree any) {
	if spec.ServiceAccountName == "" {
		spec.ServiceAccountName = spec.DeprecatedServiceAccount
	}
	spec.DeprecatedServiceAccount = ""
	data, _ := json.Marshal(spec) // neither can fail
	_ = json.Unmarshal(data, &tree)
	dropDefaults(tree)
	return tree
}

// serverDefaults are the values that the API server fills into a template, by their keys.
var serverDefaults = map[string]any{
	"dnsPolicy": "ClusterFirst", "restartPolicy": "Always", "schedulerName": corev1.DefaultSchedulerName,
	"securityContext": map[string]any{}, "terminationGracePeriodSeconds": 30.0,
	"terminationMessagePath": corev1.TerminationMessagePathDefault, "terminationMessagePolicy": "File",
	"protocol": "TCP", "timeoutSeconds": 1.0, "periodSeconds": 10.0, "successThreshold": 1.0, "failureThreshold": 3.0,
	"scheme": "HTTP", "path": "/", "service": "", "apiVersion": "v1", "defaultMode": 420.0, "expirationSeconds": 3600.0,
	"type": "", "volumeMode": "Filesystem", "emptyDir": map[string]any{},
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
