// Package rollout says whether changes to workloads will roll out, and whether a drain
// of some nodes will finish, before either is tried.
//
// It plays the steps of Kubernetes' controllers on a snapshot. Each pod has to pass
// admission and quota, find a node, by preempting if it may, and get its disks. It is
// then taken to be ready. The package knows nothing of webhooks, and does not talk to a cluster.
package rollout

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/internal/sched/rule"
	"github.com/podplacement/podplacement/internal/sched/simulate"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
	"github.com/podplacement/podplacement/placement/fit"
)

// Preview says how it would end if live were replaced with desired. It modifies neither.
// Both are typed or unstructured, and of a built-in kind that has a pod spec. A kind
// that rolls nothing out, such as a Job, keeps its pods and creates those that it lacks.
//
// Live is nil for a new workload. Any pods that a workload of its name controls are then
// taken to be deleted first.
//
// It is an error if kinds, names or selectors differ, if a field that steers the
// rollout is invalid, or if the workload wants more than 150,000 pods.
func Preview(cluster *fit.Snapshot, live, desired runtime.Object) (Result, error) {
	c, err := newChange(snapshot.Of(cluster), Change{Live: live, Desired: desired})
	if err != nil {
		return Result{}, err
	}
	return newPreview(snapshot.Of(cluster), []*change{c}).results()[0], nil
}

// PreviewAll is [Preview] for changes that are applied at once, as a chart's are. They
// compete for room and quota, and a pod may have affinity to the pods of another change.
// It returns one result for each change, in order. A workload may be given only once.
func PreviewAll(cluster *fit.Snapshot, changes ...Change) ([]Result, error) {
	checked := make([]*change, len(changes))
	seen := sets.New[rule.Object]()
	for i, in := range changes {
		c, err := newChange(snapshot.Of(cluster), in)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", describe(in, i), err)
		}
		if c.Name != "" && seen.Has(c.Object) {
			return nil, fmt.Errorf("%s: is given twice", describe(in, i))
		}
		seen.Insert(c.Object)
		checked[i] = c
	}
	return newPreview(snapshot.Of(cluster), checked).results(), nil
}

// describe names a change in an error.
func describe(c Change, position int) string {
	if _, template, err := typedCopy(c.Desired); err == nil && template.Owner.Name != "" {
		return fmt.Sprintf("change %d (%s)", position, printable.Clip(template.Owner.Name))
	}
	return fmt.Sprint("change ", position)
}

// A preview is changes, and the cluster that they start from.
type preview struct {
	cluster *snapshot.Snapshot
	changes []*change
	start   *simulate.Start
}

func newPreview(cluster *snapshot.Snapshot, changes []*change) *preview {
	var own, next []*corev1.Pod
	for _, c := range changes {
		own = append(own, c.pods...)
		next = append(next, cluster.Admission().Admit(c.newPod(c.update)).Pod)
		if c.Kind == "DaemonSet" && c.Name != "" && len(cluster.Templates()) > 0 {
			// The nodes that pools add start with its pod.
			cluster, _ = cluster.With(c.desired) // cannot fail for this kind
		}
	}
	return &preview{cluster: cluster, changes: changes, start: simulate.NewStart(cluster, own, next)}
}

// run plays the changes once, and returns how each ends.
func (p *preview) run(choices simulate.Choices, order int) (*play, []ending) {
	play := newPlay(p.cluster, p.start, choices)
	play.order = order
	controllers := make([]controller, len(p.changes))
	// A pod belongs to the first that adopts it, which must not be a change that only names it.
	for _, rolls := range []bool{true, false} {
		for i, c := range p.changes {
			if c.kind.Rolls() == rolls {
				controllers[i] = play.control(c)
			}
		}
	}
	for _, o := range play.Owners {
		o.EvictFromUnreachableNodes()
	}
	play.Run()
	endings := make([]ending, len(controllers))
	for i, c := range controllers {
		endings[i] = c.end()
	}
	return play, endings
}

// mostFixed bounds the changes that get fixes, since each fix costs a preview of them all.
const mostFixed = 10

func (p *preview) results() []Result {
	play, endings := p.run(usual, 0)
	byChance := p.mayEndOtherwise(endings)
	play, endings = p.race(play, endings, byChance)
	explainer := newExplainer(play)
	results := make([]Result, len(endings))
	fixed := 0
	for i, e := range endings {
		c := p.changes[i]
		r := explainer.result(c, e)
		if byChance[i] {
			r.note(CaveatNodeChoice)
		}
		if r.Outcome == Stalls && fixed < mostFixed {
			r.Fixes = p.checkFixes(i, candidateFixes(c, e, r, p.cluster), endings, byChance)
			fixed++
		}
		r.warn(p.heldBack(i, r))
		r.setMessage()
		results[i] = r
	}
	return results
}

func (e ending) outcome() Outcome {
	isOnNewNode := func(r *simulate.Replica) bool { return r.Node >= e.Cluster.Size() }
	switch {
	case e.stalls():
		return Stalls
	case slices.ContainsFunc(e.Replicas, isOnNewNode):
		return CompletesAfterScaleUp
	default:
		return Completes
	}
}
