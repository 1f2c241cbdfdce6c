package workload

import (
	"cmp"
	"strconv"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/placement"
)

// An Action is what the caller of [Sync] has to do.
type Action int

const (
	// Unchanged means that there is nothing to do. The object is untouched.
	Unchanged Action = iota
	// Update means that the object was changed in a way that the API server
	// allows, and should be written.
	Update
	// Recreate means that the API server would refuse the change, so only a new
	// object can have the placement. The object is untouched.
	Recreate
)

// String returns the name of the constant.
func (a Action) String() string {
	if a < Unchanged || a > Recreate {
		return "Action(" + strconv.Itoa(int(a)) + ")"
	}
	return [...]string{"Unchanged", "Update", "Recreate"}[a]
}

// Sync gives obj the placement desired, which is its whole placement and should
// be valid. It is made for the mutate function of controllerutil.CreateOrUpdate.
// Call it before changing a Job's suspend or a Pod's gates, since what may change
// depends on their stored values. After an error, obj is as it was.
//
// On an object that is not yet created, Sync sets the placement. On a live one it
// merges three ways: what the server, admission or another controller added
// stays, what Sync applied is put back if it was edited, and what is no longer
// desired goes. A finished Job or Pod is always [Unchanged].
//
// For that, Sync records desired in the annotation
// podplacement.podplacement.github.io/applied of obj, never of its pod template.
// Without a readable record, extras on a Pod or Job count as admission's, and
// other kinds are made to match exactly.
func Sync(obj runtime.Object, desired *placement.Scheduling, opts ...Option) (Action, error) {
	w, err := open(obj)
	if err != nil || w.finished() {
		return Unchanged, err
	}
	want := ptr.Deref(desired, placement.Scheduling{})
	want.DropInherited = nil // there is nothing to inherit from
	if desired = &want; optionsOf(opts).fillSelectors {
		own := w.ownSelector()
		if w.created() && w.runsOnce() {
			own = cmp.Or(w.filledBefore(cmp.Or(w.readRecord(), placement.From(w.Spec)), desired), own)
		}
		if desired, err = fill(desired, own); err != nil {
			return Unchanged, err
		}
	}
	applied, annotations, err := w.record(desired)
	if err != nil {
		return Unchanged, err
	}

	next := *w.Spec
	changed := w.revise(&next, applied, desired)
	switch {
	case changed && !w.allows(&next):
		return Recreate, nil
	case !changed && annotations == nil:
		return Unchanged, nil
	case annotations != nil:
		w.Owner.Annotations = annotations
	}
	*w.Spec = next
	return Update, w.save()
}

// revise changes spec, a shallow copy of the workload's, without writing through it.
func (w *workload) revise(spec *corev1.PodSpec, applied, desired *placement.Scheduling) (changed bool) {
	exact := *spec
	if !placement.Sync(&exact, desired) {
		return false
	}
	if !w.created() || applied == nil && !w.runsOnce() {
		*spec = exact
		return true
	}
	_, isPod := w.typed.(*corev1.Pod)
	m := merger{spec: spec, applied: cmp.Or(applied, desired), desired: desired, isPod: isPod}
	return m.merge()
}

func (w *workload) created() bool {
	return w.Owner.ResourceVersion != "" || w.Owner.UID != "" || !w.Owner.CreationTimestamp.IsZero()
}

// runsOnce reports whether the workload is a Pod or a Job, whose placement the
// server keeps nearly fixed.
func (w *workload) runsOnce() bool {
	switch w.typed.(type) {
	case *corev1.Pod, *batchv1.Job:
		return true
	default:
		return false
	}
}

func (w *workload) finished() bool {
	switch o := w.typed.(type) {
	case *corev1.Pod:
		return object.PodFinished(o)
	case *batchv1.Job:
		return object.JobFinished(o)
	default:
		return false
	}
}
