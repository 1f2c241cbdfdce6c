package snapshot

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/admission"
	"github.com/podplacement/podplacement/internal/podspec"
)

// A Pod is a pod with its rules parsed, like upstream's PodInfo.
type Pod struct {
	*corev1.Pod

	// What the pod takes of its node, and asks of later pods.
	Requests     []Amount
	Ports        []HostPort
	Volumes      []Volume
	AntiAffinity []*Term

	// What matters only until it has a node.
	Affinity []*Term
	Spread   []Constraint
	// Invalid says why the pod cannot be parsed, and Refusal why admission refuses it.
	Invalid error
	Refusal *admission.Refusal
	// AdmissionCaveats has what admission could not judge.
	AdmissionCaveats []admission.Caveat

	labelBits labelBits
	isBound   bool // it is one of the cluster's own pods
}

// A Constraint is a parsed DoNotSchedule spread constraint.
type Constraint struct {
	*Term
	MaxSkew, MinDomains        int
	HonorAffinity, HonorTaints bool
}

// CountsPod mirrors countPodsMatchSelector, for a pod that the term selects.
func (c *Constraint) CountsPod(pod *corev1.Pod) bool {
	return !c.Selector.Empty() && pod.DeletionTimestamp == nil
}

// Parse returns a pod that is yet to be placed, with what the API server's
// defaults and admission add. It shares nothing with pod. A nil pod is invalid.
func (v *View) Parse(pod *corev1.Pod) *Pod {
	if pod == nil {
		return &Pod{Pod: admission.Defaulted(&corev1.Pod{}), Invalid: errors.New("the pod is nil")}
	}
	admitted := v.admission.Admit(pod)
	pod = admitted.Pod
	p := &Pod{
		Pod:              pod,
		Requests:         appendRequests(nil, pod, nil),
		Ports:            hostPorts(pod),
		Volumes:          VolumesOf(pod),
		Refusal:          admitted.Refusal,
		AdmissionCaveats: admitted.Caveats,
		labelBits:        bitsOfPod(pod),
	}
	slices.SortFunc(p.Requests, func(a, b Amount) int { return cmp.Compare(a.Name, b.Name) })

	rules := podspec.RulesOf(pod.Spec.Affinity)
	var affinityErr, antiAffinityErr, spreadErr error
	p.Affinity, affinityErr = parseTerms("podAffinity", rules.Pod.Required, pod)
	p.AntiAffinity, antiAffinityErr = parseTerms("podAntiAffinity", rules.AntiPod.Required, pod)
	p.Spread, spreadErr = parseSpread(pod)
	p.Invalid = cmp.Or(affinityErr, antiAffinityErr, spreadErr)
	return p
}

func parseTerms(field string, terms []corev1.PodAffinityTerm, pod *corev1.Pod) (parsed []*Term, err error) {
	for i := range terms {
		t, err := parseTerm(&terms[i], pod.Namespace, pod.Labels)
		if err != nil {
			return nil, fmt.Errorf("required %s term %d: %w", field, i+1, err)
		}
		parsed = append(parsed, t)
	}
	return parsed, nil
}

// parseSpread mirrors filterTopologySpreadConstraints.
func parseSpread(pod *corev1.Pod) (parsed []Constraint, err error) {
	const honor = corev1.NodeInclusionPolicyHonor
	for i, c := range pod.Spec.TopologySpreadConstraints {
		if c.WhenUnsatisfiable == corev1.ScheduleAnyway {
			continue
		}
		term := corev1.PodAffinityTerm{TopologyKey: c.TopologyKey, LabelSelector: c.LabelSelector, MatchLabelKeys: c.MatchLabelKeys}
		t, err := parseTerm(&term, pod.Namespace, pod.Labels)
		if err != nil {
			return nil, fmt.Errorf("topologySpreadConstraints[%d]: %w", i, err)
		}
		parsed = append(parsed, Constraint{
			Term:          t,
			MaxSkew:       int(c.MaxSkew),
			MinDomains:    int(ptr.Deref(c.MinDomains, 1)),
			HonorAffinity: ptr.Deref(c.NodeAffinityPolicy, honor) == honor,
			HonorTaints:   ptr.Deref(c.NodeTaintsPolicy, corev1.NodeInclusionPolicyIgnore) == honor,
		})
	}
	return parsed, nil
}

// ParseBound returns one of the cluster's own pods, in the form that [Fork.Remove] takes.
func (v *View) ParseBound(pod *corev1.Pod) *Pod {
	p := v.parseBound(pod, nil, nil)
	return &p
}

// parseBound may be given memory to work in, since a new snapshot parses every pod.
func (v *View) parseBound(pod *corev1.Pod, requests []Amount, sums corev1.ResourceList) Pod {
	p := Pod{
		Pod:       pod,
		Requests:  appendRequests(requests, admission.AsHeld(pod), sums),
		Ports:     hostPorts(pod),
		Volumes:   VolumesOf(pod),
		labelBits: bitsOfPod(pod),
		isBound:   true,
	}
	terms := podspec.RulesOf(pod.Spec.Affinity).AntiPod.Required
	for i := range terms {
		// The scheduler ignores an invalid term of a bound pod.
		if t := v.boundTerm(&terms[i], Namespace(pod)); t != nil {
			p.AntiAffinity = append(p.AntiAffinity, t)
		}
	}
	return p
}

// boundTerm returns the term that other replicas have already, if there is one. It is nil if it is invalid.
func (v *View) boundTerm(term *corev1.PodAffinityTerm, namespace string) *Term {
	encoded, _ := term.Marshal() // cannot fail, and sorts maps
	id := termID{namespace, string(encoded)}
	if shared := v.boundTerms[id].Term; shared != nil {
		return shared
	}
	t, err := parseTerm(term, namespace, nil)
	if err != nil {
		return nil
	}
	t.id = id
	return t
}

// Request returns how much of a resource the pod requests.
func (p *Pod) Request(name corev1.ResourceName) int64 {
	for _, a := range p.Requests {
		if a.Name == name {
			return a.Value
		}
	}
	return 0
}

// Namespace returns the namespace that an object is or would be created in.
func Namespace[T metav1.Object](obj T) string {
	return cmp.Or(obj.GetNamespace(), metav1.NamespaceDefault)
}

// NameOf returns an object's namespace and name.
func NameOf[T metav1.Object](obj T) types.NamespacedName {
	return types.NamespacedName{Namespace: Namespace(obj), Name: obj.GetName()}
}

// CompareNames orders by namespace, and then by name.
func CompareNames(a, b types.NamespacedName) int {
	return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
}

// ComparePods is [CompareNames] for pods.
func ComparePods(a, b *corev1.Pod) int { return CompareNames(NameOf(a), NameOf(b)) }

// SortedNames returns the names of some pods, sorted.
func SortedNames(pods []*corev1.Pod) (names []types.NamespacedName) {
	for _, pod := range pods {
		names = append(names, NameOf(pod))
	}
	slices.SortFunc(names, CompareNames)
	return names
}

// Priority returns a pod's priority, which is 0 if it has none.
func Priority(pod *corev1.Pod) int32 { return ptr.Deref(pod.Spec.Priority, 0) }

// IsPermanent reports whether the pod stays as long as its node does: it is a
// DaemonSet's, or mirrors a static pod.
func IsPermanent(pod *corev1.Pod) bool {
	controller := metav1.GetControllerOfNoCopy(pod)
	if controller == nil || pod.DeletionTimestamp != nil {
		return false
	}
	return controller.Kind == "DaemonSet" || controller.Kind == "Node"
}
