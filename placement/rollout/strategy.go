package rollout

import (
	"cmp"
	"fmt"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// A strategy is the fields that steer a rollout, with the API server's defaults.
type strategy struct {
	name                     string // empty for a kind that does not roll
	maxSurge, maxUnavailable intstr.IntOrString
	partition                int
	paused                   bool
}

// The names of strategies.
const (
	rollingUpdate = "RollingUpdate"
	recreate      = "Recreate"
	onDelete      = "OnDelete"
)

// strategyOf refuses what the API server would, as far as a preview reads it.
func strategyOf(typed runtime.Object) (s strategy, err error) {
	var errs field.ErrorList
	spec := field.NewPath("spec")
	switch o := typed.(type) {
	case *appsv1.Deployment:
		limits := ptr.Deref(o.Spec.Strategy.RollingUpdate, appsv1.RollingUpdateDeployment{})
		s = strategy{
			name:           cmp.Or(string(o.Spec.Strategy.Type), rollingUpdate),
			maxSurge:       ptr.Deref(limits.MaxSurge, intstr.FromString("25%")),
			maxUnavailable: ptr.Deref(limits.MaxUnavailable, intstr.FromString("25%")),
			paused:         o.Spec.Paused,
		}
		errs = s.validate(spec.Child("strategy"), recreate)
	case *appsv1.StatefulSet:
		limits := ptr.Deref(o.Spec.UpdateStrategy.RollingUpdate, appsv1.RollingUpdateStatefulSetStrategy{})
		s = strategy{
			name:           cmp.Or(string(o.Spec.UpdateStrategy.Type), rollingUpdate),
			maxUnavailable: ptr.Deref(limits.MaxUnavailable, intstr.FromInt32(1)),
			partition:      int(ptr.Deref(limits.Partition, 0)),
		}
		errs = s.validate(spec.Child("updateStrategy"), onDelete)
		if first := object.FirstOrdinal(o); first < 0 {
			errs = append(errs, field.Invalid(spec.Child("ordinals", "start"), first, "must not be negative"))
		}
	case *appsv1.DaemonSet:
		limits := ptr.Deref(o.Spec.UpdateStrategy.RollingUpdate, appsv1.RollingUpdateDaemonSet{})
		s = strategy{
			name:           cmp.Or(string(o.Spec.UpdateStrategy.Type), rollingUpdate),
			maxSurge:       ptr.Deref(limits.MaxSurge, intstr.FromInt32(0)),
			maxUnavailable: ptr.Deref(limits.MaxUnavailable, intstr.FromInt32(1)),
		}
		errs = s.validate(spec.Child("updateStrategy"), onDelete)
		if s.name == rollingUpdate && isPositive(s.maxSurge) && isPositive(s.maxUnavailable) {
			path := spec.Child("updateStrategy", "rollingUpdate", "maxUnavailable")
			errs = append(errs, field.Invalid(path, s.maxUnavailable.String(), "must be 0 when maxSurge is not"))
		}
	}
	if pods := object.PodsWanted(typed); pods < 0 || pods > snapshot.MaxPods {
		name := "replicas"
		if kind, _ := object.KindOf(typed); kind.Group == "batch" {
			name = "parallelism"
		}
		detail := fmt.Sprintf("must be from 0 to %d, the most pods that a cluster supports", snapshot.MaxPods)
		errs = append(errs, field.Invalid(spec.Child(name), pods, detail))
	}
	return s, errs.ToAggregate()
}

func (s strategy) validate(path *field.Path, otherName string) (errs field.ErrorList) {
	if s.name != rollingUpdate && s.name != otherName {
		errs = append(errs, field.NotSupported(path.Child("type"), s.name, []string{rollingUpdate, otherName}))
	}
	path = path.Child("rollingUpdate")
	check := func(name string, limit intstr.IntOrString) {
		if n, err := intstr.GetScaledValueFromIntOrPercent(&limit, 100, true); err != nil || n < 0 {
			errs = append(errs, field.Invalid(path.Child(name), limit.String(), "must be a number or a percentage, and not negative"))
		}
	}
	check("maxSurge", s.maxSurge)
	check("maxUnavailable", s.maxUnavailable)
	check("partition", intstr.FromInt(s.partition))
	if len(errs) == 0 && s.name == rollingUpdate && !isPositive(s.maxSurge) && !isPositive(s.maxUnavailable) {
		errs = append(errs, field.Invalid(path.Child("maxUnavailable"), s.maxUnavailable.String(), "may not be 0 when maxSurge is 0"))
	}
	return errs
}

func isPositive(limit intstr.IntOrString) bool {
	n, _ := intstr.GetScaledValueFromIntOrPercent(&limit, 100, true)
	return n > 0
}

// limits resolves maxSurge and maxUnavailable for a number of pods, as
// ResolveFenceposts and updatedDesiredNodeCounts do. Only a DaemonSet rounds both up.
func (s strategy) limits(pods int, roundBothUp bool) (surge, unavailable int) {
	surge, _ = intstr.GetScaledValueFromIntOrPercent(&s.maxSurge, pods, true)
	unavailable, _ = intstr.GetScaledValueFromIntOrPercent(&s.maxUnavailable, pods, roundBothUp)
	if surge == 0 && unavailable == 0 {
		unavailable = 1
	}
	return min(max(surge, 0), pods), min(max(unavailable, 0), pods)
}

// holdsBack reports whether the strategy may leave every pod as it is.
func (s strategy) holdsBack() bool { return s.paused || s.name == onDelete || s.partition > 0 }
