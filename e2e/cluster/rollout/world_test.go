package rollout_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podplacement/podplacement/e2e/controlplane"
	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/internal/testing/rollouttest"
)

// A world is a control plane with the real workload controllers, for which the
// test plays the kubelets and a provisioner of zonal disks.
type world struct {
	*controlplane.Cluster
	t *testing.T
	// patient is set to wait until the scheduler tries every pending pod again. It
	// overlooks some events, such as the end of another pod's anti-affinity.
	patient bool
}

func newWorld(t *testing.T, patient bool) world {
	w := world{controlplane.Start(t, controlplane.Options{
		Controllers:      []string{"deployment", "replicaset", "statefulset", "daemonset", "persistentvolume-binder"},
		DisableAdmission: []string{"StorageObjectInUseProtection"},
	}), t, patient}
	w.StartEagerScheduler(t)
	w.create(controlplane.Node("canary", nil))
	return w
}

func (w world) must(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

func (w world) create(objects ...client.Object) {
	w.t.Helper()
	for _, obj := range objects {
		w.must(w.Client.Create(w.t.Context(), obj.DeepCopyObject().(client.Object)))
	}
}

func list[L client.ObjectList](w world, into L, opts ...client.ListOption) L {
	w.t.Helper()
	w.must(w.Client.List(w.t.Context(), into, opts...))
	return into
}

// settle returns when nothing more will happen: no controller is behind, and no
// pod has changed while a new one went through the controllers and the scheduler.
func (w world) settle() {
	w.t.Helper()
	const backoff = 2 * time.Second // the scheduler's is one, and it looks each second
	for before, after := "", w.rest(); before != after; after = w.rest() {
		before = after
		time.Sleep(backoff)
		if w.patient && strings.Contains(after, "@,") {
			time.Sleep(controlplane.RetryInterval)
		}
		w.sendCanary()
	}
}

// rest waits until no work is known to be under way, and returns where the pods are.
func (w world) rest() (pods string) {
	deadline := time.Now().Add(10 * time.Minute)
	for {
		all := list(w, &corev1.PodList{}).Items
		busy := slices.Concat(w.runPods(all), w.provision())
		if len(busy) == 0 {
			busy = w.controllersBehind(all)
		}
		if len(busy) == 0 {
			for _, pod := range all {
				if pod.Namespace != metav1.NamespaceDefault {
					pods += string(pod.UID) + "@" + pod.Spec.NodeName + ","
				}
			}
			return "at rest: " + pods
		}
		if time.Now().After(deadline) {
			w.t.Fatalf("still waiting for %s", busy)
		}
		time.Sleep(300 * time.Millisecond)
	}
}

func (w world) sendCanary() {
	pod := f.Pod("", fmt.Sprint("canary=", time.Now().UnixNano()), f.Spec("nodeSelector: {"+f.Host+": canary}"))
	w.create(&appsv1.Deployment{
		ObjectMeta: metav1.ObjectMeta{Namespace: metav1.NamespaceDefault, GenerateName: "canary-"},
		Spec:       appsv1.DeploymentSpec{Selector: &metav1.LabelSelector{MatchLabels: pod.Labels}, Template: corev1.PodTemplateSpec{ObjectMeta: metav1.ObjectMeta{Labels: pod.Labels}, Spec: pod.Spec}},
	})
	controlplane.Eventually(w.t, func() error {
		if pods := list(w, &corev1.PodList{}, client.MatchingLabels(pod.Labels)).Items; len(pods) == 0 || pods[0].Spec.NodeName == "" {
			return fmt.Errorf("the canary has no node: %v", pods)
		}
		return nil
	})
}

// runPods does as the kubelets would, and names the pods that are not at rest.
func (w world) runPods(pods []corev1.Pod) (busy []string) {
	for _, pod := range pods {
		unschedulable := slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool { return c.Reason == corev1.PodReasonUnschedulable })
		// A call that fails is made again in the next round.
		switch {
		case pod.DeletionTimestamp != nil:
			_ = w.Client.Delete(w.t.Context(), &pod, client.GracePeriodSeconds(0), client.Preconditions{UID: &pod.UID})
		case pod.Status.Phase == corev1.PodRunning, pod.Spec.NodeName == "" && unschedulable:
			continue
		case pod.Spec.NodeName != "":
			pod.Status.Phase = corev1.PodRunning
			pod.Status.Conditions = append(pod.Status.Conditions, corev1.PodCondition{Type: corev1.PodReady, Status: corev1.ConditionTrue, LastTransitionTime: metav1.Now()})
			_ = w.Client.Status().Update(w.t.Context(), &pod)
		}
		busy = append(busy, pod.Namespace+"/"+pod.Name)
	}
	return busy
}

// provision makes a disk in the zone of each node that the scheduler has selected.
func (w world) provision() (busy []string) {
	for _, claim := range list(w, &corev1.PersistentVolumeClaimList{}).Items {
		node := &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: claim.Annotations["volume.kubernetes.io/selected-node"]}}
		if node.Name == "" || claim.Status.Phase == corev1.ClaimBound {
			continue
		}
		w.must(w.Client.Get(w.t.Context(), client.ObjectKeyFromObject(node), node))
		meta := metav1.ObjectMeta{Name: claim.Namespace + "-" + claim.Name, Labels: map[string]string{owner: claim.Namespace}}
		disk := volume(meta, *claim.Spec.StorageClassName, zone, node.Labels[zone])
		disk.Spec.ClaimRef = &corev1.ObjectReference{Namespace: claim.Namespace, Name: claim.Name, UID: claim.UID}
		w.must(client.IgnoreAlreadyExists(w.Client.Create(w.t.Context(), disk)))
		busy = append(busy, meta.Name)
	}
	return busy
}

// controllersBehind names the workloads whose status does not yet show their
// spec, or their running pods.
func (w world) controllersBehind(pods []corev1.Pod) (behind []string) {
	running := map[string]int32{}
	for _, pod := range pods {
		if pod.Spec.NodeName != "" {
			running[pod.Namespace+"/"+pod.Labels["app"]]++
		}
	}
	check := func(obj metav1.Object, observed int64, ready ...int32) {
		name := obj.GetNamespace() + "/" + obj.GetName()
		if obj.GetNamespace() != metav1.NamespaceDefault && (observed != obj.GetGeneration() || len(ready) > 0 && ready[0] != running[name]) {
			behind = append(behind, name)
		}
	}
	for _, d := range list(w, &appsv1.DeploymentList{}).Items {
		check(&d, d.Status.ObservedGeneration, d.Status.ReadyReplicas)
	}
	for _, set := range list(w, &appsv1.ReplicaSetList{}).Items {
		check(&set, set.Status.ObservedGeneration)
	}
	for _, set := range list(w, &appsv1.StatefulSetList{}).Items {
		check(&set, set.Status.ObservedGeneration, set.Status.ReadyReplicas)
	}
	for _, set := range list(w, &appsv1.DaemonSetList{}).Items {
		check(&set, set.Status.ObservedGeneration) // it counts nodes, not pods
	}
	return behind
}

// observe returns each scenario's objects as they are stored, by its name, less
// the server's bookkeeping.
func (w world) observe() map[string]rollouttest.Case {
	cases := map[string]rollouttest.Case{}
	add := func(meta *metav1.ObjectMeta, to func(*rollouttest.Case)) {
		name := meta.Namespace + meta.Labels[owner]
		c := cases[name]
		*meta = trim(*meta)
		to(&c)
		cases[name] = c
	}
	for _, node := range list(w, &corev1.NodeList{}).Items {
		node.Status = corev1.NodeStatus{Allocatable: node.Status.Allocatable}
		add(&node.ObjectMeta, func(c *rollouttest.Case) { c.Nodes = append(c.Nodes, node) })
	}
	for _, pod := range list(w, &corev1.PodList{}).Items {
		created := pod.CreationTimestamp
		pod.Status = corev1.PodStatus{Phase: pod.Status.Phase}
		add(&pod.ObjectMeta, func(c *rollouttest.Case) {
			pod.CreationTimestamp = created
			c.Pods = append(c.Pods, pod)
		})
	}
	for _, class := range list(w, &storagev1.StorageClassList{}).Items {
		add(&class.ObjectMeta, func(c *rollouttest.Case) { c.Classes = append(c.Classes, class) })
	}
	for _, disk := range list(w, &corev1.PersistentVolumeList{}).Items {
		disk.Status = corev1.PersistentVolumeStatus{Phase: disk.Status.Phase}
		if ref := disk.Spec.ClaimRef; ref != nil {
			disk.Spec.ClaimRef = &corev1.ObjectReference{Namespace: ref.Namespace, Name: ref.Name}
		}
		add(&disk.ObjectMeta, func(c *rollouttest.Case) { c.Volumes = append(c.Volumes, disk) })
	}
	for _, claim := range list(w, &corev1.PersistentVolumeClaimList{}).Items {
		add(&claim.ObjectMeta, func(c *rollouttest.Case) { c.Claims = append(c.Claims, claim) })
	}
	return cases
}

func trim(meta metav1.ObjectMeta) metav1.ObjectMeta {
	for i, ref := range meta.OwnerReferences {
		meta.OwnerReferences[i] = metav1.OwnerReference{APIVersion: ref.APIVersion, Kind: ref.Kind, Name: ref.Name, Controller: ref.Controller}
	}
	for key := range meta.Annotations {
		if strings.HasSuffix(key, "provisioner") || strings.HasSuffix(key, "bound-by-controller") {
			delete(meta.Annotations, key)
		}
	}
	return metav1.ObjectMeta{Namespace: meta.Namespace, Name: meta.Name, Labels: meta.Labels, Annotations: meta.Annotations, OwnerReferences: meta.OwnerReferences}
}
