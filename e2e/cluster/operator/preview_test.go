package operator_test

import (
	"fmt"

	"github.com/google/go-cmp/cmp"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/e2e/controlplane"
	"github.com/podplacement/podplacement/examples/operator/api/v1alpha1"
	"github.com/podplacement/podplacement/placement"
)

func holdServer(w world) {
	app := w.createApp(v1alpha1.AppSpec{Scheduling: inPool("a"), Server: v1alpha1.ServerSpec{Replicas: ptr.To[int32](4)}})
	w.run("server", "a", 4)
	w.awaitPod(component("migration"), "a")
	w.awaitPod(component("admin-password"), "a")
	w.awaitPod(component("signing"), "a")
	before := w.versions()

	// Of four replicas, the default strategy stops one before a new one runs.
	w.edit(app, func() { app.Spec.Server.Scheduling = inPool("typo") })
	w.awaitCondition(app, &app.Status.Conditions, v1alpha1.AppServerUpdated,
		"False WouldStrand", "stalls at 0 of 4", "pool=typo", "it strands ", v1alpha1.AllowStranding)
	w.checkServerUnchanged()
	if diff := cmp.Diff(before, w.versions()); diff != "" {
		w.t.Errorf("pods changed:\n%s", diff)
	}

	w.edit(app, func() { app.Annotations = map[string]string{v1alpha1.AllowStranding: "true"} })
	w.awaitCondition(app, &app.Status.Conditions, v1alpha1.AppServerUpdated, "True")
	w.awaitNodes("server", map[string]int{"a": 3, "": 2})

	// The way out strands no more, and needs no annotation.
	w.edit(app, func() { app.Annotations, app.Spec.Server.Scheduling = nil, inPool("b") })
	w.run("server", "b", 4)
}

func holdWorkers(w world) {
	first := poolNode("small")
	w.create(first)
	app := w.createApp(v1alpha1.AppSpec{Workers: v1alpha1.WorkersSpec{Replicas: 2, Scheduling: inPool("a")}})
	w.run("worker", "a", 2)
	before := w.workerUIDs()

	// The first would move, but not the second.
	apart := placement.Merge(placement.DedicatedPool("pool", "small"), placement.OnePer(corev1.LabelHostname, nil, placement.Required))
	w.edit(app, func() { app.Spec.Workers.Scheduling = *apart })
	w.awaitCondition(app, &app.Status.Conditions, v1alpha1.AppWorkersPlaced, "False WouldStrand", "stalls at 1 of 2", "it strands ", "/shop-worker-0")
	if diff := cmp.Diff(before, w.workerUIDs()); diff != "" {
		w.t.Errorf("workers moved:\n%s", diff)
	}

	// Once there is room, the change goes ahead by itself.
	second := controlplane.Node("small-2", map[string]string{"pool": "small"}, first.Spec.Taints...)
	w.create(second)
	controlplane.Eventually(w.t, func() error {
		w.run("worker", first.Name, 0)
		w.run("worker", second.Name, 0)
		return w.hasNodes("worker", map[string]int{first.Name: 1, second.Name: 1})
	})
}

func holdForQuota(w world) {
	app := w.createApp(v1alpha1.AppSpec{Scheduling: inPool("a"), Workers: v1alpha1.WorkersSpec{Replicas: 1}})
	w.awaitAll("a")
	w.run("server", "a", 1)
	quota := w.createQuota("no-surge", 5)

	w.edit(app, func() { app.Spec.Server.Scheduling = inPool("b") })
	w.awaitCondition(app, &app.Status.Conditions, v1alpha1.AppServerUpdated, "False Quota", quota.Name)
	w.checkServerUnchanged()

	w.edit(quota, func() { quota.Spec.Hard[corev1.ResourcePods] = resource.MustParse("6") })
	w.awaitCondition(app, &app.Status.Conditions, v1alpha1.AppServerUpdated, "True")
	w.run("server", "b", 1)
}

// Nothing attaches disks here, so this shows the operator's answer, and not the stall itself.
func holdForDisk(w world) {
	size := corev1.ResourceList{corev1.ResourceStorage: resource.MustParse("1Gi")}
	modes := []corev1.PersistentVolumeAccessMode{corev1.ReadWriteOnce}
	volume := &corev1.PersistentVolume{ObjectMeta: metav1.ObjectMeta{Name: "disk"}}
	volume.Spec.Capacity = size
	volume.Spec.AccessModes = modes
	volume.Spec.CSI = &corev1.CSIPersistentVolumeSource{Driver: "disk.example.com", VolumeHandle: "disk"}
	claim := &corev1.PersistentVolumeClaim{ObjectMeta: w.meta("uploads")}
	claim.Annotations = map[string]string{"pv.kubernetes.io/bind-completed": "yes"}
	claim.Spec.Resources.Requests = size
	claim.Spec.AccessModes = modes
	claim.Spec.VolumeName = volume.Name
	w.create(volume, claim)
	app := w.createApp(v1alpha1.AppSpec{Scheduling: inPool("a"), Server: v1alpha1.ServerSpec{ClaimName: claim.Name}})
	w.run("server", "a", 1)

	w.edit(app, func() { app.Spec.Server.Scheduling = inPool("b") })
	w.awaitCondition(app, &app.Status.Conditions, v1alpha1.AppServerUpdated, "False VolumeInUse", claim.Name)
	w.checkServerUnchanged()

	w.edit(app, func() { app.Spec.Server.ClaimName = "" })
	w.run("server", "b", 1)
}

func (w world) checkServerUnchanged() {
	w.t.Helper()
	server := &appsv1.Deployment{ObjectMeta: w.meta("shop-server")}
	must(w.t, w.refresh(server))
	if server.Generation != 1 {
		w.t.Errorf("the Deployment is at generation %d", server.Generation)
	}
}

// hasNodes checks how many of a component's pods each node has; "" is none.
func (w world) hasNodes(name string, want map[string]int) error {
	got := map[string]int{}
	for _, pod := range w.pods(component(name)) {
		got[pod.Spec.NodeName]++
	}
	if !cmp.Equal(got, want) {
		return fmt.Errorf("the nodes have %v pods of the %s; want %v", got, name, want)
	}
	return nil
}

func (w world) awaitNodes(name string, want map[string]int) {
	w.t.Helper()
	controlplane.Eventually(w.t, func() error { return w.hasNodes(name, want) })
}
