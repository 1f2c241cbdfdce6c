package operator_test

import (
	"fmt"
	"time"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/e2e/controlplane"
	"github.com/podplacement/podplacement/examples/operator/api/v1alpha1"
	"github.com/podplacement/podplacement/placement/budget"
)

// run starts each pod of a component that is bound, until at least n run on the node.
func (w world) run(name, node string, n int) {
	w.t.Helper()
	controlplane.Eventually(w.t, func() error {
		running := 0
		for _, pod := range w.pods(component(name)) {
			if pod.Spec.NodeName == node && pod.Status.Phase == corev1.PodPending {
				w.setPhase(&pod, corev1.PodRunning)
			}
			if pod.Spec.NodeName == node && pod.Status.Phase == corev1.PodRunning {
				running++
			}
		}
		if running < n {
			return fmt.Errorf("%d pods of the %s run on node %s; want %d", running, name, node, n)
		}
		return nil
	})
}

// A disruption is what a watch saw of some workers.
type disruption struct {
	began    time.Time
	mostDown int
	uids     sets.Set[types.UID]
}

func (w world) observeWorkers(total int) (stop func() disruption) {
	d := disruption{uids: sets.New[types.UID]()}
	stopWatch := w.observe(component("worker"), func(pods map[string]*corev1.Pod) {
		down := total
		for _, pod := range pods {
			d.uids.Insert(pod.UID)
			if pod.Status.Phase == corev1.PodRunning && pod.DeletionTimestamp == nil {
				down--
			}
		}
		d.mostDown = max(d.mostDown, down)
		if down > 0 && d.began.IsZero() {
			d.began = time.Now()
		}
	})
	return func() disruption { stopWatch(); return d }
}

func moveWorkers(w world) {
	const total = 20
	kill := w.startOperator()
	app := w.createApp(v1alpha1.AppSpec{Workers: v1alpha1.WorkersSpec{Replicas: total, Scheduling: inPool("a")}})
	w.run("worker", "a", total)
	w.awaitCondition(app, &app.Status.Conditions, v1alpha1.AppWorkersPlaced, "True")

	before := w.workerUIDs()
	w.edit(app, func() { app.Spec.Workers.Budgets = budget.Budgets{{MaxUnavailable: ptr.To(intstr.FromString("12%"))}} })
	w.reconciled(app)
	if diff := cmp.Diff(before, w.workerUIDs()); diff != "" {
		w.t.Errorf("editing a budget moved workers:\n%s", diff)
	}

	// Nothing but the operator's own timer tells it that the freeze has ended.
	stop := w.observeWorkers(total)
	opened, thaw := time.Now().UTC().Truncate(time.Minute), time.Now().Add(8*time.Second).Truncate(time.Second)
	w.edit(app, func() {
		app.Spec.Workers.Scheduling = inPool("b")
		app.Spec.Workers.Budgets = append(app.Spec.Workers.Budgets, budget.Budget{
			MaxUnavailable: ptr.To(intstr.FromInt32(0)),
			Schedule:       opened.Format("4 15 * * *"),
			Duration:       thaw.Sub(opened).String(),
		})
	})
	w.awaitCondition(app, &app.Status.Conditions, v1alpha1.AppWorkersPlaced, "False", "0 of 20")

	w.run("worker", "b", 7)
	kill()
	w.awaitCondition(app, &app.Status.Conditions, v1alpha1.AppWorkersPlaced, "False")
	w.startOperator()
	w.run("worker", "b", total)
	w.awaitCondition(app, &app.Status.Conditions, v1alpha1.AppWorkersPlaced, "True")

	if d := stop(); d.mostDown != 3 || d.began.Before(thaw) || len(d.uids) != 2*total {
		w.t.Errorf("%d were down at once, from %v, of %d pods in all; want 3, from %v, of %d", d.mostDown, d.began, len(d.uids), thaw, 2*total)
	}
}

func protectWorkers(w world) {
	allAtOnce := budget.Budgets{{MaxUnavailable: ptr.To(intstr.FromString("100%"))}}
	app := w.createApp(v1alpha1.AppSpec{Workers: v1alpha1.WorkersSpec{Replicas: 2, Scheduling: inPool("a"), Budgets: allAtOnce}})
	w.run("worker", "a", 2)
	pdb := &policyv1.PodDisruptionBudget{ObjectMeta: w.meta("workers"), Spec: policyv1.PodDisruptionBudgetSpec{
		MinAvailable: ptr.To(intstr.FromInt32(2)),
		Selector:     &metav1.LabelSelector{MatchLabels: component("worker")},
	}}
	w.create(pdb)

	stop := w.observeWorkers(2)
	w.edit(app, func() { app.Spec.Workers.Scheduling = inPool("b") })
	w.awaitCondition(app, &app.Status.Conditions, v1alpha1.AppWorkersPlaced, "False EvictionRefused: 0 of 2")
	relaxed := time.Now()
	w.edit(pdb, func() { pdb.Spec.MinAvailable = ptr.To(intstr.FromInt32(1)) })
	w.run("worker", "b", 2)
	if d := stop(); d.mostDown != 1 || d.began.Before(relaxed) {
		w.t.Errorf("%d were down at once, from %v; want 1, from %v", d.mostDown, d.began, relaxed)
	}
}

func tendWorkers(w world) {
	app := w.createApp(v1alpha1.AppSpec{Workers: v1alpha1.WorkersSpec{Replicas: 3, Scheduling: inPool("typo")}})
	w.reconciled(app)

	// Stuck workers use up the budget, but replacing them costs none.
	w.edit(app, func() { app.Spec.Workers.Scheduling = inPool("a") })
	w.run("worker", "a", 3)
	w.awaitCondition(app, &app.Status.Conditions, v1alpha1.AppWorkersPlaced, "True")

	before := w.workerUIDs()
	extra := corev1.Toleration{Key: "spot", Operator: corev1.TolerationOpExists}
	w.edit(app, func() { app.Spec.Workers.Tolerations = append(app.Spec.Workers.Tolerations, extra) })
	w.reconciled(app)
	for _, pod := range w.pods(component("worker")) {
		if !sets.New(pod.Spec.Tolerations...).Has(extra) {
			w.t.Errorf("%s lacks the new toleration", pod.Name)
		}
	}
	if diff := cmp.Diff(before, w.workerUIDs()); diff != "" {
		w.t.Errorf("a new toleration moved workers:\n%s", diff)
	}

	// A worker that someone else is removing uses up the budget, though it is still ready.
	stop := w.observeWorkers(3)
	slow := &corev1.Pod{ObjectMeta: w.meta("shop-worker-2")}
	w.edit(slow, func() { slow.Finalizers = []string{"example.com/slow"} })
	must(w.t, w.Client.Delete(w.t.Context(), slow))
	w.edit(app, func() { app.Spec.Workers.Scheduling = inPool("b") })
	w.reconciled(app)
	w.edit(slow, func() { slow.Finalizers = nil })
	w.run("worker", "b", 3)
	if d := stop(); d.mostDown != 1 {
		w.t.Errorf("with no budget, %d of 3 were down at once; want 1", d.mostDown)
	}

	w.edit(app, func() { app.Spec.Workers.Replicas = 1 })
	w.setPhase(w.awaitPod(component("worker"), "b"), corev1.PodFailed)
	w.run("worker", "b", 1)
}

func (w world) workerUIDs() (uids []types.UID) {
	for _, pod := range w.pods(component("worker")) {
		uids = append(uids, pod.UID)
	}
	return uids
}
