package volume_test

import (
	"fmt"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podplacement/podplacement/e2e/controlplane"
	"github.com/podplacement/podplacement/e2e/random"
	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/admit"
)

const mostPods = 10

// A batch is three nodes, their storage, and a pod of which as many are to run as can.
type batch struct {
	name    string
	objects []runtime.Object
	pod     corev1.Pod
}

// newBatch gives its pods local volumes, or new volumes under an attach limit.
// Either is a node's own, so the count does not depend on the scheduler's choices.
func newBatch(seed int) batch {
	d, name := random.NewDice(seed), fmt.Sprint("b", seed)
	class := f.Class("{metadata: {name: " + name + "}, provisioner: " + []string{"kubernetes.io/no-provisioner", "csi"}[seed%2] + "}")
	b := batch{name: name, objects: []runtime.Object{class}, pod: f.Pod("", "", f.In(name), f.Requests("cpu=1"), f.Spec("nodeSelector: {batch: "+name+"}"))}
	for i := range 1 + d.IntN(2) {
		f.Ephemeral(fmt.Sprint("e", i), "{storageClassName: "+name+", accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}")(&b.pod)
	}
	for i := range 3 {
		node := fmt.Sprint(name, "-n", i)
		limit := f.CSINode(node, 1+d.IntN(4))
		limit.Spec.Drivers[0].NodeID = node
		b.objects = append(b.objects, ptr.To(f.Node(node, "batch="+name)), limit)
		for j := range d.IntN(6) * (1 - seed%2) {
			b.objects = append(b.objects, f.Volume(fmt.Sprint(node, "-v", j), f.Reaching(f.Host, node),
				"spec: {storageClassName: "+name+", accessModes: [ReadWriteOnce], csi: null, local: {path: /a}, capacity: {storage: "+random.Pick(d, "5Gi", "10Gi", "20Gi")+"}}"))
		}
	}
	return b
}

func TestPlanAdmitsAsManyAsGetVolumes(t *testing.T) {
	c := controlplane.Start(t, controlplane.Options{Controllers: []string{"ephemeral-volume", "persistentvolume-binder"}})
	admitted := map[string]int{}
	for seed := range *seeds {
		b := newBatch(seed)
		group := admit.Group{Namespace: b.name, Name: b.name, Sets: []admit.PodSet{{Template: &corev1.PodTemplateSpec{Spec: b.pod.Spec}, Count: mostPods, Min: 1}}}
		admitted[b.name] = 0
		if d := admit.Plan(admit.Input{Snapshot: snapshotOf(t, b.objects), Groups: []admit.Group{group}})[0]; d.State == admit.Admitted {
			admitted[b.name] = int(d.Counts[0])
		}
		must(t, c.Client.Create(t.Context(), f.Parse[corev1.Namespace]("metadata: {name: "+b.name+"}")))
		for _, obj := range b.objects {
			must(t, create(t, c, obj.DeepCopyObject().(client.Object)))
		}
		for i := range mostPods {
			pod := b.pod.DeepCopy()
			pod.Name = fmt.Sprint("p", i)
			must(t, c.Client.Create(t.Context(), pod))
		}
	}
	for name := range admitted {
		awaitEphemeralClaims(t, c, name)
	}
	c.StartScheduler(t)

	for name, want := range admitted {
		if got := awaitPlaced(t, c, name); got != want {
			t.Errorf("%s: the scheduler placed %d pods, but %d were admitted", name, got, want)
		}
	}
	t.Log("admitted:", admitted)
}

// awaitPlaced counts the pods that are bound or wait for a provisioner, once the rest are refused.
func awaitPlaced(t *testing.T, c *controlplane.Cluster, namespace string) (placed int) {
	controlplane.Eventually(t, func() error {
		var pods corev1.PodList
		must(t, c.Client.List(t.Context(), &pods, client.InNamespace(namespace)))
		placed = 0
		for _, pod := range pods.Items {
			var claim corev1.PersistentVolumeClaim
			must(t, c.Client.Get(t.Context(), client.ObjectKey{Namespace: namespace, Name: pod.Name + "-e0"}, &claim))
			switch {
			case pod.Spec.NodeName != "" || claim.Annotations["volume.kubernetes.io/selected-node"] != "":
				placed++
			case len(pod.Status.Conditions) == 0 || pod.Status.Conditions[0].Reason != corev1.PodReasonUnschedulable:
				return fmt.Errorf("%s/%s has no answer", namespace, pod.Name)
			}
		}
		return nil
	})
	return placed
}
