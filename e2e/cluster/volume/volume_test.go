// Package volume_test compares the volume rules of package fit with the real scheduler.
package volume_test

import (
	"errors"
	"flag"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podplacement/podplacement/e2e/controlplane"
	"github.com/podplacement/podplacement/e2e/random"
	"github.com/podplacement/podplacement/e2e/record"
	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/fit"
)

var (
	update = flag.Bool("update", false, "record new scenarios from the generator, with their answers")
	seeds  = flag.Int("seeds", 8, "how many clusters to try: the recorded ones, and then new ones")
)

const (
	recording = "../../../testdata/fit/volumes.yaml"
	header    = `The nodes that kube-scheduler's filters accept for each candidate. The answers
have a word for each candidate, with a letter for each node.
To rewrite it: go test ./cluster/volume -update, in e2e/.`
)

// A pod that the scheduler accepts binds its claims, and so changes the answer
// for the next. Each probe therefore has an affinity that no pod meets. That
// filter runs last, so a node that fails on it has passed all the others.
const passedTheRest = "1 node(s) didn't match pod affinity rules"

func probe(candidate *corev1.Pod, node string) *corev1.Pod {
	pod := candidate.DeepCopy()
	pod.Name += "-on-" + node
	f.NodeTerms("[{matchFields: [{key: metadata.name, operator: In, values: [" + node + "]}]}]")(pod)
	f.Near("app=nobody", f.Host)(pod)
	return pod
}

func TestCheckAgreesWithTheScheduler(t *testing.T) {
	var scenarios []f.StorageScenario
	if !*update {
		scenarios = f.Recorded[f.StorageScenario](recording)
	}
	for len(scenarios) < *seeds {
		scenarios = append(scenarios, random.Storage(len(scenarios)))
	}
	scenarios = scenarios[:*seeds]

	c := controlplane.Start(t, controlplane.Options{Controllers: []string{"ephemeral-volume"}, DisableAdmission: []string{"StorageObjectInUseProtection"}})
	stored, errs := make([][]runtime.Object, len(scenarios)), make([]error, len(scenarios))
	var loading sync.WaitGroup
	for i := range scenarios {
		loading.Add(1)
		go func() {
			defer loading.Done()
			stored[i], errs[i] = load(t, c, &scenarios[i])
		}()
	}
	loading.Wait()
	must(t, errors.Join(errs...))
	for i, s := range scenarios {
		stored[i] = append(stored[i], awaitEphemeralClaims(t, c, s.Name)...)
		for _, pod := range s.Pods {
			if pod.DeletionTimestamp != nil { // only now, as such a pod is given no claim
				must(t, c.Client.Delete(t.Context(), &pod))
			}
		}
	}
	c.StartScheduler(t)

	pairs, fitting, decisive := 0, 0, map[string]int{}
	for i, s := range scenarios {
		probes := awaitAnswers(t, c, s.Name)
		written, live := snapshotOf(t, s.Objects()), snapshotOf(t, stored[i])
		var words []string
		for _, candidate := range s.Candidates {
			result, word := written.Check(&candidate), ""
			for _, node := range s.Nodes {
				pod := probes[probe(&candidate, node.Name).Name]
				said := pod.Status.Conditions[0].Message
				accepted := strings.Contains(said, passedTheRest)
				pod.Spec.Affinity = nil
				for form, r := range map[string]fit.Result{"as written": result, "as stored": live.Check(pod)} {
					if slices.Contains(r.Nodes, node.Name) != accepted {
						t.Errorf("%s, %s %s: the scheduler says %q, but the nodes are %v, and %s", s.Name, pod.Name, form, said, r.Nodes, r.Summary())
					}
				}
				word += map[bool]string{true: "y", false: "n"}[accepted]
			}
			words, pairs, fitting = append(words, word), pairs+len(word), fitting+len(result.Nodes)
			countDecisive(decisive, written, &candidate)
		}
		scenarios[i].Answers = strings.Join(words, " ")
		if s.Answers != "" && s.Answers != scenarios[i].Answers {
			t.Errorf("%s: the recorded answers are\n%s\nbut the scheduler now says\n%s", s.Name, s.Answers, scenarios[i].Answers)
		}
	}
	t.Logf("%d pairs, of which %d fit; sole causes: %v", pairs, fitting, decisive)
	for _, rule := range strings.Fields("VolumeAffinity VolumeBinding VolumeInUse VolumeLimit RuntimeClass/NodeSelector RuntimeClass/Resource RuntimeClass/Taint") {
		if decisive[rule] == 0 {
			t.Errorf("no pair was decided by %s alone", rule)
		}
	}
	if *update {
		record.Write(t, recording, header, scenarios)
	}
}

// countDecisive counts the pairs that one rule decides, and apart those that the
// pod's RuntimeClass decides through that rule.
func countDecisive(counts map[string]int, snapshot *fit.Snapshot, pod *corev1.Pod) {
	plain := pod.DeepCopy()
	plain.Spec.RuntimeClassName = nil
	with, without := snapshot.Check(pod), snapshot.Check(plain)
	for _, r := range slices.Concat(with.Rejections(), without.Rejections()) {
		if len(r.Causes) == 1 && slices.Contains(with.Nodes, r.Node) != slices.Contains(without.Nodes, r.Node) {
			counts["RuntimeClass/"+string(r.Causes[0].Rule)]++
		}
	}
	for _, r := range with.Rejections() {
		if len(r.Causes) == 1 {
			counts[string(r.Causes[0].Rule)]++
		}
	}
}

// load creates a scenario's objects and its probes, and returns the objects as the server has them.
func load(t *testing.T, c *controlplane.Cluster, s *f.StorageScenario) (stored []runtime.Object, err error) {
	errs := []error{c.Client.Create(t.Context(), f.Parse[corev1.Namespace]("metadata: {name: "+s.Name+"}"))}
	for _, want := range s.Objects() {
		obj := want.DeepCopyObject().(client.Object)
		errs, stored = append(errs, create(t, c, obj)), append(stored, obj)
	}
	for _, candidate := range s.Candidates {
		for _, node := range s.Nodes {
			errs = append(errs, c.Client.Create(t.Context(), probe(&candidate, node.Name)))
		}
	}
	return stored, errors.Join(errs...)
}

// create also gives the object its phase.
func create(t *testing.T, c *controlplane.Cluster, obj client.Object) error {
	var phase string
	switch o := obj.(type) {
	case *corev1.Pod:
		phase = string(o.Status.Phase)
	case *corev1.PersistentVolume:
		phase = string(o.Status.Phase)
	case *corev1.PersistentVolumeClaim:
		phase = string(o.Status.Phase)
	}
	err := c.Client.Create(t.Context(), obj)
	if err == nil && phase != "" {
		err = c.Client.Status().Patch(t.Context(), obj, client.RawPatch(client.Merge.Type(), fmt.Appendf(nil, `{"status": {"phase": %q}}`, phase)))
	}
	return err
}

// awaitEphemeralClaims returns the namespace's claims, once every pod has its own.
func awaitEphemeralClaims(t *testing.T, c *controlplane.Cluster, namespace string) (all []runtime.Object) {
	var pods corev1.PodList
	must(t, c.Client.List(t.Context(), &pods, client.InNamespace(namespace)))
	var claims corev1.PersistentVolumeClaimList
	controlplane.Eventually(t, func() error {
		must(t, c.Client.List(t.Context(), &claims, client.InNamespace(namespace)))
		for _, pod := range pods.Items {
			for _, v := range pod.Spec.Volumes {
				isOwn := func(claim corev1.PersistentVolumeClaim) bool { return claim.Name == pod.Name+"-"+v.Name }
				if v.Ephemeral != nil && !slices.ContainsFunc(claims.Items, isOwn) {
					return fmt.Errorf("%s/%s has no claim for %s", namespace, pod.Name, v.Name)
				}
			}
		}
		return nil
	})
	for i := range claims.Items {
		all = append(all, &claims.Items[i])
	}
	return all
}

// awaitAnswers returns the namespace's probes by name, once the scheduler has refused each.
func awaitAnswers(t *testing.T, c *controlplane.Cluster, namespace string) map[string]*corev1.Pod {
	probes := map[string]*corev1.Pod{}
	controlplane.Eventually(t, func() error {
		var pods corev1.PodList
		must(t, c.Client.List(t.Context(), &pods, client.InNamespace(namespace), client.MatchingFields{"spec.nodeName": ""}))
		for _, pod := range pods.Items {
			if len(pod.Status.Conditions) == 0 {
				return fmt.Errorf("%s/%s has no answer", namespace, pod.Name)
			}
			probes[pod.Name] = &pod
		}
		return nil
	})
	return probes
}

func snapshotOf(t *testing.T, objects []runtime.Object) *fit.Snapshot {
	snapshot, err := fit.New(fit.Cluster{}).With(objects...)
	must(t, err)
	return snapshot
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
