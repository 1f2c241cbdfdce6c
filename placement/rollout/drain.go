package rollout

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/internal/sched/filter"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
	"github.com/podplacement/podplacement/placement/fit"
)

// Drain says whether the pods of some nodes would find room elsewhere. To ask
// about the loss of a zone, name all its nodes. The nodes stay in the cluster,
// cordoned, and so still count as domains for spread constraints.
//
// DaemonSets' pods and static pods stay behind. Each other pod's owner is taken
// to make one just like it. A pod with no owner is lost: it is stranded, and the
// outcome is [Stalls], as `kubectl drain` stops at it.
//
// No pod returns to one of the nodes, even if it tolerates a cordon.
//
// It is an error if the snapshot lacks one of the nodes.
func Drain(cluster *fit.Snapshot, nodes ...string) (Result, error) {
	d, err := newDrain(snapshot.Of(cluster), sets.New(nodes...))
	if err != nil {
		return Result{}, err
	}
	s, replicas := d.play(false)
	r := s.result()
	if other, _ := d.play(true); other.result().Outcome != r.Outcome {
		r.note(CaveatNodeChoice)
	}
	var stranded []*corev1.Pod
	var owners []string
	for i, o := range d.owners {
		r.Wanted += len(o.pods)
		u, pods := o.unplaced(s, replicas[i])
		if u.Count > 0 {
			r.Outcome, r.Unplaced, stranded = Stalls, append(r.Unplaced, u), append(stranded, pods...)
			r.note(u.Fit.Unjudged...)
			owners = append(owners, u.describe())
		}
	}
	r.Placed, r.Stranded = r.Wanted-len(stranded), sortedNames(stranded)

	headline, obstacles := r.progress(), ""
	if len(owners) > 0 {
		headline += ": " + few(owners)
	}
	if waiting := s.waiting(); len(waiting) > 0 {
		obstacles = fmt.Sprintf("for %s, %s", printable.Clip(waiting[0].name), s.obstacles(waiting[0]))
	}
	r.setMessage(headline, obstacles, s.overtaken())
	return r, nil
}

// A drain is the pods that have to leave some nodes, and are terminating.
type drain struct {
	start
	owners []*owner // sorted
}

type ownerKey struct{ namespace, kind, name string }

type owner struct {
	ownerKey               // only a namespace, for the pods that have none
	pods     []*corev1.Pod // that have to leave, sorted
	staying  spreading
}

func newDrain(cluster *snapshot.Snapshot, nodes sets.Set[string]) (*drain, error) {
	var leaving []*corev1.Pod
	owners := map[ownerKey]*owner{}
	for pod := range cluster.BoundPods() {
		if !nodes.Has(pod.Spec.NodeName) || !isActive(pod) || staysBehind(pod) {
			continue
		}
		key, evicted := ownerOf(pod), *pod
		evicted.DeletionTimestamp = &metav1.Time{}
		if owners[key] == nil {
			owners[key] = &owner{ownerKey: key, staying: spreading{}}
		}
		owners[key].pods, leaving = append(owners[key].pods, &evicted), append(leaving, &evicted)
	}
	for pod, node := range cluster.BoundPods() {
		if o := owners[ownerOf(pod)]; o != nil {
			o.staying[node]++
		}
	}
	d := &drain{owners: slices.SortedFunc(maps.Values(owners), func(a, b *owner) int {
		return cmp.Or(cmp.Compare(a.namespace, b.namespace), cmp.Compare(a.kind, b.kind), cmp.Compare(a.name, b.name))
	})}
	for _, o := range d.owners {
		slices.SortFunc(o.pods, byName)
	}
	cluster, err := cordoned(cluster, nodes, leaving)
	if err != nil {
		return nil, err
	}
	// It is all one whether a ReplicaSet's pending pod gets a node, or a replacement does.
	for _, pod := range cluster.Unbound() {
		if o := owners[ownerOf(pod)]; o != nil && o.kind == "ReplicaSet" {
			leaving = append(leaving, pod)
		}
	}
	d.start, err = newStart(cluster, leaving, &corev1.PodSpec{})
	return d, err
}

func staysBehind(pod *corev1.Pod) bool {
	_, isStatic := pod.Annotations[corev1.MirrorPodAnnotationKey]
	kind := ownerOf(pod).kind
	return isStatic || kind == "Node" || kind == "DaemonSet"
}

// cordoned returns the cluster with the nodes cordoned, and the pods in place of
// its own. If one of those tolerates a cordon, the nodes also lose their room.
func cordoned(cluster *snapshot.Snapshot, names sets.Set[string], leaving []*corev1.Pod) (*snapshot.Snapshot, error) {
	cordon := corev1.Taint{Key: corev1.TaintNodeUnschedulable, Effect: corev1.TaintEffectNoSchedule}
	mayReturn := slices.ContainsFunc(leaving, func(pod *corev1.Pod) bool {
		return slices.ContainsFunc(pod.Spec.Tolerations, func(t corev1.Toleration) bool { return podspec.Tolerates(&t, &cordon) })
	})
	changed := objects(leaving)
	for _, name := range sets.List(names) {
		if cluster.Node(name) == nil {
			return nil, fmt.Errorf("there is no node %q", name)
		}
		n := *cluster.Node(name)
		n.Spec.Unschedulable = true
		if !slices.ContainsFunc(n.Spec.Taints, func(t corev1.Taint) bool { return t.MatchTaint(&cordon) }) {
			n.Spec.Taints = append(slices.Clip(n.Spec.Taints), cordon)
		}
		if mayReturn {
			n.Status.Allocatable = nil
		}
		changed = append(changed, &n)
	}
	return cluster.With(changed...)
}

func ownerOf(pod *corev1.Pod) ownerKey {
	key := ownerKey{namespace: snapshot.Namespace(pod)}
	if ref := metav1.GetControllerOfNoCopy(pod); ref != nil {
		key.kind, key.name = ref.Kind, ref.Name
	}
	return key
}

// play evicts every pod, and returns each owner's replacements in the order of its
// pods. A ReplicaSet or Job replaces a pod while it is terminating, and so still counts
// for affinity. Other owners wait until it is gone, as a StatefulSet must for its name.
func (d *drain) play(contrary bool) (*simulation, [][]*replica) {
	s := d.simulate(contrary)
	replacements := make([][]*replica, len(d.owners))
	for i, o := range d.owners {
		if o.kind == "ReplicaSet" || o.kind == "Job" {
			replacements[i] = o.replace(s)
		}
	}
	if !contrary {
		s.schedule(false, false)
	}
	evicted := &batch{peers: spreading{}}
	for i, o := range d.owners {
		for _, pod := range o.pods {
			s.delete(s.adopt(evicted, pod))
		}
		if replacements[i] == nil && o.kind != "" {
			replacements[i] = o.replace(s)
		}
	}
	if contrary {
		slices.Reverse(s.queue)
	}
	s.run(func() bool { return false })
	return s, replacements
}

func (o *owner) replace(s *simulation) (replacements []*replica) {
	b, last := &batch{peers: maps.Clone(o.staying)}, ""
	for _, pod := range o.pods {
		next := replacement(pod)
		if likeness := filter.Likeness(next, func(string) bool { return true }); likeness != last {
			b, last = &batch{pod: s.cluster.Parse(next), peers: b.peers}, likeness
		}
		r := s.create(b)
		r.name, replacements = pod.Name, append(replacements, r)
	}
	return replacements
}

// unplaced returns the owner's pods that are lost, or whose replacements have no node.
func (o *owner) unplaced(s *simulation, replacements []*replica) (u Unplaced, pods []*corev1.Pod) {
	if o.kind == "" {
		u = Unplaced{Namespace: o.namespace, Count: len(o.pods)}
		for _, pod := range o.pods {
			u.Pods = append(u.Pods, pod.Name)
		}
		return u, o.pods
	}
	var waiting []*replica
	for i, r := range replacements {
		if !r.bound() {
			waiting, pods = append(waiting, r), append(pods, o.pods[i])
		}
	}
	if len(waiting) > 0 {
		u = s.unplaced(o.kind+"/"+o.name, waiting, waiting[0].pod.Pod)
	}
	return u, pods
}

func (u Unplaced) describe() string {
	if u.Owner == "" {
		return fmt.Sprintf("%s with no owner lost in %s", printable.Count(u.Count, "pod"), u.Namespace)
	}
	return fmt.Sprintf("no node for %s of %s in %s", printable.Count(u.Count, "pod"), u.Owner, u.Namespace)
}
