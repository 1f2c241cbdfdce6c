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
		return deepCopy[T, P](higher)
	}
	var onStack [1024]bool
	placed := slices.Grow(onStack[:0], len(higher))[:len(higher)]
	next := 0 // the first entry of higher that is not placed
	index := kind.Index(higher)

	out, changed := lower[:0:0], false // with no room to spare, so that an append copies it
	for i := range lower {
		j, stays := next, true // j is the higher entry that takes this place, or -1
		if j == len(higher) || !kind.Identical(&lower[i], &higher[j]) {
			first := index.Find(&lower[i])
			j = first
			if first >= 0 && placed[first] {
				j = index.FindExcept(&lower[i], placed)
			}
			stays = first < 0 || j >= 0 && kind.Identical(&lower[i], &higher[j])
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
			placed[j] = true
		}
		for next < len(higher) && placed[next] {
			next++
		}
	}
	for j := next; j < len(higher); j++ {
		if !placed[j] {
			out = appendCopy[T, P](out, &higher[j], len(lower)+len(higher))
		}
	}
	if untouched(out, lower) {
		return lower
	}
	return slices.Clip(out)
}

func appendCopy[T any, P copier[T]](list []T, entry *T, capacity int) []T {
	if len(list) == cap(list) {
		list = append(make([]T, 0, capacity), list...)
	}
	list = list[:len(list)+1]
	P(entry).DeepCopyInto(&list[len(list)-1])
	return list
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
