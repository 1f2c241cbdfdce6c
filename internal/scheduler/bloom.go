package scheduler

import (
	"hash/maphash"
	"iter"
	"slices"
)

// Bloom filters let a search pass over most nodes and pods without reading them.
// Unlike an index from labels to pods, they change only for the node that changes.

// A hash stands for a label, or the name of a pod. No answer depends on its value.
type hash uint64

var seed = maphash.MakeSeed()

func hashOf(key, value string) hash {
	return hash(maphash.String(seed, key)*31 + maphash.String(seed, value))
}

// namespaceKey files a pod's namespace among its labels. It is no valid label key.
const namespaceKey = ""

func (h hash) word() int             { return int(h % bloomWords) }
func (h hash) bits() uint64          { return 1<<(h>>8%64) | 1<<(h>>16%64) }
func (h hash) isIn(word uint64) bool { return h.bits()&^word == 0 }

// neededLabels has lists of labels. A pod needs one label of each list to match.
type neededLabels [][]hash

// mayBeIn tests the filter of a pod, which is one word.
func (needs neededLabels) mayBeIn(word uint64) bool {
	for _, choices := range needs {
		if !slices.ContainsFunc(choices, func(h hash) bool { return h.isIn(word) }) {
			return false
		}
	}
	return true
}

const bloomWords = 16

// A bloomPage has the filters of 64 nodes, word by word, as a search reads them.
type bloomPage struct {
	words [bloomWords][64]uint64
	owner *owner
}

// bloomWord returns a word of a node's filter, which c may change.
func (c *Cluster) bloomWord(number, word int) *uint64 {
	c.unshare()
	for len(c.blooms) <= number/64 {
		c.blooms = append(c.blooms, &bloomPage{owner: c.owner})
	}
	if page := c.blooms[number/64]; page.owner != c.owner {
		c.blooms[number/64] = &bloomPage{page.words, c.owner}
	}
	return &c.blooms[number/64].words[word][number%64]
}

func (c *Cluster) addToBloom(number int, p *Pod) {
	for _, h := range p.hashes {
		*c.bloomWord(number, h.word()) |= h.bits()
	}
	*c.bloomWord(number, p.info.name.word()) |= p.info.name.bits()
	for _, t := range p.antiAffinity {
		*c.bloomWord(number, t.hash.word()) |= t.hash.bits()
	}
}

// nodesWith yields the nodes whose pods may have the labels.
func (c *Cluster) nodesWith(needs neededLabels) iter.Seq[*node] {
	return func(yield func(*node) bool) {
		set := make(NodeSet, len(c.blooms))
		for i, page := range c.blooms {
			set[i] = page.nodesWith(needs)
		}
		for number := range set.All {
			if number >= len(c.nodes) || !yield(c.nodes[number]) {
				return
			}
		}
	}
}

func (page *bloomPage) nodesWith(needs neededLabels) uint64 {
	nodes := ^uint64(0)
	for _, choices := range needs {
		var some uint64
		for _, h := range choices {
			for i, word := range &page.words[h.word()] {
				if h.isIn(word) {
					some |= 1 << i
				}
			}
		}
		nodes &= some
	}
	return nodes
}
