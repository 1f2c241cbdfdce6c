package disruption_test

import (
	"fmt"
	"slices"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/yaml"

	"github.com/podplacement/podplacement/internal/sched/disruption"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
	f "github.com/podplacement/podplacement/internal/testing/fixture"
)

// parse returns an object of the default namespace, overlaid with YAML.
func parse[T any](name, overlay string) *T {
	obj := new(T)
	for _, text := range []string{"metadata: {namespace: default, name: " + name + "}", overlay} {
		if err := yaml.UnmarshalStrict([]byte(text), obj); err != nil {
			panic(err)
		}
	}
	return obj
}

// budget returns one that selects app=web, unless the overlay has a selector.
func budget(name, overlay string) *policyv1.PodDisruptionBudget {
	b := parse[policyv1.PodDisruptionBudget](name, overlay)
	if b.Spec.Selector == nil {
		b.Spec.Selector = f.Selector("app=web")
	}
	return b
}

func ownedBy(apiVersion, kind, name string) f.Option {
	return func(p *corev1.Pod) {
		p.OwnerReferences = []metav1.OwnerReference{{APIVersion: apiVersion, Kind: kind, Name: name, Controller: ptr.To(true)}}
	}
}

func unready(p *corev1.Pod) {
	p.Status.Conditions = []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionFalse}}
}

func threePods(options ...f.Option) (pods []corev1.Pod) {
	for i := range 3 {
		pods = append(pods, f.Pod(fmt.Sprint("web-", i), "app=web,pod-template-hash=h", append(options, f.On("a"))...))
	}
	return pods
}

func newBudgets(t *testing.T, pods []corev1.Pod, objects ...runtime.Object) *disruption.Budgets {
	t.Helper()
	cluster, err := snapshot.New(snapshot.Objects{Nodes: []corev1.Node{f.Node("a", "")}, Pods: pods}).With(objects...)
	if err != nil {
		t.Fatal(err)
	}
	return disruption.New(cluster.View)
}

func TestStatus(t *testing.T) {
	const (
		maxOne       = "spec: {maxUnavailable: 1}\n"
		syncFailed   = "status: {conditions: [{type: DisruptionAllowed, reason: SyncFailed}]}"
		ofDeployment = "metadata: {ownerReferences: [{kind: Deployment, name: web, controller: true}]}\n"
	)
	replicaSet := ownedBy("apps/v1", "ReplicaSet", "web-h")
	custom := ownedBy("example.com/v1", "StatefulSet", "web")
	deployment := parse[appsv1.Deployment]("web", "spec: {replicas: 5}")
	for name, tt := range map[string]struct {
		budget  string
		pods    []corev1.Pod
		owners  []runtime.Object
		want    disruption.Status
		allowed int
	}{
		"a count needs no owner, and the stored status is not believed": {
			budget:  "spec: {minAvailable: 1}\nstatus: {expectedPods: 9, currentHealthy: 9, disruptionsAllowed: 8}",
			pods:    threePods(),
			want:    disruption.Status{Healthy: 3, Desired: 1, Expected: 3},
			allowed: 2,
		},
		"only ready pods that stay are healthy": {
			budget: "spec: {minAvailable: 1}",
			pods: []corev1.Pod{
				f.Pod("unready", "app=web", f.On("a"), unready),
				f.Pod("terminating", "app=web", f.On("a"), f.Terminating),
				f.Pod("starting", "app=web", f.On("a"), f.Phase(corev1.PodPending)),
				f.Pod("unbound", "app=web"),
				f.Pod("elsewhere", "app=web", f.On("a"), f.In("other")),
			},
			want: disruption.Status{Desired: 1, Expected: 4},
		},
		"a percentage rounds up, of the Deployment's replicas": {
			budget: "spec: {minAvailable: 50%}",
			pods:   threePods(replicaSet),
			owners: []runtime.Object{deployment, parse[appsv1.ReplicaSet]("web-h", ofDeployment+"spec: {replicas: 3}")},
			want:   disruption.Status{Healthy: 3, Desired: 3, Expected: 5},
		},
		"the Deployment is found without its ReplicaSet": {
			budget:  "spec: {maxUnavailable: 50%}",
			pods:    threePods(replicaSet),
			owners:  []runtime.Object{deployment},
			want:    disruption.Status{Healthy: 3, Desired: 2, Expected: 5},
			allowed: 1,
		},
		"a ReplicaSet of its own": {
			budget: maxOne,
			pods:   threePods(replicaSet),
			owners: []runtime.Object{deployment, parse[appsv1.ReplicaSet]("web-h", "spec: {replicas: 4}")},
			want:   disruption.Status{Healthy: 3, Desired: 3, Expected: 4},
		},
		"a StatefulSet": {
			budget:  maxOne,
			pods:    threePods(ownedBy("apps/v1", "StatefulSet", "web")),
			owners:  []runtime.Object{parse[appsv1.StatefulSet]("web", "spec: {replicas: 3}")},
			want:    disruption.Status{Healthy: 3, Desired: 2, Expected: 3},
			allowed: 1,
		},
		"the stored status stands in for a missing owner": {
			budget: maxOne + "status: {expectedPods: 4}",
			pods:   threePods(custom),
			owners: []runtime.Object{parse[appsv1.StatefulSet]("web", "spec: {replicas: 3}")},
			want:   disruption.Status{Healthy: 3, Desired: 3, Expected: 4},
		},
		"unless it is behind": {
			budget:  maxOne + "metadata: {generation: 2}\nstatus: {expectedPods: 4, observedGeneration: 1}",
			pods:    threePods(custom),
			want:    disruption.Status{Healthy: 3, Desired: 2, Expected: 3, Estimated: true},
			allowed: 1,
		},
		"the controller found no scale": {
			budget: maxOne + syncFailed,
			pods:   threePods(custom),
			want:   disruption.Status{Healthy: 3, Unscalable: "StatefulSet"},
		},
		"a Job has no scale": {
			budget: maxOne,
			pods:   threePods(ownedBy("batch/v1", "Job", "web")),
			want:   disruption.Status{Healthy: 3, Unscalable: "Job"},
		},
		"pods with no owner are not expected": {budget: maxOne, pods: threePods(), want: disruption.Status{Healthy: 3}},
		"neither field is set":                {pods: threePods(), want: disruption.Status{Healthy: 3}},
	} {
		t.Run(name, func(t *testing.T) {
			budgets := newBudgets(t, tt.pods, append(tt.owners, budget("web", tt.budget))...)
			got := budgets.Selecting(&tt.pods[0])[0].Current()
			if got != tt.want || got.Allowed() != tt.allowed {
				t.Errorf("got %+v, which allows %d; want %+v and %d", got, got.Allowed(), tt.want, tt.allowed)
			}
		})
	}
}

// The pod to evict is the first of three, and the other two are healthy.
func TestRefusing(t *testing.T) {
	for name, tt := range map[string]struct {
		budgets []string
		pod     []f.Option
		want    int
	}{
		"one may go":                        {budgets: []string{"minAvailable: 2"}},
		"none may go":                       {budgets: []string{"minAvailable: 3"}, want: 1},
		"another selector":                  {budgets: []string{"minAvailable: 3, selector: {matchLabels: {app: db}}"}},
		"an empty selector":                 {budgets: []string{"minAvailable: 3, selector: {}"}, want: 1},
		"two budgets":                       {budgets: []string{"minAvailable: 0", "minAvailable: 1"}, pod: []f.Option{unready}, want: 2},
		"a Pending pod":                     {budgets: []string{"minAvailable: 3", "minAvailable: 3"}, pod: []f.Option{f.Phase(corev1.PodPending)}},
		"unready, and the budget is met":    {budgets: []string{"minAvailable: 2"}, pod: []f.Option{unready}},
		"unready, and the budget is broken": {budgets: []string{"minAvailable: 3"}, pod: []f.Option{unready}, want: 1},
		"unready, under AlwaysAllow":        {budgets: []string{"minAvailable: 3, unhealthyPodEvictionPolicy: AlwaysAllow"}, pod: []f.Option{unready}},
		"ready, under AlwaysAllow":          {budgets: []string{"minAvailable: 3, unhealthyPodEvictionPolicy: AlwaysAllow"}, want: 1},
	} {
		t.Run(name, func(t *testing.T) {
			pods := threePods()
			pods[0] = threePods(tt.pod...)[0]
			var objects []runtime.Object
			for i, spec := range tt.budgets {
				objects = append(objects, budget(fmt.Sprint("budget-", i), "spec: {"+spec+"}"))
			}
			if got := newBudgets(t, pods, objects...).Refusing(&pods[0]); len(got) != tt.want {
				t.Errorf("%d budgets refuse, want %d", len(got), tt.want)
			}
		})
	}
}

func TestAnInvalidBudgetIsReportedAndProtectsNothing(t *testing.T) {
	for _, spec := range []string{
		"minAvailable: 3, selector: {matchExpressions: [{key: app, operator: Near}]}",
		"minAvailable: all",
		"minAvailable: 101%",
		"maxUnavailable: -1",
		"minAvailable: 3, maxUnavailable: 0",
	} {
		pod := &threePods()[0]
		budgets := newBudgets(t, threePods(), budget("web", "spec: {"+spec+"}"))
		consulted := budgets.Consulted(pod)
		if len(consulted) != 1 || consulted[0].Invalid == nil {
			t.Errorf("%s: it is not reported", spec)
		}
		if len(budgets.Refusing(pod)) > 0 || budgets.NewTally().Violates(pod) {
			t.Errorf("%s: it protects the pod", spec)
		}
	}
}

func TestFollow(t *testing.T) {
	pods := threePods()
	budgets := newBudgets(t, pods, budget("web", "spec: {minAvailable: 2}"))
	budgets.Follow(&threePods(unready)[0], -1)
	if len(budgets.Refusing(&pods[1])) > 0 {
		t.Error("deleting an unready pod spent the budget")
	}
	budgets.Follow(&pods[0], -1)
	if len(budgets.Refusing(&pods[1])) == 0 {
		t.Error("deleting a ready pod did not spend the budget")
	}
	budgets.Follow(ptr.To(f.Pod("new", "app=web")), 1)
	if len(budgets.Refusing(&pods[1])) > 0 {
		t.Error("the replacement did not restore the budget")
	}
}

func TestViolations(t *testing.T) {
	for name, tt := range map[string]struct {
		budget string
		want   []bool
	}{
		"counted":           {budget: "spec: {minAvailable: 2}", want: []bool{false, true, true}},
		"an empty selector": {budget: "spec: {minAvailable: 2, selector: {}}", want: []bool{false, false, false}},
		"by the stored status": {
			budget: "spec: {minAvailable: 2}\nstatus: {expectedPods: 3, currentHealthy: 2, desiredHealthy: 2, disruptedPods: {web-1: null}}",
			want:   []bool{true, false, true},
		},
	} {
		pods := threePods()
		tally := newBudgets(t, pods, budget("web", tt.budget)).NewTally()
		got := []bool{tally.Violates(&pods[0]), tally.Violates(&pods[1]), tally.Violates(&pods[2])}
		if !slices.Equal(got, tt.want) {
			t.Errorf("%s: got %v, want %v", name, got, tt.want)
		}
	}
}
