package rollout

import (
	"errors"
	"fmt"
	"reflect"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// A workload is what a preview reads of a Deployment, StatefulSet or DaemonSet,
// with the API server's defaults. A fix is tried on a copy.
type workload struct {
	*kind
	namespace, name string
	selector        *metav1.LabelSelector
	template        corev1.PodTemplateSpec
	replicas        int

	strategy                 string
	maxSurge, maxUnavailable intstr.IntOrString
	paused                   bool

	// Of a StatefulSet.
	parallel                bool
	maxUnavailableAboveOne  bool
	firstOrdinal, partition int
	claims                  []corev1.PersistentVolumeClaim
}

// The types of strategy.
const (
	rollingUpdate = "RollingUpdate"
	recreate      = "Recreate"
	onDelete      = "OnDelete"
)

// A kind is what tells the three controllers apart.
type kind struct {
	kindName      string
	podOwner      string // the kind that controls the pods
	revisionLabel string
	otherStrategy string // besides RollingUpdate
	newController func(*change, *simulation) controller
}

// read returns nil for a nil object.
func read(obj runtime.Object) (*workload, error) {
	if v := reflect.ValueOf(obj); obj == nil || v.Kind() == reflect.Pointer && v.IsNil() {
		return nil, nil
	}
	obj, err := typed(obj)
	if err != nil {
		return nil, err
	}
	var w *workload
	var strategyPath *field.Path
	switch obj := obj.(type) {
	case *appsv1.Deployment:
		w, strategyPath = readDeployment(obj), field.NewPath("spec", "strategy")
	case *appsv1.StatefulSet:
		w, strategyPath = readStatefulSet(obj), field.NewPath("spec", "updateStrategy")
	case *appsv1.DaemonSet:
		w, strategyPath = readDaemonSet(obj), field.NewPath("spec", "updateStrategy")
	default:
		return nil, fmt.Errorf("%T: %w", obj, errKind)
	}
	return w, w.validate(strategyPath).ToAggregate()
}

var errKind = errors.New("not an apps/v1 Deployment, StatefulSet or DaemonSet")

func typed(obj runtime.Object) (runtime.Object, error) {
	u, ok := obj.(runtime.Unstructured)
	if !ok {
		return obj, nil
	}
	kind := u.GetObjectKind().GroupVersionKind()
	into := map[string]runtime.Object{"Deployment": &appsv1.Deployment{}, "StatefulSet": &appsv1.StatefulSet{}, "DaemonSet": &appsv1.DaemonSet{}}[kind.Kind]
	if into == nil || kind.GroupVersion() != appsv1.SchemeGroupVersion {
		return nil, fmt.Errorf("%q of %q: %w", kind.Kind, kind.GroupVersion(), errKind)
	}
	return into, object.Convert(u, into)
}

// validate refuses what the API server would, as far as a preview reads it.
func (w *workload) validate(strategy *field.Path) (errs field.ErrorList) {
	if w.replicas < 0 || w.replicas > snapshot.MaxPods {
		errs = append(errs, field.Invalid(field.NewPath("spec", "replicas"), w.replicas, fmt.Sprintf("must be from 0 to %d, the most pods that a cluster supports", snapshot.MaxPods)))
	}
	if w.firstOrdinal < 0 {
		errs = append(errs, field.Invalid(field.NewPath("spec", "ordinals", "start"), w.firstOrdinal, "must not be negative"))
	}
	if w.strategy != rollingUpdate && w.strategy != w.otherStrategy {
		errs = append(errs, field.NotSupported(strategy.Child("type"), w.strategy, []string{rollingUpdate, w.otherStrategy}))
	}
	check := func(name string, limit intstr.IntOrString) {
		if n, err := intstr.GetScaledValueFromIntOrPercent(&limit, 100, true); err != nil || n < 0 {
			errs = append(errs, field.Invalid(strategy.Child("rollingUpdate", name), limit.String(), "must be a number or a percentage, and not negative"))
		}
	}
	check("maxSurge", w.maxSurge)
	check("maxUnavailable", w.maxUnavailable)
	check("partition", intstr.FromInt(w.partition))
	surge, _ := intstr.GetScaledValueFromIntOrPercent(&w.maxSurge, 100, true)
	unavailable, _ := intstr.GetScaledValueFromIntOrPercent(&w.maxUnavailable, 100, true)
	switch path := strategy.Child("rollingUpdate", "maxUnavailable"); {
	case len(errs) > 0 || w.strategy != rollingUpdate || w.kindName == "StatefulSet":
	case surge == 0 && unavailable == 0:
		errs = append(errs, field.Invalid(path, w.maxUnavailable.String(), "may not be 0 when maxSurge is 0"))
	case surge > 0 && unavailable > 0 && w.kindName == "DaemonSet":
		errs = append(errs, field.Invalid(path, w.maxUnavailable.String(), "must be 0 when maxSurge is not"))
	}
	return errs
}

// limits resolves maxSurge and maxUnavailable for a number of pods, as
// ResolveFenceposts and updatedDesiredNodeCounts do. Only a DaemonSet rounds both up.
func (w *workload) limits(pods int, roundBothUp bool) (surge, unavailable int) {
	surge, _ = intstr.GetScaledValueFromIntOrPercent(&w.maxSurge, pods, true)
	unavailable, _ = intstr.GetScaledValueFromIntOrPercent(&w.maxUnavailable, pods, roundBothUp)
	if surge == 0 && unavailable == 0 {
		unavailable = 1
	}
	return min(max(surge, 0), pods), min(max(unavailable, 0), pods)
}

func (w *workload) setLimits(surge, unavailable *intstr.IntOrString) {
	w.maxSurge, w.maxUnavailable = ptr.Deref(surge, w.maxSurge), ptr.Deref(unavailable, w.maxUnavailable)
}

// holdsBack reports whether the strategy may leave every pod as it is.
func (w *workload) holdsBack() bool { return w.paused || w.strategy == onDelete || w.partition > 0 }
