package scheduler

import (
	"fmt"
	"hash/crc32"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/selection"
)

// A term selects pods, and names the node label by which they are near.
type term struct {
	key               string
	selector          labels.Selector
	namespaces        []string        // sorted, each once
	namespaceSelector labels.Selector // nil if there is none
	needs             sketch          // of labels that every selected pod has
}

func parseTerm(t *corev1.PodAffinityTerm, ownNamespace string) (term, error) {
	selector, err := metav1.LabelSelectorAsSelector(t.LabelSelector)
	if err != nil {
		return term{}, fmt.Errorf("labelSelector: %w", err)
	}
	parsed := term{key: t.TopologyKey, selector: selector, namespaces: slices.Compact(slices.Sorted(slices.Values(t.Namespaces)))}
	if t.NamespaceSelector != nil {
		if parsed.namespaceSelector, err = metav1.LabelSelectorAsSelector(t.NamespaceSelector); err != nil {
			return term{}, fmt.Errorf("namespaceSelector: %w", err)
		}
	} else if len(t.Namespaces) == 0 {
		parsed.namespaces = []string{ownNamespace}
	}
	return parsed, nil
}

// parseOwnTerm parses a term of a pod that may not exist yet, and so folds in
// its label keys as the API server will.
func parseOwnTerm(t *corev1.PodAffinityTerm, pod *corev1.Pod) (term, error) {
	parsed, err := parseTerm(t, pod.Namespace)
	if err != nil {
		return term{}, err
	}
	for i, key := range slices.Concat(t.MatchLabelKeys, t.MismatchLabelKeys) {
		value, ok := pod.Labels[key]
		if !ok {
			continue
		}
		operator := selection.Equals
		if i >= len(t.MatchLabelKeys) {
			operator = selection.NotEquals
		}
		r, err := labels.NewRequirement(key, operator, []string{value})
		if err != nil {
			return term{}, fmt.Errorf("label %s: %w", key, err)
		}
		parsed.selector = parsed.selector.Add(*r)
	}
	requirements, _ := parsed.selector.Requirements()
	for _, r := range requirements {
		if values := r.Values().List(); len(values) == 1 && (r.Operator() == selection.Equals || r.Operator() == selection.In) {
			parsed.needs |= sketchOf(r.Key(), values[0])
		}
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

// A sketch is a Bloom filter of labels. Each pod of a pass meets every pod that
// was placed before it, and this turns nearly all of them away at once.
type sketch uint64

func sketchOf(key, value string) sketch {
	sum := crc32.ChecksumIEEE([]byte(key + "=" + value))
	return 1<<(sum%64) | 1<<(sum>>8%64)
}

// selects is matches, for a parsed pod.
func (ix *Index) selects(t *term, p *Pod) bool {
	return t.needs&^p.sketch == 0 && ix.matches(t, p.Pod)
}

func (ix *Index) matches(t *term, pod *corev1.Pod) bool {
	return ix.inScope(t, Namespace(pod)) && t.selector.Matches(labels.Set(pod.Labels))
}

func (ix *Index) inScope(t *term, namespace string) bool {
	if slices.Contains(t.namespaces, namespace) {
		return true
	}
	if t.namespaceSelector == nil {
		return false
	}
	set, known := ix.namespaces[namespace]
	if !known {
		set = labels.Set{corev1.LabelMetadataName: namespace}
	}
	return t.namespaceSelector.Matches(set)
}

// namespacesOf returns the namespaces in which the term may find pods.
func (ix *Index) namespacesOf(t *term) []string {
	if t.namespaceSelector == nil {
		return t.namespaces
	}
	var names []string
	for name := range ix.byNamespace {
		if ix.inScope(t, name) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}
