package workload

import (
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/placement"
)

// ErrUnsupportedKind is wrapped by the error for an object of any kind but the
// nine that the package comment lists.
var ErrUnsupportedKind = object.ErrUnsupportedKind

// An Option changes how a placement is applied.
type Option func(*options)

type options struct{ fillSelectors bool }

func optionsOf(opts []Option) options {
	var o options
	for _, apply := range opts {
		if apply != nil {
			apply(&o)
		}
	}
	return o
}

// Apply merges s into the pod template of obj, as [placement.Scheduling.ApplyTo]
// does. After an error, obj is as it was.
func Apply(obj runtime.Object, s *placement.Scheduling, opts ...Option) error {
	w, err := open(obj)
	if err == nil && optionsOf(opts).fillSelectors {
		s, err = fill(s, w.ownSelector())
	}
	if err != nil {
		return err
	}
	s.ApplyTo(w.Spec)
	return w.save()
}
