package validate

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/placement"
)

// Warnings describes what the API server accepts in s though it is almost
// surely a mistake, such as a rule that no node can satisfy. Each warning starts
// with a path, as those of an admission webhook do. A layer that is past the
// size limit of [Scheduling] gets none.
func Warnings(s *placement.Scheduling, path *field.Path, opts ...Option) []string {
	var w warnings
	if l := newLayer(Layer{Path: path, Scheduling: s}, opts); l.checkLengths() == nil {
		w.layer(l, nil)
	}
	return w
}

type warnings []string

func (w *warnings) add(at location, format string, args ...any) {
	*w = append(*w, at.String()+": "+fmt.Sprintf(format, args...))
}

// layer adds the warnings about l. It judges node terms together with the given
// nodeSelector or, if that is nil, with the layer's own.
func (w *warnings) layer(l *layer, selector selector) {
	if selector == nil {
		selector = l.nodeSelector()
	}
	for _, r := range l.nodeRules {
		w.nodeTerm(l, r, selector)
	}
	for _, r := range l.podRules {
		w.podSelector(l, r.termAt, r.term.LabelSelector, r.term.MatchLabelKeys)
	}
	for at, c := range l.spreadConstraints() {
		w.podSelector(l, at, c.LabelSelector, c.MatchLabelKeys)
		if c.LabelSelector != nil && c.LabelSelector.Size() == 0 && len(c.MatchLabelKeys) == 0 {
			w.add(at.Child("labelSelector"), "is empty, so the constraint counts no pods and spreads nothing: select the pods to spread")
		}
	}
	w.tolerationOrder(l)
	l.eachNodeLabel(func(at location, key string, _ bool) {
		if current := successors[key]; current != "" {
			w.add(at, "%s is deprecated, and nodes may lack it: use %s", key, current)
		}
	})
	for at, t := range l.tolerations() {
		if t.Key == masterRole {
			w.add(at.Child("key"), "%s is retired, and nodes no longer have that taint: use %s", t.Key, successors[t.Key])
		}
	}
}

func (w *warnings) nodeTerm(l *layer, r nodeRule, selector selector) {
	if podspec.EmptyNodeTerm(r.term) {
		w.add(r.termAt, "is empty, and an empty term matches no node: add an expression, or remove the term")
		return
	}
	if !w.parsable(r) {
		return
	}
	culprit, other := conflict(selector.with(termConditions(l, r.termAt, r.term)))
	switch {
	case other != nil:
		w.add(culprit.at, "no node can satisfy both this (%s) and %s (%s), so the term matches none", culprit, other.at, other)
	case culprit != nil:
		w.add(culprit.at, "no node can satisfy this (%s), so the term matches none", culprit)
	}
}

// parsable warns of each value in a term that the server stores but the scheduler
// cannot parse. It reports whether there is none.
func (w *warnings) parsable(r nodeRule) bool {
	consequence := "the term matches no node"
	if r.preferred {
		consequence = "the scheduler fails on the pod"
	}
	before := len(*w)
	for at, e := range items(r.termAt.Child("matchExpressions"), r.term.MatchExpressions) {
		numeric := e.Operator == corev1.NodeSelectorOpGt || e.Operator == corev1.NodeSelectorOpLt
		if _, ok := podspec.Bound(e); numeric && !ok && len(e.Values) == 1 {
			w.add(at.Child("values").Index(0), "%s needs a whole number, not %q, so %s", e.Operator, e.Values[0], consequence)
			continue
		}
		for i, value := range e.Values {
			if r.preferred && len(validation.IsValidLabelValue(value)) > 0 { // in a required term, an error
				w.add(at.Child("values").Index(i), "%q is not a valid label value, so %s", value, consequence)
			}
		}
	}
	return len(*w) == before
}

func (w *warnings) podSelector(l *layer, at location, s *metav1.LabelSelector, matchLabelKeys []string) {
	if s == nil && !l.fillSelectors {
		w.add(at.Child("labelSelector"), "is missing, so the rule selects no pods: add one")
	}
	used := selectorUses(s, matchLabelKeys)
	for at, key := range items(at.Child("matchLabelKeys"), matchLabelKeys) {
		if used[*key] == 1 {
			w.add(at, "%q is also in labelSelector, so pods with that label can be refused: remove it from one of them", *key)
		}
	}
}

// tolerationOrder warns of each toleration that an earlier one shadows or repeats.
func (w *warnings) tolerationOrder(l *layer) {
	list := l.at(placement.FieldTolerations)
	name := func(i int) string {
		if list.derived {
			return "the toleration " + printable.Clip(describeToleration(&l.Tolerations[i]))
		}
		return list.Index(i).String()
	}
	podspec.Overlapping(l.Tolerations, func(i int, overlapping []int) {
		t := &l.Tolerations[i]
		slices.Sort(overlapping)
		for _, j := range overlapping {
			earlier := &l.Tolerations[j]
			if podspec.Compete(earlier, t) {
				w.add(list.Index(i), "%s matches some of the same NoExecute taints, and decides their tolerationSeconds because it comes first", name(j))
				break
			}
			if podspec.SameToleration(earlier, t) {
				w.add(list.Index(i), "repeats %s: remove it", name(j))
				break
			}
		}
	})
}

const masterRole = "node-role.kubernetes.io/master"

// successors are the node labels that replace deprecated ones.
var successors = map[string]string{
	masterRole:                                 "node-role.kubernetes.io/control-plane",
	"beta.kubernetes.io/arch":                  corev1.LabelArchStable,
	"beta.kubernetes.io/os":                    corev1.LabelOSStable,
	"beta.kubernetes.io/instance-type":         corev1.LabelInstanceTypeStable,
	"failure-domain.beta.kubernetes.io/region": corev1.LabelTopologyRegion,
	"failure-domain.beta.kubernetes.io/zone":   corev1.LabelTopologyZone,
}
