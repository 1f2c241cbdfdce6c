package rollout

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/internal/scheduler"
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
// It is an error if the snapshot lacks one of the nodes.
func Drain(cluster *fit.Snapshot, nodes ...string) (Result, error) {
	d, err := newDrain(scheduler.Of(cluster), sets.New(nodes...))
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
	r.setMessage(headline, obstacles)
	return r, nil
}

// A drain is the pods that have to leave some nodes.
type drain struct {
	cluster *scheduler.Cluster
	owners  []*owner // sorted
}

type ownerKey struct{ namespace, kind, name string }

type owner struct {
	ownerKey               // only a namespace, for the pods that have none
	pods     []*corev1.Pod // that have to leave, sorted
	staying  spreading
}

func newDrain(cluster *scheduler.Cluster, nodes sets.Set[string]) (*drain, error) {
	owners, mayReturn := map[ownerKey]*owner{}, false
	for pod := range cluster.BoundPods() {
		_, isStatic := pod.Annotations[corev1.MirrorPodAnnotationKey]
		key := ownerOf(pod)
		if !nodes.Has(pod.Spec.NodeName) || !isActive(pod) || isStatic || key.kind == "Node" || key.kind == "DaemonSet" {
			continue
		}
		if owners[key] == nil {
			owners[key] = &owner{ownerKey: key, staying: spreading{}}
		}
		owners[key].pods = append(owners[key].pods, pod)
		mayReturn = mayReturn || slices.ContainsFunc(pod.Spec.Tolerations, func(t corev1.Toleration) bool { return podspec.Tolerates(&t, &cordon) })
	}
	cluster, err := cordoned(cluster, nodes, mayReturn)
	if err != nil {
		return nil, err
	}
	for pod, node := range cluster.BoundPods() {
		if o := owners[ownerOf(pod)]; o != nil {
			o.staying[node]++
		}
	}
	for _, o := range owners {
		slices.SortFunc(o.pods, byName)
	}
	return &drain{cluster, slices.SortedFunc(maps.Values(owners), func(a, b *owner) int {
		return cmp.Or(cmp.Compare(a.namespace, b.namespace), cmp.Compare(a.kind, b.kind), cmp.Compare(a.name, b.name))
	})}, nil
}

var cordon = corev1.Taint{Key: corev1.TaintNodeUnschedulable, Effect: corev1.TaintEffectNoSchedule}

// cordoned returns the cluster as a drain starts in it. If pods may return, as they
// tolerate a cordon, the nodes also lose their room.
func cordoned(cluster *scheduler.Cluster, names sets.Set[string], mayReturn bool) (*scheduler.Cluster, error) {
	var nodes []runtime.Object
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
		nodes = append(nodes, &n)
	}
	cluster, err := cluster.With(nodes...)
	if err != nil {
		return nil, err
	}
	return start(cluster, nil)
}

func ownerOf(pod *corev1.Pod) ownerKey {
	key := ownerKey{namespace: scheduler.Namespace(pod)}
	if ref := metav1.GetControllerOfNoCopy(pod); ref != nil {
		key.kind, key.name = ref.Kind, ref.Name
	}
	return key
}

// play evicts every pod, and returns each owner's replacements in the order of its pods.
func (d *drain) play(contrary bool) (*simulation, [][]*replica) {
	s := &simulation{cluster: d.cluster.Fork(), contrary: contrary}
	replacements := make([][]*replica, len(d.owners))
	for i, o := range d.owners {
		b := &batch{peers: maps.Clone(o.staying)}
		var last string
		for _, pod := range o.pods {
			s.delete(s.adopt(b, pod))
			if o.kind == "" {
				continue
			}
			if likeness := scheduler.Likeness(pod, func(string) bool { return true }); likeness != last {
				b, last = &batch{pod: s.cluster.Parse(replacement(pod)), peers: b.peers}, likeness
			}
			r := s.create(b)
			r.name = pod.Name
			replacements[i] = append(replacements[i], r)
		}
	}
	if contrary {
		slices.Reverse(s.queue)
	}
	s.run(func() bool { return false })
	return s, replacements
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
		return fmt.Sprintf("%s lost for want of an owner in %s", printable.Count(u.Count, "pod"), u.Namespace)
	}
	return fmt.Sprintf("no node for %s of %s in %s", printable.Count(u.Count, "pod"), u.Owner, u.Namespace)
}
