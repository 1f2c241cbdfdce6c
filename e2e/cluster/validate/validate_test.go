// Package validate_test holds package validate against a real API server.
package validate_test

import (
	"errors"
	"flag"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podplacement/podplacement/e2e/controlplane"
	"github.com/podplacement/podplacement/e2e/generate"
	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/validate"
)

var update = flag.Bool("update", false, "rewrite the recorded answers, from a 1.34 server")

var shared = controlplane.Shared{Options: controlplane.Options{
	DisableAdmission: []string{"Priority", "RuntimeClass"}, Scheduler: true, Controllers: []string{"deployment", "replicaset"},
}}

func TestMain(m *testing.M) {
	defer shared.Stop()
	m.Run()
}

func start(t *testing.T) *controlplane.Cluster { return shared.Get(t) }

func TestAgreesWithServer(t *testing.T) {
	cluster := start(t)
	cases := 10000
	if cluster.Minor < 34 { // where only the differences from 1.34 are in question
		cases = 3000
	}
	var answers []sample.Answer
	refused := 0
	for seed := range cases {
		g := generate.Seeded(seed)
		g.FaultOneIn = generate.Pick(g, 8, 30, 60)
		layer := g.Placement()
		answer := sample.Answer{Layer: layer, Faults: faults(t, cluster, layer)}
		answers = append(answers, answer)
		refused += min(len(answer.Faults), 1)

		errs := validate.Scheduling(layer, field.NewPath("spec"))
		if cluster.Minor < 34 {
			answer, errs = withoutVersionDifferences(answer, errs)
		}
		if diff := answer.Diff(errs); diff != "" {
			t.Errorf("seed %d: %s\n%s", seed, diff, sample.JSON(t, layer))
		}
	}
	t.Logf("Kubernetes 1.%d refused %d of %d placements", cluster.Minor, refused, cases)
	if refused < cases/4 || refused > cases*3/4 {
		t.Error("the cases are too one-sided")
	}
	if *update && cluster.Minor == 34 {
		record(t, answers)
	}
}

// faults sends a Pod that has none of the labels that the layer mentions.
func faults(t *testing.T, cluster *controlplane.Cluster, layer *placement.Scheduling) (fields []string) {
	t.Helper()
	pod := sample.Workload("Pod").(*corev1.Pod)
	pod.Namespace = "default"
	pod.Labels = nil
	layer.ApplyTo(&pod.Spec)
	err := cluster.Client.Create(t.Context(), pod, client.DryRunAll)
	var status *apierrors.StatusError
	if err == nil {
		return nil
	} else if !apierrors.IsInvalid(err) || !errors.As(err, &status) {
		t.Fatal(err)
	}
	for _, cause := range status.Status().Details.Causes {
		fields = append(fields, cause.Field)
	}
	slices.Sort(fields)
	return slices.Compact(fields)
}

// The two differences of 1.32 that docs/validation.md lists.
var (
	requiredValue = regexp.MustCompile(`nodeSelectorTerms\[\d+\]\.matchExpressions\[\d+\]\.values\[\d+\]$`)
	spreadKey     = regexp.MustCompile(`topologySpreadConstraints\[\d+\]\.matchLabelKeys\[\d+\]$`)
)

func withoutVersionDifferences(a sample.Answer, errs field.ErrorList) (sample.Answer, field.ErrorList) {
	a.Faults = slices.DeleteFunc(slices.Clone(a.Faults), spreadKey.MatchString)
	return a, slices.DeleteFunc(errs, func(err *field.Error) bool {
		return requiredValue.MatchString(err.Field) || spreadKey.MatchString(err.Field)
	})
}

// record keeps the shortest few answers for each kind of fault, and the first of
// those that the server accepted.
func record(t *testing.T, answers []sample.Answer) {
	t.Helper()
	var lines []string
	byKind := map[string][]string{}
	index := regexp.MustCompile(`\[\d+\]`)
	for _, a := range answers {
		line := sample.JSON(t, a) + "\n"
		if len(a.Faults) == 0 && len(lines) < 100 {
			lines = append(lines, line)
		}
		for _, path := range a.Faults {
			kind := index.ReplaceAllString(path, "")
			byKind[kind] = append(byKind[kind], line)
		}
	}
	for _, kind := range byKind {
		slices.SortStableFunc(kind, func(a, b string) int { return len(a) - len(b) })
		lines = append(lines, kind[:min(len(kind), 3)]...)
	}
	slices.Sort(lines)
	if err := os.WriteFile("../../../testdata/validation/answers.jsonl", []byte(strings.Join(slices.Compact(lines), "")), 0o644); err != nil {
		t.Fatal(err)
	}
}

// TestVersionDifferences pins the table in docs/validation.md.
func TestVersionDifferences(t *testing.T) {
	cluster := start(t)
	const keyInSelector = "topologySpreadConstraints: [{maxSkew: 1, topologyKey: z, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {KEY: a}}, matchLabelKeys: [KEY]}]"
	for name, c := range map[string]struct {
		layer                  string
		refusedOld, refusedNew bool
	}{
		"a required value that is no label value": {layer: sample.Required("a In x/y"), refusedOld: false, refusedNew: true},
		"a key that the pod lacks": {
			layer:      strings.ReplaceAll(keyInSelector, "KEY", "other"),
			refusedOld: true,
			refusedNew: false,
		},
		"a key that the pod has": {
			layer:      strings.ReplaceAll(keyInSelector, "KEY", "app"),
			refusedOld: true,
			refusedNew: true,
		},
	} {
		pod := sample.Workload("Pod").(*corev1.Pod)
		pod.Namespace = "default"
		sample.Layer(t, c.layer).ApplyTo(&pod.Spec)
		err := cluster.Client.Create(t.Context(), pod, client.DryRunAll)
		if want := cluster.Minor < 34 && c.refusedOld || cluster.Minor >= 34 && c.refusedNew; apierrors.IsInvalid(err) != want || !want && err != nil {
			t.Errorf("%s: Kubernetes 1.%d says %v", name, cluster.Minor, err)
		}
	}
}
