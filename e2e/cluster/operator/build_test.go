package operator_test

import (
	"errors"
	"fmt"
	"testing"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podplacement/podplacement/e2e/controlplane"
	"github.com/podplacement/podplacement/examples/operator/api/v1alpha1"
)

// Each scenario has a pool and an executor of one name. A node has room for five builds.
func TestBuilds(t *testing.T) {
	w := newWorld(t)
	w.create(controlplane.Node("general", map[string]string{corev1.LabelOSStable: "linux"}))
	for _, s := range []scenario{
		{name: "twenty builds take turns in room for five", run: manyBuilds},
		{name: "a build waits for an empty pool to grow", run: poolGrows},
		{name: "a build fails when no node comes", run: noNodeComes},
		{name: "a held build says why, and follows its executor", run: heldBuilds},
		{name: "priority goes first, within a quota", run: priorityAndQuota},
		{name: "the README's steps work", run: samples},
	} {
		w.play(s, &v1alpha1.Build{})
	}
}

func executor(pool string) *v1alpha1.Executor {
	return &v1alpha1.Executor{ObjectMeta: metav1.ObjectMeta{Name: pool}, Spec: v1alpha1.ExecutorSpec{
		Scheduling: inPool(pool),
		Image:      "builder",
		Requests:   corev1.ResourceList{corev1.ResourceCPU: resource.MustParse("800m")},
	}}
}

func growable(pool string) *v1alpha1.Pool {
	node := poolNode(pool)
	return &v1alpha1.Pool{ObjectMeta: metav1.ObjectMeta{Name: pool}, Spec: v1alpha1.PoolSpec{
		Labels: map[string]string{"pool": pool}, Taints: node.Spec.Taints, Allocatable: node.Status.Allocatable, MaxNodes: 1,
	}}
}

func (w world) createBuild(name, executor string, priority int32) *v1alpha1.Build {
	w.t.Helper()
	build := &v1alpha1.Build{ObjectMeta: w.meta(name), Spec: v1alpha1.BuildSpec{Executor: executor, Priority: priority}}
	w.create(build)
	return build
}

func (w world) awaitBuild(build *v1alpha1.Build, conditionType string, texts ...string) {
	w.t.Helper()
	w.awaitCondition(build, &build.Status.Conditions, conditionType, texts...)
}

func podOf(build *v1alpha1.Build) client.MatchingLabels {
	return client.MatchingLabels{batchv1.JobNameLabel: build.Name + "-build"}
}

func manyBuilds(w world) {
	const total, room = 20, 5
	w.create(poolNode("full"), growable("full"), executor("full")) // the pool is at its limit
	kill := w.startOperator()

	mostActive, refused := 0, sets.New[string]()
	stop := w.observe(nil, func(pods map[string]*corev1.Pod) {
		active := 0
		for _, pod := range pods {
			if pod.Status.Phase != corev1.PodSucceeded {
				active++
			}
			if pod.Spec.NodeName == "" && len(pod.Status.Conditions) > 0 {
				refused.Insert(pod.Name)
			}
		}
		mostActive = max(mostActive, active)
	})
	var builds []*v1alpha1.Build
	for i := range total {
		builds = append(builds, w.createBuild(fmt.Sprintf("b%02d", i), "full", 0))
	}
	w.awaitBuild(builds[room], v1alpha1.BuildAdmitted, "False NoRoom", "cpu")
	w.awaitBuild(builds[total-1], v1alpha1.BuildAdmitted, "False Queued", "b05")

	for done, round := 0, 0; done < total; round++ {
		admitted := min(done+room, total)
		var pods []*corev1.Pod
		for _, build := range builds[done:admitted] {
			pods = append(pods, w.awaitPod(podOf(build), "full"))
		}
		if got := len(w.pods(nil)); got != admitted {
			w.t.Fatalf("with %d finished, %d builds have had pods; want the first %d", done, got, admitted)
		}
		for _, pod := range pods[:min(1+round%room, len(pods))] {
			w.setPhase(pod, corev1.PodSucceeded)
			done++
		}
		if round == 3 {
			kill()
			w.startOperator()
		}
	}
	for _, build := range builds {
		w.awaitBuild(build, v1alpha1.BuildSucceeded, "True")
	}
	if stop(); mostActive != room || len(refused) > 0 {
		w.t.Errorf("%d pods at once, and the scheduler refused %v; want %d and none", mostActive, sets.List(refused), room)
	}
}

func poolGrows(w world) {
	const timeout = 6 * time.Second
	w.create(growable("gpu"), executor("gpu"))
	w.startOperator("--pending-timeout=" + timeout.String())
	build := w.createBuild("train", "gpu", 0)
	pod := w.awaitPod(podOf(build), "")
	w.create(&corev1.Event{
		ObjectMeta:     w.meta("promise"),
		InvolvedObject: corev1.ObjectReference{Kind: "Pod", Namespace: pod.Namespace, Name: pod.Name, UID: pod.UID},
		Source:         corev1.EventSource{Component: "cluster-autoscaler"},
		Reason:         "TriggeredScaleUp",
		Message:        "pod triggered scale-up: [{gpu 0->1 (max: 1)}]",
		FirstTimestamp: metav1.Now(),
	})
	w.awaitBuild(build, v1alpha1.BuildAdmitted, "True ScaleUp")
	time.Sleep(timeout + time.Second)
	w.awaitBuild(build, v1alpha1.BuildPodStarted, "Unknown ScalingUp", "gpu 0->1")

	w.create(poolNode("gpu"))
	w.setPhase(w.awaitPod(podOf(build), "gpu"), corev1.PodRunning)
	w.awaitBuild(build, v1alpha1.BuildPodStarted, "True")
	w.setPhase(w.awaitPod(podOf(build), "gpu"), corev1.PodFailed)
	w.awaitBuild(build, v1alpha1.BuildSucceeded, "False Failed")
}

func noNodeComes(w world) {
	w.create(growable("sold-out"), executor("sold-out"))
	w.startOperator("--pending-timeout=6s", "--scale-up-timeout=0") // as where no autoscaler runs
	build := w.createBuild("train", "sold-out", 0)
	w.awaitBuild(build, v1alpha1.BuildPodStarted, "Unknown Unschedulable")
	w.awaitBuild(build, v1alpha1.BuildSucceeded, "False Unschedulable", "gave up after 6s", "nodes are available", "node affinity/selector")
	controlplane.Eventually(w.t, func() error {
		if w.refresh(&batchv1.Job{ObjectMeta: w.meta("train-build")}) == nil || len(w.pods(nil)) > 0 {
			return errors.New("the failed build's Job or pod remains")
		}
		return nil
	})
}

func heldBuilds(w world) {
	w.create(poolNode("held"))
	w.startOperator()
	build := w.createBuild("lint", "held", 0)
	w.awaitBuild(build, v1alpha1.BuildAdmitted, "False", `"held" not found`)

	profile := executor("held")
	profile.Spec.NodeSelector = map[string]string{"pool": "not valid"}
	w.create(profile)
	w.awaitBuild(build, v1alpha1.BuildAdmitted, "False", `executor "held"`, "spec.nodeSelector")

	w.edit(profile, func() { profile.Spec.NodeSelector["pool"] = "typo" })
	w.awaitBuild(build, v1alpha1.BuildAdmitted, "False NoRoom", "typo")
	if pods := w.pods(nil); len(pods) > 0 {
		w.t.Error("a build that cannot fit has a pod")
	}

	w.edit(profile, func() { profile.Spec.NodeSelector["pool"] = "held" })
	w.awaitPod(podOf(build), "held")
	w.awaitBuild(build, v1alpha1.BuildAdmitted, "True")
	job := &batchv1.Job{ObjectMeta: w.meta("lint-build")}
	must(w.t, w.Client.Delete(w.t.Context(), job, client.PropagationPolicy(metav1.DeletePropagationBackground)))
	w.awaitBuild(build, v1alpha1.BuildSucceeded, "False Interrupted")
}

func priorityAndQuota(w world) {
	w.create(poolNode("team"), executor("team"))
	w.createQuota("one-pod", 1)
	routine, urgent := w.createBuild("routine", "team", 0), w.createBuild("urgent", "team", 1)
	w.startOperator()
	w.awaitBuild(routine, v1alpha1.BuildAdmitted, "False Quota", "one-pod")
	w.setPhase(w.awaitPod(podOf(urgent), "team"), corev1.PodSucceeded)
	w.awaitPod(podOf(routine), "team")
}
