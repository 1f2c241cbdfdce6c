package admit

import (
	"cmp"
	"fmt"

	"k8s.io/apimachinery/pkg/runtime"

	"github.com/podplacement/podplacement/internal/admission"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// withLimits returns the input's snapshot, with its quotas and LimitRanges.
func withLimits(in Input) *snapshot.Snapshot {
	var limits []runtime.Object
	for i, quota := range in.Quotas {
		quota.Name = cmp.Or(quota.Name, fmt.Sprint("#", i))
		limits = append(limits, &quota)
	}
	for i, limitRange := range in.LimitRanges {
		limitRange.Name = cmp.Or(limitRange.Name, fmt.Sprint("#", i))
		limits = append(limits, &limitRange)
	}
	cluster := snapshot.Of(in.Snapshot)
	if len(limits) > 0 {
		cluster, _ = cluster.With(limits...) // cannot fail for these kinds, as each has a name
	}
	return cluster
}

// checkAdmission returns why the API server would refuse some pods of each set now, or nil.
func (p *planner) checkAdmission(g *group, counts []int) *admission.Refusal {
	var batches []admission.Batch
	for i, s := range g.sets {
		if s.pod.Refusal != nil && counts[i] > 0 {
			return s.pod.Refusal
		}
		batches = append(batches, s.toCreate(counts[i]))
	}
	return p.quota.Check(batches...)
}

// toCreate returns some of the set's pods, as quota counts them. Gated ones are charged already.
func (s *set) toCreate(count int) admission.Batch {
	if s.Gated {
		count = 0
	}
	return admission.Batch{Pod: s.pod.Pod, Count: count}
}

// affordable returns how many more of a set's pods the API server would create, up to limit.
func (p *planner) affordable(s *set, limit int) int {
	switch {
	case s.Gated:
		return limit
	case s.pod.Refusal != nil:
		return 0
	default:
		return p.quota.Room(s.pod.Pod, limit)
	}
}

func reasonOf(refusal *admission.Refusal) string {
	switch refusal.Object.Kind {
	case admission.KindResourceQuota:
		return ReasonQuota
	case admission.KindLimitRange:
		return ReasonLimitRange
	default:
		return ReasonAdmission
	}
}
