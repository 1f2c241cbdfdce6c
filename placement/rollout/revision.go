package rollout

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/podplacement/podplacement/internal/admission"
	"github.com/podplacement/podplacement/internal/podspec"
)

// A revision is the pods that were made from one template. A snapshot has no
// ReplicaSets or ControllerRevisions, so they are told apart by their hash label.
type revision struct {
	hash     string
	pods     []*corev1.Pod           // oldest first
	template *corev1.PodTemplateSpec // if it is live's or desired's
}

// revisionsOf returns a workload's revisions, oldest first, and the one that
// desired asks for, which is among them only if it has pods.
func revisionsOf(pods []*corev1.Pod, live, desired *workload) (all []*revision, update *revision) {
	byHash := map[string]*revision{}
	for _, pod := range pods {
		hash := pod.Labels[desired.revisionLabel]
		if byHash[hash] == nil {
			byHash[hash] = &revision{hash: hash}
			all = append(all, byHash[hash])
		}
		byHash[hash].pods = append(byHash[hash].pods, pod)
	}
	madeFrom := func(w *workload) *revision {
		for _, r := range slices.Backward(all) {
			if r.template == nil && w.made(r.pods[0]) {
				return r
			}
		}
		return nil
	}
	if len(all) > 0 {
		current := madeFrom(live)
		if newest := all[len(all)-1]; current == nil && live.admittedAs(newest.pods[0]) {
			current = newest
		}
		if current != nil {
			current.template = &live.template
		}
		update = current
		if !sameTemplate(&live.template, &desired.template) {
			update = madeFrom(desired) // as when a change is taken back
		}
	}
	if update == nil {
		update = &revision{hash: "previewed"}
	}
	update.template = &desired.template
	return all, update
}

// newPod returns a pod of the revision, as the workload's controller would create it.
func (r *revision) newPod(w *workload) *corev1.Pod {
	if r.template == nil {
		return replacement(r.pods[0])
	}
	pod := &corev1.Pod{Spec: r.template.Spec}
	pod.Namespace, pod.Name, pod.Labels = w.namespace, w.name+newSuffix, labels.Merge(r.template.Labels, nil)
	if r.hash != "" {
		pod.Labels[w.revisionLabel] = r.hash
	}
	return pod
}

// made reports whether a pod is what the workload's template gives, apart from what
// controllers and the default admission plugins add. It does without
// images and annotations if the pod has none, since callers may trim their pods.
func (w *workload) made(pod *corev1.Pod) bool {
	want := admission.Defaulted(&corev1.Pod{Spec: w.template.Spec})
	sameContainer := func(a, b corev1.Container) bool {
		sameProgram := runsAs(a, b) && (b.Image == "" || len(a.Env) == len(b.Env))
		return sameProgram && equality.Semantic.DeepEqual(a.Resources.Requests, b.Resources.Requests) && slices.Equal(hostPorts(a), hostPorts(b))
	}
	return w.hasMetadata(pod) &&
		slices.EqualFunc(want.Spec.Containers, admission.Defaulted(pod).Spec.Containers, sameContainer) &&
		equality.Semantic.DeepEqual(w.ownRules(&want.Spec), w.ownRules(&pod.Spec))
}

// admittedAs reports whether other admission may have made the pod of the template.
// That adds and does not take away, but it may rename an image. So another image
// counts only if the strategy would have kept an old pod.
func (w *workload) admittedAs(pod *corev1.Pod) bool {
	want, has := admission.Defaulted(&corev1.Pod{Spec: w.template.Spec}), admission.Defaulted(pod)
	lacks := func(a corev1.Container) bool {
		return !slices.ContainsFunc(has.Spec.Containers, func(b corev1.Container) bool {
			return a.Name == b.Name && (!w.holdsBack() || runsAs(a, b)) &&
				equality.Semantic.DeepDerivative(a.Resources.Requests, b.Resources.Requests) && slices.Equal(hostPorts(a), hostPorts(b))
		})
	}
	return w.hasMetadata(pod) && !slices.ContainsFunc(want.Spec.Containers, lacks) &&
		equality.Semantic.DeepDerivative(w.ownRules(&want.Spec), w.ownRules(&pod.Spec))
}

func (w *workload) hasMetadata(pod *corev1.Pod) bool {
	includes := func(all, some labels.Set) bool { return some.AsSelectorPreValidated().Matches(all) }
	return includes(pod.Labels, w.template.Labels) && (len(pod.Annotations) == 0 || includes(pod.Annotations, w.template.Annotations))
}

// runsAs reports whether b runs a's program, perhaps with more variables.
func runsAs(a, b corev1.Container) bool {
	return b.Image == "" || a.Image == b.Image && slices.Equal(a.Args, b.Args) && slices.Equal(a.Command, b.Command) && equality.Semantic.DeepDerivative(a.Env, b.Env)
}

func hostPorts(c corev1.Container) (ports []int32) {
	for _, port := range c.Ports {
		if port.HostPort > 0 {
			ports = append(ports, port.HostPort)
		}
	}
	return ports
}

// ownRules returns the required placement that a pod has from its template alone.
func (w *workload) ownRules(spec *corev1.PodSpec) []any {
	spec = spec.DeepCopy()
	rules := podspec.RulesOf(spec.Affinity)
	if w.podOwner == "DaemonSet" {
		rules.NodeRequired = nil // the controller replaces it
	}
	// The API server adds label keys to their selectors.
	withoutKeys := func(selector *metav1.LabelSelector, keys []string) {
		if selector != nil {
			selector.MatchExpressions = slices.DeleteFunc(selector.MatchExpressions, func(r metav1.LabelSelectorRequirement) bool { return slices.Contains(keys, r.Key) })
		}
	}
	for _, term := range slices.Concat(rules.Pod.Required, rules.AntiPod.Required) {
		withoutKeys(term.LabelSelector, slices.Concat(term.MatchLabelKeys, term.MismatchLabelKeys))
	}
	for _, constraint := range spec.TopologySpreadConstraints {
		withoutKeys(constraint.LabelSelector, constraint.MatchLabelKeys)
	}
	tolerations := slices.DeleteFunc(spec.Tolerations, func(t corev1.Toleration) bool { return strings.HasPrefix(t.Key, "node.kubernetes.io/") })
	return []any{spec.NodeSelector, tolerations, spec.TopologySpreadConstraints, rules.NodeRequired, rules.Pod.Required, rules.AntiPod.Required}
}
