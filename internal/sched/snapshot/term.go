package snapshot

import (
	"fmt"
	"hash/maphash"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/selection"
)

// A Term selects pods, and names the node label by which they are near. It is
// upstream's AffinityTerm.
type Term struct {
	// Key is the topology key.
	Key      string
	Selector labels.Selector

	namespaces        []string
	namespaceSelector labels.Selector // nil if there is none
	labelBits         labelBits       // that every selected pod has
	id                termID          // if it is a bound pod's term
}

// A termID is the same for the equal terms of one namespace.
type termID struct{ namespace, encoded string }

// labelBits has a few bits set for a pod's namespace and for each of its labels. A
// pod that lacks one of a label's bits lacks the label. No answer depends on which they are.
type labelBits uint64

var seed = maphash.MakeSeed()

func hash(key, value string) uint64 {
	return maphash.String(seed, key)*31 + maphash.String(seed, value)
}

func bitsOfLabel(key, value string) labelBits {
	h := hash(key, value)
	return 1<<(h>>8%64) | 1<<(h>>16%64) | 1<<(h>>24%64)
}

func bitsOfNamespace(name string) labelBits { return bitsOfLabel("", name) }

func bitsOfPod(pod *corev1.Pod) labelBits {
	bits := bitsOfNamespace(Namespace(pod))
	for key, value := range pod.Labels {
		bits |= bitsOfLabel(key, value)
	}
	return bits
}

func (bits labelBits) has(all labelBits) bool { return bits&all == all }

// bitsOfSelector returns the bits of the labels that a selector allows only one value of.
func bitsOfSelector(selector labels.Selector) (bits labelBits) {
	requirements, selects := selector.Requirements()
	if !selects {
		return ^labelBits(0)
	}
	for _, r := range requirements {
		values := r.ValuesUnsorted()
		if len(values) == 1 && (r.Operator() == selection.Equals || r.Operator() == selection.In) {
			bits |= bitsOfLabel(r.Key(), values[0])
		}
	}
	return bits
}

// parseTerm folds the label keys into the selector, as the API server does for
// a new pod in mutatePodAffinity. A stored pod has that done, and passes no labels.
func parseTerm(t *corev1.PodAffinityTerm, ownNamespace string, ownLabels map[string]string) (*Term, error) {
	selector, err := metav1.LabelSelectorAsSelector(t.LabelSelector)
	if err != nil {
		return nil, fmt.Errorf("labelSelector: %w", err)
	}
	for i, key := range slices.Concat(t.MatchLabelKeys, t.MismatchLabelKeys) {
		value, found := ownLabels[key]
		if !found {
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
	term := &Term{Key: t.TopologyKey, Selector: selector, namespaces: t.Namespaces, labelBits: bitsOfSelector(selector)}
	if t.NamespaceSelector != nil {
		term.namespaceSelector, err = metav1.LabelSelectorAsSelector(t.NamespaceSelector)
		if err != nil {
			return nil, fmt.Errorf("namespaceSelector: %w", err)
		}
		return term, nil
	}
	if len(term.namespaces) == 0 {
		term.namespaces = []string{ownNamespace}
	}
	if len(term.namespaces) == 1 {
		term.labelBits |= bitsOfNamespace(term.namespaces[0])
	}
	return term, nil
}

// String returns text such as "pods with app=web per zone".
func (t *Term) String() string {
	switch _, selects := t.Selector.Requirements(); {
	case !selects:
		return "no pod (labelSelector is missing) per " + t.Key
	case t.Selector.Empty():
		return "any pod per " + t.Key
	default:
		return "pods with " + t.Selector.String() + " per " + t.Key
	}
}

// LabelKeys returns the keys of the pod labels that the term reads.
func (t *Term) LabelKeys() (keys []string) {
	requirements, _ := t.Selector.Requirements()
	for _, r := range requirements {
		keys = append(keys, r.Key())
	}
	return keys
}

// ReadsNamespaceLabels reports whether the term selects namespaces by their labels.
func (t *Term) ReadsNamespaceLabels() bool {
	return t.namespaceSelector != nil && !t.namespaceSelector.Empty()
}

// Selects is [View.Matches] for a parsed pod, which is quicker to turn down.
func (v *View) Selects(t *Term, p *Pod) bool {
	return p.labelBits.has(t.labelBits) && v.Matches(t, p.Pod)
}

// Matches mirrors AffinityTerm.Matches.
func (v *View) Matches(t *Term, pod *corev1.Pod) bool {
	return v.selectsNamespace(t, Namespace(pod)) && t.Selector.Matches(labels.Set(pod.Labels))
}

func (v *View) selectsNamespace(t *Term, name string) bool {
	if slices.Contains(t.namespaces, name) {
		return true
	}
	if t.namespaceSelector == nil {
		return false
	}
	var set labels.Set
	if ns := v.Namespaces[name]; ns != nil {
		set = ns.Labels
	}
	// The API server gives this label to every namespace.
	if set[corev1.LabelMetadataName] != name {
		set = labels.Merge(set, labels.Set{corev1.LabelMetadataName: name})
	}
	return t.namespaceSelector.Matches(set)
}

// LacksNamespaces reports whether one of a pod's terms reads the labels of a namespace that is not known.
func (v *View) LacksNamespaces(p *Pod, terms []*Term) bool {
	if !slices.ContainsFunc(terms, (*Term).ReadsNamespaceLabels) {
		return false
	}
	for name := range v.podsIn {
		if v.Namespaces[name] == nil {
			return true
		}
	}
	return v.Namespaces[p.Namespace] == nil
}
