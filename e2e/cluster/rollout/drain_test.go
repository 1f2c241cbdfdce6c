package rollout_test

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// A drain is one run of `kubectl drain --ignore-daemonsets`.
type drain struct {
	// nodes has, for each node in turn, the pods that have to leave it.
	nodes [][]corev1.Pod
	// failed are the pods whose eviction gave an error that kubectl does not retry.
	failed sets.Set[types.UID]
}

// startDrain cordons the nodes. Their pods are evicted as the world settles.
func (w *world) startDrain(nodes []string, pods []corev1.Pod) *drain {
	d := &drain{failed: sets.New[types.UID]()}
	for _, name := range nodes {
		node := &corev1.Node{}
		w.must(w.Client.Get(w.t.Context(), client.ObjectKey{Name: name}, node))
		node.Spec.Unschedulable = true
		node.Spec.Taints = append(node.Spec.Taints, corev1.Taint{Key: corev1.TaintNodeUnschedulable, Effect: corev1.TaintEffectNoSchedule})
		w.must(w.Client.Update(w.t.Context(), node))

		leaving := slices.DeleteFunc(slices.Clone(pods), func(pod corev1.Pod) bool {
			return pod.Spec.NodeName != name || staysBehind(pod)
		})
		d.nodes = append(d.nodes, leaving)
	}
	w.drains = append(w.drains, d)
	return d
}

func staysBehind(pod corev1.Pod) bool {
	return pod.Annotations[corev1.MirrorPodAnnotationKey] != "" || ownedBy(pod, "DaemonSet")
}

// remaining returns the pods that are still on the first node that has any.
func (d *drain) remaining(existing sets.Set[types.UID]) []corev1.Pod {
	for _, pods := range d.nodes {
		pods = slices.DeleteFunc(slices.Clone(pods), func(pod corev1.Pod) bool { return !existing.Has(pod.UID) })
		if len(pods) > 0 {
			return pods
		}
	}
	return nil
}

// evict tries once to evict each pod that a drain waits for, and names those that go.
func (w *world) evict(pods []corev1.Pod) (evicted []string) {
	existing := uids(pods)
	for _, d := range w.drains {
		for _, pod := range d.remaining(existing) {
			if d.failed.Has(pod.UID) {
				continue
			}
			eviction := &policyv1.Eviction{ObjectMeta: metav1.ObjectMeta{Namespace: pod.Namespace, Name: pod.Name}}
			// The client would otherwise wait for as long as a refusal suggests.
			err := w.Clientset.CoreV1().RESTClient().Post().MaxRetries(0).
				Namespace(pod.Namespace).Resource("pods").Name(pod.Name).SubResource("eviction").
				Body(eviction).Do(w.t.Context()).Error()
			switch {
			case apierrors.IsTooManyRequests(err):
			case apierrors.ReasonForError(err) == metav1.StatusReasonUnknown && apierrors.IsInternalError(err):
				d.failed.Insert(pod.UID) // it has two budgets
			default:
				w.must(client.IgnoreNotFound(err))
				evicted = append(evicted, pod.Namespace+"/"+pod.Name)
			}
		}
	}
	return evicted
}

// uids returns the pods' UIDs as a recording has them.
func uids(pods []corev1.Pod) sets.Set[types.UID] {
	all := sets.New[types.UID]()
	for _, pod := range pods {
		all.Insert(shortUID(pod.UID))
	}
	return all
}
