package plan_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/podplacement/podplacement/internal/sched/explain"
	"github.com/podplacement/podplacement/internal/sched/filter"
	"github.com/podplacement/podplacement/internal/sched/plan"
	"github.com/podplacement/podplacement/internal/sched/rule"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
	f "github.com/podplacement/podplacement/internal/testing/fixture"
)

func recordedStorage() []f.StorageScenario {
	return f.Recorded[f.StorageScenario]("../../../testdata/fit/volumes.yaml")
}

// storageCluster has the objects, and a pool like the scenario's first node.
func storageCluster(t *testing.T, s *f.StorageScenario, objs []runtime.Object) *snapshot.Snapshot {
	t.Helper()
	c, err := snapshot.New(snapshot.Objects{Pools: []snapshot.Pool{{Name: "p", Template: s.Nodes[0], Room: 2}}}).With(objs...)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// A cycle follows what each copy of its pod takes and gives back. Here it is
// prepared anew at each step instead.
func TestCycleFollowsVolumes(t *testing.T) {
	placed, ranOut := 0, 0
	for _, s := range recordedStorage() {
		c := storageCluster(t, &s, s.Objects())
		for i := range s.Candidates {
			fork := c.Fork()
			plan.Place(filter.Try(fork, c.Parse(&s.Candidates[(i+1)%len(s.Candidates)])), 2)
			pod := c.Parse(&s.Candidates[i])
			cy := filter.Try(fork, pod)
			agrees := func(step string) {
				if got, want := answer(cy.Cycle), answer(filter.Prepare(fork.View, pod)); got != want {
					t.Fatalf("%s, %s, after %s:\n got %s\nwant %s", s.Name, pod.Name, step, got, want)
				}
			}
			var nodes []int
			for next := plan.Place(cy, 1); len(next) > 0; next = plan.Place(cy, 1) {
				nodes = append(nodes, next...)
				agrees("a copy came")
			}
			placed += len(nodes)
			if len(nodes) > 0 && slices.ContainsFunc(cy.Causes(), func(cause rule.Cause) bool { return cause.Rule == "VolumeBinding" }) {
				ranOut++
			}
			for _, node := range nodes {
				cy.Remove(pod, node)
				agrees("a copy left")
			}
			for j := range s.Pods {
				if node, takesRoom := c.NodeOf(&s.Pods[j]); takesRoom {
					cy.Remove(c.ParseBound(&s.Pods[j]), node)
					agrees("another pod left")
				}
			}
		}
	}
	if placed < 150 || ranOut < 20 {
		t.Errorf("placed only %d pods, and only %d sets met a claim with no volume", placed, ranOut)
	}
}

// Each step asks for answers, and so builds the index of volumes that the next must not use.
func TestChangesOfStorageAgreeWithANewCluster(t *testing.T) {
	random, changed := rand.New(rand.NewPCG(1, 2)), 0
	for _, s := range recordedStorage() {
		answers := func(c *snapshot.Snapshot) (all []string) {
			for i := range s.Candidates {
				cy := filter.Prepare(c.View, c.Parse(&s.Candidates[i]))
				all = append(all, answer(cy)+explain.NotJudged(cy.Unjudged))
			}
			return all
		}
		all, held := s.Objects(), s.Objects()
		c := storageCluster(t, &s, held)
		for range 25 {
			before, obj := answers(c), all[random.IntN(len(all))]
			var err error
			if slices.Contains(held, obj) {
				c, err = c.Without(obj)
				held = slices.DeleteFunc(held, func(other runtime.Object) bool { return other == obj || isOn(other, obj) })
			} else {
				c, err = c.With(obj)
				held = append(held, obj)
			}
			got, want := answers(c), answers(storageCluster(t, &s, held))
			if err != nil || !slices.Equal(got, want) {
				t.Fatalf("%s, after a %T: %v\n got %q\nwant %q", s.Name, obj, err, got, want)
			}
			if !slices.Equal(got, before) {
				changed++
			}
		}
	}
	if changed < 50 {
		t.Errorf("only %d steps changed an answer", changed)
	}
}

func isOn(pod, node runtime.Object) bool {
	p, isPod := pod.(*corev1.Pod)
	n, isNode := node.(*corev1.Node)
	return isPod && isNode && p.Spec.NodeName == n.Name
}

func TestOddStorageFitsOrHasACause(t *testing.T) {
	scenarios := recordedStorage()
	for seed := range 200 {
		random, s := rand.New(rand.NewPCG(uint64(seed), 0)), scenarios[seed%len(scenarios)]
		damaged := func(obj runtime.Object) runtime.Object {
			obj = obj.DeepCopyObject()
			damage(random, reflect.ValueOf(obj).Elem())
			return obj
		}
		objs := s.Objects()
		for i, obj := range objs {
			objs[i] = damaged(obj)
		}
		c := storageCluster(t, &s, objs)
		for i := range s.Candidates {
			cy := filter.Try(c.Fork(), c.Parse(damaged(&s.Candidates[i]).(*corev1.Pod)))
			plan.Place(cy, seed%3)
			explained := map[int]bool{}
			for node, reasons := range explain.Reasons(cy.Cycle) {
				explained[node] = len(reasons) > 0
			}
			feasible := slices.Collect(cy.Feasible().All)
			for node := range c.Size() + 1 {
				if explained[node] == slices.Contains(feasible, node) {
					t.Fatalf("seed %d, %s: the nodes are %v, but node %d is explained: %t", seed, s.Candidates[i].Name, feasible, node, explained[node])
				}
			}
		}
	}
}

// damage clears some of a value's fields, or makes them present but empty. It spares names.
func damage(random *rand.Rand, v reflect.Value) {
	switch roll := random.IntN(25); {
	case !v.CanSet():
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			if v.Type().Field(i).Name != "Name" {
				damage(random, v.Field(i))
			}
		}
	case roll == 0:
		v.SetZero()
	case roll == 1 && v.Kind() == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
	case roll == 1 && v.Kind() == reflect.Slice:
		v.Set(reflect.Append(v, reflect.Zero(v.Type().Elem())))
	case v.Kind() == reflect.Pointer:
		damage(random, v.Elem())
	case v.Kind() == reflect.Slice:
		for i := range v.Len() {
			damage(random, v.Index(i))
		}
	}
}
