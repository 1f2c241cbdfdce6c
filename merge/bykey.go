package merge

import (
	"slices"

	"github.com/podplacement/podplacement/internal/podspec"
)

type copier[T any] interface {
	*T
	DeepCopyInto(*T)
}

// byKey merges two lists as the package comment describes. It allocates only
// once it knows that the result differs from lower.
func byKey[T any, P copier[T]](lower, higher []T, kind *podspec.Kind[T]) []T {
	if len(higher) == 0 {
		return lower
	}
	if len(lower) == 0 {
		out := make([]T, len(higher))
		for i := range higher {
			P(&higher[i]).DeepCopyInto(&out[i])
		}
		return out
	}
	var onStack [1024]bool
	used := slices.Grow(onStack[:0], len(higher))[:len(higher)] // for each entry of higher
	next := 0                                                   // the first entry of higher that is not used
	index := kind.Index(higher)

	// Until something changes, out is the start of lower. It has no spare
	// capacity, so the first append copies it.
	out := lower[:0:0]
	changed := false
	for i := range lower {
		// j is the entry of higher that takes this place, or -1. When a layer is
		// applied again, that is the next one, and no search is needed.
		j := next
		stays := true
		if j == len(higher) || !kind.Identical(&lower[i], &higher[j]) {
			j = index.Find(&lower[i])
			if j >= 0 {
				if used[j] {
					j = index.FindExcept(&lower[i], used)
				}
				stays = j >= 0 && kind.Identical(&lower[i], &higher[j])
			}
		}
		changed = changed || !stays
		switch {
		case !changed:
			out = lower[: i+1 : i+1]
		case stays:
			out = append(out, lower[i])
		case j >= 0:
			out = appendCopy[T, P](out, &higher[j], len(lower)+len(higher))
		}
		if j >= 0 {
			used[j] = true
		}
		for next < len(higher) && used[next] {
			next++
		}
	}
	for j := next; j < len(higher); j++ {
		if !used[j] {
			out = appendCopy[T, P](out, &higher[j], len(lower)+len(higher))
		}
	}
	if untouched(out, lower) {
		return lower
	}
	return slices.Clip(out)
}

// appendCopy appends a deep copy of entry. A full list grows to the given capacity.
func appendCopy[T any, P copier[T]](list []T, entry *T, capacity int) []T {
	if len(list) == cap(list) {
		list = append(make([]T, 0, capacity), list...)
	}
	list = list[:len(list)+1]
	P(entry).DeepCopyInto(&list[len(list)-1])
	return list
}

// untouched reports whether a merge returned its lower list.
func untouched[T any](merged, lower []T) bool {
	return len(merged) == len(lower) && (len(lower) == 0 || &merged[0] == &lower[0])
}
