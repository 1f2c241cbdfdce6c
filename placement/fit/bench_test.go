package fit_test

import (
	"fmt"
	"runtime"
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	kruntime "k8s.io/apimachinery/pkg/runtime"
	"k8s.io/component-helpers/resource"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"

	"github.com/podplacement/podplacement/internal/podspec"
	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/fit"
)

func eachSize(b *testing.B, run func(b *testing.B, c fit.Cluster)) {
	for _, size := range []int{500, 5000} {
		b.Run(fmt.Sprint("nodes=", size), func(b *testing.B) { run(b, large(size)) })
	}
}

func large(size int) (c fit.Cluster) {
	c.Nodes, c.Pods = f.Large(size)
	return c
}

// measure times work, which must find something.
func measure(b *testing.B, name string, work func() int) {
	b.Run(name, func(b *testing.B) {
		b.ReportAllocs()
		for range b.N {
			if work() == 0 {
				b.Fatal("found nothing")
			}
		}
	})
}

func BenchmarkNew(b *testing.B) {
	eachSize(b, func(b *testing.B, c fit.Cluster) {
		measure(b, "sum-requests", func() int {
			total := corev1.ResourceList{}
			for i := range c.Pods {
				for name, amount := range resource.PodRequests(&c.Pods[i], resource.PodResourcesOptions{}) {
					amount.Add(total[name])
					total[name] = amount
				}
			}
			return len(total)
		})
		measure(b, "fit", func() int {
			runtime.KeepAlive(fit.New(c))
			return 1
		})
	})
}

// BenchmarkMemory reports the live heap of a snapshot and of its objects.
func BenchmarkMemory(b *testing.B) {
	live := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc)
	}
	for _, size := range []int{500, 5000} {
		b.Run(fmt.Sprint("nodes=", size), func(b *testing.B) {
			for range b.N {
				empty := live()
				c := large(size)
				objects := live()
				snapshot := fit.New(c)
				both := live()
				runtime.KeepAlive(snapshot)
				runtime.KeepAlive(c)
				b.ReportMetric(objects-empty, "objects-B")
				b.ReportMetric(both-objects, "snapshot-B")
				b.ReportMetric((both-objects)/(objects-empty), "snapshot/objects")
			}
		})
	}
}

func BenchmarkCheckNodeRules(b *testing.B) {
	pod := f.Pod("new", "app=new", f.NodeRules)
	untolerated := func(taint corev1.Taint) bool {
		return !slices.ContainsFunc(pod.Spec.Tolerations, func(t corev1.Toleration) bool { return podspec.Tolerates(&t, &taint) })
	}
	eachSize(b, func(b *testing.B, c fit.Cluster) {
		measure(b, "component-helpers", func() (fitting int) {
			affinity := nodeaffinity.GetRequiredNodeAffinity(&pod)
			for i := range c.Nodes {
				if ok, _ := affinity.Match(&c.Nodes[i]); ok && !slices.ContainsFunc(c.Nodes[i].Spec.Taints, untolerated) {
					fitting++
				}
			}
			return fitting
		})
		snapshot := fit.New(c)
		measure(b, "fit", func() int { return len(snapshot.Check(&pod).Nodes) })
	})
}

func BenchmarkCheckPodRules(b *testing.B) {
	pod := f.Pod("new", "app=app-10", f.In("team-0"), f.NodeRules, f.Avoid("app=app-10", f.Host), f.Spread("app=app-10", "zone"))
	selector, err := metav1.LabelSelectorAsSelector(f.Selector("app=app-10"))
	if err != nil {
		b.Fatal(err)
	}
	eachSize(b, func(b *testing.B, c fit.Cluster) {
		measure(b, "selector-pass", func() (matching int) {
			for i := range c.Pods {
				if selector.Matches(labels.Set(c.Pods[i].Labels)) {
					matching++
				}
			}
			return matching
		})
		snapshot := fit.New(c)
		measure(b, "fit", func() int { return len(snapshot.Check(&pod).Nodes) })
	})
}

// BenchmarkExplain judges a pod that fits nowhere, and explains that.
func BenchmarkExplain(b *testing.B) {
	pod := f.Pod("new", "app=app-10", f.In("team-0"), f.NodeRules, f.Requests("cpu=12"), f.Avoid("app=app-10", f.Host))
	eachSize(b, func(b *testing.B, c fit.Cluster) {
		snapshot := fit.New(c)
		measure(b, "summary", func() int { return len(snapshot.Check(&pod).Summary()) })
		measure(b, "rejections", func() int { return len(snapshot.Check(&pod).Rejections()) })
		measure(b, "suggestions", func() int { return len(snapshot.Check(&pod).Suggestions()) })
	})
}

// BenchmarkWith changes ten pods, in a new snapshot and in one that has had
// 10,000 such changes. "lister" builds a whole snapshot from pointers.
func BenchmarkWith(b *testing.B) {
	c := large(5000)
	all := slices.Concat(pointers(c.Nodes), pointers(c.Pods))
	must := func(s *fit.Snapshot, err error) *fit.Snapshot {
		if err != nil {
			b.Fatal(err)
		}
		return s
	}
	ten := func(step int) (pods []kruntime.Object) {
		for i := range 10 {
			pods = append(pods, &c.Pods[(step*10+i)*7919%len(c.Pods)])
		}
		return pods
	}
	build := func(name string, work func() *fit.Snapshot) {
		measure(b, name, func() int {
			runtime.KeepAlive(work())
			return 1
		})
	}
	build("New", func() *fit.Snapshot { return fit.New(c) })
	build("lister", func() *fit.Snapshot { return must(fit.New(fit.Cluster{}).With(all...)) })
	snapshot := fit.New(c)
	for _, steps := range []int{0, 10_000} {
		for step := range steps / 2 {
			snapshot = must(must(snapshot.Without(ten(step)...)).With(ten(step)...))
		}
		build(fmt.Sprint("With/after=", steps), func() *fit.Snapshot { return must(snapshot.With(ten(1)...)) })
		build(fmt.Sprint("Without/after=", steps), func() *fit.Snapshot { return must(snapshot.Without(ten(1)...)) })
	}
}
