package workload

import (
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/placement"
)

// followRenames takes the record from each list item that is gone. If another item of
// that list has the rules on record, and no record of its own, it is the same item
// under a new name, and gets the record. The result says whether any item is gone.
func (e *edit) followRenames() bool {
	gone := slices.DeleteFunc(slices.Sorted(maps.Keys(e.records)), func(id string) bool { return object.Exists(e.content, id) })
	// A short record fits more items, so the long ones choose first.
	slices.SortStableFunc(gone, func(a, b string) int { return len(e.records[b].Applied) - len(e.records[a].Applied) })
	for _, id := range gone {
		stored := e.records[id]
		delete(e.records, id)
		items, _ := object.At(e.content, anyItem(id))
		for _, item := range items {
			if _, taken := e.records[item.ID]; !taken && stored.record().describes(item) {
				e.records[item.ID] = stored
				break
			}
		}
	}
	return len(gone) > 0
}

// anyItem turns the ID of a location into a path, with a "*" for each list item.
func anyItem(id string) (steps []string) {
	for _, step := range strings.Split(id, "/")[1:] {
		if strings.Contains(step, "=") || strings.Trim(step, "0123456789") == "" {
			step = "*"
		}
		step, _ = url.PathUnescape(step)
		steps = append(steps, step)
	}
	return steps
}

// describes reports whether the item has all that was applied, now or in an earlier revision.
func (r record) describes(item *object.Location) bool {
	t, err := item.Template()
	applied := decode[placement.Scheduling](r.applied)
	if err != nil || applied == nil {
		return false
	}
	m := merger{live: placement.From(t.Spec), desired: applied}
	m.ownership = ownership{Applied: applied, Others: r.decodeOthers()}
	m.run()
	return !m.changed || r.revisions().restored(m.live) != nil
}
