package workload_test

import (
	"fmt"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/placement/workload"
)

func BenchmarkSyncUnchanged(b *testing.B) {
	desired := sample.Typical(b, "layer", 1)
	// synced returns a live workload that had that many other placements before.
	synced := func(kind string, earlier int) sample.Object {
		live := sample.Workload(kind)
		for i := range earlier + 1 {
			s := desired
			if i < earlier {
				s = sample.Typical(b, fmt.Sprint("earlier", i), 1)
			}
			if _, err := workload.Sync(live, s); err != nil {
				b.Fatal(err)
			}
			live.SetResourceVersion("1")
		}
		sample.PodSpec(b, live).SchedulerName = corev1.DefaultSchedulerName
		return live
	}
	run := func(name string, live sample.Object) {
		b.Run(name, func(b *testing.B) {
			for range b.N {
				if action, _ := workload.Sync(live, desired); action != workload.Unchanged {
					b.Fatal(action)
				}
			}
		})
	}

	spec := sample.PodSpec(b, synced("Deployment", 0))
	same := spec.DeepCopy()
	b.Run("Semantic", func(b *testing.B) {
		for range b.N {
			equality.Semantic.DeepEqual(spec, same)
		}
	})
	run("Sync", synced("Deployment", 0))
	run("History", synced("StatefulSet", 30))

	for name, kind := range map[string]string{"Others": "Deployment", "OthersAndHistory": "StatefulSet"} {
		live := synced(kind, 30)
		placement.DedicatedPool("theirs", "x").ApplyTo(sample.PodSpec(b, live))
		run(name, live)
	}
}
