// Package workload_test holds package workload against a real API server.
package workload_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	nodev1 "k8s.io/api/node/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podplacement/podplacement/e2e/controlplane"
	"github.com/podplacement/podplacement/e2e/generate"
	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/placement/workload"
)

type change struct{ from, to *placement.Scheduling }

// everyField sets, alters, extends and removes each field in turn.
func everyField(t *testing.T) (changes []change) {
	const term = "{topologyKey: z, labelSelector: {matchLabels: {app: N}}, matchLabelKeys: [version]}"
	for _, format := range []string{
		"nodeSelector: {k: N}", "nodeSelector: {N: v}",
		sample.Required("k In N"), sample.Required("N Exists", "k Exists"),
		"affinity: {nodeAffinity: {PREFERRED: [{weight: 1, preference: {matchExpressions: [{key: N, operator: Exists}]}}]}}",
		"affinity: {podAffinity: {REQUIRED: [" + term + "]}}", "affinity: {podAffinity: {PREFERRED: [{weight: 1, podAffinityTerm: " + term + "}]}}",
		"affinity: {podAntiAffinity: {REQUIRED: [" + term + "]}}", "affinity: {podAntiAffinity: {PREFERRED: [{weight: 1, podAffinityTerm: " + term + "}]}}",
		"tolerations: [{key: N}]", "tolerations: [{key: k, effect: NoExecute, tolerationSeconds: N}]",
		"tolerations: [{key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: N}]",
		"topologySpreadConstraints: [{maxSkew: 1, whenUnsatisfiable: DoNotSchedule, " + term[1:] + "]",
		"priorityClassName: cN", "schedulerName: cN", "runtimeClassName: cN",
	} {
		with := func(n string) *placement.Scheduling {
			return sample.Layer(t, strings.NewReplacer("N ", n+" ", "N}", n+"}", "N]", n+"]", "N,", n+",", "N:", n+":", "cN", "c"+n).Replace(format))
		}
		one, two := with("1"), with("2")
		changes = append(changes, change{nil, one}, change{one, two}, change{one, placement.Merge(one, two)}, change{one, nil})
	}
	return changes
}

// atRandom changes one part of a placement that has many.
func atRandom(seed int) change {
	g := generate.Seeded(seed)
	from, other := g.Placement(), g.Placement()
	from.PriorityClassName, from.RuntimeClassName = nil, nil
	part := generate.Pick(g, &placement.Scheduling{}, &placement.Scheduling{Tolerations: other.Tolerations},
		&placement.Scheduling{NodeSelector: other.NodeSelector}, &placement.Scheduling{Affinity: g.NodeRules().Affinity})
	part.DropInherited = generate.Pick(g, nil, nil, nil, []string{"tolerations"}, []string{"nodeAffinity"}, []string{"podAffinity"})
	return change{from, g.Respell(placement.Merge(from, part))}
}

func TestSync(t *testing.T) {
	j := judge{Cluster: controlplane.Start(t, controlplane.Options{})}
	for _, name := range []string{"c1", "c2"} {
		meta := metav1.ObjectMeta{Name: name}
		must(t, j.Client.Create(t.Context(), &schedulingv1.PriorityClass{ObjectMeta: meta}))
		// Admission adds a runtime class's selector to Pods.
		must(t, j.Client.Create(t.Context(), &nodev1.RuntimeClass{ObjectMeta: meta, Handler: name, Scheduling: &nodev1.Scheduling{NodeSelector: map[string]string{"sandbox": name}}}))
	}
	must(t, j.Client.Create(t.Context(), &schedulingv1.PriorityClass{ObjectMeta: metav1.ObjectMeta{Name: "default"}, GlobalDefault: true}))
	controlplane.Eventually(t, func() error {
		pod := j.build(t, "Pod", nil).(*corev1.Pod)
		if err := j.Client.Create(t.Context(), pod, client.DryRunAll); err != nil || pod.Spec.PriorityClassName == "" {
			return fmt.Errorf("admission does not know the default priority class yet (%v)", err) //nolint:errorlint // err may be nil
		}
		return nil
	})

	states := append(sample.Kinds(), "gated Pod", "bound Pod", "finished Pod", "suspended Job", "paused Job", "started Job", "finished Job")
	for _, state := range states {
		t.Run(state, func(t *testing.T) {
			changes := everyField(t)
			if state == "Pod" || state == "gated Pod" || state == "suspended Job" {
				for seed := range 300 {
					changes = append(changes, atRandom(seed))
				}
			}
			actions := map[workload.Action]int{}
			for i, c := range changes {
				actions[j.try(t, state, c, i%3 == 0)]++
			}
			if t.Log(actions); strings.HasPrefix(state, "finished") != (actions[workload.Unchanged] == len(changes)) {
				t.Error("only finished work is always Unchanged")
			}
		})
	}
}

type judge struct {
	*controlplane.Cluster
	count int
}

func (j *judge) try(t *testing.T, state string, c change, asUnstructured bool) workload.Action {
	fail := func(format string, args ...any) {
		t.Errorf("from %s\nto %s\n%s", sample.JSON(t, c.from), sample.JSON(t, c.to), fmt.Sprintf(format, args...))
	}
	live := j.create(t, state, c.from)
	fresh := j.build(t, state, c.to)
	must(t, j.Client.Create(t.Context(), fresh, client.DryRunAll))
	obj := live.DeepCopyObject().(client.Object)
	if asUnstructured {
		gvk, err := j.Client.GroupVersionKindFor(obj)
		must(t, err)
		obj.GetObjectKind().SetGroupVersionKind(gvk)
		obj = sample.Unstructured(t, obj)
	}
	if action := sync(t, obj, c.from); action != workload.Unchanged {
		fail("%v for what was just created", action)
	}

	action := sync(t, obj, c.to)
	switch {
	case action == workload.Recreate:
		for _, attempt := range inPlace(t, live, fresh, c.to) {
			if err := j.Client.Update(t.Context(), attempt, client.DryRunAll); !apierrors.IsInvalid(err) && !apierrors.IsForbidden(err) {
				fail("Recreate, but an update gives %v", err)
			}
		}
		return action
	case action == workload.Update:
		if err := j.Client.Update(t.Context(), obj); err != nil {
			fail("Update, but the server says %v", err)
		} else if again := sync(t, obj, c.to); again != workload.Unchanged {
			fail("%v after the update", again)
		}
	case strings.HasPrefix(state, "finished"):
		return action
	}
	if got, want := ownPlacement(t, obj), ownPlacement(t, fresh); !placement.Equal(got, want) {
		fail("%v gives %s, and a new object has %s", action, sample.JSON(t, got), sample.JSON(t, want))
	}
	return action
}

// inPlace returns two ways to make the change anyway: with the placement of a new
// object, and with the edit that Sync would make to a Deployment.
func inPlace(t *testing.T, live, fresh client.Object, to *placement.Scheduling) []client.Object {
	plain, merged := live.DeepCopyObject().(client.Object), live.DeepCopyObject().(client.Object)
	placement.Sync(sample.PodSpec(t, plain), placement.From(sample.PodSpec(t, fresh)))

	standIn := sample.Workload("Deployment")
	standIn.SetResourceVersion("1")
	standIn.SetAnnotations(live.GetAnnotations())
	*sample.PodSpec(t, standIn) = *sample.PodSpec(t, merged)
	sync(t, standIn, to)
	*sample.PodSpec(t, merged) = *sample.PodSpec(t, standIn)
	// A Deployment knows nothing of folded selectors, and admission gives a Pod
	// with no priority class the default one, so that edit may come to nothing.
	before, after := sample.PodSpec(t, live), sample.PodSpec(t, merged)
	if placement.Equal(placement.From(before), placement.From(after)) || before.PriorityClassName != after.PriorityClassName {
		return []client.Object{plain}
	}
	return []client.Object{plain, merged}
}

// ownPlacement leaves out admission's default tolerations, which a live Pod keeps
// when it gains a broader one.
func ownPlacement(t *testing.T, obj client.Object) *placement.Scheduling {
	s := placement.From(sample.PodSpec(t, obj))
	s.Tolerations = slices.DeleteFunc(s.Tolerations, func(t corev1.Toleration) bool { return ptr.Deref(t.TolerationSeconds, 0) == 300 })
	return s
}

func (j *judge) build(t *testing.T, state string, s *placement.Scheduling) client.Object {
	obj := sample.Workload(state[strings.Index(state, " ")+1:])
	j.count++
	obj.SetName(fmt.Sprint("w", j.count))
	obj.SetNamespace("default")
	switch state {
	case "gated Pod":
		obj.(*corev1.Pod).Spec.SchedulingGates = []corev1.PodSchedulingGate{{Name: "gate"}}
	case "bound Pod":
		obj.(*corev1.Pod).Spec.NodeName = "node"
	case "suspended Job", "paused Job":
		obj.(*batchv1.Job).Spec.Suspend = ptr.To(true)
	}
	sync(t, obj, s)
	return obj
}

func (j *judge) create(t *testing.T, state string, s *placement.Scheduling) client.Object {
	obj := j.build(t, state, s)
	must(t, j.Client.Create(t.Context(), obj))
	switch state {
	case "finished Pod":
		obj.(*corev1.Pod).Status.Phase = corev1.PodSucceeded
	case "started Job", "paused Job":
		obj.(*batchv1.Job).Status.StartTime = ptr.To(metav1.Now())
	case "finished Job":
		obj.(*batchv1.Job).Status = batchv1.JobStatus{StartTime: ptr.To(metav1.Now()), Conditions: []batchv1.JobCondition{
			{Type: batchv1.JobFailureTarget, Status: corev1.ConditionTrue}, {Type: batchv1.JobFailed, Status: corev1.ConditionTrue},
		}}
	default:
		return obj
	}
	must(t, j.Client.Status().Update(t.Context(), obj))
	return obj
}

func sync(t *testing.T, obj client.Object, s *placement.Scheduling) workload.Action {
	t.Helper()
	action, err := workload.Sync(obj, s)
	must(t, err)
	return action
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
