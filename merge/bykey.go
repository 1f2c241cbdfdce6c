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

	var out []T // nil for as long as the result is lower[:i]
	for i := range lower {
		j, stays := next, true
		if j == len(higher) || !kind.Identical(&lower[i], &higher[j]) {
			j, stays = replacement(&index, placed, &lower[i], kind)
		}
		if !stays && out == nil {
			out = append(make([]T, 0, len(lower)+len(higher)), lower[:i]...)
		}
		if stays && out != nil {
			out = append(out, lower[i])
		} else if !stays && j >= 0 {
			out = appendCopy[T, P](out, &higher[j])
		}
		if j >= 0 {
			placed[j] = true
		}
		for next < len(higher) && placed[next] {
			next++
		}
	}
	if out == nil && next == len(higher) {
		return lower
	}
	if out == nil {
		out = append(make([]T, 0, len(lower)+len(higher)), lower...)
	}
	for j := next; j < len(higher); j++ {
		if !placed[j] {
			out = appendCopy[T, P](out, &higher[j])
		}
	}
	return slices.Clip(out)
}

// replacement returns the position of the higher entry that takes the place of
// a lower one, or -1, and whether the lower entry stays as it is.
func replacement[T any](higher *podspec.Index[T], placed []bool, entry *T, kind *podspec.Kind[T]) (j int, stays bool) {
	j = higher.Find(entry)
	if j < 0 {
		return j, true
	}
	if placed[j] {
		j = higher.FindExcept(entry, placed)
	}
	return j, j >= 0 && kind.Identical(entry, &higher.List[j])
}

func appendCopy[T any, P copier[T]](list []T, entry *T) []T {
	list = list[:len(list)+1] // byKey has made room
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
