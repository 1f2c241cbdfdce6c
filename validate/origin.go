package validate

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"sync"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/placement"
)

// An entry is one entry of a layer, or one name in its dropInherited.
type entry struct {
	content
	layer    *subject
	path     *field.Path
	describe func() string
	hard     bool // a DoNotSchedule spread constraint

	by         *entry // what defeats it
	behind     *entry // a toleration that comes first, and decides the seconds for some of its taints
	dropped    bool   // by a later layer, even if one repeats it
	holdsPlace bool   // its seconds are replaced, but its place among the tolerations still counts
}

// An identity is what an entry is merged by. Its content adds what a later one can replace.
type identity struct{ field, list, key string }
type content struct {
	identity
	value string
}

func (e *entry) rule() string { return printable.Clip(e.describe()) }

func (s *subject) entries() (out []*entry) {
	add := func(path *field.Path, c content, describe func() string) {
		out = append(out, &entry{content: c, layer: s, path: path, describe: describe})
	}
	for path, key := range keys(s.at(placement.FieldNodeSelector), s.NodeSelector) {
		value := s.NodeSelector[key]
		add(path, content{identity{placement.FieldNodeSelector, "", key}, value}, func() string { return "requires " + key + "=" + value })
	}
	for _, r := range s.nodeRules() {
		add(r.entryPath, r.content(podspec.NodeTerms.Key), func() string { return r.describe(describeNodeTerm(r.term)) })
	}
	for _, r := range s.podRules() {
		add(r.entryPath, r.content(podspec.PodTerms.Key), func() string { return r.describe(describePodTerm(r)) })
	}
	for path, t := range s.tolerations() {
		add(path, tolerationContent(t), func() string { return "tolerates " + describeToleration(t) })
	}
	for path, c := range s.spread() {
		id := identity{placement.FieldTopologySpreadConstraints, "", podspec.Constraints.Key(c)}
		add(path, content{id, podspec.SpreadKey([]corev1.TopologySpreadConstraint{*c})}, func() string {
			return fmt.Sprintf("spreads over %s, maxSkew %d, %s", c.TopologyKey, c.MaxSkew, c.WhenUnsatisfiable)
		})
		out[len(out)-1].hard = c.WhenUnsatisfiable == corev1.DoNotSchedule
	}
	for _, n := range s.names(Policy{}) {
		add(s.at(n.key), content{identity{field: n.key}, *n.value}, func() string { return s.spell(n.key) + " " + *n.value })
	}
	return out
}

func (r rule[T]) content(key func(*T) string) content {
	return content{identity{r.field, strconv.FormatBool(r.required()), key(r.term)}, strconv.Itoa(int(r.weight))}
}

func tolerationContent(t *corev1.Toleration) content {
	return content{identity{placement.FieldTolerations, "", podspec.Tolerations.Key(t)}, podspec.Number(t.TolerationSeconds)}
}

// follow appends the entries of s to those of the layers below it. Any of those
// that s drops or has its own of, and that merged no longer has, are defeated by s.
func follow(below []*entry, s *subject, merged *placement.Scheduling) []*entry {
	own := s.entries()
	first, repeated, drops := map[identity]*entry{}, map[content]bool{}, map[string]*entry{}
	for _, e := range slices.Backward(own) {
		first[e.identity], repeated[e.content] = e, true
	}
	for _, name := range podspec.Droppable() {
		i := slices.IndexFunc(s.DropInherited, func(drop string) bool { return podspec.Dropped([]string{drop}, name) })
		if i >= 0 {
			drops[name] = &entry{layer: s, path: s.at(podspec.DropInherited).Index(i), describe: func() string { return "drops " + s.spell(name) }}
		}
	}
	remaining := sync.OnceValue(func() map[content]*entry { return byContent((&subject{Scheduling: *merged}).entries()) })
	for _, e := range below {
		e.dropped = e.dropped || drops[e.field] != nil
		by := cmp.Or(drops[e.field], first[e.identity])
		if repeated[e.content] {
			e.by = nil
		} else if e.by == nil && by != nil && remaining()[e.content] == nil {
			e.by = by
		}
	}
	return append(below, own...)
}

// byContent keeps the last of the entries that are alike.
func byContent(list []*entry) map[content]*entry {
	out := make(map[content]*entry, len(list))
	for _, e := range list {
		out[e.content] = e
	}
	return out
}

// orderTolerations accounts for the order of the merged tolerations. As in Kubernetes'
// GetMatchingTolerations, the first that matches a NoExecute taint decides the seconds.
func orderTolerations(all []*entry, merged []corev1.Toleration) {
	all = slices.DeleteFunc(slices.Clone(all), func(e *entry) bool { return e.field != placement.FieldTolerations || e.dropped })
	places := map[identity][]int{} // in all; a merged toleration has the place of the first
	for i, e := range all {
		places[e.identity] = append(places[e.identity], i)
	}
	last, sources := byContent(all), make([]*entry, len(merged))
	podspec.Overlapping(merged, func(i int, earlier []int) {
		e := last[tolerationContent(&merged[i])]
		sources[i] = e
		slices.Sort(earlier)
		for _, j := range earlier {
			covers := podspec.Covers(&merged[j], &merged[i])
			if sources[j].by == nil && podspec.Compete(&merged[j], &merged[i]) {
				ahead, place := places[sources[j].identity], places[e.identity][0]
				if len(ahead) > 1 && ahead[0] < place && place < ahead[1] { // without the first, j would follow i
					all[ahead[0]].holdsPlace = true
				}
				e.behind = sources[j]
				if covers {
					e.by = sources[j]
				}
			}
			if covers {
				break
			}
		}
	})
	for _, e := range all {
		e.by = cmp.Or(e.by, last[e.content].by)
	}
}
