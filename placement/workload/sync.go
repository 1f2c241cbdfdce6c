package workload

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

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
		return fmt.Sprintf("Action(%d)", int(a))
	}
	return [...]string{"Unchanged", "Update", "Recreate"}[a]
}

// Sync gives obj the placement desired, which is its whole placement and should
// be valid. It is made for the mutate function of controllerutil.CreateOrUpdate.
// Call it before changing a Job's suspend or a Pod's gates, since what may change
// depends on their stored values. After an error, obj is as it was.
//
// On an object that is not yet created, Sync sets the placement. On a live one:
//   - What the server, admission or another writer added stays.
//   - What Sync applied is put back if it was edited, and goes if it is no longer
//     desired. That holds after kubectl rollout undo too.
//   - A finished Job or Pod is always [Unchanged].
//   - A Job or Pod that Sync has given desired is never [Recreate] for the same
//     desired, whatever admission made of it.
//
// Sync keeps a record in annotations of obj, never of its pod template. Their keys
// start with podplacement.podplacement.github.io/. If the managedFields of obj show
// that the caller has removed one, the error wraps [ErrRecordDropped].
//
// With no record, or a damaged one, Sync removes only what conflicts. What is both live and
// desired becomes its own, and the rest is another writer's. Only where no node could
// meet both their rules and the desired ones do theirs give way.
func Sync(obj runtime.Object, desired *placement.Scheduling, opts ...Option) (Action, error) {
	e, action, err := prepareSync(obj, desired, opts)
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
	e, action, err := prepareSync(obj, desired, opts)
	if err != nil || action != Update {
		return action == Recreate, err
	}
	rolls := func(w *workload) bool { return w.changed && !w.state(e.options).isPod() }
	return slices.ContainsFunc(e.workloads, rolls), nil
}

// prepareSync does all that Sync does, but does not save the edit.
func prepareSync(obj runtime.Object, desired *placement.Scheduling, opts []Option) (*edit, Action, error) {
	e, err := open(obj, opts)
	if err != nil {
		return nil, Unchanged, err
	}
	outdated, err := e.readRecords()
	if err != nil {
		return nil, Unchanged, err
	}
	whole := ptr.Deref(desired, placement.Scheduling{})
	whole.DropInherited = nil // there is nothing to inherit from
	for _, w := range e.workloads {
		action, err := w.sync(&whole, e.options)
		if err != nil || action == Recreate {
			return e, action, w.wrap(err)
		}
		outdated = outdated || action == Update
	}
	if !outdated {
		return e, Unchanged, nil
	}
	return e, Update, e.writeRecords()
}

// sync changes w.next and w.record, if its answer is Update.
func (w *workload) sync(desired *placement.Scheduling, o options) (_ Action, err error) {
	state := w.state(o)
	if state == finished {
		return Unchanged, nil
	}
	if o.fillSelectors {
		if desired, err = fill(desired, w.selectorForSync(state, desired)); err != nil {
			return Unchanged, err
		}
	}
	applied := desired
	if text, _ := json.Marshal(desired); string(text) != w.record.applied { // far cheaper than decoding
		applied = decode[placement.Scheduling](w.record.applied)
	}
	recorded := applied == desired || applied != nil && placement.Equal(applied, desired)
	w.changed = placement.Sync(&w.next, desired)
	if recorded && !w.changed {
		return Unchanged, nil
	}
	if !isCreated(w.Owner) {
		// A redundant term would hide an edit of the term that it contains.
		pruned := *desired
		requiredField.set(&pruned, withoutRedundant(requiredTerms(desired)))
		w.next = *w.Spec
		placement.Sync(&w.next, &pruned)
		w.record.update(ownership{Applied: desired})
		return Update, nil
	}
	return w.merge(state, applied, desired, recorded)
}

// merge syncs a live pod spec. Applied is nil if it has no record.
func (w *workload) merge(s state, applied, desired *placement.Scheduling, recorded bool) (Action, error) {
	live := placement.From(w.Spec)
	m := &merger{state: s, live: live, desired: desired, next: *live}
	if pod, ok := w.typed.(*corev1.Pod); ok {
		m.live = withoutLabelKeys(pod, cmp.Or(applied, desired), desired)
	}
	revisions := w.record.revisions()
	if applied == nil {
		m.ownership = adopt(m.live, desired)
	} else if earlier := revisions.restored(live); earlier != nil {
		m.ownership = *earlier
	} else {
		m.ownership = ownership{Applied: applied, Others: w.record.decodeOthers()}
	}
	m.run()
	w.merger = m
	if m.err != nil {
		return Unchanged, m.err
	}
	if m.refused {
		return Recreate, nil
	}

	w.next = *w.Spec
	w.changed = m.changed
	if m.changed {
		w.next.Affinity = m.next.Affinity.DeepCopy() // as it is spelt, with its empty parts
		placement.Sync(&w.next, &m.next)
	} else if recorded {
		return Unchanged, nil
	}
	owned := ownership{Applied: desired, Others: m.nextOthers}
	w.record.update(owned)
	if w.needsHistory() {
		w.record.history = revisions.with(live, m.ownership).with(&m.next, owned).String()
	}
	return Update, nil
}
