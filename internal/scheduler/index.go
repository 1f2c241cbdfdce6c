// Package scheduler judges pods by the default scheduler's hard filters, and
// places them tentatively. It is the machinery of packages fit and admit.
//
// An [Index] holds a cluster and never changes. A [Pod] is a pod parsed against
// an Index, a [State] says what occupies the nodes, and a [Trial] judges one
// Pod in one State.
//
// Nodes go by number: first the cluster's, sorted by name, then each pool's
// template, then the nodes that a State has added to pools. A topology domain
// goes by the number of its first node.
package scheduler

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/podplacement/podplacement/internal/object"
)

// A Pool can add up to Room nodes like its Template.
type Pool struct {
	Name     string
	Template corev1.Node
	Room     int
}

// An Index is a cluster, arranged for many checks. Its fields must stay
// unexported, since fit.Snapshot is defined as this type.
type Index struct {
	nodes      []node
	real       int // how many of nodes exist; the rest are templates
	pools      []Pool
	nodeLabels labelIndex
	taints     []taintedNodes
	cordoned   []int32

	used, usedForGood []int64 // by all pods and by permanent ones; see node.at

	pods           []resident
	podLabels      labelIndex
	byNamespace    map[string][]int32
	byHostPort     map[int32][]int32
	repellers      []repeller
	pending        []*corev1.Pod
	lowestPriority int32
	nominated      bool
	namespaces     map[string]labels.Set
}

type node struct {
	*corev1.Node
	offers []offer
	at     int   // where the use of offers starts in a list of used amounts
	like   int32 // the node's own number, or its template's if a pool added it
}

type taintedNodes struct {
	taint corev1.Taint
	nodes []int32
}

// A resident is a pod of the cluster, with what most checks read of it at hand.
type resident struct {
	pod         *corev1.Pod
	namespace   string
	node        int32 // none if the pod takes no room
	permanent   bool
	terminating bool
}

// none stands for no node or no domain.
const none = -1

// New indexes a cluster. It keeps pointers into the slices and changes nothing.
func New(nodes []corev1.Node, pods []corev1.Pod, namespaces []corev1.Namespace, pools []Pool) *Index {
	ix := &Index{
		pools:       slices.Clone(pools),
		nodeLabels:  labelIndex{},
		podLabels:   labelIndex{},
		byNamespace: map[string][]int32{},
		byHostPort:  map[int32][]int32{},
		namespaces:  make(map[string]labels.Set, len(namespaces)),
	}
	for i := range namespaces {
		ns := &namespaces[i]
		ix.namespaces[ns.Name] = labels.Merge(ns.Labels, labels.Set{corev1.LabelMetadataName: ns.Name})
	}
	ix.addNodes(nodes)
	ix.addPods(pods)
	return ix
}

func (ix *Index) addNodes(nodes []corev1.Node) {
	all := make([]*corev1.Node, len(nodes))
	for i := range nodes {
		all[i] = &nodes[i]
	}
	slices.SortStableFunc(all, func(a, b *corev1.Node) int { return cmp.Compare(a.Name, b.Name) })
	all = slices.CompactFunc(all, func(a, b *corev1.Node) bool { return a.Name == b.Name })
	ix.real = len(all)
	for _, pool := range ix.pools {
		// No node can have this name or label, so the next one is a new host.
		next := pool.Template
		next.Name = "(new node)"
		next.Labels = labels.Merge(next.Labels, labels.Set{corev1.LabelHostname: next.Name})
		all = append(all, &next)
	}

	ix.nodes = make([]node, len(all))
	taints := map[corev1.Taint]int{}
	amounts := 0
	for i, n := range all {
		number := int32(i)
		ix.nodes[i] = node{Node: n, offers: amountsOf(n.Status.Allocatable), at: amounts, like: number}
		amounts += len(ix.nodes[i].offers)
		ix.nodeLabels.add(n.Labels, number)
		if n.Spec.Unschedulable {
			ix.cordoned = append(ix.cordoned, number)
		}
		for _, taint := range n.Spec.Taints {
			if taint.Effect != corev1.TaintEffectNoSchedule && taint.Effect != corev1.TaintEffectNoExecute {
				continue
			}
			taint.TimeAdded = nil
			at, seen := taints[taint]
			if !seen {
				at, taints[taint] = len(ix.taints), len(ix.taints)
				ix.taints = append(ix.taints, taintedNodes{taint: taint})
			}
			ix.taints[at].nodes = appendOnce(ix.taints[at].nodes, number)
		}
	}
	ix.used, ix.usedForGood = make([]int64, amounts), make([]int64, amounts)
}

func (ix *Index) addPods(pods []corev1.Pod) {
	numbers := make(map[string]int32, ix.real)
	for _, n := range ix.nodes[:ix.real] {
		numbers[n.Name] = n.like
	}
	ix.pods = make([]resident, len(pods))
	ix.lowestPriority = highestPriority
	repellers := map[repellerKey]int{}
	scratch := corev1.ResourceList{}
	for i := range pods {
		pod, r, number := &pods[i], &ix.pods[i], int32(i)
		*r = resident{pod: pod, namespace: Namespace(pod), node: none, terminating: pod.DeletionTimestamp != nil}
		ix.podLabels.add(pod.Labels, number)
		ix.byNamespace[r.namespace] = append(ix.byNamespace[r.namespace], number)
		if object.PodFinished(pod) {
			continue
		}
		if pod.Spec.NodeName == "" {
			ix.addUnbound(pod)
			continue
		}
		at, known := numbers[pod.Spec.NodeName]
		if !known {
			continue
		}
		r.node, r.permanent = at, isPermanent(pod) && !r.terminating
		ix.lowestPriority = min(ix.lowestPriority, priority(pod))
		ix.charge(r, Requests(asHeld(pod), scratch))
		for _, port := range hostPorts(pod) {
			ix.byHostPort[port.number] = appendOnce(ix.byHostPort[port.number], number)
		}
		ix.addRepellers(repellers, number)
	}
}

func (ix *Index) addUnbound(pod *corev1.Pod) {
	if pod.DeletionTimestamp == nil && len(pod.Spec.SchedulingGates) == 0 {
		ix.pending = append(ix.pending, pod)
		ix.nominated = ix.nominated || pod.Status.NominatedNodeName != ""
	}
}

// Size returns the number of nodes that exist. Pool i's template is Size()+i.
func (ix *Index) Size() int { return ix.real }

// numbers returns the number of nodes and templates, to range over.
func (ix *Index) numbers() int32 { return int32(len(ix.nodes)) }

// Name returns the name of a node, or of the pool that it stands for.
func (ix *Index) Name(node int32) string {
	if int(node) >= ix.real {
		return ix.pools[int(node)-ix.real].Name
	}
	return ix.nodes[node].Name
}

// Namespace returns the namespace that the pod is or would be created in.
func Namespace(pod *corev1.Pod) string {
	return cmp.Or(pod.Namespace, metav1.NamespaceDefault)
}

// isPermanent reports whether the pod stays as long as its node does: it is a
// DaemonSet's, or mirrors a static pod.
func isPermanent(pod *corev1.Pod) bool {
	owner := metav1.GetControllerOfNoCopy(pod)
	return owner != nil && (owner.Kind == "DaemonSet" || owner.Kind == "Node")
}

// appendOnce adds to a list that is built in rising order.
func appendOnce(list []int32, n int32) []int32 {
	if len(list) > 0 && list[len(list)-1] == n {
		return list
	}
	return append(list, n)
}
