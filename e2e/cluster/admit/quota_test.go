// Package admit_test compares package admit with the real API server.
package admit_test

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	nodev1 "k8s.io/api/node/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/podplacement/podplacement/e2e/controlplane"
	"github.com/podplacement/podplacement/e2e/record"
	"github.com/podplacement/podplacement/internal/testing/admittest"
	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/admit"
)

var (
	update        = flag.Bool("update", false, "record new tenants from the generator, with their answers")
	deviceTenants = flag.Int("device-tenants", 110, "with -update, how many tenants have limits on huge pages and extended resources")
)

const (
	recording = "../../../testdata/admit/quota.yaml"
	header    = `How many copies of each pod, up to four, the API server accepts: a digit for each.
To rewrite it: go test ./cluster/admit -update, in e2e/, on Kubernetes 1.34.`
)

// The quota controller is off and the test writes each status, or the controller
// would now and then lower the use to that of its cache.
func TestTheServerAcceptsExactlyWhatIsAdmitted(t *testing.T) {
	c := controlplane.Start(t, controlplane.Options{})
	create(t, c, &schedulingv1.PriorityClass{ObjectMeta: metav1.ObjectMeta{Name: "high"}, Value: 2})
	create(t, c, &schedulingv1.PriorityClass{ObjectMeta: metav1.ObjectMeta{Name: "low"}, Value: 1})
	create(t, c, &nodev1.RuntimeClass{ObjectMeta: metav1.ObjectMeta{Name: "heavy"}, Handler: "heavy", Overhead: &nodev1.Overhead{PodFixed: f.Resources("cpu=250m")}})
	tenants := scenarios()
	if c.Minor < 34 {
		t.Logf("1.%d has no pod-level resources", c.Minor)
		tenants = slices.DeleteFunc(tenants, func(tenant admittest.Tenant) bool {
			return slices.ContainsFunc(tenant.Pods, func(pod corev1.Pod) bool { return pod.Spec.Resources != nil })
		})
	}
	var installed []admittest.Tenant
	for _, tenant := range tenants {
		create(t, c, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: tenant.Namespace}})
		installed = append(installed, install(t, c, tenant))
	}
	catchUp(t, c)

	outcomes := map[string]int{}
	for n, tenant := range installed {
		answers := ""
		for i, d := range admittest.Predict(tenant) {
			accepted, refusal := createCopies(t, c, tenant.Namespace, &tenant.Pods[i])
			if accepted != d.Counts[0] || accepted == 0 && (d.Reason == admit.ReasonQuota) != strings.Contains(refusal, "quota") {
				text, _ := yaml.Marshal([]any{tenant.Quotas, tenant.LimitRanges, tenant.Pods[i].Spec})
				t.Errorf("%s, pod %d: the server accepts %d (%s), but got %+v\n%s", tenant.Namespace, i, accepted, refusal, d, text)
			}
			answers += fmt.Sprint(accepted)
			outcomes[fmt.Sprint(d.State, "/", d.Reason, "/", accepted)]++
		}
		if !*update && answers != tenant.Accepted {
			t.Errorf("%s: the recorded answers are %s, but the server now says %s", tenant.Namespace, tenant.Accepted, answers)
		}
		tenants[n].Accepted = answers
	}
	t.Log(outcomes)
	for _, outcome := range []string{"Admitted/Fits/1", "Admitted/Fits/3", "Admitted/Fits/4", "Waiting/Quota/0", "Never/Quota/0", "Never/LimitRange/0"} {
		if outcomes[outcome] < 20 {
			t.Errorf("only %d pods ended as %s", outcomes[outcome], outcome)
		}
	}

	if *update {
		record.Write(t, recording, header, tenants)
	}
}

func scenarios() (tenants []admittest.Tenant) {
	if !*update {
		return f.Recorded[admittest.Tenant](recording)
	}
	for seed := range firstPodLevelSeed + 70 {
		tenants = append(tenants, randomTenant(seed))
	}
	for seed := range *deviceTenants {
		tenants = append(tenants, deviceTenant(seed))
	}
	return tenants
}

// install creates the tenant's limits, and returns it as the server has them.
func install(t *testing.T, c *controlplane.Cluster, tenant admittest.Tenant) admittest.Tenant {
	stored := tenant
	stored.LimitRanges, stored.Quotas = nil, nil
	for _, want := range tenant.LimitRanges {
		r := want.DeepCopy()
		r.Namespace = tenant.Namespace
		create(t, c, r)
		stored.LimitRanges = append(stored.LimitRanges, *r)
	}
	for _, want := range tenant.Quotas {
		q := want.DeepCopy()
		q.Namespace = tenant.Namespace
		create(t, c, q)
		want.Status.DeepCopyInto(&q.Status)
		must(t, c.Client.Status().Update(t.Context(), q))
		stored.Quotas = append(stored.Quotas, *q)
	}
	return stored
}

// catchUp returns when admission has seen all the limits so far. It sees them in
// order, so it is enough that it enforces a change to one more of each kind.
func catchUp(t *testing.T, c *controlplane.Cluster) {
	meta := metav1.ObjectMeta{Namespace: c.Namespace(t), Name: "last"}
	pod := f.Pod("p", "", f.In(meta.Namespace), f.Limits("cpu=1"))
	refusedFor := func(text string) {
		controlplane.Eventually(t, func() error {
			if err := c.Client.Create(t.Context(), pod.DeepCopy(), client.DryRunAll); !strings.Contains(fmt.Sprint(err), text) {
				return fmt.Errorf("want %q, got %w", text, err)
			}
			return nil
		})
	}
	// Admission remembers that it found none here, and so waits for its cache.
	must(t, c.Client.Create(t.Context(), pod.DeepCopy(), client.DryRunAll))
	status := corev1.ResourceQuotaStatus{Hard: f.Resources("pods=0"), Used: f.Resources("pods=0")}
	install(t, c, admittest.Tenant{Namespace: meta.Namespace, Quotas: []corev1.ResourceQuota{{ObjectMeta: meta, Status: status}}})
	refusedFor("exceeded quota")
	limits := []corev1.LimitRangeItem{{Type: corev1.LimitTypePod, Min: f.Resources("cpu=2")}}
	create(t, c, &corev1.LimitRange{ObjectMeta: meta, Spec: corev1.LimitRangeSpec{Limits: limits}})
	refusedFor("minimum cpu")
}

// createCopies creates a pod until the server refuses it.
func createCopies(t *testing.T, c *controlplane.Cluster, namespace string, pod *corev1.Pod) (accepted int32, refusal string) {
	for ; accepted < admittest.Copies; accepted++ {
		next := pod.DeepCopy()
		next.Namespace = namespace
		next.Name += fmt.Sprint("-", accepted)
		err := c.Client.Create(t.Context(), next)
		if apierrors.IsForbidden(err) || apierrors.IsInvalid(err) {
			return accepted, err.Error()
		}
		must(t, err)
	}
	return accepted, ""
}

func create(t *testing.T, c *controlplane.Cluster, obj client.Object) {
	t.Helper()
	must(t, c.Client.Create(t.Context(), obj))
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
