package rollout_test

import (
	"fmt"
	"reflect"
	"testing"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/util/retry"
	"sigs.k8s.io/controller-runtime/pkg/client"

	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/internal/testing/rollouttest"
)

// A step is what is done to a scenario before the cluster settles again.
type step struct {
	// prepare, if set, is given the scenario's objects, and its work settles first.
	prepare func(*world, rollouttest.Case)
	apply   []client.Object
	drain   []string
	// judged is set if the library is asked how the step ends.
	judged bool
}

// run takes the scenarios' steps, side by side on a control plane of their own. It
// returns a case for each step that is judged, by the name of its scenario.
func run(t *testing.T, scenarios []*scenario) map[string][]rollouttest.Case {
	w := newWorld(t)
	steps := 0
	for _, s := range scenarios {
		w.create(s.objects...)
		steps = max(steps, len(s.steps))
	}
	w.quiesce()

	cases := map[string][]rollouttest.Case{}
	for number := range steps {
		current := map[string]step{}
		for _, s := range scenarios {
			if number < len(s.steps) {
				current[s.name] = s.steps[number]
			}
		}
		for name, c := range w.take(current) {
			c.Name = fmt.Sprint(name, "/", number)
			cases[name] = append(cases[name], c)
		}
	}
	return cases
}

// take takes one step in each of some scenarios, and returns those that are judged.
func (w *world) take(steps map[string]step) map[string]rollouttest.Case {
	for name, now := range w.observe() {
		if prepare := steps[name].prepare; prepare != nil {
			prepare(w, now)
		}
	}
	w.quiesce()

	before := w.observe()
	drains := map[string]*drain{}
	for name, step := range steps {
		drains[name] = w.startDrain(step.drain, before[name].Pods)
	}
	w.sendCanary() // so that the scheduler has seen the cordons
	for _, step := range steps {
		for _, obj := range step.apply {
			w.apply(obj)
		}
	}
	w.settle()
	w.drains = nil
	after := w.observe()

	cases := map[string]rollouttest.Case{}
	for name, step := range steps {
		if !step.judged {
			continue
		}
		c := before[name]
		c.Drained = step.drain
		for _, obj := range step.apply {
			c.Applied = append(c.Applied, wrap(obj))
		}
		if len(c.Drained) > 0 {
			c.Ending = drainEnding(c, after[name], drains[name])
		} else {
			c.Ending = rolloutEnding(c, after[name])
		}
		cases[name] = c
	}
	return cases
}

// apply creates or replaces an object.
func (w *world) apply(desired client.Object) {
	w.must(retry.RetryOnConflict(retry.DefaultBackoff, func() error {
		next := desired.DeepCopyObject().(client.Object)
		stored := reflect.New(reflect.TypeOf(desired).Elem()).Interface().(client.Object)
		err := w.Client.Get(w.t.Context(), client.ObjectKeyFromObject(desired), stored)
		if apierrors.IsNotFound(err) {
			return w.Client.Create(w.t.Context(), next)
		}
		if err != nil {
			return err
		}
		next.SetResourceVersion(stored.GetResourceVersion())
		next.SetAnnotations(stored.GetAnnotations())
		return w.Client.Update(w.t.Context(), next)
	}))
}

// addRival creates a pod that needs a little more CPU than any node has free.
func addRival(w *world, now rollouttest.Case) {
	var most int64
	for _, node := range now.Nodes {
		free := node.Status.Allocatable.Cpu().MilliValue()
		for _, pod := range now.Pods {
			if pod.Spec.NodeName == node.Name {
				free -= pod.Spec.Containers[0].Resources.Requests.Cpu().MilliValue()
			}
		}
		most = max(most, free)
	}
	name := now.Namespaces[0].Name
	rival := f.Pod("rival", "app=rival", f.In(name), f.Requests(fmt.Sprintf("cpu=%dm", most+100)), f.Spec("nodeSelector: {"+owner+": "+name+"}"))
	w.create(&rival)
}

// failReadiness makes a pod that is ready fail its probe, on the first node that has one.
func failReadiness(w *world, now rollouttest.Case) {
	for _, node := range now.Nodes {
		for _, pod := range now.Pods {
			if pod.Spec.NodeName != node.Name || !ownedBy(pod, "ReplicaSet") {
				continue
			}
			stored := &corev1.Pod{}
			w.must(w.Client.Get(w.t.Context(), client.ObjectKeyFromObject(&pod), stored))
			stored.Status.Conditions = []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionFalse}}
			w.must(w.Client.Status().Update(w.t.Context(), stored))
			return
		}
	}
}
