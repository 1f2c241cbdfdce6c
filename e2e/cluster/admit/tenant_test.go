package admit_test

import (
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"sigs.k8s.io/yaml"

	"github.com/podplacement/podplacement/e2e/random"
	"github.com/podplacement/podplacement/internal/testing/admittest"
	f "github.com/podplacement/podplacement/internal/testing/fixture"
)

// firstPodLevelSeed is the first seed whose pods may have pod-level resources,
// which Kubernetes has from 1.34.
const firstPodLevelSeed = 250

// randomTenant returns the tenant of a seed.
func randomTenant(seed int) admittest.Tenant {
	d := random.NewDice(seed)
	t := admittest.Tenant{Namespace: fmt.Sprint("tenant-", seed)}
	for i := range 1 + d.IntN(3) {
		q := randomQuota(d)
		q.ObjectMeta = metav1.ObjectMeta{Name: fmt.Sprint("q", i)}
		t.Quotas = append(t.Quotas, q)
	}
	if d.Chance(55) {
		r := corev1.LimitRange{ObjectMeta: metav1.ObjectMeta{Name: "r"}}
		container := random.Pick(d, "default: {cpu: 500m, memory: 512Mi}", "default: {cpu: 1, memory: 1Gi}, defaultRequest: {cpu: 250m, memory: 256Mi}",
			"defaultRequest: {cpu: 300m, ephemeral-storage: 1Gi}", "max: {cpu: 1, memory: 1Gi}", "min: {cpu: 250m}", "default: {cpu: 1}, maxLimitRequestRatio: {cpu: 2}")
		pod := random.Pick(d, "", "", "", "max: {cpu: 2}", "min: {memory: 512Mi}", "maxLimitRequestRatio: {memory: 1500m}")
		utilruntime.Must(yaml.UnmarshalStrict([]byte("limits: [{type: Container, "+container+"}, {type: Pod, "+pod+"}]"), &r.Spec))
		t.LimitRanges = append(t.LimitRanges, r)
	}
	for i := range 5 {
		pod := randomPod(d, fmt.Sprint("p", i))
		if seed >= firstPodLevelSeed && d.Chance(60) {
			pod.Spec.Containers, pod.Spec.InitContainers = f.Pod("", "").Spec.Containers, nil
			d.Maybe(50, &pod, f.Requests("cpu=250m"), f.Limits("memory=256Mi"))
			d.Maybe(100, &pod, f.Spec("resources: {requests: {cpu: 400m}}"), f.Spec("resources: {limits: {cpu: 1, memory: 1Gi}}"),
				f.Spec("resources: {requests: {cpu: 500m, memory: 1Gi}, limits: {cpu: 750m}}"))
		}
		pod.Namespace = "" // the tenant's
		t.Pods = append(t.Pods, pod)
	}
	return t
}

// deviceTenant returns a tenant with limits on huge pages and extended resources,
// and with quotas on each quality of service. Two in three have pod-level resources.
func deviceTenant(seed int) admittest.Tenant {
	d := random.NewDice(seed)
	t := admittest.Tenant{Namespace: fmt.Sprint("devices-", seed), LimitRanges: make([]corev1.LimitRange, 1)}
	for i, spec := range []string{
		"{scopes: [BestEffort], hard: {pods: 6}}", "{scopes: [NotBestEffort], hard: {pods: 11}}",
		random.Pick(d, "{hard: {hugepages-2Mi: 24Mi}}", "{hard: {requests.example.com/gpu: 7}}", "{hard: {limits.memory: 4Gi}}", "{hard: {pods: 20}}"),
	} {
		q := corev1.ResourceQuota{ObjectMeta: metav1.ObjectMeta{Name: fmt.Sprint("q", i)}}
		utilruntime.Must(yaml.UnmarshalStrict([]byte(spec), &q.Spec))
		q.Status = corev1.ResourceQuotaStatus{Hard: q.Spec.Hard, Used: corev1.ResourceList{}}
		for name := range q.Spec.Hard {
			q.Status.Used[name] = resource.Quantity{}
		}
		t.Quotas = append(t.Quotas, q)
	}
	container := random.Pick(d, "", "", "", "", "", "default: {cpu: 250m}", "default: {hugepages-2Mi: 2Mi}", "default: {hugepages-2Mi: 4Mi, memory: 128Mi}",
		"defaultRequest: {hugepages-2Mi: 2Mi, cpu: 100m}", "max: {hugepages-2Mi: 2Mi}", "default: {example.com/gpu: 1}", "max: {example.com/gpu: 1}",
		"defaultRequest: {example.com/gpu: 1}", "min: {example.com/gpu: 1}", "min: {example.com/gpu: 1}, max: {example.com/gpu: 2}", "default: {example.com/gpu: 500m}")
	whole := random.Pick(d, "", "", "", "", "max: {hugepages-2Mi: 4Mi}", "min: {hugepages-2Mi: 4Mi}", "maxLimitRequestRatio: {hugepages-2Mi: 1}",
		"max: {example.com/gpu: 1}", "min: {example.com/gpu: 2}")
	utilruntime.Must(yaml.UnmarshalStrict([]byte("{metadata: {name: r}, spec: {limits: [{type: Container, "+container+"}, {type: Pod, "+whole+"}]}}"), &t.LimitRanges[0]))
	for i := range 5 {
		resources := func() string {
			return "image: none, resources: {" + random.Pick(d, "", "", "requests: {cpu: 200m}", "limits: {memory: 128Mi}", "limits: {example.com/gpu: 1}",
				"limits: {cpu: 250m, example.com/gpu: 2}", "limits: {memory: 128Mi, hugepages-2Mi: 2Mi}") + "}"
		}
		pod := corev1.Pod{ObjectMeta: metav1.ObjectMeta{Name: fmt.Sprint("p", i)}}
		f.Spec("containers: [{name: a, " + resources() + "}" + random.Pick(d, "", ", {name: b, "+resources()+"}") + "]")(&pod)
		d.Maybe(15, &pod, f.Spec("initContainers: [{name: i, "+resources()+"}]"))
		if seed%3 > 0 {
			d.Maybe(85, &pod, f.Spec("resources: {}"), f.Spec("resources: {}"), f.Spec("resources: {requests: {cpu: 1}}"), f.Spec("resources: {limits: {memory: 1Gi}}"),
				f.Spec("resources: {limits: {memory: 1Gi, hugepages-2Mi: 4Mi}}"), f.Spec("resources: {limits: {cpu: 1, hugepages-2Mi: 6Mi}}"))
		}
		t.Pods = append(t.Pods, pod)
	}
	return t
}

func randomQuota(d random.Dice) (q corev1.ResourceQuota) {
	// The API server allows only some resources under a scope.
	choices := []string{"pods=3", "pods=9", "count/pods=6", "requests.example.com/gpu=3"}
	compute := []string{"cpu=3", "requests.cpu=4500m", "limits.cpu=6", "memory=3Gi", "requests.memory=5G", "limits.memory=6Gi"}
	scope := random.Pick(d, "", "", "", "", "Terminating", "NotTerminating", "BestEffort", "NotBestEffort", "CrossNamespacePodAffinity", "PriorityClass")
	switch scope {
	case "":
		choices = append(choices, "requests.ephemeral-storage=3Gi", "ephemeral-storage=4Gi", "limits.ephemeral-storage=4Gi",
			"hugepages-2Mi=6Mi", "requests.hugepages-2Mi=4Mi", "limits.example.com/gpu=1", "services=0")
	case "PriorityClass":
		r := corev1.ScopedResourceSelectorRequirement{ScopeName: corev1.ResourceQuotaScopePriorityClass}
		r.Operator = random.Pick(d, corev1.ScopeSelectorOpIn, corev1.ScopeSelectorOpNotIn, corev1.ScopeSelectorOpExists, corev1.ScopeSelectorOpDoesNotExist)
		if strings.HasSuffix(string(r.Operator), "In") {
			r.Values = []string{"high"}
		}
		q.Spec.ScopeSelector = &corev1.ScopeSelector{MatchExpressions: []corev1.ScopedResourceSelectorRequirement{r}}
	default:
		q.Spec.Scopes = []corev1.ResourceQuotaScope{corev1.ResourceQuotaScope(scope)}
	}
	if scope != "BestEffort" {
		choices = append(choices, compute...)
	}
	q.Spec.Hard = f.Resources(random.Pick(d, choices...) + "," + random.Pick(d, choices...))
	q.Status = corev1.ResourceQuotaStatus{Hard: q.Spec.Hard.DeepCopy(), Used: corev1.ResourceList{}}
	used := f.Resources("x=" + random.Pick(d, "0", "0", "1", "2"))["x"]
	for name := range q.Spec.Hard {
		q.Status.Used[name] = used
	}
	return q
}

func randomPod(d random.Dice, name string) corev1.Pod {
	resources := func() string {
		return "image: none, resources: {" + random.Pick(d, "", "requests: {cpu: 200m}", "requests: {cpu: 750m, memory: 600Mi}",
			"limits: {cpu: 500m, memory: 512Mi}", "limits: {cpu: 300m, memory: 200M}",
			"requests: {cpu: 250m, memory: 256Mi}, limits: {cpu: 500m, memory: 384Mi}",
			"requests: {cpu: 400m, memory: 512Mi, ephemeral-storage: 1Gi}, limits: {cpu: 1200m, memory: 1Gi, ephemeral-storage: 2Gi}",
			"limits: {cpu: 250m, memory: 128Mi, example.com/gpu: 1}", "limits: {cpu: 250m, memory: 128Mi, hugepages-2Mi: 2Mi}",
			"requests: {cpu: 0, memory: 0}") + "}"
	}
	pod := f.Pod(name, "")
	pod.Spec.Containers = nil
	f.Spec("containers: [{name: a, " + resources() + "}" + random.Pick(d, "", "", ", {name: b, "+resources()+"}") + "]")(&pod)
	d.Maybe(30, &pod, f.Spec("initContainers: [{name: i, "+resources()+"}]"),
		f.Spec("initContainers: [{name: s, restartPolicy: Always, "+resources()+"}, {name: i, "+resources()+"}]"))
	d.Maybe(40, &pod, f.Spec("activeDeadlineSeconds: 60"))
	d.Maybe(50, &pod, f.Spec("priorityClassName: high"), f.Spec("priorityClassName: low"))
	d.Maybe(15, &pod, f.Spec("{runtimeClassName: heavy, overhead: {cpu: 250m}}"))
	d.Maybe(15, &pod, f.Spec("schedulingGates: [{name: example.com/gate}]"))
	d.Maybe(45, &pod, f.Avoid("app=none", "zone"),
		f.Spec("affinity: {podAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, podAffinityTerm: {topologyKey: zone, namespaces: [other]}}]}}"),
		f.Spec("affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, namespaceSelector: {}}]}}"))
	return pod
}
