// Package rollouttest has what the live and the recorded rollout tests share.
package rollouttest

import (
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/podplacement/podplacement/placement/fit"
	"github.com/podplacement/podplacement/placement/rollout"
)

// A Case is a cluster, a change to it, and where the real controllers ended.
type Case struct {
	Name string `json:"name"`
	Ending

	// The change is to drain nodes, or else to apply workloads all at once.
	Drained []string   `json:"drained"`
	Applied []Workload `json:"applied"`

	Nodes           []corev1.Node                  `json:"nodes"`
	Pods            []corev1.Pod                   `json:"pods"`
	Workloads       []Workload                     `json:"workloads"`
	Namespaces      []corev1.Namespace             `json:"namespaces"`
	Quotas          []corev1.ResourceQuota         `json:"quotas"`
	LimitRanges     []corev1.LimitRange            `json:"limitRanges"`
	Budgets         []policyv1.PodDisruptionBudget `json:"budgets"`
	PriorityClasses []schedulingv1.PriorityClass   `json:"priorityClasses"`
	StorageClasses  []storagev1.StorageClass       `json:"storageClasses"`
	Volumes         []corev1.PersistentVolume      `json:"volumes"`
	Claims          []corev1.PersistentVolumeClaim `json:"claims"`
}

// An Ending is the state in which nothing more happens.
type Ending struct {
	Stalls    bool `json:"stalls"`
	Updated   int  `json:"updated"`             // pods of an applied template that have a node
	Stranded  int  `json:"stranded"`            // pods that went, and whose replacements have no node
	Preempted int  `json:"preempted,omitempty"` // pods that the scheduler deleted
}

// Resembles reports whether two endings agree in all that is not chance. How far a
// stall gets, and how many pods are preempted, depend on the order of pods and nodes.
func (e Ending) Resembles(other Ending) bool {
	if e.Stalls || other.Stalls {
		return e.Stalls == other.Stalls && (e.Stranded > 0) == (other.Stranded > 0)
	}
	return e.Updated == other.Updated && (e.Preempted > 0) == (other.Preempted > 0)
}

// A Prediction is what the library foresees.
type Prediction struct {
	Ending
	// ByChance says that it warns that other choices of the scheduler end otherwise.
	ByChance bool
	Messages []string
}

// Predict asks the library.
func (c Case) Predict() (p Prediction, err error) {
	results, err := c.results()
	for _, result := range results {
		p.Stalls = p.Stalls || result.Outcome == rollout.Stalls
		p.Stranded += len(result.Stranded)
		p.Preempted += len(result.Preempted)
		if len(c.Drained) == 0 {
			p.Updated += result.Placed
		}
		p.ByChance = p.ByChance || slices.Contains(result.Unjudged, rollout.CaveatNodeChoice)
		p.Messages = append(p.Messages, result.Message)
	}
	return p, err
}

func (c Case) results() ([]rollout.Result, error) {
	snapshot, err := c.snapshot()
	if err != nil {
		return nil, err
	}
	if len(c.Drained) > 0 {
		result, err := rollout.Drain(snapshot, c.Drained...)
		return []rollout.Result{result}, err
	}
	var changes []rollout.Change
	for _, desired := range c.Applied {
		change := rollout.Change{Desired: desired.Object()}
		if i := slices.IndexFunc(c.Workloads, desired.IsNamesake); i >= 0 {
			change.Live = c.Workloads[i].Object()
		}
		changes = append(changes, change)
	}
	return rollout.PreviewAll(snapshot, changes...)
}

func (c Case) snapshot() (*fit.Snapshot, error) {
	objects := slices.Concat(
		pointers(c.Quotas),
		pointers(c.LimitRanges),
		pointers(c.Budgets),
		pointers(c.PriorityClasses),
		pointers(c.StorageClasses),
		pointers(c.Volumes),
		pointers(c.Claims),
	)
	for _, workload := range c.Workloads {
		objects = append(objects, workload.Object())
	}
	return fit.New(fit.Cluster{Nodes: c.Nodes, Pods: c.Pods, Namespaces: c.Namespaces}).With(objects...)
}

type objectPointer[T any] interface {
	*T
	runtime.Object
}

func pointers[T any, P objectPointer[T]](items []T) []runtime.Object {
	var objects []runtime.Object
	for i := range items {
		objects = append(objects, P(&items[i]))
	}
	return objects
}

// A Workload has one of its fields set.
type Workload struct {
	Deployment  *appsv1.Deployment  `json:"deployment"`
	ReplicaSet  *appsv1.ReplicaSet  `json:"replicaSet"`
	StatefulSet *appsv1.StatefulSet `json:"statefulSet"`
	DaemonSet   *appsv1.DaemonSet   `json:"daemonSet"`
	Job         *batchv1.Job        `json:"job"`
}

// An Object is a typed Kubernetes object.
type Object interface {
	runtime.Object
	metav1.Object
}

// Object returns the field that is set.
func (w Workload) Object() Object {
	switch {
	case w.Deployment != nil:
		return w.Deployment
	case w.ReplicaSet != nil:
		return w.ReplicaSet
	case w.StatefulSet != nil:
		return w.StatefulSet
	case w.DaemonSet != nil:
		return w.DaemonSet
	default:
		return w.Job
	}
}

// IsNamesake reports whether two workloads of one case have the same name, which
// no two kinds share.
func (w Workload) IsNamesake(other Workload) bool {
	return w.Object().GetName() == other.Object().GetName()
}
