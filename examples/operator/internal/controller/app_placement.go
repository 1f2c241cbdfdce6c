package controller

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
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

// placements has the whole placement of each component.
type placements map[component]*placement.Scheduling

// resolve checks and merges the layers of each component. A rule about pods that
// names none is about the component's own.
func (r *AppReconciler) resolve(app *v1alpha1.App) (_ placements, warnings []string, _ error) {
	all := placements{}
	spec := field.NewPath("spec")
	errs := app.Spec.Workers.Budgets.Validate(spec.Child("workers", "budgets"))
	add := func(c component, name string, own *placement.Scheduling) {
		resolved := validate.Resolve([]validate.Layer{
			{Path: field.NewPath("--defaults"), Scheduling: r.Defaults, Fixed: true},
			{Path: spec, Scheduling: &app.Spec.Scheduling},
			{Path: spec.Child(name), Scheduling: own},
			{Path: field.NewPath("--architecture"), Scheduling: r.mustHold(), Fixed: true},
		}, validate.Selecting(selector(app, c)))
		all[c] = resolved.Scheduling
		errs = append(errs, resolved.Errors...)
		warnings = append(warnings, resolved.Warnings...)
	}
	add(server, "server", &app.Spec.Server.Scheduling)
	add(worker, "workers", &app.Spec.Workers.Scheduling)
	add(migration, "migration", &app.Spec.Migration.Scheduling)
	add(checksum, "migration", &app.Spec.Migration.Scheduling)
	add(adminPassword, "adminPassword", &app.Spec.AdminPassword.Scheduling)
	add(signing, "signing", &app.Spec.Signing.Scheduling)
	return all, sets.List(sets.New(warnings...)), errs.ToAggregate() // both leave out repeats
}

// mustHold is the operator's own rule. As the last layer, it cannot be dropped,
// and as required node affinity, it narrows the user's rules and replaces none.
func (r *AppReconciler) mustHold() *placement.Scheduling {
	if r.Architecture == "" {
		return nil
	}
	rule := corev1.NodeSelectorRequirement{Key: corev1.LabelArchStable, Operator: corev1.NodeSelectorOpIn, Values: []string{r.Architecture}}
	required := &corev1.NodeSelector{NodeSelectorTerms: []corev1.NodeSelectorTerm{{MatchExpressions: []corev1.NodeSelectorRequirement{rule}}}}
	return &placement.Scheduling{Affinity: &corev1.Affinity{NodeAffinity: &corev1.NodeAffinity{RequiredDuringSchedulingIgnoredDuringExecution: required}}}
}
