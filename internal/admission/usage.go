package admission

import (
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podplacement/podplacement/internal/object"
)

// The names that quotas have for resources, besides the constants of corev1.
const (
	podObjects        corev1.ResourceName = "count/pods" // unlike "pods", it counts finished ones
	claimObjects      corev1.ResourceName = "count/persistentvolumeclaims"
	limitsPrefix                          = "limits."
	requestsPrefix                        = corev1.DefaultResourceRequestsPrefix
	storageClassInfix                     = ".storageclass.storage.k8s.io/"
)

// An item is an object that quotas are charged for.
type item struct {
	usage corev1.ResourceList // by the names that quotas use

	// Scopes read these. At most one is set.
	pod   *corev1.Pod
	claim *corev1.PersistentVolumeClaim
}

// itemsOf returns the pod, and the claims that are created for its ephemeral volumes.
func (s *Server) itemsOf(pod *corev1.Pod) []item {
	items := []item{{usage: podUsage(pod), pod: pod}}
	for _, claim := range ephemeralClaims(pod) {
		items = append(items, s.claimItem(claim))
	}
	return items
}

func ephemeralClaims(pod *corev1.Pod) []*corev1.PersistentVolumeClaim {
	var claims []*corev1.PersistentVolumeClaim
	for i := range pod.Spec.Volumes {
		volume := &pod.Spec.Volumes[i]
		if volume.Ephemeral == nil || volume.Ephemeral.VolumeClaimTemplate == nil {
			continue
		}
		template := volume.Ephemeral.VolumeClaimTemplate
		meta := metav1.ObjectMeta{Namespace: pod.Namespace, Name: pod.Name + "-" + volume.Name, Annotations: template.Annotations}
		claims = append(claims, &corev1.PersistentVolumeClaim{ObjectMeta: meta, Spec: template.Spec})
	}
	return claims
}

// claimItem mirrors pvcEvaluator.Usage.
func (s *Server) claimItem(claim *corev1.PersistentVolumeClaim) item {
	size := clamped(claim.Spec.Resources.Requests)[corev1.ResourceStorage]
	size.RoundUp(0)
	usage := corev1.ResourceList{
		claimObjects:                          one(),
		corev1.ResourcePersistentVolumeClaims: one(),
		corev1.ResourceRequestsStorage:        size,
	}
	if class := s.storageClassOf(claim); class != "" {
		prefix := corev1.ResourceName(class + storageClassInfix)
		usage[prefix+corev1.ResourcePersistentVolumeClaims] = one()
		usage[prefix+corev1.ResourceRequestsStorage] = size
	}
	return item{usage: usage, claim: claim}
}

// podUsage mirrors PodUsageFunc.
func podUsage(pod *corev1.Pod) corev1.ResourceList {
	if object.PodFinished(pod) {
		return corev1.ResourceList{podObjects: one()}
	}
	podLimits := limits(pod)
	for name, overhead := range pod.Spec.Overhead {
		if limit := podLimits[name]; !limit.IsZero() {
			addTo(podLimits, corev1.ResourceList{name: overhead}, 1)
		}
	}
	usage := byQuotaName(Requests(AsHeld(pod), nil), podLimits)
	Clamp(usage)
	usage[corev1.ResourcePods] = one()
	usage[podObjects] = one()
	return usage
}

// byQuotaName files requests and limits under each name that a quota knows them by.
// It mirrors podComputeUsageHelper.
func byQuotaName(requests, limits corev1.ResourceList) corev1.ResourceList {
	usage := corev1.ResourceList{}
	for name, amount := range requests {
		switch {
		case isCompute(name) || IsHugePages(name):
			usage[name] = amount
			usage[requestsPrefix+name] = amount
		case IsExtended(name) && !strings.HasPrefix(string(name), requestsPrefix):
			usage[requestsPrefix+name] = amount
		}
	}
	for name, amount := range limits {
		if isCompute(name) {
			usage[limitsPrefix+name] = amount
		}
	}
	return usage
}

func isCompute(name corev1.ResourceName) bool {
	return isCPUOrMemory(name) || name == corev1.ResourceEphemeralStorage
}

func one() resource.Quantity { return *resource.NewQuantity(1, resource.DecimalSI) }
