package operator_test

import (
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podplacement/podplacement/e2e/controlplane"
	"github.com/podplacement/podplacement/examples/operator/api/v1alpha1"
	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/placement/budget"
	"github.com/podplacement/podplacement/placement/workload"
)

func TestApps(t *testing.T) {
	w := newWorld(t)
	w.create(controlplane.Node("general", nil), poolNode("a"), poolNode("b"), poolNode("c"), poolNode("d"))

	// These mostly wait, so they share one operator and run at once.
	kill := w.startOperator()
	var running sync.WaitGroup
	for _, s := range []scenario{
		{name: "every pod is bound in the pool asked for", run: everyPodInItsPool},
		{name: "with nothing set the library leaves no trace", run: nothingSet},
		{name: "removing a selector removes it", run: removeSelector},
		{name: "the server is spread by revision, from its next change", run: spreadServer},
		{name: "an invalid spec is reported and moves nothing", run: invalidSpec},
		{name: "a change that would strand a server pod is held", run: holdServer},
		{name: "a change that would strand a worker is held", run: holdWorkers},
		{name: "a change that quota would stall is held", run: holdForQuota},
		{name: "a change that a disk would stall is held", run: holdForDisk},
		{name: "a correction rescues a stuck Job", run: rescueJob},
		{name: "running and finished Jobs are left alone", run: startedJobs},
		{name: "a PodDisruptionBudget holds", run: protectWorkers},
		{name: "workers change in place, scale and recover", run: tendWorkers},
	} {
		running.Add(1)
		go func() {
			defer running.Done()
			w.play(s, &v1alpha1.App{})
		}()
	}
	running.Wait()
	kill()

	// These need an operator to themselves.
	for _, s := range []scenario{
		{name: "defaults give way and the operator's rule holds", run: layers},
		{name: "a settled App makes no write", run: settled},
		{name: "workers move within their budgets", run: moveWorkers},
	} {
		w.play(s, &v1alpha1.App{})
	}
}

func inPool(pool string) placement.Scheduling { return *placement.DedicatedPool("pool", pool) }

func component(name string) client.MatchingLabels {
	return client.MatchingLabels{"app.kubernetes.io/component": name}
}

func (w world) createApp(spec v1alpha1.AppSpec) *v1alpha1.App {
	w.t.Helper()
	app := &v1alpha1.App{ObjectMeta: w.meta("shop"), Spec: spec}
	w.create(app)
	return app
}

// reconciled waits until the operator has acted on the App's spec.
func (w world) reconciled(app *v1alpha1.App) {
	w.t.Helper()
	w.awaitCondition(app, &app.Status.Conditions, v1alpha1.AppValid, "True")
}

// versions tells whether any pod was changed or replaced.
func (w world) versions() map[types.UID]string {
	versions := map[types.UID]string{}
	for _, pod := range w.pods(nil) {
		versions[pod.UID] = pod.ResourceVersion
	}
	return versions
}

func (w world) awaitAll(node string) {
	w.t.Helper()
	for _, name := range []string{"server", "worker", "migration", "admin-password", "signing"} {
		w.awaitPod(component(name), node)
	}
}

func everyPodInItsPool(w world) {
	w.createApp(v1alpha1.AppSpec{
		Scheduling:    inPool("a"),
		Workers:       v1alpha1.WorkersSpec{Replicas: 1, Scheduling: inPool("d")},
		Migration:     v1alpha1.JobSpec{Scheduling: inPool("b")},
		AdminPassword: v1alpha1.JobSpec{Scheduling: inPool("c")},
		Signing:       v1alpha1.JobSpec{Scheduling: inPool("d")},
	})
	for name, node := range map[string]string{"server": "a", "worker": "d", "migration": "b", "admin-password": "c", "signing": "d"} {
		w.awaitPod(component(name), node)
	}
	if w.refresh(&batchv1.Job{ObjectMeta: w.meta("shop-checksum")}) == nil {
		w.t.Error("the checksum Job did not wait for the migration")
	}
	w.setPhase(w.awaitPod(component("migration"), "b"), corev1.PodSucceeded)
	w.awaitPod(component("checksum"), "b")
}

func nothingSet(w world) {
	w.createApp(v1alpha1.AppSpec{Workers: v1alpha1.WorkersSpec{Replicas: 1}})
	w.setPhase(w.awaitPod(component("migration"), "general"), corev1.PodSucceeded)
	for _, name := range []string{"server", "worker", "migration", "checksum", "admin-password", "signing"} {
		plain := &corev1.Pod{ObjectMeta: w.meta("plain"), Spec: corev1.PodSpec{
			NodeName:      "general",
			RestartPolicy: corev1.RestartPolicyNever,
			Containers:    []corev1.Container{{Name: name, Image: "busybox:1.37", Command: []string{"echo", name}}},
		}}
		if name == "server" || name == "worker" {
			plain.Spec.RestartPolicy, plain.Spec.Containers[0].Command = corev1.RestartPolicyAlways, []string{"sleep", "infinity"}
		}
		must(w.t, w.Client.Create(w.t.Context(), plain, client.DryRunAll))
		if diff := cmp.Diff(plain.Spec, w.awaitPod(component(name), "general").Spec); diff != "" {
			w.t.Errorf("%s:\n%s", name, diff)
		}
	}
}

func removeSelector(w world) {
	app := w.createApp(v1alpha1.AppSpec{})
	for _, selector := range []map[string]string{{"a": "x"}, nil, {"b": "y"}} {
		w.edit(app, func() { app.Spec.Server.NodeSelector = selector })
		controlplane.Eventually(w.t, func() error {
			server := &appsv1.Deployment{ObjectMeta: w.meta("shop-server")}
			if err := w.refresh(server); err != nil || !cmp.Equal(selector, server.Spec.Template.Spec.NodeSelector) {
				return fmt.Errorf("selector is %v (%w); want %v", server.Spec.Template.Spec.NodeSelector, err, selector)
			}
			return nil
		})
	}
}

func nodeIn(key string, values ...string) *corev1.Affinity {
	return &corev1.Affinity{NodeAffinity: &corev1.NodeAffinity{RequiredDuringSchedulingIgnoredDuringExecution: &corev1.NodeSelector{
		NodeSelectorTerms: []corev1.NodeSelectorTerm{{MatchExpressions: []corev1.NodeSelectorRequirement{{Key: key, Operator: corev1.NodeSelectorOpIn, Values: values}}}},
	}}}
}

func layers(w world) {
	for _, name := range []string{"a", "b"} {
		node := &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: name}}
		w.edit(node, func() { node.Labels[corev1.LabelArchStable] = "arm64" })
	}
	defaults := filepath.Join(w.t.TempDir(), "defaults.yaml")
	must(w.t, os.WriteFile(defaults, []byte("nodeSelector: {pool: a}\ntolerations: [{key: pool, operator: Exists}]\n"), 0o600))
	w.startOperator("--defaults="+defaults, "--architecture=arm64")

	app := w.createApp(v1alpha1.AppSpec{
		Migration:     v1alpha1.JobSpec{Scheduling: placement.Scheduling{NodeSelector: map[string]string{"pool": "b"}}},
		AdminPassword: v1alpha1.JobSpec{Scheduling: placement.Scheduling{DropInherited: []string{"nodeSelector"}, Affinity: nodeIn("pool", "b", "c", "d")}},
		Signing:       v1alpha1.JobSpec{Scheduling: placement.Scheduling{DropInherited: []string{"affinity"}, NodeSelector: map[string]string{"pool": "c"}}},
	})
	for name, node := range map[string]string{"server": "a", "migration": "b", "admin-password": "b", "signing": ""} {
		w.awaitPod(component(name), node)
	}
	w.edit(app, func() { app.Spec.Signing.NodeSelector["node-role.kubernetes.io/master"] = "" })
	w.awaitCondition(app, &app.Status.Conditions, v1alpha1.AppValid, "True", "spec.signing.nodeSelector", "control-plane")
	w.edit(app, func() { app.Spec.Signing.Affinity = nodeIn(corev1.LabelArchStable, "amd64") })
	w.awaitCondition(app, &app.Status.Conditions, v1alpha1.AppValid, "False", "spec.signing.affinity", "--architecture")
}

func spreadServer(w world) {
	labels := map[string]string{"app.kubernetes.io/instance": "shop", "app.kubernetes.io/component": "server"}
	own := &metav1.LabelSelector{MatchLabels: labels}
	all := &metav1.LabelSelector{MatchLabels: map[string]string{"app.kubernetes.io/instance": "shop"}}
	spread := placement.Merge(placement.SpreadAcross("pool", nil, placement.Preferred), placement.SpreadAcross("rack", all, placement.Preferred))

	// As the operator made it before it used matchLabelKeys.
	server := sample.Workload("Deployment").(*appsv1.Deployment)
	server.ObjectMeta = w.meta("shop-server")
	server.Spec.Selector = own
	server.Spec.Template.Labels = labels
	_, err := workload.Sync(server, placement.WithSelector(spread, own))
	must(w.t, err)
	w.create(server)
	before := server.Spec.Template.DeepCopy()

	app := w.createApp(v1alpha1.AppSpec{Server: v1alpha1.ServerSpec{Scheduling: *spread}})
	w.reconciled(app)
	must(w.t, w.refresh(server))
	if diff := cmp.Diff(before, &server.Spec.Template); diff != "" {
		w.t.Errorf("an upgrade rolled the server:\n%s", diff)
	}
	for _, change := range []func(){
		func() { app.Spec.Server.NodeSelector = map[string]string{corev1.LabelHostname: "general"} },
		func() { app.Spec.Workers.Replicas = 1 },
	} {
		w.edit(app, change)
		w.reconciled(app)
		must(w.t, w.refresh(server))
		if c := server.Spec.Template.Spec.TopologySpreadConstraints; len(c[0].MatchLabelKeys) != 1 || len(c[1].MatchLabelKeys) != 0 {
			w.t.Errorf("want the key on the server's own spread alone: %v", c)
		}
	}
}

func invalidSpec(w world) {
	app := w.createApp(v1alpha1.AppSpec{Scheduling: inPool("a"), Workers: v1alpha1.WorkersSpec{Replicas: 1}})
	w.awaitAll("a")
	before := w.versions()

	w.edit(app, func() {
		app.Spec.Scheduling = inPool("b")
		app.Spec.Signing.Tolerations = []corev1.Toleration{{Key: "k", Operator: corev1.TolerationOpExists, Value: "v"}}
		app.Spec.Workers.Budgets = budget.Budgets{{Schedule: "@daily", Duration: "2d"}}
	})
	w.awaitCondition(app, &app.Status.Conditions, v1alpha1.AppValid, "False", "spec.signing.tolerations[0]", "spec.workers.budgets[0].duration")
	if diff := cmp.Diff(before, w.versions()); diff != "" {
		w.t.Errorf("pods changed:\n%s", diff)
	}

	w.edit(app, func() { app.Spec.Signing.Tolerations, app.Spec.Workers.Budgets = nil, nil })
	w.awaitPod(component("signing"), "b")
}

func rescueJob(w world) {
	app := w.createApp(v1alpha1.AppSpec{Migration: v1alpha1.JobSpec{Scheduling: inPool("typo")}})
	w.awaitPod(component("migration"), "")
	w.edit(app, func() { app.Spec.Migration.Scheduling = inPool("b") })
	w.awaitPod(component("migration"), "b")
}

func startedJobs(w world) {
	app := w.createApp(v1alpha1.AppSpec{Scheduling: inPool("a")})
	running := w.awaitPod(component("migration"), "a")
	w.setPhase(running, corev1.PodRunning)
	w.setPhase(w.awaitPod(component("signing"), "a"), corev1.PodSucceeded)
	controlplane.Eventually(w.t, func() error {
		if must(w.t, w.refresh(app)); app.Status.FinishedJobs["signing"] != batchv1.JobComplete {
			return fmt.Errorf("finished Jobs are %v", app.Status.FinishedJobs)
		}
		return nil
	})
	signing := &batchv1.Job{ObjectMeta: w.meta("shop-signing")}
	must(w.t, w.Client.Delete(w.t.Context(), signing, client.PropagationPolicy(metav1.DeletePropagationBackground)))

	w.edit(app, func() { app.Spec.Scheduling = inPool("b") })
	w.awaitPod(component("admin-password"), "b") // it was bound, but had not started
	if pod := w.awaitPod(component("migration"), "a"); pod.UID != running.UID {
		w.t.Error("the running Job was interrupted")
	}
	w.setPhase(running, corev1.PodSucceeded)
	w.awaitPod(component("checksum"), "b")
	if pod := w.awaitPod(component("migration"), "a"); pod.UID != running.UID || w.refresh(signing) == nil {
		w.t.Error("a finished Job was rerun")
	}
}
