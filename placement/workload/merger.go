package workload

import (
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/placement"
)

// A merger takes a live placement from what was applied to what is desired, and
// keeps what other writers added.
type merger struct {
	ownership
	state         state
	live, desired *placement.Scheduling
	kept          *placement.Scheduling // live, without what has to give way at adoption

	wanted     placement.Scheduling // live, with every change
	next       placement.Scheduling // gets the changes that the API server allows
	nextOthers others
	changed    bool // next got a change
	refused    bool // the API server would not allow a change that is needed
	err        error
}

func (m *merger) run() {
	m.wanted = *m.live
	m.kept = m.live
	if m.Adopted {
		m.kept = giveWay(m.live, m.desired)
	}
	requiredField.sync(m)
	for _, f := range keyedFields {
		f.sync(m)
	}
}

// versions are the entries of one field.
type versions[T any] struct{ live, applied, desired, others []T }

// sync sets the field only if it differs, since the server compares a Pod or Job literally.
func (f listField[T]) sync(m *merger) {
	v := versions[T]{
		live:    f.get(m.kept),
		applied: f.get(m.Applied),
		desired: f.get(m.desired),
		others:  f.get(&m.Others.Scheduling),
	}
	neverOurs := len(v.applied)+len(v.desired) == 0 && !m.Adopted
	onlyOursOnRecord := m.Applied == m.desired && len(v.others)+len(m.Others.Alternatives) == 0
	if neverOurs || onlyOursOnRecord && f.equal(v.live, v.desired) {
		return
	}
	if f.merge == nil {
		f.merge = mergeByKey
	}
	next, others := f.merge(f, m, v)
	if len(others) > 0 {
		f.set(&m.nextOthers.Scheduling, others)
	}
	live := f.get(m.live)
	if f.equal(next, live) {
		return
	}
	f.set(&m.wanted, next)
	switch {
	case m.state == template || f.mutable != nil && f.mutable(m.state, live, next):
		f.set(&m.next, next)
		m.changed = true
	case !m.Adopted && f.equal(v.applied, v.desired):
		// The object was given just this, so admission would change a new one too.
	default:
		m.refused = true
	}
}

// only returns a placement that has nothing but the entries.
func (f listField[T]) only(entries ...T) *placement.Scheduling {
	var s placement.Scheduling
	f.set(&s, entries)
	return &s
}

func (f listField[T]) equal(a, b []T) bool { return placement.Equal(f.only(a...), f.only(b...)) }

// mergeByKey returns the desired entries followed by those of other writers, or the
// live ones if ours are already as desired. An entry of another writer that has the
// key of a desired one gives way to it, and is kept among others until it can come back.
func mergeByKey[T any](f listField[T], _ *merger, v versions[T]) (next, others []T) {
	applied := setOf(v.applied, f.key)
	desired := setOf(v.desired, f.key)
	live := sets.New[string]()
	var ours, theirs []T
	for i, entry := range v.live {
		key := f.key(&v.live[i])
		live.Insert(key)
		switch {
		case applied.Has(key):
			ours = append(ours, entry)
		case desired.Has(key):
			ours = append(ours, entry)
			others = append(others, entry)
		default:
			theirs = append(theirs, entry)
		}
	}
	next = slices.Clone(v.desired)
	for i, entry := range v.others {
		switch key := f.key(&v.others[i]); {
		case !applied.Has(key) || !live.Has(key): // its writer has removed it
		case desired.Has(key):
			others = append(others, entry)
		default:
			next = append(next, entry)
		}
	}
	if f.equal(ours, next) {
		return v.live, others
	}
	return append(next, theirs...), others
}

func setOf[T any, K comparable](list []T, key func(*T) K) sets.Set[K] {
	set := make(sets.Set[K], len(list))
	for i := range list {
		set.Insert(key(&list[i]))
	}
	return set
}

// mergeSpread takes a constraint as ours if only its whenUnsatisfiable was edited.
func mergeSpread(f listField[constraint], m *merger, v versions[constraint]) (next, others []constraint) {
	live := setOf(v.live, f.key)
	byTopologyKey := podspec.Constraints.Index(v.live)
	v.applied = slices.Clone(v.applied)
	for i, c := range v.applied {
		j := byTopologyKey.Find(&c)
		if j < 0 || live.Has(f.key(&c)) {
			continue
		}
		c.WhenUnsatisfiable = v.live[j].WhenUnsatisfiable
		c.MinDomains = v.live[j].MinDomains // only DoNotSchedule may have it
		if f.equal([]constraint{c}, v.live[j:j+1]) {
			v.applied[i] = c
		}
	}
	return mergeByKey(f, m, v)
}
