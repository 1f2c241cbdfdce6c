package workload_test

import (
	"testing"

	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/placement/workload"
)

func BenchmarkSyncUnchanged(b *testing.B) {
	desired, live := sample.Typical(b, "layer", 1), sample.Workload("Deployment")
	if _, err := workload.Sync(live, desired); err != nil {
		b.Fatal(err)
	}
	live.SetResourceVersion("1")
	spec := sample.PodSpec(b, live)
	spec.SchedulerName = "default-scheduler"
	same := spec.DeepCopy()

	b.Run("Semantic", func(b *testing.B) {
		for range b.N {
			equality.Semantic.DeepEqual(spec, same)
		}
	})
	b.Run("Sync", func(b *testing.B) {
		for range b.N {
			if action, _ := workload.Sync(live, desired); action != workload.Unchanged {
				b.Fatal(action)
			}
		}
	})
}
