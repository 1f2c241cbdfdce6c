package admit_test

import (
	"fmt"
	"math"
	"testing"

	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/admit"
	"github.com/podplacement/podplacement/placement/fit"
)

func largeSnapshot() *fit.Snapshot {
	var c fit.Cluster
	c.Nodes, c.Pods = f.Large(5000)
	return fit.New(c)
}

// measurePlan times a pass whose last group must end in some state.
func measurePlan(b *testing.B, name string, in admit.Input, want admit.State) {
	b.Run(name, func(b *testing.B) {
		b.ReportAllocs()
		for range b.N {
			if d := admit.Plan(in)[len(in.Groups)-1]; d.State != want {
				b.Fatalf("got %+v, want %s", d, want)
			}
		}
	})
}

// BenchmarkGroup sets a group of 1,000 pods against one check of the same pod.
func BenchmarkGroup(b *testing.B) {
	snapshot := largeSnapshot()
	for _, rules := range []struct {
		name    string
		options []f.Option
	}{
		{
			name:    "node-rules",
			options: []f.Option{f.NodeRules},
		},
		{
			name:    "pod-rules",
			options: []f.Option{f.NodeRules, f.Avoid("app=new", f.Host), f.Spread("app=new", "zone")},
		},
	} {
		pod := f.Pod("new", "app=new", rules.options...)
		b.Run(rules.name+"/one-check", func(b *testing.B) {
			b.ReportAllocs()
			for range b.N {
				snapshot.Check(&pod)
			}
		})
		in := strict(group("g", set(1000, "app=new", rules.options...)))
		in.Snapshot, in.Quotas = snapshot, quotas("cpu=1k,pods=1k", "cpu=0,pods=0")
		measurePlan(b, rules.name+"/admit-1000", in, admit.Admitted)
	}
}

// BenchmarkPass plans for queues of groups of four pods that keep apart.
func BenchmarkPass(b *testing.B) {
	snapshot := largeSnapshot()
	for _, queue := range []struct {
		name, cpu string
		want      admit.State
	}{{
		name: "room",
		cpu:  "1",
		want: admit.Admitted,
	}, {
		name: "no-room",
		cpu:  "12",
		want: admit.Waiting,
	}} {
		for _, length := range []int{100, 1000} {
			in := admit.Input{Snapshot: snapshot, Quotas: quotas("pods=9k", "pods=0"), Backfill: true}
			for i := range length {
				own := fmt.Sprint("job=j", i)
				in.Groups = append(in.Groups, group(fmt.Sprintf("g%04d", i), set(4, own, f.NodeRules, f.Requests("cpu="+queue.cpu), f.Avoid(own, f.Host))))
			}
			measurePlan(b, fmt.Sprint(queue.name, "/groups=", length), in, queue.want)
		}
	}
}

// BenchmarkAbsurdCount asks for two thousand million pods.
func BenchmarkAbsurdCount(b *testing.B) {
	snapshot, all := largeSnapshot(), cpus(math.MaxInt32, "1")
	measurePlan(b, "rigid", admit.Input{Snapshot: snapshot, Groups: []admit.Group{group("g", all)}}, admit.Never)
	measurePlan(b, "elastic", admit.Input{Snapshot: snapshot, Groups: []admit.Group{group("g", elastic(1, all))}}, admit.Admitted)
}

// BenchmarkPending plans beside 2,000 Pending pods that differ only in a label
// that nothing selects.
func BenchmarkPending(b *testing.B) {
	var c fit.Cluster
	c.Nodes, c.Pods = f.Large(5000)
	for i := range 2000 {
		c.Pods = append(c.Pods, f.Pod(fmt.Sprint("p", i), fmt.Sprint("app=new,index=", i), f.NodeRules, f.Avoid("app=new", f.Host)))
	}
	b.Run("New", func(b *testing.B) {
		b.ReportAllocs()
		for range b.N {
			fit.New(c)
		}
	})
	measurePlan(b, "Plan", admit.Input{Snapshot: fit.New(c), Groups: []admit.Group{group("g", cpus(1, "1"))}}, admit.Admitted)
}
