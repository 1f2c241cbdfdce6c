package controlplane

import (
	"context"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// Namespace creates a namespace with a fresh name.
func (c *Cluster) Namespace(t testing.TB) string {
	t.Helper()
	ns := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{GenerateName: "test-"}}
	must(t, c.Client.Create(t.Context(), ns))
	return ns.Name
}

// Node returns a node with four CPUs and room for 110 pods, ready to create.
// The scheduler binds pods to it though no kubelet runs.
func Node(name string, labels map[string]string, taints ...corev1.Taint) *corev1.Node {
	room := corev1.ResourceList{
		corev1.ResourceCPU:    resource.MustParse("4"),
		corev1.ResourceMemory: resource.MustParse("16Gi"),
		corev1.ResourcePods:   resource.MustParse("110"),
	}
	node := &corev1.Node{
		ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{corev1.LabelHostname: name}},
		Spec:       corev1.NodeSpec{Taints: taints},
		Status:     corev1.NodeStatus{Capacity: room, Allocatable: room.DeepCopy()},
	}
	for key, value := range labels {
		node.Labels[key] = value
	}
	return node
}

// FinishDeletions removes terminating pods, as their kubelets would, until the
// test ends.
func (c *Cluster) FinishDeletions(t testing.TB) {
	done := make(chan struct{})
	t.Cleanup(func() { <-done })
	go func(ctx context.Context) {
		defer close(done)
		// A call that fails is made again in the next round.
		for ; ctx.Err() == nil; time.Sleep(pollInterval) {
			var pods corev1.PodList
			_ = c.Client.List(ctx, &pods)
			for _, pod := range pods.Items {
				if pod.DeletionTimestamp != nil {
					_ = c.Client.Delete(ctx, &pod, client.GracePeriodSeconds(0), client.Preconditions{UID: &pod.UID})
				}
			}
		}
	}(t.Context())
}

const pollInterval = 100 * time.Millisecond

// Eventually waits for check to return nil, and fails the test with its last
// error if that takes two minutes.
func Eventually(t testing.TB, check func() error) {
	t.Helper()
	deadline := time.Now().Add(2 * time.Minute)
	for err := check(); err != nil; err = check() {
		if time.Now().After(deadline) {
			t.Fatalf("timed out: %v", err)
		}
		time.Sleep(pollInterval)
	}
}
