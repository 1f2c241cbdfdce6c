package merge

import "slices"

type copier[T any] interface {
	*T
	DeepCopyInto(*T)
}

// byKey merges two lists as the package comment describes. It allocates only
// once it knows that the result differs from lower.
func byKey[T any, P copier[T]](lower, higher []T, sameKey, identical func(a, b *T) bool) []T {
	if len(higher) == 0 {
		return lower
	}
	if len(lower) == 0 {
		return deepCopy[T, P](higher)
	}
	var onStack [1024]bool
	placed := slices.Grow(onStack[:0], len(higher))[:len(higher)]
	first := 0 // higher[:first] is all placed

	out := draft[T, P]{lower: lower, room: len(lower) + len(higher)}
	for i := range lower {
		j := first
		for j < len(higher) && (placed[j] || !sameKey(&lower[i], &higher[j])) {
			j++
		}
		switch {
		case j < len(higher):
			placed[j] = true
			if identical(&lower[i], &higher[j]) {
				out.keep(i)
			} else {
				out.add(&higher[j])
			}
		case !hasPlaced(higher, placed, &lower[i], sameKey):
			out.keep(i)
		}
		for first < len(higher) && placed[first] {
			first++
		}
	}
	for j := first; j < len(higher); j++ {
		if !placed[j] {
			out.add(&higher[j])
		}
	}
	return out.result()
}

func hasPlaced[T any](higher []T, placed []bool, entry *T, sameKey func(a, b *T) bool) bool {
	for j := range higher {
		if placed[j] && sameKey(entry, &higher[j]) {
			return true
		}
	}
	return false
}

// A draft builds a list without allocating for as long as it is a prefix of lower.
type draft[T any, P copier[T]] struct {
	lower  []T
	prefix int
	own    []T
	room   int
}

func (d *draft[T, P]) keep(i int) {
	if d.own == nil && i == d.prefix {
		d.prefix++
		return
	}
	d.own = append(d.owned(), d.lower[i])
}

func (d *draft[T, P]) add(entry *T) {
	var zero T
	d.own = append(d.owned(), zero)
	P(entry).DeepCopyInto(&d.own[len(d.own)-1])
}

func (d *draft[T, P]) owned() []T {
	if d.own == nil {
		return append(make([]T, 0, d.room), d.lower[:d.prefix]...)
	}
	return d.own
}

func (d *draft[T, P]) result() []T {
	if d.own == nil && d.prefix == len(d.lower) {
		return d.lower
	}
	return slices.Clip(d.owned())
}

func deepCopy[T any, P copier[T]](list []T) []T {
	out := make([]T, len(list))
	for i := range list {
		P(&list[i]).DeepCopyInto(&out[i])
	}
	return out
}

// untouched reports whether a merge returned its lower list.
func untouched[T any](merged, lower []T) bool {
	return len(merged) == len(lower) && (len(lower) == 0 || &merged[0] == &lower[0])
}
