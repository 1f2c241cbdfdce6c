package cluster

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/utils/ptr"
)

// podJSON is a Pod as scheduling reads it. A field here hides the embedded one
// of its name: to pass over it, or to keep it as text so that it can be shared.
type podJSON struct {
	Metadata struct {
		metav1.ObjectMeta
		ManagedFields   ignored         `json:"managedFields"`
		Labels          json.RawMessage `json:"labels"`
		OwnerReferences json.RawMessage `json:"ownerReferences"`
	} `json:"metadata"`
	Spec struct {
		corev1.PodSpec
		Containers          []containerJSON `json:"containers"`
		InitContainers      []containerJSON `json:"initContainers"`
		EphemeralContainers ignored         `json:"ephemeralContainers"`
		SecurityContext     ignored         `json:"securityContext"`
		Volumes             []volumeJSON    `json:"volumes"`
		NodeSelector        json.RawMessage `json:"nodeSelector"`
		Affinity            json.RawMessage `json:"affinity"`
		Tolerations         json.RawMessage `json:"tolerations"`
		Spread              json.RawMessage `json:"topologySpreadConstraints"`
	} `json:"spec"`
	Status struct {
		corev1.PodStatus
		Containers          []containerJSON `json:"containerStatuses"`
		InitContainers      []containerJSON `json:"initContainerStatuses"`
		EphemeralContainers ignored         `json:"ephemeralContainerStatuses"`
		HostIPs             ignored         `json:"hostIPs"`
		PodIPs              ignored         `json:"podIPs"`
	} `json:"status"`
}

// containerJSON is a container or its status.
type containerJSON struct {
	Name          string                         `json:"name"`
	RestartPolicy *corev1.ContainerRestartPolicy `json:"restartPolicy"`
	Ports         json.RawMessage                `json:"ports"`
	Resources     json.RawMessage                `json:"resources"`
	Allocated     json.RawMessage                `json:"allocatedResources"`
}

// volumeJSON leaves empty the sources that any node can mount.
type volumeJSON struct {
	corev1.Volume
	ConfigMap   ignored `json:"configMap"`
	DownwardAPI ignored `json:"downwardAPI"`
	EmptyDir    ignored `json:"emptyDir"`
	HostPath    ignored `json:"hostPath"`
	Projected   ignored `json:"projected"`
	Secret      ignored `json:"secret"`
}

type ignored struct{}

func (*ignored) UnmarshalJSON([]byte) error { return nil }

// A podDecoder gives pods with the same labels, requests and so on one copy of them.
type podDecoder struct {
	shared map[sharedKey]any
	err    error
}

type sharedKey struct {
	as   reflect.Type
	text string
}

// maxShared bounds what is remembered. Replicas are neighbours in a list.
const maxShared = 4096

// remember returns what build does, or what it did for the same text.
func remember[T any](d *podDecoder, text []byte, build func() T) T {
	if known, ok := d.shared[sharedKey{reflect.TypeFor[T](), string(text)}]; ok {
		return known.(T)
	}
	value := build()
	if d.shared == nil || len(d.shared) >= maxShared {
		d.shared = map[sharedKey]any{}
	}
	if d.err == nil {
		d.shared[sharedKey{reflect.TypeFor[T](), string(text)}] = value
	}
	return value
}

func share[T any](d *podDecoder, text json.RawMessage) (none T) {
	if len(text) == 0 {
		return none
	}
	return remember(d, text, func() (value T) {
		d.err = errors.Join(d.err, utiljson.Unmarshal(text, &value))
		return value
	})
}

func (d *podDecoder) decode(text []byte) (*corev1.Pod, error) {
	var in podJSON
	d.err = utiljson.Unmarshal(text, &in)
	pod := &corev1.Pod{ObjectMeta: in.Metadata.ObjectMeta, Spec: in.Spec.PodSpec, Status: in.Status.PodStatus}
	pod.Labels = share[map[string]string](d, in.Metadata.Labels)
	pod.OwnerReferences = share[[]metav1.OwnerReference](d, in.Metadata.OwnerReferences)
	maps.DeleteFunc(pod.Annotations, func(key, _ string) bool {
		return key != corev1.MirrorPodAnnotationKey && key != corev1.PodDeletionCost
	})
	if len(pod.Annotations) == 0 {
		pod.Annotations = nil
	}

	spec := &pod.Spec
	spec.Containers, spec.InitContainers = d.containers(in.Spec.Containers), d.containers(in.Spec.InitContainers)
	spec.NodeSelector = share[map[string]string](d, in.Spec.NodeSelector)
	spec.Affinity = share[*corev1.Affinity](d, in.Spec.Affinity)
	spec.Tolerations = share[[]corev1.Toleration](d, in.Spec.Tolerations)
	spec.TopologySpreadConstraints = share[[]corev1.TopologySpreadConstraint](d, in.Spec.Spread)
	for _, v := range in.Spec.Volumes {
		if v.VolumeSource != (corev1.VolumeSource{}) {
			spec.Volumes = append(spec.Volumes, v.Volume)
		}
	}

	status := &pod.Status
	status.ContainerStatuses, status.InitContainerStatuses = d.statuses(in.Status.Containers), d.statuses(in.Status.InitContainers)
	status.Conditions = slices.Clone(slices.DeleteFunc(status.Conditions, saysNothingOfPlace))
	return pod, d.err
}

func saysNothingOfPlace(c corev1.PodCondition) bool {
	return c.Type == corev1.PodInitialized || c.Type == corev1.ContainersReady || c.Type == corev1.PodReadyToStartContainers
}

func (d *podDecoder) containers(in []containerJSON) []corev1.Container {
	return shareEach(d, in, func(c containerJSON) corev1.Container {
		return corev1.Container{
			Name: c.Name, RestartPolicy: c.RestartPolicy,
			Ports: share[[]corev1.ContainerPort](d, c.Ports), Resources: share[corev1.ResourceRequirements](d, c.Resources),
		}
	})
}

// statuses keeps what tells whether a container is being resized.
func (d *podDecoder) statuses(in []containerJSON) []corev1.ContainerStatus {
	return shareEach(d, in, func(c containerJSON) corev1.ContainerStatus {
		return corev1.ContainerStatus{
			Name:      c.Name,
			Resources: share[*corev1.ResourceRequirements](d, c.Resources), AllocatedResources: share[corev1.ResourceList](d, c.Allocated),
		}
	})
}

func shareEach[T any](d *podDecoder, in []containerJSON, convert func(containerJSON) T) []T {
	var text []byte
	for _, c := range in {
		text = fmt.Appendf(text, "%q %q %s;%s;%s;", c.Name, ptr.Deref(c.RestartPolicy, ""), c.Ports, c.Resources, c.Allocated)
	}
	return remember(d, text, func() []T {
		out := make([]T, len(in))
		for i, c := range in {
			out[i] = convert(c)
		}
		return out
	})
}
