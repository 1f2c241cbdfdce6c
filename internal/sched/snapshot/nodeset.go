package snapshot

import "math/bits"

// A NodeSet has a bit for each node that exists and each template.
type NodeSet []uint64

// SetOf returns a new set with the nodes of some lists.
func (x *nodeIndex) SetOf(lists ...[]int) NodeSet {
	set := make(NodeSet, (x.Indexed()+63)/64)
	for _, numbers := range lists {
		set.Add(numbers...)
	}
	return set
}

// Everywhere returns a new set with all the nodes and templates.
func (x *nodeIndex) Everywhere() NodeSet { return x.Except(nil) }

// Except returns a new set with the nodes and templates that are not in a set.
func (x *nodeIndex) Except(set NodeSet) NodeSet {
	rest := x.SetOf()
	for i := range rest {
		rest[i] = 1<<min(64, x.Indexed()-64*i) - 1
	}
	rest.Remove(set)
	return rest
}

// Add adds nodes by number.
func (s NodeSet) Add(numbers ...int) {
	for _, n := range numbers {
		s[uint(n)/64] |= 1 << (uint(n) % 64)
	}
}

// AddAll adds the nodes of another set.
func (s NodeSet) AddAll(other NodeSet) {
	for i, word := range other {
		s[i] |= word
	}
}

// Remove removes the nodes of another set, which may be nil.
func (s NodeSet) Remove(other NodeSet) {
	for i, word := range other {
		s[i] &^= word
	}
}

// Keep removes the nodes that are not in another set.
func (s NodeSet) Keep(other NodeSet) {
	for i := range s {
		s[i] &= other[i]
	}
}

// Has reports whether the set has a node or a template.
func (s NodeSet) Has(number int) bool { return s[uint(number)/64]&(1<<(uint(number)%64)) != 0 }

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
