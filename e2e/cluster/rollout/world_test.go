package rollout_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podplacement/podplacement/e2e/controlplane"
	f "github.com/podplacement/podplacement/internal/testing/fixture"
)

// A world is a control plane with the real controllers, for which the test plays
// the kubelets, kubectl drain and a provisioner of zonal disks.
type world struct {
	*controlplane.Cluster
	t      *testing.T
	cache  cache.Cache
	drains []*drain
}

func newWorld(t *testing.T) *world {
	cluster := controlplane.Start(t, controlplane.Options{
		Controllers:      []string{"deployment", "replicaset", "statefulset", "daemonset", "job", "disruption", "resourcequota", "persistentvolume-binder"},
		EnableAdmission:  []string{"PodNodeSelector"},
		DisableAdmission: []string{"StorageObjectInUseProtection"},
	})
	cluster.StartEagerScheduler(t)
	w := &world{Cluster: cluster, t: t}

	var err error
	w.cache, err = cache.New(cluster.Config, cache.Options{DefaultTransform: cache.TransformStripManagedFields()})
	w.must(err)
	go func() { _ = w.cache.Start(t.Context()) }() // a list fails if this does
	w.cache.WaitForCacheSync(t.Context())

	w.create(controlplane.Node("canary", nil))
	w.create(priorityClasses...)
	return w
}

func (w *world) must(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

func (w *world) create(objects ...client.Object) {
	w.t.Helper()
	for _, obj := range objects {
		w.must(w.Client.Create(w.t.Context(), obj.DeepCopyObject().(client.Object)))
	}
}

func list[L client.ObjectList](w *world, into L, opts ...client.ListOption) L {
	w.t.Helper()
	w.must(w.cache.List(w.t.Context(), into, opts...))
	return into
}

// settle returns when nothing more will happen. It lets the scheduler try every
// pending pod once more, since that overlooks some events, such as the end of
// another pod's anti-affinity. A Job's backoff ends in that time too.
func (w *world) settle() {
	w.t.Helper()
	for before := w.quiesce(); ; {
		time.Sleep(controlplane.RetryInterval)
		after := w.quiesce()
		if after == before {
			return
		}
		before = after
	}
}

// quiesce waits until no pod has changed while a new one went through the
// controllers and the scheduler. It returns where the pods are.
func (w *world) quiesce() string {
	w.t.Helper()
	const backoff = 2 * time.Second // the scheduler's is one, and it looks each second
	for before := w.rest(); ; {
		w.retryRefusedPods()
		time.Sleep(backoff)
		w.sendCanary()
		after := w.rest()
		if after == before {
			return after
		}
		before = after
	}
}

// rest waits until no work is known to be under way, and returns where the pods are.
func (w *world) rest() string {
	deadline := time.Now().Add(10 * time.Minute)
	for {
		pods := list(w, &corev1.PodList{}).Items
		busy := slices.Concat(w.runPods(pods), w.provision())
		if len(busy) == 0 {
			busy = w.controllersBehind(pods)
		}
		if len(busy) == 0 {
			busy = w.evict(pods)
		}
		if len(busy) == 0 {
			return whereabouts(pods)
		}
		if time.Now().After(deadline) {
			w.t.Fatalf("still waiting for %s", busy)
		}
		time.Sleep(300 * time.Millisecond)
	}
}

func whereabouts(pods []corev1.Pod) string {
	var places []string
	for _, pod := range pods {
		if pod.Namespace != metav1.NamespaceDefault {
			places = append(places, string(pod.UID)+"@"+pod.Spec.NodeName)
		}
	}
	slices.Sort(places)
	return strings.Join(places, ",")
}

func (w *world) sendCanary() {
	pod := f.Pod("", fmt.Sprint("canary=", time.Now().UnixNano()), f.Spec("nodeSelector: {"+f.Host+": canary}"))
	w.create(&appsv1.Deployment{
		ObjectMeta: metav1.ObjectMeta{Namespace: metav1.NamespaceDefault, GenerateName: "canary-"},
		Spec: appsv1.DeploymentSpec{
			Selector: &metav1.LabelSelector{MatchLabels: pod.Labels},
			Template: corev1.PodTemplateSpec{ObjectMeta: metav1.ObjectMeta{Labels: pod.Labels}, Spec: pod.Spec},
		},
	})
	controlplane.Eventually(w.t, func() error {
		pods := list(w, &corev1.PodList{}, client.MatchingLabels(pod.Labels)).Items
		if len(pods) == 0 || pods[0].Spec.NodeName == "" {
			return fmt.Errorf("the canary has no node: %v", pods)
		}
		return nil
	})
}

// retryRefusedPods touches each workload that lacks pods. Once admission has refused
// a few, its controller would wait for minutes before it tried again.
func (w *world) retryRefusedPods() {
	touch := func(obj client.Object) {
		patch := fmt.Appendf(nil, `{"metadata": {"annotations": {%q: "%d"}}}`, touched, time.Now().UnixNano())
		w.must(client.IgnoreNotFound(w.Client.Patch(w.t.Context(), obj, client.RawPatch(types.MergePatchType, patch))))
	}
	for _, set := range list(w, &appsv1.ReplicaSetList{}).Items {
		if set.Status.Replicas < *set.Spec.Replicas {
			touch(&set)
		}
	}
	for _, set := range list(w, &appsv1.StatefulSetList{}).Items {
		if set.Status.Replicas < *set.Spec.Replicas {
			touch(&set)
		}
	}
	for _, set := range list(w, &appsv1.DaemonSetList{}).Items {
		if set.Status.UpdatedNumberScheduled < set.Status.DesiredNumberScheduled {
			touch(&set)
		}
	}
	for _, job := range list(w, &batchv1.JobList{}).Items {
		if job.Status.Active < *job.Spec.Parallelism {
			touch(&job)
		}
	}
}

// runPods does as the kubelets would, and names the pods that are not at rest.
func (w *world) runPods(pods []corev1.Pod) (busy []string) {
	for _, pod := range pods {
		// A call that fails is made again in the next round.
		switch {
		case pod.DeletionTimestamp != nil:
			_ = w.Client.Delete(w.t.Context(), &pod, client.GracePeriodSeconds(0), client.Preconditions{UID: &pod.UID})
		case pod.Status.Phase == corev1.PodRunning:
			continue
		case pod.Spec.NodeName == "" && isUnschedulable(&pod):
			continue
		case pod.Spec.NodeName != "":
			now := metav1.Now()
			pod.Status.Phase = corev1.PodRunning
			pod.Status.StartTime = &now
			pod.Status.Conditions = append(pod.Status.Conditions, corev1.PodCondition{Type: corev1.PodReady, Status: corev1.ConditionTrue, LastTransitionTime: now})
			_ = w.Client.Status().Update(w.t.Context(), &pod)
		}
		busy = append(busy, pod.Namespace+"/"+pod.Name)
	}
	return busy
}

func isUnschedulable(pod *corev1.Pod) bool {
	return slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool {
		return c.Reason == corev1.PodReasonUnschedulable
	})
}

func isReady(pod *corev1.Pod) bool {
	return slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool {
		return c.Type == corev1.PodReady && c.Status == corev1.ConditionTrue
	})
}

// provision makes a disk in the zone of each node that the scheduler has selected.
func (w *world) provision() (busy []string) {
	for _, claim := range list(w, &corev1.PersistentVolumeClaimList{}).Items {
		node := &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: claim.Annotations["volume.kubernetes.io/selected-node"]}}
		if node.Name == "" || claim.Status.Phase == corev1.ClaimBound {
			continue
		}
		w.must(w.cache.Get(w.t.Context(), client.ObjectKeyFromObject(node), node))
		meta := metav1.ObjectMeta{Name: claim.Namespace + "-" + claim.Name, Labels: map[string]string{owner: claim.Namespace}}
		disk := volume(meta, *claim.Spec.StorageClassName, zone, node.Labels[zone])
		disk.Spec.ClaimRef = &corev1.ObjectReference{Namespace: claim.Namespace, Name: claim.Name, UID: claim.UID}
		w.must(client.IgnoreAlreadyExists(w.Client.Create(w.t.Context(), disk)))
		busy = append(busy, meta.Name)
	}
	return busy
}

// controllersBehind names the objects whose status does not yet show their spec,
// or their ready pods.
func (w *world) controllersBehind(pods []corev1.Pod) (behind []string) {
	ready := map[client.ObjectKey]int32{}
	for _, pod := range pods {
		if isReady(&pod) {
			ready[client.ObjectKey{Namespace: pod.Namespace, Name: pod.Labels["app"]}]++
		}
	}
	expect := func(obj client.Object, isCurrent bool) {
		if !isCurrent && obj.GetNamespace() != metav1.NamespaceDefault {
			behind = append(behind, obj.GetNamespace()+"/"+obj.GetName())
		}
	}
	for _, d := range list(w, &appsv1.DeploymentList{}).Items {
		expect(&d, d.Status.ObservedGeneration == d.Generation)
		expect(&d, d.Status.ReadyReplicas == ready[client.ObjectKeyFromObject(&d)])
	}
	for _, set := range list(w, &appsv1.ReplicaSetList{}).Items {
		expect(&set, set.Status.ObservedGeneration == set.Generation)
	}
	// These two controllers may write no status while admission refuses their pods.
	for _, set := range list(w, &appsv1.StatefulSetList{}).Items {
		expect(&set, set.Status.ReadyReplicas >= ready[client.ObjectKeyFromObject(&set)])
	}
	for _, set := range list(w, &appsv1.DaemonSetList{}).Items {
		expect(&set, set.Status.ObservedGeneration > 0 || ready[client.ObjectKeyFromObject(&set)] == 0)
	}
	for _, quota := range list(w, &corev1.ResourceQuotaList{}).Items {
		expect(&quota, len(quota.Status.Used) == len(quota.Spec.Hard))
	}
	for _, budget := range list(w, &policyv1.PodDisruptionBudgetList{}).Items {
		expect(&budget, len(budget.Status.Conditions) > 0)
	}
	return behind
}
