package operator_test

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/client-go/util/retry"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podplacement/podplacement/e2e/controlplane"
	"github.com/podplacement/podplacement/examples/operator/api/v1alpha1"
)

const source = "../../../examples/operator"

var binary string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "operator")
	if err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(dir) }()
	binary = filepath.Join(dir, "operator")
	if out, err := exec.Command("go", "build", "-C", source, "-o", binary, ".").CombinedOutput(); err != nil {
		panic(fmt.Sprintf("building the operator: %v\n%s", err, out))
	}
	m.Run()
}

// A world is a control plane with the operator's CRDs and RBAC, seen from one
// namespace by one test.
type world struct {
	*controlplane.Cluster
	t         *testing.T
	namespace string
}

// newWorld runs the test beside the others, since each mostly waits.
func newWorld(t *testing.T) world {
	t.Helper()
	t.Parallel()
	scheme := runtime.NewScheme()
	must(t, errors.Join(clientgoscheme.AddToScheme(scheme), v1alpha1.AddToScheme(scheme)))
	cluster := controlplane.Start(t, controlplane.Options{
		Scheduler:   true,
		Controllers: []string{"job", "deployment", "replicaset", "resourcequota", "disruption", "garbagecollector"},
		CRDs:        []string{source + "/config/crd"},
		Scheme:      scheme,
	})
	cluster.FinishDeletions(t)
	w := world{Cluster: cluster}.in(t)
	w.kubectl("apply", "-f", source+"/config/rbac")
	return w
}

// in returns the same cluster with a fresh namespace, for a subtest.
func (w world) in(t *testing.T) world {
	return world{w.Cluster, t, w.Namespace(t)}
}

type scenario struct {
	name string
	run  func(world)
}

// play runs a scenario as a subtest in a fresh namespace. It then deletes the scenario's
// resources of a kind, so that a later scenario's operator finds only its own.
func (w world) play(s scenario, kind client.Object) {
	w.t.Run(s.name, func(t *testing.T) {
		w := w.in(t)
		s.run(w)
		must(t, w.Client.DeleteAllOf(t.Context(), kind, client.InNamespace(w.namespace)))
	})
}

// startOperator runs the operator with no more rights than its RBAC gives it.
func (w world) startOperator(args ...string) (kill func()) {
	w.t.Helper()
	config, err := clientcmd.LoadFromFile(w.Kubeconfig)
	must(w.t, err)
	for _, user := range config.AuthInfos {
		user.Impersonate = "system:serviceaccount:default:demo-operator"
	}
	kubeconfig := filepath.Join(w.t.TempDir(), "kubeconfig")
	must(w.t, clientcmd.WriteToFile(*config, kubeconfig))
	return w.Run(w.t, binary, append(args, "--kubeconfig="+kubeconfig)...)
}

func (w world) kubectl(args ...string) string {
	w.t.Helper()
	out, err := w.Kubectl(args...)
	if err != nil {
		w.t.Fatalf("kubectl %v: %v\n%s", args, err, out)
	}
	return out
}

func (w world) meta(name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: w.namespace, Name: name}
}

func (w world) create(objects ...client.Object) {
	w.t.Helper()
	for _, obj := range objects {
		must(w.t, w.Client.Create(w.t.Context(), obj))
	}
}

func (w world) refresh(obj client.Object) error {
	return w.Client.Get(w.t.Context(), client.ObjectKeyFromObject(obj), obj)
}

// edit reads obj afresh, calls change, and writes it.
func (w world) edit(obj client.Object, change func()) {
	w.t.Helper()
	must(w.t, retry.RetryOnConflict(retry.DefaultBackoff, func() error {
		must(w.t, w.refresh(obj))
		change()
		return w.Client.Update(w.t.Context(), obj)
	}))
}

// awaitCondition waits until obj, whose conditions these are, has one that is up
// to date and whose "Status Reason: message" contains each text.
func (w world) awaitCondition(obj client.Object, conditions *[]metav1.Condition, conditionType string, texts ...string) {
	w.t.Helper()
	controlplane.Eventually(w.t, func() error {
		must(w.t, w.refresh(obj))
		c := meta.FindStatusCondition(*conditions, conditionType)
		for _, text := range texts {
			if c == nil || c.ObservedGeneration != obj.GetGeneration() || !strings.Contains(fmt.Sprintf("%s %s: %s", c.Status, c.Reason, c.Message), text) {
				return fmt.Errorf("%s has conditions %+v; want %s with %q", obj.GetName(), *conditions, conditionType, text)
			}
		}
		return nil
	})
}

// pods returns those with the labels that are not being deleted, sorted by name.
func (w world) pods(labels client.MatchingLabels) (pods []corev1.Pod) {
	w.t.Helper()
	var list corev1.PodList
	must(w.t, w.Client.List(w.t.Context(), &list, client.InNamespace(w.namespace), labels))
	for _, pod := range list.Items {
		if pod.DeletionTimestamp == nil {
			pods = append(pods, pod)
		}
	}
	return pods
}

// awaitPod waits until one pod has the labels, on the node; "" is none.
func (w world) awaitPod(labels client.MatchingLabels, node string) (pod *corev1.Pod) {
	w.t.Helper()
	controlplane.Eventually(w.t, func() error {
		pods := w.pods(labels)
		if len(pods) != 1 {
			return fmt.Errorf("%d pods have labels %v; want one", len(pods), labels)
		}
		pod = &pods[0]
		if pod.Spec.NodeName != node || len(pod.Status.Conditions) == 0 {
			return fmt.Errorf("pod %s is on node %q; want %q: %+v", pod.Name, pod.Spec.NodeName, node, pod.Status.Conditions)
		}
		return nil
	})
	return pod
}

// setPhase does as the pod's kubelet would.
func (w world) setPhase(pod *corev1.Pod, phase corev1.PodPhase) {
	w.t.Helper()
	ready := corev1.ConditionFalse
	if phase == corev1.PodRunning {
		ready = corev1.ConditionTrue
	}
	before := pod.DeepCopy()
	pod.Status.Phase = phase
	pod.Status.Conditions = []corev1.PodCondition{{Type: corev1.PodScheduled, Status: corev1.ConditionTrue}, {Type: corev1.PodReady, Status: ready}}
	must(w.t, w.Client.Status().Patch(w.t.Context(), pod, client.MergeFrom(before)))
}

// createQuota limits the namespace's pods, and waits until that is enforced.
func (w world) createQuota(name string, pods int64) *corev1.ResourceQuota {
	w.t.Helper()
	quota := &corev1.ResourceQuota{ObjectMeta: w.meta(name)}
	quota.Spec.Hard = corev1.ResourceList{corev1.ResourcePods: *resource.NewQuantity(pods, resource.DecimalSI)}
	w.create(quota)
	controlplane.Eventually(w.t, func() error {
		if err := w.refresh(quota); err != nil || len(quota.Status.Used) == 0 {
			return fmt.Errorf("the quota has no status (%w)", err)
		}
		return nil
	})
	return quota
}

// observe calls see with all the namespace's pods of these labels after every
// single change, until stop returns. So no passing state is missed.
func (w world) observe(labels client.MatchingLabels, see func(pods map[string]*corev1.Pod)) (stop func()) {
	w.t.Helper()
	var list corev1.PodList
	must(w.t, w.Client.List(w.t.Context(), &list, client.InNamespace(w.namespace), labels))
	pods := map[string]*corev1.Pod{}
	for _, pod := range list.Items {
		pods[pod.Name] = &pod
	}
	changes, err := w.Client.Watch(w.t.Context(), &list, client.InNamespace(w.namespace), labels,
		&client.ListOptions{Raw: &metav1.ListOptions{ResourceVersion: list.ResourceVersion}})
	must(w.t, err)

	done := make(chan struct{})
	go func() {
		defer close(done)
		for change := range changes.ResultChan() {
			pod, ok := change.Object.(*corev1.Pod)
			if !ok {
				return
			}
			if pods[pod.Name] = pod; change.Type == watch.Deleted {
				delete(pods, pod.Name)
			}
			see(pods)
		}
	}()
	return sync.OnceFunc(func() {
		select {
		case <-done:
			w.t.Error("the watch ended early")
		default:
		}
		changes.Stop()
		<-done
	})
}

// poolNode returns the one node of a tainted pool, with the pool's name.
func poolNode(pool string) *corev1.Node {
	return controlplane.Node(pool, map[string]string{"pool": pool}, corev1.Taint{Key: "pool", Value: pool, Effect: corev1.TaintEffectNoSchedule})
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
