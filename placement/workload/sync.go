package workload

import (
	"cmp"
	"slices"
	"strconv"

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
// desired goes. A finished Job or Pod is always [Unchanged], and one that Sync has
// given desired is never [Recreate] for it, whatever admission made of it.
//
// For that, Sync records desired in the annotation
// podplacement.podplacement.github.io/applied of obj, never of its pod template,
// and in .../others the rules of other writers that could be taken for its own.
// Without a readable record, extras on a Pod or Job count as admission's, and
// other kinds are made to match exactly.
func Sync(obj runtime.Object, desired *placement.Scheduling, opts ...Option) (Action, error) {
	e, err := open(obj, opts)
	if err != nil {
		return Unchanged, err
	}
	action, err := e.sync(desired)
	if err == nil && action == Update {
		err = e.save()
	}
	if err != nil {
		return Unchanged, err
	}
	return action, nil
}

// WouldRoll reports whether [Sync] would change a pod template of obj, or answer
// [Recreate], so that pods made from obj until now are out of date. Whether they are
// then replaced is up to its controller: a ReplicaSet keeps them. It is false if only
// the record would change, and for a Pod that can change in place. It does not change obj.
func WouldRoll(obj runtime.Object, desired *placement.Scheduling, opts ...Option) (bool, error) {
	e, err := open(obj, opts)
	if err != nil {
		return false, err
	}
	action, err := e.sync(desired)
	if err != nil || action != Update {
		return action == Recreate, err
	}
	return slices.ContainsFunc(e.workloads, func(w *workload) bool { return w.changed && !w.state(e.options).isPod() }), nil
}

func (e *edit) sync(desired *placement.Scheduling) (Action, error) {
	want := ptr.Deref(desired, placement.Scheduling{})
	want.DropInherited = nil // there is nothing to inherit from
	rest, dropped := e.readRecords()
	result := Unchanged
	for _, w := range e.workloads {
		action, err := w.sync(&want, e.options)
		if err != nil || action == Recreate {
			return action, w.wrap(err)
		}
		result = max(result, action)
	}
	if dropped || result == Update {
		return Update, e.writeRecords(rest)
	}
	return Unchanged, nil
}

// sync changes w.next and w.record, if its answer is Update.
func (w *workload) sync(desired *placement.Scheduling, o options) (_ Action, err error) {
	state := w.state(o)
	if state == finished {
		return Unchanged, nil
	}
	if o.fillSelectors {
		own := object.OwnSelector(w.typed, w.Template)
		if state != template {
			own = cmp.Or(w.previousSelector(cmp.Or(decode[placement.Scheduling](w.record.applied), placement.From(w.Spec)), desired), own)
		}
		desired, err = fill(desired, own)
		if err != nil {
			return Unchanged, err
		}
	}
	text, applied := encode(desired), desired
	if string(text) != w.record.applied { // far cheaper than decoding
		applied = decode[placement.Scheduling](w.record.applied)
	}
	recorded := applied == desired || applied != nil && placement.Equal(applied, desired)
	w.changed = placement.Sync(&w.next, desired)
	if recorded && !w.changed {
		return Unchanged, nil
	}

	var theirs others
	if w.created() && (applied != nil || state != template) {
		m := w.merge(state, applied, desired, decode[others](w.record.others))
		if m.err != nil {
			return Unchanged, m.err
		}
		if m.refused {
			return Recreate, nil
		}
		if recorded && !m.changed {
			return Unchanged, nil
		}
		theirs = m.nextOthers
	}
	w.record.update(text, &theirs)
	return Update, nil
}

// merge makes w.next the three-way merge.
func (w *workload) merge(s state, applied, desired *placement.Scheduling, theirs *others) *merger {
	live := placement.From(w.Spec)
	m := &merger{state: s, live: live, applied: cmp.Or(applied, desired), desired: desired, next: ptr.To(*live), hasRecord: applied != nil}
	if theirs != nil && applied != nil {
		m.others = *theirs
	}
	if pod, ok := w.typed.(*corev1.Pod); ok {
		m.live = withoutLabelKeys(pod, m.applied, m.desired)
	}
	for _, f := range fields {
		f.sync(m)
	}
	w.next, w.changed = *w.Spec, m.changed
	if m.changed {
		w.next.Affinity = m.next.Affinity.DeepCopy() // as it is spelt, with its empty parts
		placement.Sync(&w.next, m.next)
	}
	return m
}
