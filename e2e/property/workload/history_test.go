package workload_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"
	"pgregory.net/rapid"

	"github.com/podplacement/podplacement/e2e/generate"
	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/placement/workload"
)

// theirRules are what the other writer may add. We never desire one of them.
func theirRules(t testing.TB, sharesKeys bool) entries {
	texts := map[string]string{
		"pci":        "nodeSelector: {pci: 'true'}",
		"toleration": "tolerations: [{key: theirs, effect: NoSchedule}]",
		"spread":     "topologySpreadConstraints: [{topologyKey: rack, maxSkew: 1, whenUnsatisfiable: DoNotSchedule}]",
		"terms":      sample.Required("arch In arm"),
	}
	if sharesKeys {
		texts["selector"] = "nodeSelector: {a: theirs}"
		texts["runtime"] = "runtimeClassName: gvisor"
		texts["seconds"] = "tolerations: [{key: c, operator: Exists, effect: NoExecute, tolerationSeconds: 7}]"
	}
	rules := entries{}
	for name, text := range texts {
		rules[name] = sample.Layer(t, text)
	}
	return rules
}

// ourRules are the parts that a desired placement is made of. They are few, so that
// one revision is often part of another.
func ourRules(t testing.TB) (rules []*placement.Scheduling) {
	for _, text := range []string{
		"nodeSelector: {a: one}", "nodeSelector: {a: two}", "nodeSelector: {disk: hdd}", "runtimeClassName: kata",
		"tolerations: [{key: gpu, effect: NoSchedule}]", "priorityClassName: high",
		"tolerations: [{key: c, operator: Exists, effect: NoExecute, tolerationSeconds: 60}]",
		"topologySpreadConstraints: [{topologyKey: zone, maxSkew: 1, whenUnsatisfiable: DoNotSchedule}]",
		"topologySpreadConstraints: [{topologyKey: zone, maxSkew: 1, whenUnsatisfiable: ScheduleAnyway}]",
		"affinity: {podAntiAffinity: {REQUIRED: [{topologyKey: host}]}}",
		sample.Required("pool In a"), sample.Required("zone In z"), sample.Required("pool In a", "zone In z"),
		sample.Required("ssd Exists", "gpu Exists"),
	} {
		rules = append(rules, sample.Layer(t, text))
	}
	return rules
}

// A revision is what an undo goes back to.
type revision struct {
	spec        corev1.PodSpec
	annotations map[string]string
	theirs      entries
}

// A history is a workload that is changed by its user, by another writer and by undo.
type history struct {
	*testing.T
	g    *generate.Generator
	kind string // or "" for an item in the list of another kind
	item string // its name
	// sharesKeys says that the other writer sets keys that we set too. A value that ours
	// has replaced is only in the record, so an undo then goes to a revision that Sync
	// has recorded, and nothing else changes before the next Sync.
	sharesKeys bool

	revision
	ours      *placement.Scheduling // as the last Sync was told
	revisions []revision            // the newest first
	recorded  map[string]bool       // the hashes of the placements before and after each Update
	log       []string
}

func TestHistories(t *testing.T) {
	ours := ourRules(t)
	for _, kind := range []string{"StatefulSet", "Deployment", ""} {
		for seed := range *walks {
			t.Run(fmt.Sprint(kind, seed), func(t *testing.T) {
				h := &history{T: t, g: generate.Seeded(seed), kind: kind, item: "first", ours: &placement.Scheduling{}}
				h.theirs = entries{}
				h.recorded = map[string]bool{}
				h.sharesKeys = seed%2 == 0
				theirs := theirRules(t, h.sharesKeys)
				changes := []int{0, 1, 1, 2, 3}
				if h.sharesKeys {
					changes = changes[:3]
				}
				h.sync()
				for range steps {
					// An item that has both another name and unknown rules is a new one.
					third := generate.Pick(h.g, "undo", "undo", "rename")
					for range generate.Pick(h.g, changes...) {
						h.interfere(generate.Pick(h.g, "add", "add", "remove", third, third, third), theirs)
					}
					if generate.Pick(h.g, true, false) {
						h.ours = placement.Merge(generate.Pick(h.g, nil, h.ours), generate.Pick(h.g, ours...), generate.Pick(h.g, ours...))
						h.ours = generate.Pick(h.g, h.ours, h.ours, generate.Pick(h.g, ours...), &placement.Scheduling{})
					}
					h.sync()
					if generate.Pick(h.g, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15) == 0 {
						h.loseRecord()
					}
				}
			})
		}
	}
}

func (h *history) interfere(action string, rules entries) {
	name := generate.Pick(h.g, rules.ids()...)
	live := placement.From(&h.spec)
	switch action {
	case "add":
		// A value in the place of one of ours would be an edit, which Sync puts back.
		if h.theirs[name] == nil && !h.hides(live, rules[name]) && !h.hides(h.ours, rules[name]) {
			h.theirs[name] = rules[name]
			rules[name].ApplyTo(&h.spec)
			h.store("they add " + name)
		}
	case "remove":
		if h.theirs[name] != nil && name != "terms" && !h.hides(live, rules[name]) {
			delete(h.theirs, name)
			kept := entriesOf(h, live)
			delete(kept, entriesOf(h, rules[name]).ids()[0])
			kept.writeTo(&h.spec, termsOf(live))
			h.store("they remove " + name)
		}
	case "undo":
		earlier := generate.Pick(h.g, h.revisions...)
		if h.sharesKeys && !h.recorded[placement.Hash(placement.From(&earlier.spec))] {
			return
		}
		h.spec = *earlier.spec.DeepCopy()
		h.theirs = maps.Clone(earlier.theirs)
		if h.kind == "Deployment" {
			h.annotations = earlier.annotations
		}
		h.store("undo")
	case "rename":
		h.item += "x"
		h.log = append(h.log, "rename")
	}
}

// hides reports whether s has another value in the place of the rule.
func (h *history) hides(s, rule *placement.Scheduling) bool {
	values := entriesOf(h, s)
	for id, entry := range entriesOf(h, rule) {
		if values[id] != nil && !placement.Equal(values[id], entry) {
			return true
		}
	}
	return false
}

// loseRecord also loses the values that only the record had, and the earlier revisions.
func (h *history) loseRecord() {
	maps.DeleteFunc(h.theirs, func(_ string, rule *placement.Scheduling) bool { return h.hides(h.ours, rule) })
	h.annotations = nil
	h.revisions = nil
	clear(h.recorded)
	h.log = append(h.log, "the record is lost")
	before := sample.JSON(h, h.spec)
	if h.sync(); sample.JSON(h, h.spec) != before {
		h.Fatalf("adoption changed the template from %s", before)
	}
}

// store keeps the current revision and ten earlier ones, as the controllers do.
func (h *history) store(what string) {
	live := placement.From(&h.spec)
	h.log = append(h.log, what+": "+sample.JSON(h, live))
	h.revisions = slices.DeleteFunc(h.revisions, func(r revision) bool { return placement.Equal(placement.From(&r.spec), live) })
	current := revision{spec: *h.spec.DeepCopy(), annotations: h.annotations, theirs: maps.Clone(h.theirs)}
	h.revisions = append([]revision{current}, h.revisions[:min(10, len(h.revisions))]...)
}

func (h *history) sync() {
	before := placement.Hash(placement.From(&h.spec))
	action := h.syncOnce()
	if action == workload.Update {
		h.recorded[before] = true
		h.recorded[placement.Hash(placement.From(&h.spec))] = true
	}
	h.store(fmt.Sprint(action, " for ", sample.JSON(h, h.ours)))
	var layers []*placement.Scheduling
	for _, name := range h.theirs.ids() {
		layers = append(layers, h.theirs[name])
	}
	want := placement.Merge(append(layers, h.ours)...)
	exact := placement.Equal(placement.From(&h.spec), want)
	if again := h.syncOnce(); !exact || again != workload.Unchanged {
		for _, line := range h.log[max(0, len(h.log)-8):] {
			h.Log(line)
		}
		h.Fatalf("want %s; a second Sync gives %v", sample.JSON(h, want), again)
	}
}

func (h *history) syncOnce() workload.Action {
	var obj sample.Object
	var opts []workload.Option
	if h.kind == "" {
		item := map[string]any{"name": h.item, "spec": convert[map[string]any](h, h.spec)}
		obj = &unstructured.Unstructured{Object: map[string]any{"items": []any{item}}}
		opts = append(opts, workload.At("items", "*", "spec"))
	} else {
		obj = sample.Workload(h.kind)
		*sample.PodSpec(h, obj) = h.spec
	}
	obj.SetResourceVersion("1")
	obj.SetAnnotations(h.annotations)
	action, err := workload.Sync(obj, h.ours, opts...)
	if err != nil {
		h.Fatal(err)
	}
	h.annotations = obj.GetAnnotations()
	if u, ok := obj.(*unstructured.Unstructured); ok {
		h.spec = convert[corev1.PodSpec](h, u.Object["items"].([]any)[0].(map[string]any)["spec"])
	} else {
		h.spec = *sample.PodSpec(h, obj)
	}
	return action
}

// The scheduler's own matcher says which nodes the rules admit.
func TestAdoptionRemovesNothingAndStrandsNoPod(outer *testing.T) {
	nodes := generate.Nodes()
	admitted := func(s *placement.Scheduling) (found []*corev1.Node) {
		rule := nodeaffinity.GetRequiredNodeAffinity(&corev1.Pod{Spec: *sample.Spec(outer, s)})
		return slices.DeleteFunc(slices.Clone(nodes), func(node *corev1.Node) bool {
			matches, _ := rule.Match(node)
			return !matches
		})
	}
	generate.Check(outer, func(t *rapid.T, g *generate.Generator) {
		theirs, desired := g.Placement(), generate.Pick(g, g.Placement(), g.NodeRules())
		obj := sample.Workload("StatefulSet")
		obj.SetResourceVersion("1")
		spec := sample.PodSpec(outer, obj)
		theirs.ApplyTo(spec)

		sync(t, obj, desired)
		got := placement.From(spec)
		if again := sync(t, obj, desired); again != workload.Unchanged {
			t.Fatalf("a second Sync gives %v", again)
		}
		if len(admitted(desired)) > 0 && len(admitted(theirs)) > 0 && len(admitted(got)) == 0 {
			t.Fatalf("no node is left\n theirs %s\ndesired %s\n    got %s", sample.JSON(outer, theirs), sample.JSON(outer, desired), sample.JSON(outer, got))
		}
		bothHold := len(admitted(placement.Merge(theirs, desired))) > 0
		live := entriesOf(outer, got)
		wanted := entriesOf(outer, desired)
		for id, entry := range entriesOf(outer, theirs) {
			mayGo := wanted[id] != nil || !bothHold && len(entry.NodeSelector) > 0
			if !mayGo && !placement.Equal(live[id], entry) {
				t.Fatalf("%s was lost from %s", sample.JSON(outer, entry), sample.JSON(outer, got))
			}
		}
	})
}

// An update that admission undoes must store nothing, or the operator would never rest.
func TestTheRecordSettlesWhenAdmissionOverwrites(outer *testing.T) {
	generate.Check(outer, func(t *rapid.T, g *generate.Generator) {
		obj := sample.Workload("StatefulSet")
		sync(t, obj, g.Placement())
		policy, desired := g.Layer(), g.Placement()
		var stored []string
		for range 5 {
			sync(t, obj, desired)
			policy.ApplyTo(sample.PodSpec(outer, obj))
			stored = append(stored, sample.JSON(outer, obj))
		}
		if stored[3] != stored[4] {
			t.Fatalf("from %s\n  to %s", stored[3], stored[4])
		}
		overwritten, err := workload.Overwritten(obj, desired)
		if action := sync(t, obj, desired); err != nil || (action == workload.Update) != (len(overwritten) > 0) {
			t.Fatalf("Sync gives %v, and Overwritten %v, %v", action, overwritten, err)
		}
	})
}
