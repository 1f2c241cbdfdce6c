package rollout_test

import (
	"fmt"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"

	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/fit"
	"github.com/podplacement/podplacement/placement/rollout"
)

// guardedCluster has 5,000 nodes, whose pods have three priorities and are in 1,000
// namespaces. Each of those has a ReplicaSet, a budget and a quota.
func guardedCluster() (fit.Cluster, []runtime.Object) {
	const namespaces = 1000
	nodes, pods := f.Large(5000)
	replicas := len(pods) / namespaces
	var objects []runtime.Object
	for i := range pods {
		pod := &pods[i]
		team := i / replicas
		pod.Namespace = fmt.Sprint("team-", team)
		pod.Spec.Priority = ptr.To(int32(team % 3 * 100))
		ownedBy("ReplicaSet", "app")(pod)
		if i%replicas > 0 {
			continue
		}
		meta := metav1.ObjectMeta{Namespace: pod.Namespace, Name: "app"}
		set := &appsv1.ReplicaSet{ObjectMeta: meta}
		set.Spec.Replicas = ptr.To(int32(replicas))
		set.Spec.Template = corev1.PodTemplateSpec{ObjectMeta: metav1.ObjectMeta{Labels: pod.Labels}, Spec: pod.Spec}
		set.Spec.Template.Spec.NodeName = ""
		budget := &policyv1.PodDisruptionBudget{ObjectMeta: meta}
		budget.Spec.Selector = &metav1.LabelSelector{MatchLabels: pod.Labels}
		budget.Spec.MaxUnavailable = ptr.To(intstr.FromInt32(1))
		budget.Status = policyv1.PodDisruptionBudgetStatus{ExpectedPods: int32(replicas), CurrentHealthy: int32(replicas), DesiredHealthy: int32(replicas - 1)}
		limit := quota("pods=200,requests.cpu=100", "pods=150,requests.cpu=50")
		limit.ObjectMeta = meta
		objects = append(objects, set, budget, limit)
	}
	return fit.Cluster{Nodes: nodes, Pods: pods}, append(objects, quota("pods=2000,requests.cpu=20k", "pods=0,requests.cpu=0"))
}

func BenchmarkGates(b *testing.B) {
	objects, guards := guardedCluster()
	b.Run("New", func(b *testing.B) {
		for range b.N {
			fit.New(objects)
		}
	})
	cluster, err := fit.New(objects).With(guards...)
	if err != nil {
		b.Fatal(err)
	}

	for _, count := range []int{100, 1000} {
		spec := fmt.Sprint("replicas: ", count)
		var pods []runtime.Object
		for i := range count {
			pod := replicas("-", f.NodeRules)[0]
			pod.Name = fmt.Sprint("web-", i)
			pod.Spec.NodeName = objects.Nodes[i*len(objects.Nodes)/count].Name
			pods = append(pods, &pod)
		}
		running, err := cluster.With(pods...)
		if err != nil {
			b.Fatal(err)
		}
		preview := func(name string, preempts bool, options ...f.Option) {
			live := workload("Deployment", spec, f.NodeRules)
			desired := workload("Deployment", spec, append([]f.Option{f.NodeRules}, options...)...)
			b.Run(fmt.Sprint(name, "/", count), func(b *testing.B) {
				for range b.N {
					fresh, _ := running.With() // which has counted no quota yet
					r, err := rollout.Preview(fresh, live, desired)
					if err != nil || r.Outcome != rollout.Completes || preempts != (len(r.Preempted) > 0) {
						b.Fatal(r.Message, err)
					}
				}
			})
		}
		preview("Preview", false, newImage)
		preview("Preempting", true, f.Requests("cpu=9"), f.Spec("priority: 1000"))
	}

	for _, count := range []int{1, 10} {
		var names []string
		for i := range count {
			names = append(names, objects.Nodes[i*101].Name)
		}
		b.Run(fmt.Sprint("Drain/", count), func(b *testing.B) {
			for range b.N {
				if r, err := rollout.Drain(cluster, names...); err != nil || r.Placed != count*f.PodsPerNode {
					b.Fatal(r.Message, err)
				}
			}
		})
	}
}

// BenchmarkClaims rolls a StatefulSet that has a pod on each node, with a bound claim.
func BenchmarkClaims(b *testing.B) {
	for _, key := range []string{"zone", f.Host} {
		for _, size := range []int{500, 5000} {
			nodes, pods := f.Large(size)
			var objects []runtime.Object
			tolerant := f.Spec("tolerations: [{operator: Exists}]")
			for i, node := range nodes {
				claim := fmt.Sprint("data-web-", i)
				pod := replicas(node.Name, tolerant, f.Mounts(claim))[0]
				pod.Name = fmt.Sprint("web-", i)
				volume := f.Volume(claim, f.Reaching(key, node.Labels[key]), "spec: {accessModes: [ReadWriteOnce]}")
				objects = append(objects, &pod, f.BoundClaim(claim), volume, f.CSINode(node.Name, 25))
			}
			cluster, err := fit.New(fit.Cluster{Nodes: nodes, Pods: pods}).With(objects...)
			if err != nil {
				b.Fatal(err)
			}
			spec := fmt.Sprint(claimTemplate, "replicas: ", size)
			live := statefulSet(spec, tolerant)
			desired := statefulSet(spec, tolerant, newImage)
			b.Run(fmt.Sprint(map[string]string{"zone": "Zonal", f.Host: "Local"}[key], "/", size), func(b *testing.B) {
				for range b.N {
					if r, err := rollout.Preview(cluster, live, desired); err != nil || r.Placed != size {
						b.Fatal(r.Message, err)
					}
				}
			})
		}
	}
}
