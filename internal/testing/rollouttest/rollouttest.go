// Package rollouttest has what the live and the recorded rollout tests share.
package rollouttest

import (
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/podplacement/podplacement/placement/fit"
	"github.com/podplacement/podplacement/placement/rollout"
)

// A Case is a cluster, a change to it, and where the real controllers ended.
type Case struct {
	Name string `json:"name"`
	Ending
	Drained []string                       `json:"drained"` // nodes; if none, the change is from Live to Desired
	Live    *Workload                      `json:"live"`
	Desired *Workload                      `json:"desired"`
	Nodes   []corev1.Node                  `json:"nodes"`
	Pods    []corev1.Pod                   `json:"pods"`
	Classes []storagev1.StorageClass       `json:"classes"`
	Volumes []corev1.PersistentVolume      `json:"volumes"`
	Claims  []corev1.PersistentVolumeClaim `json:"claims"`
}

// An Ending is the state in which nothing more happens.
type Ending struct {
	Stalls   bool `json:"stalls"`
	Updated  int  `json:"updated"`  // pods of the desired template that have a node
	Stranded int  `json:"stranded"` // pods that went, and whose replacements have none
}

// A Workload is one of three kinds.
type Workload struct {
	Deployment  *appsv1.Deployment  `json:"deployment"`
	StatefulSet *appsv1.StatefulSet `json:"statefulSet"`
	DaemonSet   *appsv1.DaemonSet   `json:"daemonSet"`
}

func (w *Workload) object() runtime.Object {
	switch {
	case w == nil:
		return nil
	case w.Deployment != nil:
		return w.Deployment
	case w.StatefulSet != nil:
		return w.StatefulSet
	default:
		return w.DaemonSet
	}
}

// Predict returns the library's result for the case, and the ending that it
// amounts to. A real drain loses the pods with no owner too, but does not stall.
func (c Case) Predict() (rollout.Result, Ending, error) {
	var objects []runtime.Object
	for i := range c.Classes {
		objects = append(objects, &c.Classes[i])
	}
	for i := range c.Volumes {
		objects = append(objects, &c.Volumes[i])
	}
	for i := range c.Claims {
		objects = append(objects, &c.Claims[i])
	}
	snapshot, err := fit.New(fit.Cluster{Nodes: c.Nodes, Pods: c.Pods}).With(objects...)
	if err != nil {
		return rollout.Result{}, Ending{}, err
	}
	if len(c.Drained) == 0 {
		r, err := rollout.Preview(snapshot, c.Live.object(), c.Desired.object())
		return r, Ending{Stalls: r.Outcome == rollout.Stalls, Updated: r.Placed, Stranded: len(r.Stranded)}, err
	}
	r, err := rollout.Drain(snapshot, c.Drained...)
	var e Ending
	for _, u := range r.Unplaced {
		if u.Owner != "" {
			e.Stalls, e.Stranded = true, e.Stranded+u.Count
		}
	}
	return r, e, err
}
