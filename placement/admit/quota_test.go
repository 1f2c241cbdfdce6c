package admit_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/admit"
	"github.com/podplacement/podplacement/placement/fit"
)

func quotas(hard, used string) []corev1.ResourceQuota {
	return []corev1.ResourceQuota{{
		ObjectMeta: metav1.ObjectMeta{Name: "q", Namespace: "default"},
		Status:     corev1.ResourceQuotaStatus{Hard: f.Resources(hard), Used: f.Resources(used)},
	}}
}

func roomy() fit.Cluster {
	return fit.Cluster{Nodes: []corev1.Node{f.Node("n", "", "status: {allocatable: {cpu: 1k, memory: 1Ti, example.com/gpu: 99, hugepages-2Mi: 1Gi, ephemeral-storage: 1Ti}}")}}
}

func TestQuota(t *testing.T) {
	under := func(hard, used string, sets []admit.PodSet, want ...string) planCase {
		tt := planCase{cluster: roomy(), in: admit.Input{Quotas: quotas(hard, used), Backfill: true}, want: want}
		for _, s := range sets {
			tt.in.Groups = append(tt.in.Groups, group("g", s))
		}
		return tt
	}
	upTo9 := func(options ...f.Option) []admit.PodSet { return []admit.PodSet{elastic(1, set(9, "", options...))} }
	elsewhere, charged := under("pods=0", "pods=0", upTo9(), "Admitted Fits [9]"), under("pods=1", "pods=1", upTo9(), "Admitted Fits [9]")
	elsewhere.in.Quotas[0].Namespace, charged.in.Groups[0].Sets[0].Gated = "other", true
	twoSets := under("cpu=3", "cpu=0", nil, "Never Quota")
	twoSets.in.Groups = []admit.Group{group("g", cpus(1, "2"), cpus(1, "2"))}
	runPlans(t, map[string]planCase{
		"promised once in a pass":      under("cpu=4", "cpu=1", []admit.PodSet{cpus(2, "1"), cpus(2, "1"), cpus(1, "1")}, "Admitted Fits [2]", "Waiting Quota", "Admitted Fits [1]"),
		"extras are charged":           under("cpu=4", "cpu=0", append(upTo9(f.Requests("cpu=1")), cpus(1, "1")), "Admitted Fits [4]", "Waiting Quota"),
		"more than the whole":          under("cpu=4", "cpu=0", []admit.PodSet{cpus(5, "1")}, "Never Quota"),
		"sets add up":                  twoSets,
		"requests from limits":         under("requests.cpu=1", "requests.cpu=0", upTo9(f.Limits("cpu=300m")), "Admitted Fits [3]"),
		"limits":                       under("limits.memory=1Gi", "limits.memory=0", upTo9(f.Requests("memory=1Mi"), f.Limits("memory=512Mi")), "Admitted Fits [2]"),
		"storage":                      under("ephemeral-storage=2Gi", "ephemeral-storage=0", upTo9(f.Requests("ephemeral-storage=1Gi")), "Admitted Fits [2]"),
		"huge pages":                   under("hugepages-2Mi=4Mi", "hugepages-2Mi=0", upTo9(f.Limits("hugepages-2Mi=2Mi")), "Admitted Fits [2]"),
		"extended":                     under("requests.example.com/gpu=5", "requests.example.com/gpu=1", upTo9(f.Limits("example.com/gpu=2")), "Admitted Fits [2]"),
		"no limits on extended":        under("limits.example.com/gpu=0", "", upTo9(f.Limits("example.com/gpu=2")), "Admitted Fits [9]"),
		"pod objects":                  under("count/pods=3", "count/pods=1", upTo9(), "Admitted Fits [2]"),
		"a request is required":        under("cpu=4", "cpu=0", upTo9(), "Never Quota"),
		"of init containers too":       under("cpu=4", "cpu=0", upTo9(f.Requests("cpu=1"), f.Spec("initContainers: [{name: i}]")), "Never Quota"),
		"unless the pod has one":       under("cpu=4", "cpu=0", upTo9(f.Spec("resources: {limits: {cpu: 2}}")), "Admitted Fits [2]"),
		"overdrawn, but not asked for": under("cpu=1", "cpu=5", upTo9(f.Requests("cpu=0")), "Admitted Fits [9]"),
		"not counted yet":              under("pods=5", "", upTo9(), "Admitted Fits [5]"),
		"other objects":                under("services=0,requests.storage=0", "", upTo9(), "Admitted Fits [9]"),
		"another namespace":            elsewhere,
		"gated pods are charged":       charged,
	})
}

func TestQuotaScopes(t *testing.T) {
	class := func(operator, values string) string {
		return "scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: " + operator + ", values: [" + values + "]}]}"
	}
	pods := map[string]f.Option{
		"plain":    f.Requests("cpu=0"),
		"deadline": f.Spec("activeDeadlineSeconds: 5"),
		"high":     f.Spec("{priorityClassName: high, initContainers: [{name: i, resources: {limits: {memory: 1Mi}}}]}"),
		"crossing": f.Spec("affinity: {podAntiAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, podAffinityTerm: {topologyKey: k, namespaceSelector: {}}}]}}"),
	}
	for spec, want := range map[string][]string{
		"scopes: [Terminating]":                {"deadline"},
		"scopes: [NotTerminating]":             {"crossing", "high", "plain"},
		"scopes: [NotBestEffort]":              {"high"},
		"scopes: [BestEffort, NotTerminating]": {"crossing", "plain"},
		"scopes: [CrossNamespacePodAffinity]":  {"crossing"},
		"scopes: [PriorityClass]":              {"high"},
		"scopes: [VolumeAttributesClass]":      nil,
		class("In", "high"):                    {"high"},
		class("In", "low"):                     nil,
		class("NotIn", "high"):                 {"crossing", "deadline", "plain"},
		class("DoesNotExist", ""):              {"crossing", "deadline", "plain"},
	} {
		t.Run(spec, func(t *testing.T) {
			in := admit.Input{Snapshot: fit.New(roomy()), Quotas: quotas("pods=0", "pods=0")}
			if err := yaml.UnmarshalStrict([]byte(spec), &in.Quotas[0].Spec); err != nil {
				t.Fatal(err)
			}
			for _, name := range []string{"crossing", "deadline", "high", "plain"} {
				in.Groups = append(in.Groups, group(name, set(1, "", pods[name])))
			}
			var covered []string
			for i, d := range admit.Plan(in) {
				if d.Reason == admit.ReasonQuota {
					covered = append(covered, in.Groups[i].Name)
				}
			}
			if diff := cmp.Diff(want, covered); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestQuotaMessages(t *testing.T) {
	in := backfill(group("a", cpus(1, "1")), group("b", cpus(2, "1500m")), group("c", cpus(5, "1")), group("d", set(1, "")))
	in.Snapshot, in.Quotas = fit.New(roomy()), quotas("requests.cpu=4", "requests.cpu=500m")
	want := []string{
		"room for 1 pod",
		"needs 3 requests.cpu, and quota q has 1500m of 4 taken",
		"needs 5 requests.cpu, and quota q allows only 4 in all",
		"quota q covers requests.cpu, so container main must state it",
	}
	var got []string
	for _, d := range admit.Plan(in) {
		got = append(got, d.Message)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestAbsurdAmountIsCutShort(t *testing.T) {
	for _, option := range []f.Option{f.Requests("cpu=1e300000"), f.Limits("cpu=1e300000"), f.Spec("resources: {requests: {cpu: '1e300000'}}")} {
		d := admit.Plan(admit.Input{Quotas: quotas("cpu=2", "cpu=0"), Groups: []admit.Group{group("a", set(1, "", option))}})[0]
		if want := "needs 2305843009213693952 cpu"; d.State != admit.Never || !strings.HasPrefix(d.Message, want) {
			t.Errorf("got %+v, want Never and %q", d, want)
		}
	}
}
