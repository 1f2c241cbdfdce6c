package rollout_test

import (
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podplacement/podplacement/internal/testing/rollouttest"
)

// rolloutEnding says how far the workloads that were applied to a case have got.
func rolloutEnding(before, after rollouttest.Case) rollouttest.Ending {
	var ending rollouttest.Ending
	var apps []string
	for _, applied := range before.Applied {
		app := applied.Object().GetName()
		apps = append(apps, app)
		stored := after.Workloads[slices.IndexFunc(after.Workloads, applied.IsNamesake)]
		goal := goalOf(stored)
		had := running(before.Pods, app)
		has := running(after.Pods, app)

		updated := 0
		for _, pod := range after.Pods {
			switch {
			case pod.Labels["app"] != app:
			case pod.Spec.NodeName == "":
				ending.Stalls = true
			case pod.Spec.Containers[0].Env[0].Value == goal.version:
				updated++
			}
		}
		ending.Updated += updated
		ending.Stalls = ending.Stalls || len(has) < goal.pods || updated < goal.updated
		if stored.Deployment != nil || stored.Job != nil {
			ending.Stranded += max(0, min(len(had), goal.pods)-len(has))
		} else {
			ending.Stranded += min(len(without(had, has)), max(0, goal.pods-len(has)))
		}
	}
	ending.Preempted = countGone(before, after, func(pod corev1.Pod) bool { return !slices.Contains(apps, pod.Labels["app"]) })
	return ending
}

// A goal is what a controller works towards.
type goal struct {
	pods    int
	updated int // how many of the pods must have the version
	version string
}

func goalOf(w rollouttest.Workload) goal {
	var g goal
	var template corev1.PodTemplateSpec
	switch {
	case w.Deployment != nil:
		template = w.Deployment.Spec.Template
		g.pods = int(*w.Deployment.Spec.Replicas)
		g.updated = g.pods
	case w.Job != nil:
		template = w.Job.Spec.Template
		g.pods = int(*w.Job.Spec.Parallelism)
	case w.StatefulSet != nil:
		template = w.StatefulSet.Spec.Template
		g.pods = int(*w.StatefulSet.Spec.Replicas)
		strategy := w.StatefulSet.Spec.UpdateStrategy
		if strategy.Type != appsv1.OnDeleteStatefulSetStrategyType {
			g.updated = g.pods
		}
		if strategy.RollingUpdate != nil {
			g.updated -= int(*strategy.RollingUpdate.Partition)
		}
	default:
		template = w.DaemonSet.Spec.Template
		g.pods = int(w.DaemonSet.Status.DesiredNumberScheduled)
		if w.DaemonSet.Spec.UpdateStrategy.Type != appsv1.OnDeleteDaemonSetStrategyType {
			g.updated = g.pods
		}
	}
	g.version = template.Spec.Containers[0].Env[0].Value
	return g
}

// drainEnding counts a drain as stalled if it never ends, or leaves an app with fewer pods.
func drainEnding(before, after rollouttest.Case, d *drain) rollouttest.Ending {
	var ending rollouttest.Ending
	counted := map[string]bool{}
	for _, pod := range before.Pods {
		app := pod.Labels["app"]
		if counted[app] {
			continue
		}
		counted[app] = true
		had := running(before.Pods, app)
		has := running(after.Pods, app)
		if ownedBy(pod, "StatefulSet") { // its other pods are no replacements
			ending.Stranded += len(without(had, has))
		} else {
			ending.Stranded += max(0, len(had)-len(has))
		}
	}
	ending.Stalls = ending.Stranded > 0 || len(d.remaining(uids(after.Pods))) > 0
	ending.Preempted = countGone(before, after, func(pod corev1.Pod) bool { return !slices.Contains(before.Drained, pod.Spec.NodeName) })
	return ending
}

// countGone counts those of some running pods that no longer exist.
func countGone(before, after rollouttest.Case, counts func(corev1.Pod) bool) int {
	existing := uids(after.Pods)
	gone := 0
	for _, pod := range before.Pods {
		if pod.Spec.NodeName != "" && counts(pod) && !existing.Has(pod.UID) {
			gone++
		}
	}
	return gone
}

// running returns the identities of an app's pods that have a node.
func running(pods []corev1.Pod, app string) []string {
	var identities []string
	for _, pod := range pods {
		if pod.Labels["app"] == app && pod.Spec.NodeName != "" {
			identities = append(identities, identity(pod))
		}
	}
	return identities
}

// identity is what a StatefulSet's or DaemonSet's pod has in common with its replacement.
func identity(pod corev1.Pod) string {
	if ownedBy(pod, "DaemonSet") {
		return pod.Spec.NodeName
	}
	return pod.Name
}

func ownedBy(pod corev1.Pod, kind string) bool {
	ref := metav1.GetControllerOf(&pod)
	return ref != nil && ref.Kind == kind
}

func without(all, others []string) []string {
	return slices.DeleteFunc(slices.Clone(all), func(name string) bool { return slices.Contains(others, name) })
}
