package workload

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/placement"
)

// An undo of a StatefulSet or DaemonSet restores an earlier template, but not the
// record that went with it. Nothing can be added to a template without rolling its
// pods, so a history of records is kept beside it, and a revision is known by its rules.

// maxRevisions covers the ten old revisions that a controller keeps by default, and
// the two that it rolls between. Each can be here twice: as Sync wrote it, and as
// admission changed it.
const maxRevisions = 24

// A history has the revisions of one pod spec, the current one first. As text it has
// a line for each, with the four fields in order and a space between them.
type history []revision

// A revision is a placement that a pod spec has had.
type revision struct {
	hash      string     // placement.Hash of the whole
	ours      digestList // of the rules that were applied
	theirs    digestList // of the other rules
	ownership string     // as JSON
}

// A digestList has digests of one length, with commas between them. It is searched
// as it is, since splitting every list would slow down a Sync that changes nothing.
type digestList string

func listOf(digests sets.Set[string]) digestList {
	return digestList(strings.Join(sets.List(digests), ","))
}

// count returns how many of the digests the list has, and how many others.
func (l digestList) count(digests []string) (among, besides int) {
	for _, d := range digests {
		if l.has(d) {
			among++
		}
	}
	return among, (len(l)+1)/len("01234567,") - among
}

func (l digestList) has(digest string) bool { return strings.Contains(string(l), digest) }

// needsHistory is false for a Deployment, whose undo restores the annotations too,
// and true for any kind that is unknown, such as an Argo Rollout.
func (w *workload) needsHistory() bool {
	kind, err := object.KindOf(w.typed)
	return err != nil || kind.RevisionLabel == appsv1.ControllerRevisionHashLabelKey
}

// digestsOf returns a short digest of each rule of s. In required node terms each
// expression is a rule, since another writer may narrow a term.
func digestsOf(s *placement.Scheduling) sets.Set[string] {
	digests := sets.New[string]()
	for _, f := range keyedFields {
		digests.Insert(f.digests(s)...)
	}
	for _, e := range expressions(concat(withoutRedundant(requiredTerms(s))...)) {
		digests.Insert(digest(podspec.Expressions.Key(&e)))
	}
	return digests
}

func (f listField[T]) digests(s *placement.Scheduling) []string {
	return podspec.Each(f.get(s), func(entry *T) string { return digest(placement.Hash(f.only(*entry))) })
}

func digest(key string) string { return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(key))) }

// revisions returns no history if its current revision is not what was applied, as
// after a release that keeps no history has changed the record.
func (r record) revisions() (h history) {
	for _, line := range strings.Split(r.history, "\n") {
		if parts := strings.SplitN(line, " ", 4); len(parts) == 4 {
			h = append(h, revision{hash: parts[0], ours: digestList(parts[1]), theirs: digestList(parts[2]), ownership: parts[3]})
		}
	}
	if len(h) > 0 && !strings.HasPrefix(h[0].ownership, `{"applied":`+r.applied+",") {
		return nil
	}
	return h
}

// String is empty until there is an earlier revision to go back to.
func (h history) String() (text string) {
	if len(h) < 2 {
		return ""
	}
	for _, r := range h {
		text += fmt.Sprintln(r.hash, r.ours, r.theirs, r.ownership)
	}
	return text
}

// newestRevisions returns as many whole lines of a history as fit in the room.
func newestRevisions(text string, room int) string {
	text = text[:min(len(text), room)]
	return text[:strings.LastIndex(text, "\n")+1]
}

// with returns the history with s as its current revision.
func (h history) with(s *placement.Scheduling, owned ownership) history {
	ours := digestsOf(owned.Applied)
	current := revision{
		hash:      placement.Hash(s),
		ours:      listOf(ours),
		theirs:    listOf(digestsOf(s).Difference(ours)),
		ownership: encode(owned),
	}
	h = slices.DeleteFunc(h, func(r revision) bool { return r.hash == current.hash })
	return append(history{current}, h[:min(len(h), maxRevisions-1)]...)
}

// restored returns the ownership of the earlier revision that live was set back to,
// or nil if there was no undo. Others may have changed it again since the undo.
func (h history) restored(live *placement.Scheduling) *ownership {
	if len(h) < 2 {
		return nil
	}
	hash := placement.Hash(live)
	current := h[0]
	if hash == current.hash {
		return nil
	}
	digests := digestsOf(live).UnsortedList()
	appeared := current.lacks(digests)
	_, lost := current.ours.count(digests)
	intact := lost == 0

	var best revision
	var mostReturned, fewestMissing int
	for _, r := range h[1:] {
		returned, _ := r.ours.count(appeared)
		if returned == 0 && r.hash != hash {
			continue
		}
		_, missing := r.ours.count(digests)
		switch {
		case intact && missing > 0 && returned == 0:
			// If this is live again, admission has set a value that we no longer set.
		case r.hash == hash:
			return r.decode()
		case intact && missing > 0:
			// Another writer has added only some of the rules that we once had.
		case slices.ContainsFunc(r.lacks(digests), current.ours.has):
			// An undo would have taken away what we added after that revision.
		case returned > mostReturned, returned == mostReturned && missing < fewestMissing:
			best = r
			mostReturned = returned
			fewestMissing = missing
		}
	}
	return best.decode()
}

// lacks returns those of the digests that the revision did not have.
func (r revision) lacks(digests []string) []string {
	return slices.DeleteFunc(slices.Clone(digests), (r.ours + "," + r.theirs).has)
}

// decode returns nil if the ownership is missing or damaged.
func (r revision) decode() *ownership {
	if owned := decode[ownership](r.ownership); owned != nil && owned.Applied != nil {
		return owned
	}
	return nil
}
