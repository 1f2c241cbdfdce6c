// Package admit_test compares package admit with the real API server.
package admit_test

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	nodev1 "k8s.io/api/node/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/podplacement/podplacement/e2e/controlplane"
	"github.com/podplacement/podplacement/internal/testing/admittest"
	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/admit"
)

var update = flag.Bool("update", false, "rewrite the recorded answers")

const (
	recording = "../../../testdata/admit/quota.txt"
	header    = `# How many copies of each pod of fixture.RandomTenant(seed) the API server accepts.
# To rewrite it: go test ./cluster/admit -update, in e2e/, on Kubernetes 1.34.
`
)

// The quota controller is off and the test writes each status, or the controller
// would now and then lower the use to that of its cache.
func TestTheServerAcceptsExactlyWhatIsAdmitted(t *testing.T) {
	c := controlplane.Start(t, controlplane.Options{})
	create(t, c, &schedulingv1.PriorityClass{ObjectMeta: metav1.ObjectMeta{Name: "high"}, Value: 2})
	create(t, c, &schedulingv1.PriorityClass{ObjectMeta: metav1.ObjectMeta{Name: "low"}, Value: 1})
	create(t, c, &nodev1.RuntimeClass{ObjectMeta: metav1.ObjectMeta{Name: "heavy"}, Handler: "heavy", Overhead: &nodev1.Overhead{PodFixed: f.Resources("cpu=250m")}})
	tenants := make([]f.Tenant, f.FirstPodLevelSeed+70)
	if c.Minor < 34 {
		t.Logf("1.%d has no pod-level resources", c.Minor)
		tenants = tenants[:f.FirstPodLevelSeed]
	}
	for seed := range tenants {
		tenants[seed] = f.RandomTenant(seed)
		create(t, c, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: tenants[seed].Namespace}})
		install(t, c, &tenants[seed])
	}
	catchUp(t, c)

	answers, outcomes := header, map[string]int{}
	for seed, tenant := range tenants {
		answers += fmt.Sprint(seed, " ")
		for i, d := range admittest.Predict(tenant) {
			accepted, refusal := createCopies(t, c, &tenant.Pods[i])
			if accepted != d.Counts[0] || accepted == 0 && (d.Reason == admit.ReasonQuota) != strings.Contains(refusal, "quota") {
				text, _ := yaml.Marshal([]any{tenant.Quotas, tenant.LimitRanges, tenant.Pods[i].Spec})
				t.Errorf("seed %d, pod %d: the server accepts %d (%s), but got %+v\n%s", seed, i, accepted, refusal, d, text)
			}
			answers += fmt.Sprint(accepted)
			outcomes[fmt.Sprint(d.State, "/", d.Reason, "/", accepted)]++
		}
		answers += "\n"
	}
	t.Log(outcomes)
	for _, outcome := range []string{"Admitted/Fits/1", "Admitted/Fits/3", "Admitted/Fits/4", "Waiting/Quota/0", "Never/Quota/0", "Never/LimitRange/0"} {
		if outcomes[outcome] < 20 {
			t.Errorf("only %d pods ended as %s", outcomes[outcome], outcome)
		}
	}

	if *update {
		must(t, os.WriteFile(recording, []byte(answers), 0o644))
	}
	recorded, err := os.ReadFile(recording)
	must(t, err)
	if !strings.HasPrefix(string(recorded), answers) {
		t.Errorf("the recorded answers are stale (-recorded +now):\n%s", cmp.Diff(string(recorded), answers))
	}
}

// install creates the tenant's limits, and leaves them as the server has them.
func install(t *testing.T, c *controlplane.Cluster, tenant *f.Tenant) {
	for i := range tenant.LimitRanges {
		create(t, c, &tenant.LimitRanges[i])
	}
	for i := range tenant.Quotas {
		q := &tenant.Quotas[i]
		status := q.Status.DeepCopy()
		create(t, c, q)
		q.Status = *status
		must(t, c.Client.Status().Update(t.Context(), q))
	}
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
	install(t, c, &f.Tenant{Quotas: []corev1.ResourceQuota{{ObjectMeta: meta, Status: status}}})
	refusedFor("exceeded quota")
	limits := []corev1.LimitRangeItem{{Type: corev1.LimitTypePod, Min: f.Resources("cpu=2")}}
	create(t, c, &corev1.LimitRange{ObjectMeta: meta, Spec: corev1.LimitRangeSpec{Limits: limits}})
	refusedFor("minimum cpu")
}

// createCopies creates a pod until the server refuses it.
func createCopies(t *testing.T, c *controlplane.Cluster, pod *corev1.Pod) (accepted int32, refusal string) {
	for ; accepted < f.Copies; accepted++ {
		next := pod.DeepCopy()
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
