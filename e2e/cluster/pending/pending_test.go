package pending_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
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
	a := assessor{
		Cluster: controlplane.Start(t, controlplane.Options{Scheduler: true, Controllers: []string{"job", "deployment", "replicaset", "daemonset", "persistentvolume-binder", "resourcequota"}}),
	}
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

	t.Run("a volume that is being provisioned", func(t *testing.T) {
		p := pod(t, func(s *corev1.PodSpec) {
			s.Volumes = []corev1.Volume{{Name: "data", VolumeSource: corev1.VolumeSource{PersistentVolumeClaim: &corev1.PersistentVolumeClaimVolumeSource{ClaimName: "data"}}}}
		})
		a.expect(t, p, pending.ReasonUnschedulable, `persistentvolumeclaim "data" not found`)
		must(t, a.Client.Create(t.Context(), &storagev1.StorageClass{
			ObjectMeta: metav1.ObjectMeta{Name: "slow"}, Provisioner: "absent.example.com", VolumeBindingMode: ptr.To(storagev1.VolumeBindingWaitForFirstConsumer),
		}))
		must(t, a.Client.Create(t.Context(), &corev1.PersistentVolumeClaim{
			ObjectMeta: metav1.ObjectMeta{Namespace: p.Namespace, Name: "data"},
			Spec: corev1.PersistentVolumeClaimSpec{
				StorageClassName: ptr.To("slow"), AccessModes: []corev1.PersistentVolumeAccessMode{corev1.ReadWriteOnce},
				Resources: corev1.VolumeResourceRequirements{Requests: corev1.ResourceList{corev1.ResourceStorage: resource.MustParse("1Gi")}},
			},
		}))
		a.expect(t, p, pending.ReasonAwaitingClaim, `PersistentVolumeClaim "data" to be provisioned`)
	})
	if a.Minor >= 34 { // before, the API server drops the field
		t.Run("a missing ResourceClaim", func(t *testing.T) {
			p := pod(t, func(s *corev1.PodSpec) {
				s.ResourceClaims = []corev1.PodResourceClaim{{Name: "gpu", ResourceClaimName: ptr.To("shared")}}
			})
			a.expect(t, pod(t, nowhere), pending.ReasonUnschedulable, noMatch) // so the scheduler has seen the first one
			a.expect(t, p, pending.ReasonAwaitingClaim, `ResourceClaim "shared"`)
		})
	}

	labels := map[string]string{"app": "web"}
	selector := &metav1.LabelSelector{MatchLabels: labels}
	template := corev1.PodTemplateSpec{ObjectMeta: metav1.ObjectMeta{Labels: labels}, Spec: spec(nowhere)}
	for text, obj := range map[string]client.Object{
		"is paused":            &appsv1.Deployment{Spec: appsv1.DeploymentSpec{Selector: selector, Template: template, Paused: true}},
		"has no eligible node": &appsv1.DaemonSet{Spec: appsv1.DaemonSetSpec{Selector: selector, Template: template}},
	} {
		t.Run("a workload that "+text, func(t *testing.T) {
			obj.SetNamespace(a.Namespace(t))
			obj.SetName("web")
			must(t, a.Client.Create(t.Context(), obj))
			controlplane.Eventually(t, func() error {
				if v := a.assess(t, obj, 1000*time.Hour); v.State != pending.Waiting || v.Reason != pending.ReasonHeld || !strings.Contains(v.Message, text) {
					return fmt.Errorf("verdict is %+v; want Waiting and Held", v)
				}
				return nil
			})
		})
	}
	t.Run("a refused ReplicaSet", func(t *testing.T) {
		meta := metav1.ObjectMeta{Namespace: a.Namespace(t), Name: "web"}
		must(t, a.Client.Create(t.Context(), &corev1.ResourceQuota{
			ObjectMeta: meta, Spec: corev1.ResourceQuotaSpec{Hard: corev1.ResourceList{"count/replicasets.apps": resource.MustParse("0")}},
		}))
		controlplane.Eventually(t, func() error {
			probe := &appsv1.ReplicaSet{ObjectMeta: meta, Spec: appsv1.ReplicaSetSpec{Selector: selector, Template: template}}
			if err := a.Client.Create(t.Context(), probe, client.DryRunAll); !strings.Contains(fmt.Sprint(err), "exceeded quota") {
				return errors.New("the quota is not enforced yet")
			}
			return nil
		})
		obj := &appsv1.Deployment{ObjectMeta: meta, Spec: appsv1.DeploymentSpec{Selector: selector, Template: template}}
		must(t, a.Client.Create(t.Context(), obj))
		a.expect(t, obj, pending.ReasonFailedCreate, "exceeded quota")
	})

	refused := corev1.PodTemplateSpec{ObjectMeta: metav1.ObjectMeta{Labels: labels}, Spec: spec(func(s *corev1.PodSpec) { s.PriorityClassName = "missing" })}
	deployment := &appsv1.Deployment{Spec: appsv1.DeploymentSpec{Selector: selector, Template: refused}}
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
