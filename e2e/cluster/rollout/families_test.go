package rollout_test

import (
	"fmt"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podplacement/podplacement/e2e/random"
	f "github.com/podplacement/podplacement/internal/testing/fixture"
)

// A family generates scenarios that are aimed at one cause of a stall.
type family struct {
	name     string
	generate func(s *scenario)
}

var families = []family{
	{name: "controllers", generate: (*scenario).rollouts},
	{name: "drains", generate: (*scenario).drainWithBudgets},
	{name: "preemption", generate: (*scenario).preemption},
	{name: "quotas", generate: (*scenario).rolloutUnderQuota},
	{name: "charts", generate: (*scenario).chart},
}

// rollouts creates one workload, and updates it once or twice.
func (s *scenario) rollouts() {
	s.addNodes(3 + s.IntN(3))
	s.addBarePods(s.nodes)
	kind := random.Pick(s.Dice, "Deployment", "Deployment", "StatefulSet", "StatefulSet", "DaemonSet")
	for _, version := range s.versions(kind, "web") {
		s.steps = append(s.steps, step{apply: []client.Object{version}, judged: true})
	}
	if s.Chance(20) {
		s.steps[1].prepare = addRival
	}
}

// drainWithBudgets drains the nodes of a few workloads, most of which have a budget.
func (s *scenario) drainWithBudgets() {
	s.addNodes(4 + s.IntN(2))
	drained := s.nodesToDrain()
	s.addBarePods(without(s.nodes, drained))
	static := f.Pod("static", "", f.In(s.name), f.On(drained[0]))
	static.Annotations = map[string]string{corev1.MirrorPodAnnotationKey: "hash"}
	s.objects = append(s.objects, &static)

	var install, later []client.Object
	for i := range 2 + s.IntN(2) {
		app := fmt.Sprint("app", i)
		kind := random.Pick(s.Dice, "Deployment", "Deployment", "Deployment", "StatefulSet", "StatefulSet", "Job", "DaemonSet")
		pod := s.pod(app)
		if s.Chance(40) {
			s.change(&pod, kind)
		}
		options := workloadOptions{kind: kind, replicas: 2 + s.Int32N(3), parallel: s.Chance(50)}
		if kind == "StatefulSet" && s.Chance(25) {
			options.claims = append(options.claims, s.claim(app))
		}
		workload := s.workload(&pod, options)
		install = append(install, workload)
		if s.Chance(65) {
			later = append(later, s.budget(app, "app="+app))
		}
		// An evicted pod comes back with a template that the set has not rolled out.
		if kind == "StatefulSet" && s.Chance(25) {
			s.change(&pod, kind)
			newer := s.workload(&pod, options).(*appsv1.StatefulSet)
			newer.Spec.UpdateStrategy = appsv1.StatefulSetUpdateStrategy{Type: appsv1.OnDeleteStatefulSetStrategyType}
			later = append(later, newer)
		}
	}
	if s.Chance(8) {
		later = append(later, s.budget("shared", "app in (app0,app1)"))
	}
	if s.Chance(10) {
		later = append(later, s.quota("pods", fmt.Sprint("pods=", 6+s.IntN(8))))
	}
	last := step{drain: drained, judged: true}
	if s.Chance(15) {
		last.prepare = failReadiness
	}
	s.steps = []step{{apply: install}, {apply: later}, last}
}

func (s *scenario) nodesToDrain() []string {
	return random.Pick(s.Dice, s.nodes[:1], s.nodes[:1], s.nodes[1:2], s.nodes[2:3], s.nodes[:2])
}

func (s *scenario) budget(name, selector string) *policyv1.PodDisruptionBudget {
	budget := &policyv1.PodDisruptionBudget{ObjectMeta: metav1.ObjectMeta{Namespace: s.name, Name: name}}
	budget.Spec.Selector = f.Selector(selector)
	if s.Chance(50) {
		budget.Spec.MinAvailable = ptr.To(intstr.Parse(random.Pick(s.Dice, "1", "1", "1", "2", "2", "3", "50%", "50%", "75%")))
	} else {
		budget.Spec.MaxUnavailable = ptr.To(intstr.Parse(random.Pick(s.Dice, "0", "1", "1", "1", "1", "2", "25%", "50%")))
	}
	if s.Chance(25) {
		budget.Spec.UnhealthyPodEvictionPolicy = ptr.To(policyv1.AlwaysAllow)
	}
	return budget
}

var priorityClasses = []client.Object{
	&schedulingv1.PriorityClass{ObjectMeta: metav1.ObjectMeta{Name: "low"}, Value: -10},
	&schedulingv1.PriorityClass{ObjectMeta: metav1.ObjectMeta{Name: "middle"}, Value: 100},
	&schedulingv1.PriorityClass{ObjectMeta: metav1.ObjectMeta{Name: "high"}, Value: 1000},
	&schedulingv1.PriorityClass{ObjectMeta: metav1.ObjectMeta{Name: "patient"}, Value: 1000, PreemptionPolicy: ptr.To(corev1.PreemptNever)},
}

// preemption fills the nodes with pods of several priorities. Then it creates a
// workload, updates it, or drains a node.
func (s *scenario) preemption() {
	s.addNodes(3 + s.IntN(2))
	pod := s.pod("web")
	pod.Spec.PriorityClassName = random.Pick(s.Dice, "high", "high", "high", "middle", "middle", "", "patient")
	f.Requests(random.Pick(s.Dice, "cpu=1", "cpu=1500m", "cpu=2"))(&pod)
	s.Maybe(30, &pod, f.Avoid("app=web", f.Host), f.Avoid("app=filler0", f.Host), f.Spread("app=web", zone), f.Spec("nodeSelector: {disk: ssd}"))
	options := workloadOptions{kind: random.Pick(s.Dice, "Deployment", "Deployment", "StatefulSet"), replicas: 1 + s.Int32N(3), parallel: s.Chance(50)}
	web := []client.Object{s.workload(&pod, options)}

	action := random.Pick(s.Dice, "create", "update", "drain")
	var fillers []client.Object
	for i := range 2 + s.IntN(2) {
		app := fmt.Sprint("filler", i)
		filler := s.pod(app)
		filler.Spec.PriorityClassName = random.Pick(s.Dice, "low", "low", "", "", "middle", "high")
		f.Requests(random.Pick(s.Dice, "cpu=500m", "cpu=1", "cpu=1", "cpu=1500m"))(&filler)
		replicas := 3 + s.Int32N(3)
		if action == "drain" { // or hardly any would leave room
			replicas -= 2
		}
		fillers = append(fillers, s.workload(&filler, workloadOptions{kind: "Deployment", replicas: replicas}))
		if s.Chance(30) {
			fillers = append(fillers, s.budget(app, "app="+app))
		}
	}

	switch action {
	case "create":
		s.steps = []step{{apply: fillers}, {apply: web, judged: true}}
	case "update":
		random.Pick(s.Dice, f.Requests("cpu=2500m"), f.Requests("cpu=2"), newImage)(&pod)
		s.steps = []step{{apply: web}, {apply: fillers}, {apply: []client.Object{s.workload(&pod, options)}, judged: true}}
	default:
		s.steps = []step{{apply: web}, {apply: fillers}, {drain: s.nodesToDrain()[:1], judged: true}}
	}
}

// rolloutUnderQuota updates a workload in a namespace that has quotas and a LimitRange.
// They may be newer than its pods.
func (s *scenario) rolloutUnderQuota() {
	s.addNodes(3 + s.IntN(2))
	s.addBarePods(s.nodes[:1])
	if s.Chance(10) {
		s.objects[0].SetAnnotations(map[string]string{"scheduler.alpha.kubernetes.io/node-selector": "disk=ssd"})
	}
	resources := []f.Option{
		f.Requests("cpu=250m"), f.Requests("cpu=500m"), f.Requests("cpu=500m,memory=1Gi"),
		f.Limits("cpu=1"), f.Limits("cpu=1,memory=1Gi"), f.Requests(""),
		f.Spec("initContainers: [{name: migrate, image: none}]"),
		f.Spec("priorityClassName: middle"),
	}
	pod := s.pod("web")
	f.Requests("cpu=500m")(&pod)
	s.Maybe(50, &pod, resources...)
	options := workloadOptions{
		kind:     random.Pick(s.Dice, "Deployment", "Deployment", "Deployment", "StatefulSet", "DaemonSet"),
		replicas: 1 + s.Int32N(4),
		parallel: s.Chance(40),
	}
	first := s.workload(&pod, options)

	newImage(&pod)
	s.Maybe(40, &pod, resources...)
	s.Maybe(8, &pod, f.Spec("priorityClassName: missing"), f.Spec("nodeSelector: {disk: hdd}"))
	pods := int(options.replicas) + random.Pick(s.Dice, 0, 1, 1, 2, 3, 5)
	if s.Chance(20) {
		options.replicas = 1 + s.Int32N(5)
	}
	update := step{apply: []client.Object{s.workload(&pod, options)}, judged: true}

	limits := s.limits(pods)
	if s.Chance(50) {
		s.objects = append(s.objects, limits...)
		limits = nil
	}
	s.steps = []step{{apply: []client.Object{first}}, {apply: limits}, update}
}

// limits returns quotas with room for about a number of pods, and perhaps a LimitRange.
func (s *scenario) limits(pods int) []client.Object {
	var objects []client.Object
	for i := range random.Pick(s.Dice, 0, 1, 1, 1, 1, 2) {
		quota := s.quota(fmt.Sprint("quota", i), random.Pick(s.Dice,
			fmt.Sprint("pods=", pods),
			fmt.Sprint("pods=", pods),
			fmt.Sprint("count/pods=", pods),
			fmt.Sprintf("requests.cpu=%dm", 500*pods),
			fmt.Sprintf("cpu=%dm,pods=20", 500*pods),
			fmt.Sprint("limits.cpu=", pods),
		))
		switch s.IntN(10) {
		case 0:
			quota.Spec.Scopes = append(quota.Spec.Scopes, corev1.ResourceQuotaScopeNotBestEffort)
		case 1:
			quota.Spec.Scopes = append(quota.Spec.Scopes, corev1.ResourceQuotaScopeTerminating)
		case 2:
			quota.Spec.ScopeSelector = &corev1.ScopeSelector{MatchExpressions: []corev1.ScopedResourceSelectorRequirement{{
				ScopeName: corev1.ResourceQuotaScopePriorityClass,
				Operator:  random.Pick(s.Dice, corev1.ScopeSelectorOpIn, corev1.ScopeSelectorOpNotIn),
				Values:    []string{"middle"},
			}}}
		}
		objects = append(objects, quota)
	}
	if len(objects) > 0 && s.Chance(45) {
		return objects
	}
	const container = corev1.LimitTypeContainer
	item := random.Pick(s.Dice,
		corev1.LimitRangeItem{Type: container, Default: f.Resources("cpu=500m")},
		corev1.LimitRangeItem{Type: container, Default: f.Resources("cpu=1"), DefaultRequest: f.Resources("cpu=250m")},
		corev1.LimitRangeItem{Type: container, Default: f.Resources("cpu=400m")},
		corev1.LimitRangeItem{Type: container, Max: f.Resources("cpu=750m")},
		corev1.LimitRangeItem{Type: container, Min: f.Resources("cpu=300m")},
		corev1.LimitRangeItem{Type: container, Default: f.Resources("cpu=1"), MaxLimitRequestRatio: f.Resources("cpu=2")},
		corev1.LimitRangeItem{Type: corev1.LimitTypePod, Min: f.Resources("cpu=300m")},
	)
	return append(objects, &corev1.LimitRange{
		ObjectMeta: metav1.ObjectMeta{Namespace: s.name, Name: "limits"},
		Spec:       corev1.LimitRangeSpec{Limits: []corev1.LimitRangeItem{item}},
	})
}

func (s *scenario) quota(name, hard string) *corev1.ResourceQuota {
	return &corev1.ResourceQuota{
		ObjectMeta: metav1.ObjectMeta{Namespace: s.name, Name: name},
		Spec:       corev1.ResourceQuotaSpec{Hard: f.Resources(hard)},
	}
}

// chart installs several workloads at once, or upgrades them. Some must be near
// another of them, or away from it.
func (s *scenario) chart() {
	s.addNodes(3 + s.IntN(2))
	s.addBarePods(s.nodes)
	if s.Chance(15) {
		s.objects = append(s.objects, s.quota("pods", fmt.Sprint("pods=", 6+s.IntN(8))))
	}
	var install, upgrade []client.Object
	for i := range 2 + s.IntN(3) {
		kind := random.Pick(s.Dice, "Deployment", "Deployment", "Deployment", "StatefulSet", "StatefulSet", "Job", "DaemonSet")
		pod := s.pod(fmt.Sprint("app", i))
		if i > 0 && kind != "DaemonSet" {
			other := fmt.Sprint("app=app", s.IntN(i))
			s.Maybe(35, &pod, f.Near(other, zone), f.Near(other, f.Host), f.Avoid(other, f.Host))
		}
		if s.Chance(30) {
			s.change(&pod, kind)
		}
		options := workloadOptions{kind: kind, replicas: 1 + s.Int32N(4), parallel: s.Chance(50)}
		install = append(install, s.workload(&pod, options))
		if kind != "Job" { // whose template cannot change
			random.Pick(s.Dice, newImage, newImage, f.Requests("cpu=1"), f.Requests("cpu=1500m"))(&pod)
			upgrade = append(upgrade, s.workload(&pod, options))
		}
	}
	// A chart need not list a workload after those that it depends on.
	if s.Chance(50) {
		slices.Reverse(install)
	}
	if len(upgrade) < 2 || s.Chance(65) {
		s.steps = []step{{apply: install, judged: true}}
		return
	}
	s.steps = []step{{apply: install}, {apply: upgrade, judged: true}}
}
