package workload

import (
	"cmp"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/utils/ptr"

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
	if err != nil || w.state() == finished {
		return Unchanged, err
	}
	want := ptr.Deref(desired, placement.Scheduling{})
	want.DropInherited = nil // there is nothing to inherit from
	desired = &want
	if optionsOf(opts).fillSelectors {
		own := w.ownSelector()
		if w.state() != template {
			own = cmp.Or(w.filledBefore(cmp.Or(w.readRecord(), placement.From(w.Spec)), desired), own)
		}
		desired, err = fill(desired, own)
	}
	if err != nil {
		return Unchanged, err
	}
	applied, annotations, err := w.record(desired)
	if err != nil {
		return Unchanged, err
	}

	action := w.revise(applied, desired)
	if action != Recreate && annotations != nil {
		w.Owner.Annotations, action = annotations, Update
	}
	if action != Update {
		return action, nil
	}
	return Update, w.save()
}

// revise changes the pod spec, if the answer is Update.
func (w *workload) revise(applied, desired *placement.Scheduling) Action {
	exact := *w.Spec
	if !placement.Sync(&exact, desired) {
		return Unchanged
	}
	if !w.created() || applied == nil && w.state() == template {
		*w.Spec = exact
		return Update
	}
	live := placement.From(w.Spec)
	m := merger{state: w.state(), live: live, applied: cmp.Or(applied, desired), desired: desired.DeepCopy(), next: ptr.To(*live)}
	if pod, ok := w.typed.(*corev1.Pod); ok {
		m.live = withoutLabelKeys(pod, m.applied, m.desired)
	}
	for _, f := range fields {
		f.sync(&m)
	}
	switch {
	case m.refused:
		return Recreate
	case !m.changed:
		return Unchanged
	}
	placement.Sync(w.Spec, m.next)
	w.Spec.Affinity = m.next.Affinity // as it is spelt, with its empty parts
	return Update
}

func (w *workload) created() bool {
	return w.Owner.ResourceVersion != "" || w.Owner.UID != "" || !w.Owner.CreationTimestamp.IsZero()
}
