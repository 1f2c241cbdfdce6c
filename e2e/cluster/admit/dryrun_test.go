package admit_test

import (
	"fmt"
	"iter"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	corev1 "k8s.io/api/core/v1"
	nodev1 "k8s.io/api/node/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	storagev1 "k8s.io/api/storage/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podplacement/podplacement/e2e/controlplane"
	"github.com/podplacement/podplacement/e2e/random"
	"github.com/podplacement/podplacement/internal/admission"
	f "github.com/podplacement/podplacement/internal/testing/fixture"
)

const (
	dryRunNamespaces    = 40
	dryRunsPerNamespace = 12
)

// Admission is not told which plugins are on. It has to see that from the pods.
func TestAdmissionAgreesWithADryRun(t *testing.T) {
	tests := map[string]struct {
		plugins []string
		causes  []admission.Cause // that must come up, besides the common ones
	}{
		"default plugins": {},
		"plugins of managed clusters": {
			plugins: []string{"PodNodeSelector", "PodTolerationRestriction", "ExtendedResourceToleration"},
			causes:  []admission.Cause{admission.NodeSelectorConflict, admission.TolerationNotAllowed},
		},
	}
	for name, tt := range tests {
		t.Run(name, func(t *testing.T) {
			c := controlplane.Start(t, controlplane.Options{EnableAdmission: tt.plugins})
			server := populate(t, c)
			seen := map[admission.Cause]int{}
			for seed := range dryRunNamespaces * dryRunsPerNamespace {
				d := random.NewDice(seed)
				namespace := fmt.Sprint("dry-", seed%dryRunNamespaces)
				seen[comparePod(t, c, server, placedPod(d, namespace))]++
				if seed%5 == 0 {
					claim := randomClaim(d, namespace)
					compareOutcome(t, claim, server.Ledger().CreateClaim(claim), c.Client.Create(t.Context(), claim.DeepCopy(), client.DryRunAll))
				}
			}
			t.Log(seen)
			common := []admission.Cause{"", admission.OutOfRange, admission.ClassMissing, admission.ClassConflict, admission.QuotaNeedsResource}
			for _, cause := range append(common, tt.causes...) {
				if seen[cause] < 5 {
					t.Errorf("only %d pods ended as %q", seen[cause], cause)
				}
			}
		})
	}
}

// comparePod returns the cause of the pod's refusal, or "".
func comparePod(t *testing.T, c *controlplane.Cluster, server *admission.Server, pod *corev1.Pod) admission.Cause {
	result := server.Admit(pod)
	refusal := result.Refusal
	if refusal == nil {
		refusal = server.Ledger().Create(result.Pod)
	}
	stored := pod.DeepCopy()
	err := c.Client.Create(t.Context(), stored, client.DryRunAll)
	compareOutcome(t, pod, refusal, err)
	if refusal != nil {
		return refusal.Cause
	}
	if diff := cmp.Diff(admittedFields(stored), admittedFields(result.Pod), cmpopts.EquateEmpty()); err == nil && diff != "" {
		t.Errorf("in %s, the admitted pod differs (-server +ours):\n%s", pod.Namespace, diff)
	}
	return ""
}

func compareOutcome(t *testing.T, obj client.Object, refusal *admission.Refusal, err error) {
	t.Helper()
	// The whitelist is enforced with a plain error, which the server reports as its own fault.
	if !apierrors.IsForbidden(err) && !apierrors.IsInvalid(err) && apierrors.ReasonForError(err) != metav1.StatusReasonUnknown {
		must(t, err)
	}
	if (refusal == nil) != (err == nil) {
		t.Errorf("the server says %v, but got %+v for\n%v", err, refusal, obj)
	}
}

// admittedFields returns the fields that admission sets and the scheduler reads.
func admittedFields(pod *corev1.Pod) corev1.PodSpec {
	spec := corev1.PodSpec{
		NodeSelector:      pod.Spec.NodeSelector,
		Tolerations:       pod.Spec.Tolerations,
		PriorityClassName: pod.Spec.PriorityClassName,
		Priority:          pod.Spec.Priority,
		PreemptionPolicy:  pod.Spec.PreemptionPolicy,
		Overhead:          pod.Spec.Overhead,
	}
	for c := range admission.Containers(pod) {
		spec.Containers = append(spec.Containers, corev1.Container{Resources: c.Resources})
	}
	return spec
}

// populate creates classes, and namespaces with annotations, limits and a pod. It
// returns admission for the objects as the server has stored them.
func populate(t *testing.T, c *controlplane.Cluster) *admission.Server {
	objects := admission.Objects{
		Namespaces:      map[string]*corev1.Namespace{},
		PriorityClasses: map[string]*schedulingv1.PriorityClass{},
		RuntimeClasses:  map[string]*nodev1.RuntimeClass{},
		StorageClasses:  map[string]*storagev1.StorageClass{},
	}
	create(t, c, f.Parse[schedulingv1.PriorityClass]("{metadata: {name: high}, value: 2, preemptionPolicy: Never}"))
	create(t, c, f.Parse[schedulingv1.PriorityClass]("{metadata: {name: low}, value: 1, globalDefault: true}"))
	objects.RuntimeClasses["heavy"] = f.Parse[nodev1.RuntimeClass]("{metadata: {name: heavy}, handler: heavy, overhead: {podFixed: {cpu: 250m}}}",
		"scheduling: {nodeSelector: {disk: ssd}, tolerations: [{key: team, operator: Exists}]}")
	create(t, c, objects.RuntimeClasses["heavy"])
	objects.StorageClasses["gold"] = f.Parse[storagev1.StorageClass]("{metadata: {name: gold}, provisioner: example.com/disk}",
		"metadata: {annotations: {storageclass.kubernetes.io/is-default-class: 'true'}}")
	create(t, c, objects.StorageClasses["gold"])

	pods := map[string][]*corev1.Pod{}
	ranges := map[string][]*corev1.LimitRange{}
	quotas := map[string][]*corev1.ResourceQuota{}
	for seed := range dryRunNamespaces {
		d := random.NewDice(seed)
		namespace := annotatedNamespace(d, fmt.Sprint("dry-", seed))
		name := namespace.Name
		create(t, c, namespace)
		objects.Namespaces[name] = namespace

		live := f.Pod("live", "", f.In(name), f.Limits("cpu=1m,example.com/probe=1"))
		create(t, c, &live)
		pods[name] = []*corev1.Pod{&live}
		pods[metav1.NamespaceAll] = append(pods[metav1.NamespaceAll], &live)

		tenant := randomTenant(seed)
		tenant.Namespace = name
		tenant.Quotas = append(tenant.Quotas[:1], storageQuota(d))
		tenant.LimitRanges = append(tenant.LimitRanges, *f.Parse[corev1.LimitRange](
			"{metadata: {name: claims}, spec: {limits: [{type: PersistentVolumeClaim, min: {storage: 2Gi}, max: {storage: 8Gi}}]}}"))
		// The status has to cover the live pod, since no controller counts it.
		tenant.Quotas[0].Status.Used = withAmount(tenant.Quotas[0].Status.Used, "1")
		stored := install(t, c, tenant)
		ranges[name] = pointers(stored.LimitRanges)
		quotas[name] = pointers(stored.Quotas)
	}
	catchUp(t, c)

	var classes schedulingv1.PriorityClassList
	must(t, c.Client.List(t.Context(), &classes))
	for _, class := range pointers(classes.Items) {
		objects.PriorityClasses[class.Name] = class
	}
	objects.LimitRanges = func(namespace string) []*corev1.LimitRange { return ranges[namespace] }
	objects.Quotas = func(namespace string) []*corev1.ResourceQuota { return quotas[namespace] }
	objects.Pods = func(namespace string) iter.Seq[*corev1.Pod] { return slices.Values(pods[namespace]) }
	return admission.New(objects)
}

func pointers[T any](list []T) (all []*T) {
	for i := range list {
		all = append(all, &list[i])
	}
	return all
}

func annotatedNamespace(d random.Dice, name string) *corev1.Namespace {
	namespace := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}}
	maybe := func(key string, values ...string) {
		if d.Chance(50) {
			metav1.SetMetaDataAnnotation(&namespace.ObjectMeta, "scheduler.alpha.kubernetes.io/"+key, random.Pick(d, values...))
		}
	}
	maybe("node-selector", "", "pool=a", "pool=a", "pool=b, disk=hdd")
	maybe("defaultTolerations", "", `[{"key": "shared", "operator": "Exists"}]`, `[{"key": "shared", "operator": "Equal", "value": "a"}]`)
	const forLivePod = `{"operator": "Exists", "effect": "NoExecute"}, {"key": "shared", "operator": "Exists"},
		{"key": "node.kubernetes.io/memory-pressure", "operator": "Exists"}, {"key": "example.com/probe", "operator": "Exists"}`
	maybe("tolerationsWhitelist", "", "["+forLivePod+"]", "["+forLivePod+`, {"key": "team", "value": "a"}]`)
	return namespace
}

func placedPod(d random.Dice, namespace string) *corev1.Pod {
	pod := randomPod(d, "p")
	pod.Namespace = namespace
	d.Maybe(30, &pod, f.Spec("nodeSelector: {pool: a}"), f.Spec("nodeSelector: {pool: b}"), f.Spec("nodeSelector: {disk: hdd}"))
	d.Maybe(50, &pod,
		f.Spec("tolerations: [{key: team, value: a}]"),
		f.Spec("tolerations: [{key: team, operator: Equal, value: a, effect: NoSchedule}]"),
		f.Spec("tolerations: [{key: team, value: a, effect: NoSchedule}]"),
		f.Spec("tolerations: [{key: shared, operator: Equal, value: a}]"),
		f.Spec("tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 5}]"))
	d.Maybe(20, &pod,
		f.Spec("priorityClassName: gone"),
		f.Spec("priorityClassName: system-node-critical"),
		f.Spec("priority: 1"),
		f.Spec("preemptionPolicy: Never"),
		f.Spec("runtimeClassName: gone"),
		f.Spec("runtimeClassName: heavy"))
	return &pod
}

func storageQuota(d random.Dice) corev1.ResourceQuota {
	hard := random.Pick(d, "requests.storage=4Gi", "persistentvolumeclaims=1", "count/persistentvolumeclaims=2",
		"gold.storageclass.storage.k8s.io/requests.storage=4Gi", "silver.storageclass.storage.k8s.io/persistentvolumeclaims=1")
	q := corev1.ResourceQuota{ObjectMeta: metav1.ObjectMeta{Name: "storage"}}
	q.Spec.Hard = f.Resources(hard)
	q.Status = corev1.ResourceQuotaStatus{Hard: q.Spec.Hard, Used: withAmount(q.Spec.Hard, "1")}
	return q
}

// withAmount returns a list that has one amount of each of the resources.
func withAmount(resources corev1.ResourceList, amount string) corev1.ResourceList {
	list := corev1.ResourceList{}
	for name := range resources {
		list[name] = resource.MustParse(amount)
	}
	return list
}

func randomClaim(d random.Dice, namespace string) *corev1.PersistentVolumeClaim {
	return f.Parse[corev1.PersistentVolumeClaim](
		"{metadata: {name: c, namespace: "+namespace+"}, spec: {accessModes: [ReadWriteOnce]}}",
		"spec: {resources: {requests: {storage: "+random.Pick(d, "1Gi", "2Gi", "3Gi", "4Gi", "8Gi", "9Gi")+"}}}",
		random.Pick(d, "", "", "spec: {storageClassName: silver}", "spec: {storageClassName: ''}"))
}
