package fit_test

import (
	"fmt"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	nodev1 "k8s.io/api/node/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podplacement/podplacement/e2e/controlplane"
	"github.com/podplacement/podplacement/e2e/random"
	"github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/fit"
)

// A judge asks the real scheduler whether a node will take a pod. Each node has
// a resource of its own for the pod to request, since pinning the pod by
// affinity would change the domains of its spread constraints.
type judge struct {
	*controlplane.Cluster
	namespaces []corev1.Namespace
	events     <-chan watch.Event
	probes     int
}

func newJudge(t *testing.T) *judge {
	j := &judge{Cluster: controlplane.Start(t, controlplane.Options{Scheduler: true}), namespaces: random.Scenario(0).Namespaces}
	for i := range j.namespaces {
		must(t, j.Client.Create(t.Context(), &j.namespaces[i]))
	}
	must(t, j.Client.Create(t.Context(), &nodev1.RuntimeClass{
		ObjectMeta: metav1.ObjectMeta{Name: "heavy"}, Handler: "heavy", Overhead: &nodev1.Overhead{PodFixed: fixture.Resources("cpu=1500m")},
	}))
	pods, err := j.Clientset.CoreV1().Pods("").Watch(t.Context(), metav1.ListOptions{ResourceVersion: "0"})
	must(t, err)
	t.Cleanup(pods.Stop)
	j.events = pods.ResultChan()
	return j
}

func ticket(node string) corev1.ResourceName { return corev1.ResourceName("probe.example.com/" + node) }

// load replaces the cluster's nodes and pods, and returns it as the API server
// then lists it.
func (j *judge) load(t *testing.T, nodes []corev1.Node, pods []corev1.Pod) fit.Cluster {
	ctx := t.Context()
	for _, ns := range j.namespaces {
		must(t, j.Client.DeleteAllOf(ctx, &corev1.Pod{}, client.InNamespace(ns.Name), client.GracePeriodSeconds(0)))
	}
	must(t, j.Client.DeleteAllOf(ctx, &corev1.Node{}))
	for _, node := range nodes {
		j.addNode(t, node.DeepCopy())
	}
	for _, want := range pods {
		pod := want.DeepCopy()
		must(t, j.Client.Create(ctx, pod))
		if want.Status.Phase != "" {
			pod.Status.Phase = want.Status.Phase
			must(t, j.Client.Status().Update(ctx, pod))
		}
		if want.DeletionTimestamp != nil {
			must(t, j.Client.Delete(ctx, pod)) // no kubelet finishes this
		}
	}
	j.catchUp(t)

	var nodeList corev1.NodeList
	var podList corev1.PodList
	must(t, j.Client.List(ctx, &nodeList))
	must(t, j.Client.List(ctx, &podList))
	return fit.Cluster{Nodes: nodeList.Items, Pods: podList.Items, Namespaces: j.namespaces}
}

func (j *judge) addNode(t *testing.T, node *corev1.Node) {
	node.Status.Allocatable[ticket(node.Name)] = resource.MustParse("1")
	node.Status.Capacity = node.Status.Allocatable
	must(t, j.Client.Create(t.Context(), node))
}

// catchUp returns when the scheduler has seen all the nodes so far. It sees them
// in order, so it is enough that it binds a pod to one more. That node has no
// labels and so is in no domain.
func (j *judge) catchUp(t *testing.T) {
	node := &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: fmt.Sprint("last-", j.probes)}}
	node.Status.Allocatable = fixture.Resources("pods=1")
	j.addNode(t, node)
	pod := fixture.Pod("", "", fixture.In(j.namespaces[0].Name))
	controlplane.Eventually(t, func() error {
		if ok, why := j.probe(t, &pod, node.Name); !ok {
			return fmt.Errorf("the scheduler has not caught up: %s", why)
		}
		return nil
	})
	must(t, j.Client.Delete(t.Context(), node))
}

// probe reports whether the scheduler binds the pod to the node, or why not.
func (j *judge) probe(t *testing.T, candidate *corev1.Pod, node string) (bound bool, why string) {
	j.probes++
	pod := candidate.DeepCopy()
	pod.Name = fmt.Sprint("probe-", j.probes)
	pod.Spec.Containers = append(pod.Spec.Containers, corev1.Container{
		Name: "ticket", Image: "none", Resources: corev1.ResourceRequirements{Limits: corev1.ResourceList{ticket(node): resource.MustParse("1")}},
	})
	must(t, j.Client.Create(t.Context(), pod))
	defer func() { must(t, j.Client.Delete(t.Context(), pod, client.GracePeriodSeconds(0))) }()

	timeout := time.After(2 * time.Minute)
	for {
		select {
		case <-timeout:
			t.Fatalf("the scheduler did not answer for %s", candidate.Name)
		case event := <-j.events:
			seen, ok := event.Object.(*corev1.Pod)
			if !ok {
				t.Fatalf("the watch ended: %v", event.Object)
			}
			if seen.UID != pod.UID {
				continue
			}
			for _, c := range seen.Status.Conditions {
				if c.Type == corev1.PodScheduled {
					return c.Status == corev1.ConditionTrue, c.Message
				}
			}
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
