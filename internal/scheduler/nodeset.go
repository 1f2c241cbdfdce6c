package scheduler

import "math/bits"

// A NodeSet has a bit for each node that exists and each template.
type NodeSet []uint64

func (x *nodeIndex) setOf(lists ...[]int) NodeSet {
	set := make(NodeSet, (x.indexed()+63)/64)
	for _, numbers := range lists {
		set.add(numbers...)
	}
	return set
}

// except returns the nodes and templates that are not in a set. Nil is the empty set.
func (x *nodeIndex) except(set NodeSet) NodeSet {
	rest := x.setOf()
	copy(rest, set)
	for i := range rest {
		rest[i] = ^rest[i] & (1<<min(64, x.indexed()-64*i) - 1)
	}
	return rest
}

func (s NodeSet) add(numbers ...int) {
	for _, n := range numbers {
		s[uint(n)/64] |= 1 << (uint(n) % 64)
	}
}

func (s NodeSet) has(number int) bool { return s[uint(number)/64]&(1<<(uint(number)%64)) != 0 }

// Len returns how many nodes and templates the set has.
func (s NodeSet) Len() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

// All yields the numbers in rising order.
func (s NodeSet) All(yield func(int) bool) {
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			if !yield(64*i + bits.TrailingZeros64(word)) {
				return
			}
		}
	}
}

func (s NodeSet) remove(other NodeSet) {
	for i, word := range other {
		s[i] &^= word
	}
}
