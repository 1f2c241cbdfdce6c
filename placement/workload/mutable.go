package workload

import (
	"slices"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/podspec"
)

// A state is what the API server goes by when it decides what may change. The rules
// here mirror ValidatePodUpdate and, for a Job, validatePodTemplateUpdate.
type state int

const (
	template state = iota // anything may change
	suspendedJob
	immutableJob
	gatedPod
	ungatedPod
	finished
)

func (s state) isPod() bool { return s == gatedPod || s == ungatedPod }

func (w *workload) state(o options) state {
	pod, isPod := w.typed.(*corev1.Pod)
	job, isJob := w.typed.(*batchv1.Job)
	switch {
	case isPod && object.PodFinished(pod), isJob && object.JobFinished(job):
		return finished
	case !isCreated(w.Owner) || !isPod && !isJob:
		return template
	case isJob && o.mutableJob(job):
		return suspendedJob
	case isJob:
		return immutableJob
	case object.IsGated(pod):
		return gatedPod
	default:
		return ungatedPod
	}
}

// MutableSuspendedJobs tells [Sync] that the cluster lets a suspended Job change its
// placement even after it has run, once its pods have stopped. That is the feature gate
// MutableSchedulingDirectivesForSuspendedJobs, which is on from Kubernetes 1.36.
func MutableSuspendedJobs() Option {
	return func(o *options) { o.mutableSuspendedJobs = true }
}

// mutableJob mirrors validationOptionsForJob.
func (o options) mutableJob(job *batchv1.Job) bool {
	suspended := ptr.Deref(job.Spec.Suspend, false)
	notStarted := job.Status.StartTime == nil
	if !o.mutableSuspendedJobs {
		return suspended && notStarted
	}
	stopped := slices.ContainsFunc(job.Status.Conditions, func(c batchv1.JobCondition) bool {
		return c.Type == batchv1.JobSuspended && c.Status == corev1.ConditionTrue
	})
	return suspended && (notStarted || stopped) && job.Status.Active == 0
}

func nodeSelectorMutable(s state, live, next []label) bool {
	return s == suspendedJob || s == gatedPod && sets.New(next...).HasAll(live...)
}

func preferredMutable(s state, _, _ []preference) bool { return s == suspendedJob || s == gatedPod }

func requiredMutable(s state, live, next []term) bool {
	return s == suspendedJob || s == gatedPod && (len(live) == 0 || slices.EqualFunc(live, next, onlyGained))
}

// onlyGained reports whether next is old with expressions appended. An empty term
// may gain none, as it would start to match nodes.
func onlyGained(old, next term) bool {
	start := term{
		MatchExpressions: next.MatchExpressions[:min(len(old.MatchExpressions), len(next.MatchExpressions))],
		MatchFields:      next.MatchFields[:min(len(old.MatchFields), len(next.MatchFields))],
	}
	return isEmpty(old) == isEmpty(next) && podspec.NodeTerms.Identical(&old, &start)
}

func tolerationsMutable(s state, live, next []toleration) bool {
	return s == suspendedJob || s.isPod() && setOf(next, withoutSeconds).IsSuperset(setOf(live, withoutSeconds))
}

func withoutSeconds(t *toleration) toleration {
	return toleration{Key: t.Key, Operator: t.Operator, Value: t.Value, Effect: t.Effect}
}
