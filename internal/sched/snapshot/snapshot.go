package snapshot

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"sync"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	nodev1 "k8s.io/api/node/v1"
	policyv1 "k8s.io/api/policy/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
)

// A Snapshot is a cluster that never changes. It is safe for concurrent use.
type Snapshot struct{ *View }

// Stored has the objects other than nodes and pods. Snapshots share the maps, so
// they are only to be read.
type Stored struct {
	Namespaces      map[string]*corev1.Namespace
	Volumes         map[string]*corev1.PersistentVolume
	StorageClasses  map[string]*storagev1.StorageClass
	CSINodes        map[string]*storagev1.CSINode
	CSIDrivers      map[string]*storagev1.CSIDriver
	RuntimeClasses  map[string]*nodev1.RuntimeClass
	PriorityClasses map[string]*schedulingv1.PriorityClass

	Claims       Table[*corev1.PersistentVolumeClaim]
	Capacities   Table[*storagev1.CSIStorageCapacity]
	Quotas       Table[*corev1.ResourceQuota]
	LimitRanges  Table[*corev1.LimitRange]
	Budgets      Table[*policyv1.PodDisruptionBudget]
	Deployments  Table[*appsv1.Deployment]
	ReplicaSets  Table[*appsv1.ReplicaSet]
	StatefulSets Table[*appsv1.StatefulSet]
	DaemonSets   Table[*appsv1.DaemonSet]
	Jobs         Table[*batchv1.Job]

	// AllClaims says that a claim which is not among the Claims does not exist.
	AllClaims bool
}

// Objects are what a snapshot starts with. It is fit.Cluster.
type Objects struct {
	Nodes           []corev1.Node
	Pods            []corev1.Pod
	Namespaces      []corev1.Namespace
	Pools           []Pool
	TransientTaints []string
	AllClaims       bool
}

// New returns a snapshot. It keeps pointers into the slices and changes nothing.
func New(o Objects) *Snapshot {
	pools, limited := newPools(o.Pools, o.TransientTaints)
	empty := &View{
		nodeIndex: &nodeIndex{pools: pools, Transient: o.TransientTaints},
		Stored:    Stored{Namespaces: map[string]*corev1.Namespace{}, AllClaims: o.AllClaims},
		podIndex: podIndex{
			shards:     make([][]namedEntry, shardCount),
			podsIn:     map[string]int{},
			priorities: map[int32]int{},
			boundTerms: map[termID]sharedTerm{},
		},
		LimitUsed:   make([]int64, limited),
		added:       make([]int, len(pools)),
		lowestAdded: math.MaxInt32,
		indexes:     &sync.Map{},
	}
	for i := range o.Namespaces {
		empty.Namespaces[o.Namespaces[i].Name] = &o.Namespaces[i]
	}
	nodes := make([]*corev1.Node, len(o.Nodes))
	for i := range o.Nodes {
		nodes[i] = &o.Nodes[i]
	}
	u := empty.update()
	u.setNodes(nodes, nil)
	for i := range o.Pods {
		u.addPod(&o.Pods[i])
	}
	u.resetAdmission()
	u.resetTemplates()
	return u.finish()
}

// With returns a snapshot that has the objects, each in place of any with its
// kind and name. Of two in one call, the later wins.
func (s *Snapshot) With(objs ...runtime.Object) (*Snapshot, error) {
	return s.apply(&change{objs: objs})
}

// Without returns a snapshot that has nothing with the kind and name of one of
// the objects, and no pod of such a node.
func (s *Snapshot) Without(objs ...runtime.Object) (*Snapshot, error) {
	return s.apply(&change{objs: objs, remove: true})
}

// WithoutPod returns the snapshot without the pod that has this one's name, if it has one.
func (s *Snapshot) WithoutPod(pod *corev1.Pod) *Snapshot {
	if pod == nil || pod.Name == "" || s.Pod(Namespace(pod), pod.Name) == nil {
		return s
	}
	u := s.update()
	u.removeNamesakes(pod)
	return u.finish()
}

// A change is the objects of one call to With or Without.
type change struct {
	objs   []runtime.Object
	taken  []bool // by position: the object is of a kind that a snapshot holds
	remove bool
}

func (s *Snapshot) apply(c *change) (*Snapshot, error) {
	for i, obj := range c.objs {
		if err := checkObject(obj); err != nil {
			return nil, fmt.Errorf("object %d: %w", i, err)
		}
	}
	c.taken = make([]bool, len(c.objs))
	u := s.update()
	u.applyToStored(c)
	nodes := take[*corev1.Node](c)
	changesMoreThanPods := slices.Contains(c.taken, true)
	pods := take[*corev1.Pod](c)
	if i := slices.Index(c.taken, false); i >= 0 {
		return nil, fmt.Errorf("object %d: %T is not a kind that a snapshot holds", i, c.objs[i])
	}

	for _, pod := range pods {
		u.removeNamesakes(pod)
	}
	switch {
	case len(nodes) == 0:
	case c.remove:
		gone := sets.New[string]()
		for _, n := range nodes {
			gone.Insert(n.Name)
		}
		u.setNodes(nil, gone)
	default:
		u.setNodes(nodes, nil)
	}
	if !c.remove {
		for _, pod := range pods {
			u.addPod(pod)
		}
	}
	u.resetAdmission()
	if changesMoreThanPods {
		u.indexes = &sync.Map{}
		u.resetTemplates()
	}
	return u.finish(), nil
}

func checkObject(obj runtime.Object) error {
	if v := reflect.ValueOf(obj); obj == nil || v.Kind() == reflect.Pointer && v.IsNil() {
		return errors.New("is nil")
	}
	if named, ok := obj.(metav1.Object); ok && named.GetName() == "" {
		return fmt.Errorf("%T has no name", obj)
	}
	return nil
}

func (s *Stored) applyToStored(c *change) {
	changeMap(c, &s.Namespaces)
	changeMap(c, &s.Volumes)
	changeMap(c, &s.StorageClasses)
	changeMap(c, &s.CSINodes)
	changeMap(c, &s.CSIDrivers)
	changeMap(c, &s.RuntimeClasses)
	changeMap(c, &s.PriorityClasses)
	s.Claims.apply(c)
	s.Capacities.apply(c)
	s.Quotas.apply(c)
	s.LimitRanges.apply(c)
	s.Budgets.apply(c)
	s.Deployments.apply(c)
	s.ReplicaSets.apply(c)
	s.StatefulSets.apply(c)
	s.DaemonSets.apply(c)
	s.Jobs.apply(c)
}

// take returns the objects of one kind. Of those that have one name, it returns the last.
func take[T metav1.Object](c *change) (objs []T) {
	positions := map[types.NamespacedName]int{}
	for i, obj := range c.objs {
		typed, ok := obj.(T)
		if !ok {
			continue
		}
		c.taken[i] = true
		if at, seen := positions[NameOf(typed)]; seen {
			objs[at] = typed
			continue
		}
		positions[NameOf(typed)] = len(objs)
		objs = append(objs, typed)
	}
	return objs
}

func changeMap[T metav1.Object](c *change, byName *map[string]T) {
	objs := take[T](c)
	if len(objs) == 0 {
		return
	}
	next := make(map[string]T, len(*byName))
	maps.Copy(next, *byName)
	for _, obj := range objs {
		if c.remove {
			delete(next, obj.GetName())
		} else {
			next[obj.GetName()] = obj
		}
	}
	*byName = next
}
