package scheduler

import (
	"maps"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
)

// DaemonPod returns a pod of a DaemonSet, with the tolerations that the
// controller adds in AddOrUpdateDaemonPodTolerations.
func DaemonPod(ds *appsv1.DaemonSet) *corev1.Pod {
	template := ds.Spec.Template.DeepCopy()
	pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: ds.Namespace, Name: ds.Name, Labels: template.Labels}, Spec: template.Spec}
	tolerate := func(effect corev1.TaintEffect, keys ...string) {
		for _, key := range keys {
			addTolerations(&pod.Spec, corev1.Toleration{Key: key, Operator: corev1.TolerationOpExists, Effect: effect})
		}
	}
	tolerate(corev1.TaintEffectNoExecute, corev1.TaintNodeNotReady, corev1.TaintNodeUnreachable)
	tolerate(corev1.TaintEffectNoSchedule,
		corev1.TaintNodeDiskPressure, corev1.TaintNodeMemoryPressure, corev1.TaintNodePIDPressure, corev1.TaintNodeUnschedulable)
	if pod.Spec.HostNetwork {
		tolerate(corev1.TaintEffectNoSchedule, corev1.TaintNodeNetworkUnavailable)
	}
	return pod
}

// setTemplates gives the template of each pool the pods that the DaemonSets
// would run on it, as NodeShouldRunDaemonPod decides.
func (u *update) setTemplates() {
	u.daemons, u.assumedTerms = make([][]*Pod, len(u.pools)), nil
	for number := u.existing; number < u.indexed(); number++ {
		u.clear(&u.nodes[number], nil)
	}
	for _, name := range slices.SortedFunc(maps.Keys(u.daemonSets), compareNames) {
		ds := u.daemonSets[name]
		if ds.DeletionTimestamp != nil || len(u.pools) == 0 {
			continue
		}
		cy := &Cycle{Cluster: u.Cluster, pod: u.Parse(DaemonPod(ds)), caveats: sets.New[string]()}
		eligible := u.except(nil)
		for _, prepare := range []rule{validPod, nodeName, nodeAffinity, taintToleration} {
			eligible.remove(refusedBy(prepare(cy)))
		}
		for pool, template := range u.nodes[u.existing:] {
			if eligible.has(template.number) {
				u.daemons[pool] = append(u.daemons[pool], cy.pod)
				u.assume(cy.pod, template.number)
				template.emptied.add(&template.emptied.assumed, cy.pod)
			}
		}
	}
}
