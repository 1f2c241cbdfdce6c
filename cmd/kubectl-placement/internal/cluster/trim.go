package cluster

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/object"
)

// trim drops what is large or differs between replicas, and that no answer could
// depend on. Everything else stays, so that a new rule finds the field that it reads.
func trim(obj Object) {
	obj.SetManagedFields(nil)
	delete(obj.GetAnnotations(), corev1.LastAppliedConfigAnnotation)
	switch obj := obj.(type) {
	case *corev1.Node:
		obj.Status.Images = nil
	case *corev1.Pod:
		trimPod(obj)
	}
}

func trimPod(pod *corev1.Pod) {
	pod.Status.PodIPs = nil
	for _, statuses := range [][]corev1.ContainerStatus{pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses} {
		for i := range statuses {
			statuses[i].ContainerID = ""
			statuses[i].VolumeMounts = nil
		}
	}
	for i := range pod.Spec.Volumes {
		dropRandomSuffix(&pod.Spec.Volumes[i].Name)
	}
	for _, container := range slices.Concat(pod.Spec.InitContainers, pod.Spec.Containers) {
		for i := range container.VolumeMounts {
			dropRandomSuffix(&container.VolumeMounts[i].Name)
		}
	}
}

// dropRandomSuffix gives one name to the token volume that admission adds to every
// pod, so that replicas can share their containers and volumes.
func dropRandomSuffix(volume *string) {
	const prefix = object.TokenVolumePrefix
	if strings.HasPrefix(*volume, prefix) && len(*volume) == len(prefix)+5 {
		*volume = prefix + "token"
	}
}

const (
	dispensableInContainers = `args command env envFrom imagePullPolicy lifecycle livenessProbe readinessProbe
		resizePolicy securityContext startupProbe stdin stdinOnce terminationMessagePath terminationMessagePolicy
		tty volumeDevices volumeMounts workingDir`
	dispensableInStatuses = `allocatedResourcesStatus containerID image imageID lastState ready restartCount started
		state user volumeMounts`
)

// dispensable lists, under each key, the keys that no answer needs. A fault in any
// other field is an error, so one that is missing here gives no wrong answer.
var dispensable = map[string]string{
	"metadata": "finalizers generateName managedFields resourceVersion selfLink",
	"spec": `automountServiceAccountToken configSource dnsConfig dnsPolicy enableServiceLinks ephemeralContainers
		externalID failedJobsHistoryLimit finalizers hostAliases hostIPC hostPID hostUsers hostname imagePullSecrets
		minReadySeconds mountOptions podCIDR podCIDRs progressDeadlineSeconds readinessGates revisionHistoryLimit
		securityContext serviceAccount serviceAccountName setHostnameAsFQDN shareProcessNamespace subdomain
		successfulJobsHistoryLimit terminationGracePeriodSeconds ttlSecondsAfterFinished`,
	"status": `addresses collisionCount completionTime config daemonEndpoints ephemeralContainerStatuses features
		hostIP hostIPs images lastPhaseTransitionTime lastScheduleTime lastSuccessfulTime message nodeInfo podIP podIPs
		qosClass runtimeHandlers volumesAttached volumesInUse`,
	"conditions":            "lastHeartbeatTime lastProbeTime lastTransitionTime lastUpdateTime",
	"taints":                "timeAdded",
	"ports":                 "name",
	"volumes":               "configMap downwardAPI hostPath projected secret",
	"containers":            dispensableInContainers,
	"initContainers":        dispensableInContainers,
	"containerStatuses":     dispensableInStatuses,
	"initContainerStatuses": dispensableInStatuses,
}

func isDispensable(parent, key string) bool {
	if parent == "annotations" {
		return !strings.Contains(key, "kubernetes.io/") && !strings.Contains(key, "openshift.io/")
	}
	return slices.Contains(strings.Fields(dispensable[parent]), key)
}
