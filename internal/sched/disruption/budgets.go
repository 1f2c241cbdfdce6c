// Package disruption models PodDisruptionBudgets: what the disruption controller
// computes for each (status.go), which evictions the Eviction API then refuses
// (eviction.go), and which victims the scheduler tries to spare (preemption.go).
package disruption

import (
	"errors"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// Budgets are the PodDisruptionBudgets of a cluster, while a simulation binds and
// deletes its pods. A budget is read only once a pod of its namespace is asked
// about. Budgets is not safe for concurrent use.
type Budgets struct {
	cluster     *snapshot.View
	byNamespace map[string][]*Budget
	byPod       map[*corev1.Pod][]*Budget // a drain asks about a pod many times
}

// A Budget is one PodDisruptionBudget.
type Budget struct {
	*policyv1.PodDisruptionBudget
	// Invalid is why the API server would not have stored the budget, or nil. An
	// invalid budget protects no pod.
	Invalid error

	cluster  *snapshot.View
	selector labels.Selector // nil if it is invalid
	initial  *Status         // nil until the pods have been counted
	gained   int             // healthy pods, since the simulation began
}

// New returns the budgets of a cluster, which must not change afterwards.
func New(cluster *snapshot.View) *Budgets {
	return &Budgets{cluster: cluster, byNamespace: map[string][]*Budget{}, byPod: map[*corev1.Pod][]*Budget{}}
}

// Follow records that a pod has got a node, if delta is 1, or that a pod which had
// one was deleted, if delta is -1. A pod that gets its node in the simulation is
// taken to be ready.
func (b *Budgets) Follow(pod *corev1.Pod, delta int) {
	if isBound(pod) && !IsHealthy(pod) {
		return
	}
	for _, budget := range b.Selecting(pod) {
		budget.gained += delta
	}
}

// Selecting returns the budgets that select a pod, sorted by name. One with an
// invalid selector is among them, since it may be meant to. The caller must not change the list.
func (b *Budgets) Selecting(pod *corev1.Pod) []*Budget {
	selecting, known := b.byPod[pod]
	if known || b.cluster.Budgets.IsEmpty() {
		return selecting
	}
	for _, budget := range b.in(snapshot.Namespace(pod)) {
		if budget.selector == nil || budget.selector.Matches(labels.Set(pod.Labels)) {
			selecting = append(selecting, budget)
		}
	}
	b.byPod[pod] = selecting
	return selecting
}

func (b *Budgets) in(namespace string) []*Budget {
	budgets, isRead := b.byNamespace[namespace]
	if isRead {
		return budgets
	}
	for _, object := range b.cluster.Budgets.In(namespace) {
		budget := &Budget{PodDisruptionBudget: object, cluster: b.cluster}
		budget.Invalid = budget.parse()
		budgets = append(budgets, budget)
	}
	b.byNamespace[namespace] = budgets
	return budgets
}

// parse sets the selector, and checks what ValidatePodDisruptionBudgetSpec does.
func (b *Budget) parse() error {
	selector, err := metav1.LabelSelectorAsSelector(b.Spec.Selector)
	if err != nil {
		return fmt.Errorf("selector: %w", err)
	}
	b.selector = selector
	switch {
	case b.Spec.MinAvailable != nil && b.Spec.MaxUnavailable != nil:
		return errors.New("minAvailable and maxUnavailable are both set")
	case b.Spec.MinAvailable != nil:
		return checkAmount("minAvailable", b.Spec.MinAvailable)
	case b.Spec.MaxUnavailable != nil:
		return checkAmount("maxUnavailable", b.Spec.MaxUnavailable)
	}
	return nil
}

func checkAmount(field string, amount *intstr.IntOrString) error {
	ofHundred, err := intstr.GetScaledValueFromIntOrPercent(amount, 100, true)
	if err != nil || ofHundred < 0 || amount.Type == intstr.String && ofHundred > 100 {
		return fmt.Errorf("%s %q is neither a count nor a percentage", field, amount)
	}
	return nil
}

// isBound reports whether the pod has its node in the cluster's own objects.
func isBound(pod *corev1.Pod) bool { return pod.Spec.NodeName != "" }
