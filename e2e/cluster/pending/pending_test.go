package pending_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podplacement/podplacement/e2e/controlplane"
	"github.com/podplacement/podplacement/placement/pending"
)

type assessor struct{ *controlplane.Cluster }

// assess judges obj as it is stored, as if some more time had passed.
func (a assessor) assess(t *testing.T, obj client.Object, later time.Duration) pending.Verdict {
	t.Helper()
	var events corev1.EventList
	must(t, a.Client.Get(t.Context(), client.ObjectKeyFromObject(obj), obj))
	must(t, a.Client.List(t.Context(), &events))
	if pod, ok := obj.(*corev1.Pod); ok {
		return pending.Policy{}.Assess(pod, events.Items, time.Now().Add(later))
	}
	return pending.Policy{}.AssessWorkload(obj, events.Items, time.Now().Add(later))
}

// expect waits for the reason, and checks that it is fatal only in time.
func (a assessor) expect(t *testing.T, obj client.Object, reason, text string) {
	t.Helper()
	controlplane.Eventually(t, func() error {
		if v := a.assess(t, obj, 0); v.State != pending.Waiting || v.Reason != reason || !strings.Contains(v.Message, text) {
			return fmt.Errorf("verdict is %+v; want Waiting, %s and %q", v, reason, text)
		}
		return nil
	})
	if v := a.assess(t, obj, 5*time.Minute); v.State != pending.Failed || v.Reason != reason || !strings.Contains(v.Message, text) {
		t.Errorf("five minutes later, verdict is %+v; want Failed, %s and %q", v, reason, text)
	}
}

func TestVerdictsOnRealObjects(t *testing.T) {
	a := assessor{controlplane.Start(t, controlplane.Options{Scheduler: true, Controllers: []string{"job", "deployment", "replicaset"}})}
	must(t, a.Client.Create(t.Context(), controlplane.Node("n1", nil)))
	spec := func(edit func(*corev1.PodSpec)) corev1.PodSpec {
		s := corev1.PodSpec{Containers: []corev1.Container{{Name: "main", Image: "app"}}}
		edit(&s)
		return s
	}
	pod := func(t *testing.T, edit func(*corev1.PodSpec)) *corev1.Pod {
		p := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: a.Namespace(t), Name: "build"}, Spec: spec(edit)}
		must(t, a.Client.Create(t.Context(), p))
		return p
	}
	nowhere := func(s *corev1.PodSpec) { s.NodeSelector = map[string]string{"pool": "none"} }
	const noMatch = "didn't match Pod's node affinity/selector"

	t.Run("unschedulable", func(t *testing.T) {
		a.expect(t, pod(t, nowhere), pending.ReasonUnschedulable, noMatch)
	})
	t.Run("mistyped scheduler", func(t *testing.T) {
		a.expect(t, pod(t, func(s *corev1.PodSpec) { s.SchedulerName = "batch-v2" }), pending.ReasonAwaitingScheduler, `"batch-v2"`)
	})
	t.Run("bound to a silent node", func(t *testing.T) {
		a.expect(t, pod(t, func(*corev1.PodSpec) {}), pending.ReasonStarting, `node "n1"`)
	})
	t.Run("time behind another controller's gate does not count", func(t *testing.T) {
		p := pod(t, func(s *corev1.PodSpec) { nowhere(s); s.SchedulingGates = []corev1.PodSchedulingGate{{Name: "other"}} })
		if v := a.assess(t, p, 1000*time.Hour); v.State != pending.Waiting || v.Reason != pending.ReasonHeld {
			t.Fatalf("verdict is %+v; want Waiting and Held", v)
		}
		time.Sleep(3 * time.Second)
		lifted := time.Now().Truncate(time.Second) // as the server's timestamps are
		p.Spec.SchedulingGates = nil
		must(t, a.Client.Update(t.Context(), p))
		a.expect(t, p, pending.ReasonUnschedulable, noMatch)

		almost := lifted.Add(5*time.Minute - time.Second)
		if v := a.assess(t, p, time.Until(almost)); v.State != pending.Waiting {
			t.Errorf("verdict is %+v; want Waiting", v)
		}
		if v := (pending.Policy{}).Assess(p, nil, almost); v.State != pending.Waiting {
			t.Errorf("before any event arrives, verdict is %+v; want Waiting", v)
		}
	})

	labels := map[string]string{"app": "web"}
	refused := corev1.PodTemplateSpec{ObjectMeta: metav1.ObjectMeta{Labels: labels}, Spec: spec(func(s *corev1.PodSpec) { s.PriorityClassName = "missing" })}
	deployment := &appsv1.Deployment{Spec: appsv1.DeploymentSpec{Selector: &metav1.LabelSelector{MatchLabels: labels}, Template: refused}}
	refused.Spec.RestartPolicy = corev1.RestartPolicyNever
	for name, obj := range map[string]client.Object{"deployment": deployment, "job": &batchv1.Job{Spec: batchv1.JobSpec{Template: refused}}} {
		t.Run("the refused pods of a "+name, func(t *testing.T) {
			obj.SetNamespace(a.Namespace(t))
			obj.SetName(name)
			must(t, a.Client.Create(t.Context(), obj))
			a.expect(t, obj, pending.ReasonFailedCreate, "cannot create a pod: the pod is forbidden: no PriorityClass with name missing")
		})
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
