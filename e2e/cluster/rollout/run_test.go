package rollout_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/retry"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podplacement/podplacement/e2e/random"
	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/internal/testing/rollouttest"
)

var kinds = []string{"Deployment", "StatefulSet", "DaemonSet", "Deployment", "StatefulSet"}

// An experiment is a scenario, and the changes to make in it one after another.
type experiment struct {
	*scenario
	versions []client.Object // of one workload
	hasRival bool            // a pod waits for room when the workload is updated
	drained  []string        // or else the nodes to drain, as the second change
}

func rolloutExperiment(seed int) experiment {
	s := newScenario(fmt.Sprint("r", seed), seed, 3+seed%7%3)
	return experiment{scenario: s, versions: s.versions(kinds[seed%len(kinds)], "web"), hasRival: s.Chance(20)}
}

func drainExperiment(seed int) experiment {
	s := newScenario(fmt.Sprint("d", seed), -1-seed, 4+seed%3)
	for i, kind := range kinds[:3+s.IntN(2)] {
		workload := s.versions(kind, fmt.Sprint("app", i))[0]
		s.objects = append(s.objects, workload)
	}
	static := f.Pod("static", "", f.In(s.name), f.On(s.nodes[0]))
	static.Annotations = map[string]string{corev1.MirrorPodAnnotationKey: "hash"}
	s.objects = append(s.objects, &static)
	zoneA := []string{s.nodes[0], s.nodes[3]}
	return experiment{scenario: s, drained: random.Pick(s.Dice, s.nodes[:1], s.nodes[1:2], s.nodes[2:3], s.nodes[:2], zoneA)}
}

// run makes all the experiments' changes, side by side on a control plane of their
// own, and returns a case for each change.
func run(t *testing.T, experiments []experiment, patient bool) (cases []rollouttest.Case) {
	w := newWorld(t, patient)
	for _, e := range experiments {
		w.create(e.objects...)
	}
	w.settle()
	before := w.observe()
	for step := range 3 {
		if step == 1 {
			w.addRivals(experiments, before)
			before = w.observe()
		}
		live := map[string]*rollouttest.Workload{}
		for _, e := range experiments {
			if step < len(e.versions) {
				live[e.name] = w.apply(e.versions[step])
			} else if step == 1 {
				w.drain(before[e.name], e.drained)
			}
		}
		w.settle()
		after := w.observe()
		for _, e := range experiments {
			c := before[e.name]
			c.Name = fmt.Sprint(e.name, "/", step)
			for i, pod := range c.Pods {
				if pod.Annotations[version] != "" {
					c.Pods[i].Annotations = nil // real pods do not say which template they are of
				}
			}
			if step < len(e.versions) {
				c.Live, c.Desired = live[e.name], wrap(e.versions[step])
				c.Ending = rolloutEnding(c, after[e.name].Pods)
				cases = append(cases, c)
			} else if step == 1 {
				c.Drained = e.drained
				c.Ending = drainEnding(c, after[e.name].Pods)
				cases = append(cases, c)
			}
		}
		before = after
	}
	return cases
}

// addRivals creates pods that need a little more CPU than any node of theirs has free.
func (w world) addRivals(experiments []experiment, now map[string]rollouttest.Case) {
	for _, e := range experiments {
		if !e.hasRival {
			continue
		}
		var most int64
		for _, node := range now[e.name].Nodes {
			free := node.Status.Allocatable.Cpu().MilliValue()
			for _, pod := range now[e.name].Pods {
				if pod.Spec.NodeName == node.Name {
					free -= pod.Spec.Containers[0].Resources.Requests.Cpu().MilliValue()
				}
			}
			most = max(most, free)
		}
		rival := f.Pod("rival", "", f.In(e.name), f.Requests(fmt.Sprintf("cpu=%dm", most+100)), f.Spec("nodeSelector: {"+owner+": "+e.name+"}"))
		w.create(&rival)
	}
	w.patient = false
	w.settle()
}

// apply creates or replaces a workload, and returns what was stored before.
func (w world) apply(desired client.Object) (live *rollouttest.Workload) {
	w.must(retry.RetryOnConflict(retry.DefaultBackoff, func() error {
		stored := reflect.New(reflect.TypeOf(desired).Elem()).Interface().(client.Object)
		if err := w.Client.Get(w.t.Context(), client.ObjectKeyFromObject(desired), stored); err != nil {
			w.create(desired)
			return client.IgnoreNotFound(err)
		}
		live = wrap(stored)
		next := desired.DeepCopyObject().(client.Object)
		next.SetResourceVersion(stored.GetResourceVersion())
		next.SetAnnotations(stored.GetAnnotations())
		return w.Client.Update(w.t.Context(), next)
	}))
	return live
}

// wrap keeps a workload's name and spec.
func wrap(obj client.Object) *rollouttest.Workload {
	meta := metav1.ObjectMeta{Namespace: obj.GetNamespace(), Name: obj.GetName()}
	switch obj := obj.(type) {
	case *appsv1.Deployment:
		return &rollouttest.Workload{Deployment: &appsv1.Deployment{ObjectMeta: meta, Spec: obj.Spec}}
	case *appsv1.StatefulSet:
		return &rollouttest.Workload{StatefulSet: &appsv1.StatefulSet{ObjectMeta: meta, Spec: obj.Spec}}
	}
	return &rollouttest.Workload{DaemonSet: &appsv1.DaemonSet{ObjectMeta: meta, Spec: obj.(*appsv1.DaemonSet).Spec}}
}

// drain does as `kubectl drain --ignore-daemonsets --force` does.
func (w world) drain(c rollouttest.Case, nodes []string) {
	for _, name := range nodes {
		node := &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: name}}
		w.must(w.Client.Get(w.t.Context(), client.ObjectKeyFromObject(node), node))
		node.Spec.Unschedulable = true
		node.Spec.Taints = append(node.Spec.Taints, corev1.Taint{Key: corev1.TaintNodeUnschedulable, Effect: corev1.TaintEffectNoSchedule})
		w.must(w.Client.Update(w.t.Context(), node))
	}
	for _, pod := range c.Pods {
		if slices.Contains(nodes, pod.Spec.NodeName) && pod.Name != "static" && !ownedBy(pod, "DaemonSet") {
			w.must(w.Client.Delete(w.t.Context(), &pod))
		}
	}
}

func ownedBy(pod corev1.Pod, kind string) bool {
	ref := metav1.GetControllerOf(&pod)
	return ref != nil && ref.Kind == kind
}

func rolloutEnding(c rollouttest.Case, after []corev1.Pod) (e rollouttest.Ending) {
	var template corev1.PodTemplateSpec
	replicas := 0
	switch d := c.Desired; {
	case d.Deployment != nil:
		template, replicas = d.Deployment.Spec.Template, int(*d.Deployment.Spec.Replicas)
	case d.StatefulSet != nil:
		template, replicas = d.StatefulSet.Spec.Template, int(*d.StatefulSet.Spec.Replicas)
	default:
		template = d.DaemonSet.Spec.Template
	}
	after = slices.DeleteFunc(slices.Clone(after), func(pod corev1.Pod) bool { return pod.Labels["app"] != "web" })
	for _, pod := range after {
		if pod.Spec.NodeName == "" {
			e.Stalls = true
		} else if pod.Annotations[version] == template.Annotations[version] {
			e.Updated++
		}
	}

	had, has := running(c.Pods, "web"), running(after, "web")
	if c.Desired.Deployment != nil {
		e.Stalls = e.Stalls || e.Updated < replicas // when it is paused
		e.Stranded = max(0, min(len(had), replicas)-len(has))
		return e
	}
	for _, pod := range after {
		if pod.Spec.NodeName == "" && slices.Contains(had, identity(pod)) && !slices.Contains(has, identity(pod)) {
			e.Stranded++
		}
	}
	return e
}

func drainEnding(c rollouttest.Case, after []corev1.Pod) (e rollouttest.Ending) {
	for i := range kinds {
		app := fmt.Sprint("app", i)
		had, has := running(c.Pods, app), running(after, app)
		if kinds[i] == "StatefulSet" { // whose other pods are no replacements
			has = slices.DeleteFunc(has, func(name string) bool { return !slices.Contains(had, name) })
		}
		e.Stranded += max(0, len(had)-len(has))
	}
	e.Stalls = e.Stranded > 0
	return e
}

// running returns the identities of an app's pods that have a node.
func running(pods []corev1.Pod, app string) (identities []string) {
	for _, pod := range pods {
		if pod.Labels["app"] == app && pod.Spec.NodeName != "" {
			identities = append(identities, identity(pod))
		}
	}
	return identities
}

// identity is what a pod has in common with its replacement.
func identity(pod corev1.Pod) string {
	if ownedBy(pod, "DaemonSet") {
		return pod.Spec.Affinity.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution.NodeSelectorTerms[0].MatchFields[0].Values[0]
	}
	return pod.Name
}
