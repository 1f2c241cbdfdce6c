package controller

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/podplacement/podplacement/examples/operator/api/v1alpha1"
	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/validate"
)

// A component is a part of an App that has pods.
type component string

const (
	server        component = "server"
	worker        component = "worker"
	migration     component = "migration"
	checksum      component = "checksum"
	adminPassword component = "admin-password"
	signing       component = "signing"
)

// layers returns the layers of a component's placement, lowest first.
func (r *AppReconciler) layers(app *v1alpha1.App, c component) []validate.Layer {
	spec := field.NewPath("spec")
	own := map[component]validate.Layer{
		server:        {Path: spec.Child("server"), Scheduling: &app.Spec.Server.Scheduling},
		worker:        {Path: spec.Child("workers"), Scheduling: &app.Spec.Workers.Scheduling},
		migration:     {Path: spec.Child("migration"), Scheduling: &app.Spec.Migration.Scheduling},
		checksum:      {Path: spec.Child("migration"), Scheduling: &app.Spec.Migration.Scheduling},
		adminPassword: {Path: spec.Child("adminPassword"), Scheduling: &app.Spec.AdminPassword.Scheduling},
		signing:       {Path: spec.Child("signing"), Scheduling: &app.Spec.Signing.Scheduling},
	}
	return []validate.Layer{
		{Path: field.NewPath("--defaults"), Scheduling: r.Defaults},
		{Path: spec, Scheduling: &app.Spec.Scheduling},
		own[c],
		{Path: field.NewPath("--architecture"), Scheduling: r.mustHold()},
	}
}

// mustHold is the operator's own rule. As the last layer, it cannot be dropped,
// and as required node affinity, it narrows the user's rules and replaces none.
func (r *AppReconciler) mustHold() *placement.Scheduling {
	if r.Architecture == "" {
		return nil
	}
	rule := corev1.NodeSelectorRequirement{Key: corev1.LabelArchStable, Operator: corev1.NodeSelectorOpIn, Values: []string{r.Architecture}}
	return &placement.Scheduling{Affinity: &corev1.Affinity{NodeAffinity: &corev1.NodeAffinity{
		RequiredDuringSchedulingIgnoredDuringExecution: &corev1.NodeSelector{
			NodeSelectorTerms: []corev1.NodeSelectorTerm{{MatchExpressions: []corev1.NodeSelectorRequirement{rule}}},
		},
	}}}
}

// placement returns the whole placement of a component. A rule about pods that
// names none is about the component's own.
func (r *AppReconciler) placement(app *v1alpha1.App, c component) *placement.Scheduling {
	var layers []*placement.Scheduling
	for _, layer := range r.layers(app, c) {
		layers = append(layers, layer.Scheduling)
	}
	return placement.WithSelector(placement.Merge(layers...), selector(app, c))
}

// validate finds the faults in each layer, and layers that contradict each other.
func (r *AppReconciler) validate(app *v1alpha1.App) error {
	errs := app.Spec.Workers.Budgets.Validate(field.NewPath("spec", "workers", "budgets"))
	for _, c := range []component{server, worker, migration, adminPassword, signing} {
		errs = append(errs, validate.Layers(r.layers(app, c), validate.FillSelectors())...)
	}
	return errs.ToAggregate() // which leaves out repeats
}
