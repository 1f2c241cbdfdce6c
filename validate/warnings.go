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
	w := warner{subject: newSubject(s, path, opts)}
	if w.oversize() == nil {
		w.layer(nil)
	}
	return w.warnings
}

// layer judges node terms with the given nodeSelector or, if it is nil, the layer's own.
func (w *warner) layer(selector selector) {
	if selector == nil {
		selector = w.nodeSelector()
	}
	for _, r := range w.nodeRules() {
		w.nodeTerm(r, selector)
	}
	for _, r := range w.podRules() {
		w.podSelector(r.path, r.term.LabelSelector, r.term.MatchLabelKeys)
	}
	for path, c := range w.spread() {
		w.podSelector(path, c.LabelSelector, c.MatchLabelKeys)
		if s := c.LabelSelector; s != nil && len(s.MatchLabels)+len(s.MatchExpressions)+len(c.MatchLabelKeys) == 0 {
			w.add(path.Child("labelSelector"), "is empty, so the constraint counts no pods and spreads nothing: select the pods to spread")
		}
	}
	w.tolerationOrder()
	w.eachNodeLabel(func(path location, key string, _ bool) {
		if current := successors[key]; current != "" {
			w.add(path, "%s is deprecated, and nodes may lack it: use %s", key, current)
		}
	})
	for path, t := range w.tolerations() {
		if t.Key == masterRole {
			w.add(path.Child("key"), "%s is retired, and nodes no longer have that taint: use %s", t.Key, successors[t.Key])
		}
	}
}

type warner struct {
	*subject
	warnings []string
}

func (w *warner) add(path location, format string, args ...any) {
	w.warnings = append(w.warnings, path.String()+": "+fmt.Sprintf(format, args...))
}

func (w *warner) nodeTerm(r nodeRule, selector selector) {
	if podspec.EmptyNodeTerm(r.term) {
		w.add(r.path, "is empty, and an empty term matches no node: add an expression, or remove the term")
		return
	}
	if !w.readable(r) {
		return
	}
	conditions := w.termConditions(r.path, r.term)
	culprit, other := conflict(append(selector.on(conditions), conditions...))
	switch {
	case other != nil:
		w.add(culprit.path, "no node can satisfy both this (%s) and %s (%s), so the term matches none", culprit, other.path, other)
	case culprit != nil:
		w.add(culprit.path, "no node can satisfy this (%s), so the term matches none", culprit)
	}
}

// readable warns of values that the server stores and the scheduler cannot parse.
func (w *warner) readable(r nodeRule) bool {
	consequence := "the term matches no node"
	if !r.required() {
		consequence = "the scheduler fails on the pod"
	}
	before := len(w.warnings)
	for path, e := range items(r.path.Child("matchExpressions"), r.term.MatchExpressions) {
		numeric := e.Operator == corev1.NodeSelectorOpGt || e.Operator == corev1.NodeSelectorOpLt
		if _, ok := bound(e); numeric && !ok && len(e.Values) == 1 {
			w.add(path.Child("values").Index(0), "%s needs a whole number, not %q, so %s", e.Operator, e.Values[0], consequence)
			continue
		}
		for i, value := range e.Values {
			if !r.required() && len(validation.IsValidLabelValue(value)) > 0 { // in a required term, an error
				w.add(path.Child("values").Index(i), "%q is not a valid label value, so %s", value, consequence)
			}
		}
	}
	return len(w.warnings) == before
}

func (w *warner) podSelector(path location, s *metav1.LabelSelector, matchLabelKeys []string) {
	if s == nil && !w.fillSelectors {
		w.add(path.Child("labelSelector"), "is missing, so the rule selects no pods: add one")
	}
	used := uses(s, matchLabelKeys)
	for path, key := range items(path.Child("matchLabelKeys"), matchLabelKeys) {
		if used[*key] == 1 {
			w.add(path, "%q is also in labelSelector, so pods with that label can be refused: remove it from one of them", *key)
		}
	}
}

func (w *warner) tolerationOrder() {
	list := w.at(placement.FieldTolerations)
	name := func(i int) string {
		if list.derived {
			return "the toleration " + printable.Clip(describeToleration(&w.Tolerations[i]))
		}
		return list.Index(i).String()
	}
	podspec.Overlapping(w.Tolerations, func(i int, overlapping []int) {
		t := &w.Tolerations[i]
		slices.Sort(overlapping)
		for _, j := range overlapping {
			earlier := &w.Tolerations[j]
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
