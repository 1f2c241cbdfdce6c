package scheduler

import (
	"hash/maphash"
	"iter"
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
func (h hash) bits() uint64          { return 1<<(h>>8%64) | 1<<(h>>16%64) | 1<<(h>>24%64) }
func (h hash) isIn(word uint64) bool { return h.bits()&^word == 0 }

// neededLabels has lists of labels. A pod needs one label of each list to match.
type neededLabels [][]hash

// bits returns those that every pod that matches has in its filter, which is one word.
func (needs neededLabels) bits() (all uint64) {
	for _, choices := range needs {
		shared := ^uint64(0)
		for _, h := range choices {
			shared &= h.bits()
		}
		all |= shared
	}
	return all
}

const bloomWords = 16

// A bloomPage has one word of the filters of 64 nodes, as a search reads them.
// A cluster has bloomWords pages for the first 64 nodes, then for the next, and so on.
type bloomPage struct {
	words [64]uint64
	owner *owner
}

// bloomWord returns a word of a node's filter, which c may change.
func (c *Cluster) bloomWord(number, word int) *uint64 {
	c.unshare()
	for len(c.blooms) < (number/64+1)*bloomWords {
		c.blooms = append(c.blooms, &bloomPage{owner: c.owner})
	}
	page := &c.blooms[number/64*bloomWords+word]
	if (*page).owner != c.owner {
		*page = &bloomPage{(*page).words, c.owner}
	}
	return &(*page).words[number%64]
}

func (c *Cluster) addToBloom(number int, p *Pod) {
	for _, h := range p.hashes {
		*c.bloomWord(number, h.word()) |= h.bits()
	}
	for _, t := range p.antiAffinity {
		*c.bloomWord(number, t.hash.word()) |= t.hash.bits()
	}
}

// nodesWith yields the nodes whose pods may have the labels.
func (c *Cluster) nodesWith(needs neededLabels) iter.Seq[*node] {
	return func(yield func(*node) bool) {
		set := make(NodeSet, len(c.blooms)/bloomWords)
		for i := range set {
			set[i] = needs.mayBeOn(c.blooms[i*bloomWords:])
		}
		for number := range set.All {
			if number >= len(c.nodes) || !yield(c.nodes[number]) {
				return
			}
		}
	}
}

// mayBeOn tests the filters of 64 nodes, and returns a bit for each.
func (needs neededLabels) mayBeOn(pages []*bloomPage) uint64 {
	nodes := ^uint64(0)
	for _, choices := range needs {
		var some uint64
		for _, h := range choices {
			bits := h.bits()
			for i, word := range &pages[h.word()].words {
				if word&bits == bits {
					some |= 1 << i
				}
			}
		}
		nodes &= some
		if nodes == 0 {
			break
		}
	}
	return nodes
}
