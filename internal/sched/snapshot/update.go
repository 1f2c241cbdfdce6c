package snapshot

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podplacement/podplacement/internal/object"
)

// An update builds the next snapshot, in a fork of the last.
type update struct {
	*Fork
	ownShards [shardCount]bool
	removed   sets.Set[*corev1.Pod]
	// unsettled has the added pods that are unbound or terminating.
	unsettled []*corev1.Pod

	// Memory that is reused for each pod.
	requests []Amount
	sums     corev1.ResourceList
}

func (v *View) update() *update {
	u := &update{Fork: v.Fork(), removed: sets.New[*corev1.Pod](), sums: corev1.ResourceList{}}
	u.Simulated = v.Simulated
	u.ownList()
	u.shards = slices.Clone(v.shards)
	u.podsIn = maps.Clone(v.podsIn)
	u.priorities = maps.Clone(v.priorities)
	u.boundTerms = maps.Clone(v.boundTerms)
	return u
}

func (u *update) addPod(pod *corev1.Pod) {
	entry := namedEntry{podEntry: podEntry{pod: pod}, nameHash: hash(Namespace(pod), pod.Name)}
	if number, takesRoom := u.NodeOf(pod); takesRoom {
		entry.labelBits = u.bind(pod, number).labelBits
	} else {
		entry.labelBits = bitsOfPod(pod)
	}
	shard := u.ownShard(entry.nameHash)
	*shard = append(*shard, entry)
	tally(u.podsIn, Namespace(pod), 1)
	if pod.Spec.NodeName == "" || pod.DeletionTimestamp != nil {
		u.unsettled = append(u.unsettled, pod)
	}
}

func (u *update) removePod(pod *corev1.Pod) {
	if number, takesRoom := u.NodeOf(pod); takesRoom {
		u.unbind(pod, number)
	}
	shard := u.ownShard(hash(Namespace(pod), pod.Name))
	*shard = slices.DeleteFunc(*shard, func(entry namedEntry) bool { return entry.pod == pod })
	tally(u.podsIn, Namespace(pod), -1)
	if pod.Spec.NodeName == "" || pod.DeletionTimestamp != nil {
		u.removed.Insert(pod)
	}
}

// removeNamesakes removes the pods that have this one's name. A new snapshot may have been given several.
func (u *update) removeNamesakes(pod *corev1.Pod) {
	for old := u.Pod(Namespace(pod), pod.Name); old != nil; old = u.Pod(Namespace(pod), pod.Name) {
		u.removePod(old)
	}
}

func (u *update) ownShard(nameHash uint64) *[]namedEntry {
	i := nameHash % shardCount
	if !u.ownShards[i] {
		u.ownShards[i] = true
		u.shards[i] = slices.Clone(u.shards[i])
	}
	return &u.shards[i]
}

// bind gives a pod its room. The result is good until the next call.
func (u *update) bind(pod *corev1.Pod, number int) Pod {
	p := u.parseBound(pod, u.requests[:0], u.sums)
	u.requests = p.Requests
	n := u.own(number)
	n.bind(&p)
	if IsPermanent(pod) {
		u.ownEmptied(n).bind(&p)
	}
	u.mostVolumes = max(u.mostVolumes, len(n.Volumes))
	u.countBound(&p, 1)
	return p
}

func (u *update) unbind(pod *corev1.Pod, number int) {
	p := u.ParseBound(pod)
	n := u.own(number)
	n.remove(p)
	if IsPermanent(pod) {
		u.ownEmptied(n).remove(p)
	}
	u.countBound(p, -1)
}

func (u *update) ownEmptied(n *Node) *Node {
	if n.emptied.owner != u.owner {
		n.setEmptied(n.emptied.copyFor(u.owner))
	}
	return n.emptied
}

func (u *update) countBound(p *Pod, delta int) {
	tally(u.priorities, Priority(p.Pod), delta)
	for _, t := range p.AntiAffinity {
		if pods := u.boundTerms[t.id].pods + delta; pods > 0 {
			u.boundTerms[t.id] = sharedTerm{t, pods}
		} else {
			delete(u.boundTerms, t.id)
		}
	}
}

func tally[K comparable](counts map[K]int, key K, delta int) {
	counts[key] += delta
	if delta < 0 && counts[key] == 0 {
		delete(counts, key)
	}
}

// setNodes adds or replaces some nodes, and removes others with their pods.
func (u *update) setNodes(added []*corev1.Node, gone sets.Set[string]) {
	// The pods of a node that changes are taken out, and added again once it has.
	changed := gone.Clone()
	for _, n := range added {
		changed.Insert(n.Name)
	}
	displaced := u.podsNaming(changed)
	for _, pod := range displaced {
		u.removePod(pod)
	}

	old := u.Existing()
	objects := slices.Clone(added)
	for _, n := range old {
		if !changed.Has(n.Name) {
			objects = append(objects, n.Node)
		}
	}
	u.nodeIndex = newNodeIndex(objects, u.pools, u.Transient)
	u.Nodes = make([]*Node, u.Indexed())
	for _, n := range old {
		if !changed.Has(n.Name) {
			number := u.numbers[n.Name]
			u.Nodes[number] = n.renumbered(number, u.owner)
		}
	}
	for number, n := range u.Nodes {
		if n == nil {
			u.Nodes[number] = newNode(u.objects[number], number, u.owner)
		}
	}

	for _, pod := range displaced {
		if !gone.Has(pod.Spec.NodeName) {
			u.addPod(pod)
		}
	}
}

// podsNaming returns the pods whose nodeName is one of some names, whether or not they take room.
func (u *update) podsNaming(nodes sets.Set[string]) (pods []*corev1.Pod) {
	for _, shard := range u.shards {
		for _, entry := range shard {
			if name := entry.pod.Spec.NodeName; name != "" && nodes.Has(name) {
				pods = append(pods, entry.pod)
			}
		}
	}
	sortByName(pods)
	return pods
}

func (n *Node) renumbered(number int, o *owner) *Node {
	if n.Number == number {
		return n
	}
	moved := n.copyFor(o)
	moved.setEmptied(n.emptied.copyFor(o))
	for _, each := range []*Node{moved, moved.emptied} {
		each.Number = number
		each.Like = number
	}
	return moved
}

// finish brings the sorted lists of pods up to date.
func (u *update) finish() *Snapshot {
	if len(u.removed)+len(u.unsettled) == 0 {
		return &Snapshot{u.View}
	}
	next := func(list []*corev1.Pod, belongs func(*corev1.Pod) bool) []*corev1.Pod {
		list = slices.DeleteFunc(slices.Clone(list), u.removed.Has)
		for _, pod := range u.unsettled {
			if belongs(pod) {
				list = append(list, pod)
			}
		}
		sortByName(list)
		return slices.Clip(list)
	}
	u.unbound = next(u.unbound, isUnbound)
	u.nominated = next(u.nominated, func(pod *corev1.Pod) bool {
		return isUnbound(pod) && !object.IsGated(pod) && pod.Status.NominatedNodeName != ""
	})
	u.terminating = next(u.terminating, func(pod *corev1.Pod) bool {
		_, takesRoom := u.NodeOf(pod)
		return takesRoom && pod.DeletionTimestamp != nil
	})
	return &Snapshot{u.View}
}

func isUnbound(pod *corev1.Pod) bool { return pod.Spec.NodeName == "" && object.IsActive(pod) }
