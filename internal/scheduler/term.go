package scheduler

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/selection"
)

// A term selects pods, and names the node label by which they are near. It is
// upstream's AffinityTerm.
type term struct {
	needs             neededLabels
	neededBits        uint64 // needs.bits()
	hash              hash   // stands for the term in the bloom of a node that has it
	selection         string // the same for terms that select the same pods
	key               string
	selector          labels.Selector
	namespaces        []string
	namespaceSelector labels.Selector // nil if there is none
	id                termKey         // of a bound pod's term
}

type termKey struct{ namespace, encoded string }

// A sharedTerm is a term, and how many pods have it.
type sharedTerm struct {
	*term
	pods int
}

func newTerm(key string, selector labels.Selector, namespaces []string, namespaceSelector labels.Selector) *term {
	t := &term{hash: hashOf(key, selector.String()), key: key, selector: selector, namespaces: namespaces, namespaceSelector: namespaceSelector}
	requirements, selects := selector.Requirements()
	t.selection = fmt.Sprintf("%t %q %q %q", selects, selector, namespaces, namespaceSelector)
	need := func(key string, values []string) {
		var choices []hash
		for _, value := range values {
			choices = append(choices, hashOf(key, value))
		}
		t.needs = append(t.needs, choices)
	}
	for _, r := range requirements {
		if r.Operator() == selection.Equals || r.Operator() == selection.In {
			need(r.Key(), r.Values().UnsortedList())
		}
	}
	if namespaceSelector == nil {
		need(namespaceKey, namespaces)
	}
	t.neededBits = t.needs.bits()
	return t
}

// parseTerm folds the label keys into the selector, as the API server does for
// a new pod in mutatePodAffinity. A stored pod has that done, and passes no labels.
func parseTerm(t *corev1.PodAffinityTerm, ownNamespace string, ownLabels map[string]string) (*term, error) {
	selector, err := metav1.LabelSelectorAsSelector(t.LabelSelector)
	if err != nil {
		return nil, fmt.Errorf("labelSelector: %w", err)
	}
	namespaces, namespaceSelector := t.Namespaces, labels.Selector(nil)
	if t.NamespaceSelector != nil {
		namespaceSelector, err = metav1.LabelSelectorAsSelector(t.NamespaceSelector)
		if err != nil {
			return nil, fmt.Errorf("namespaceSelector: %w", err)
		}
	} else if len(namespaces) == 0 {
		namespaces = []string{ownNamespace}
	}
	for i, key := range slices.Concat(t.MatchLabelKeys, t.MismatchLabelKeys) {
		value, ok := ownLabels[key]
		if !ok {
			continue
		}
		operator := selection.Equals
		if i >= len(t.MatchLabelKeys) {
			operator = selection.NotEquals
		}
		r, err := labels.NewRequirement(key, operator, []string{value})
		if err != nil {
			return nil, fmt.Errorf("label %s: %w", key, err)
		}
		selector = selector.Add(*r)
	}
	return newTerm(t.TopologyKey, selector, namespaces, namespaceSelector), nil
}

func parseOwnTerms(field string, terms []corev1.PodAffinityTerm, pod *corev1.Pod) (parsed []*term, err error) {
	for i := range terms {
		t, err := parseTerm(&terms[i], pod.Namespace, pod.Labels)
		if err != nil {
			return nil, fmt.Errorf("required %s term %d: %w", field, i+1, err)
		}
		parsed = append(parsed, t)
	}
	return parsed, nil
}

// String returns text such as "pods with app=web per zone".
func (t *term) String() string {
	switch _, selects := t.selector.Requirements(); {
	case !selects:
		return "no pod (labelSelector is missing) per " + t.key
	case t.selector.Empty():
		return "any pod per " + t.key
	default:
		return "pods with " + t.selector.String() + " per " + t.key
	}
}

func (t *term) labelKeys() (keys []string) {
	requirements, _ := t.selector.Requirements()
	for _, r := range requirements {
		keys = append(keys, r.Key())
	}
	return keys
}

func (t *term) readsNamespaceLabels() bool {
	return t.namespaceSelector != nil && !t.namespaceSelector.Empty()
}

func (t *term) maySelect(info podInfo) bool { return t.neededBits&^info.labels == 0 }

// selects is matches, for a parsed pod.
func (c *Cluster) selects(t *term, p *Pod) bool {
	return t.maySelect(p.info) && c.matches(t, p.Pod)
}

// matches mirrors AffinityTerm.Matches.
func (c *Cluster) matches(t *term, pod *corev1.Pod) bool {
	return c.inScope(t, Namespace(pod)) && t.selector.Matches(labels.Set(pod.Labels))
}

func (c *Cluster) inScope(t *term, namespace string) bool {
	if slices.Contains(t.namespaces, namespace) {
		return true
	}
	if t.namespaceSelector == nil {
		return false
	}
	return t.namespaceSelector.Matches(c.namespaceLabels(namespace))
}
