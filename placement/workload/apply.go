package workload

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/placement"
)

// ErrUnsupportedKind is wrapped by the error for an object of any kind but the
// nine that the package comment lists, unless [At] says where its pod specs are.
var ErrUnsupportedKind = object.ErrUnsupportedKind

// An Option changes how a placement is applied.
type Option func(*options)

type options struct {
	paths                               [][]string
	fillSelectors, mutableSuspendedJobs bool
}

// At names pod specs in an object of any kind, as in
//
//	At("spec", "workerGroupSpecs", "*", "template", "spec")
//
// A "*" is every item of a list or value of a map. One item is named by its index, or
// as "name=web" or "groupName=gpu". At may be given several times. A path that matches
// nothing is an error, unless a "*" met an empty or absent list.
//
// [Sync] keeps a record for each pod spec, which follows a named item that is moved or
// renamed. For another kind it never answers [Recreate]. A typed object of
// such a kind is changed by way of JSON, so it keeps only what the server would get.
func At(podSpecPath ...string) Option {
	path := slices.Clone(podSpecPath)
	return func(o *options) { o.paths = append(o.paths, path) }
}

// Apply merges s into the pod template of obj, as [placement.Scheduling.ApplyTo]
// does. After an error, obj is as it was.
func Apply(obj runtime.Object, s *placement.Scheduling, opts ...Option) error {
	e, err := open(obj, opts)
	if err != nil {
		return err
	}
	for _, w := range e.workloads {
		layer := s
		if e.fillSelectors {
			layer, err = fill(s, object.OwnSelector(w.typed, w.Template))
		}
		if err != nil {
			return w.wrap(err)
		}
		layer.ApplyTo(&w.next)
	}
	return e.save()
}

// Pod returns one pod, as a workload of one of the nine kinds would create it, to ask
// package fit about. It is named after obj, and shares no memory with it.
//
// It has what the controller adds that bears on scheduling: a DaemonSet's tolerations,
// the name and claims of a StatefulSet's first pod, and the labels that tell revisions
// or runs apart, with a value that no existing pod has. It lacks what admission adds.
func Pod(obj runtime.Object) (*corev1.Pod, error) {
	return object.NextPod(obj)
}
