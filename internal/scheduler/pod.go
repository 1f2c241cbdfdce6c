package scheduler

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/podspec"
)

// A Pod is a pod with its rules parsed, like upstream's PodInfo.
type Pod struct {
	*corev1.Pod

	// What the pod takes of its node, and asks of later pods.
	info         podInfo
	hashes       []hash   // of its labels
	requests     []amount // with one of the resource "pods"
	ports        []hostPort
	volumes      []podVolume
	antiAffinity []*term

	// What matters only until it has a node.
	affinity []*term
	spread   []constraint
	invalid  error // why the API server would refuse it
}

// Parse returns a pod that is yet to be placed, with what the API server's
// defaults and admission add. It shares nothing with pod. A nil pod is invalid, and so fits nowhere.
func (c *Cluster) Parse(pod *corev1.Pod) *Pod {
	if pod == nil {
		return &Pod{Pod: Defaulted(&corev1.Pod{}), invalid: errors.New("the pod is nil")}
	}
	p := &Pod{}
	p.reset(Defaulted(pod))
	admissionErr := c.admit(p.Pod)
	p.requests, p.ports, p.volumes = requestsOf(p.Pod), hostPorts(p.Pod), appendVolumes(nil, p.Pod)
	rules := podspec.RulesOf(p.Spec.Affinity)
	var affinityErr, antiAffinityErr error
	p.affinity, affinityErr = parseOwnTerms("podAffinity", rules.Pod.Required, p.Pod)
	p.antiAffinity, antiAffinityErr = parseOwnTerms("podAntiAffinity", rules.AntiPod.Required, p.Pod)
	p.invalid = cmp.Or(admissionErr, affinityErr, antiAffinityErr, p.parseSpread())
	return p
}

// ParseBound returns one of the cluster's own pods, in the form that removing it takes.
func (c *Cluster) ParseBound(pod *corev1.Pod) *Pod {
	p := &Pod{}
	p.reset(pod)
	c.parseBound(p, nil)
	return p
}

func (c *Cluster) parseBound(p *Pod, reuse corev1.ResourceList) {
	p.requests, p.ports = appendRequests(p.requests, asHeld(p.Pod), reuse), hostPorts(p.Pod)
	p.volumes = appendVolumes(p.volumes, p.Pod)
	for _, t := range podspec.RulesOf(p.Spec.Affinity).AntiPod.Required {
		encoded, _ := t.Marshal() // cannot fail, and sorts maps
		id := termKey{Namespace(p.Pod), string(encoded)}
		parsed := c.boundTerms[id].term
		if parsed == nil {
			parsed, _ = parseTerm(&t, id.namespace, nil)
			if parsed == nil {
				continue // the scheduler ignores an invalid term of a bound pod
			}
			parsed.id = id
		}
		p.antiAffinity = append(p.antiAffinity, parsed)
	}
}

// reset makes p a pod of which only the name and labels are read.
func (p *Pod) reset(pod *corev1.Pod) {
	*p = Pod{Pod: pod, hashes: p.hashes[:0], requests: p.requests[:0], volumes: p.volumes[:0], antiAffinity: p.antiAffinity[:0]}
	p.hashes = append(p.hashes, hashOf(namespaceKey, Namespace(pod)))
	for key, value := range pod.Labels {
		p.hashes = append(p.hashes, hashOf(key, value))
	}
	p.info = podInfo{pod: pod, name: hashName(pod)}
	for _, h := range p.hashes {
		p.info.labels |= h.bits()
	}
}

func hashName(pod *corev1.Pod) hash { return hashOf(Namespace(pod), pod.Name) }

// Namespace returns the namespace that the pod is or would be created in.
func Namespace(pod *corev1.Pod) string { return cmp.Or(pod.Namespace, metav1.NamespaceDefault) }

// NameOf returns the pod's namespace and name.
func NameOf(pod *corev1.Pod) types.NamespacedName {
	return types.NamespacedName{Namespace: Namespace(pod), Name: pod.Name}
}

func compareNames(a, b types.NamespacedName) int {
	return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
}

// isPermanent reports whether the pod stays as long as its node does: it is a
// DaemonSet's, or mirrors a static pod.
func isPermanent(pod *corev1.Pod) bool {
	controller := metav1.GetControllerOfNoCopy(pod)
	return controller != nil && (controller.Kind == "DaemonSet" || controller.Kind == "Node") && pod.DeletionTimestamp == nil
}

func isUnbound(pod *corev1.Pod) bool {
	return pod.Spec.NodeName == "" && pod.DeletionTimestamp == nil && !object.PodFinished(pod)
}

// isPending reports whether the pod is in the scheduler's queue.
func isPending(pod *corev1.Pod) bool { return isUnbound(pod) && len(pod.Spec.SchedulingGates) == 0 }

// Likeness returns text that two pods which exist share if they are the same to
// the rules, and in what those leave unjudged. It reads only the selected labels.
func Likeness(pod *corev1.Pod, selected func(key string) bool) string {
	s := &pod.Spec
	read := corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: Namespace(pod), Labels: maps.Clone(pod.Labels)},
		Spec: corev1.PodSpec{
			NodeSelector: s.NodeSelector, Affinity: s.Affinity, Tolerations: s.Tolerations,
			TopologySpreadConstraints: s.TopologySpreadConstraints, SchedulerName: s.SchedulerName,
			NodeName: s.NodeName, RuntimeClassName: s.RuntimeClassName,
			Volumes: slices.DeleteFunc(slices.Clone(s.Volumes), func(v corev1.Volume) bool { return !isAttached(&v) }),
		},
	}
	if isStored(pod) && slices.ContainsFunc(s.Volumes, func(v corev1.Volume) bool { return v.Ephemeral != nil }) {
		read.Name = pod.Name // it has claims of its own
	}
	maps.DeleteFunc(read.Labels, func(key, _ string) bool { return !selected(key) })
	encoded, _ := read.Marshal() // cannot fail, and sorts maps
	return fmt.Sprint(string(encoded), hostPorts(pod), requestsOf(pod), len(s.ResourceClaims))
}
