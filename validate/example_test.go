package validate_test

import (
	"fmt"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/validate"
)

type App struct {
	metav1.ObjectMeta
	Spec struct {
		placement.Scheduling
		Worker placement.Scheduling
	}
	Status struct{ Conditions []metav1.Condition }
}

func ExampleResolve() {
	defaults := placement.OnePer(corev1.LabelHostname, nil, placement.Preferred)
	mustHold := &placement.Scheduling{NodeSelector: map[string]string{corev1.LabelOSStable: "linux"}}
	place := func(app *App, deployment *appsv1.Deployment) (warnings []string, err error) {
		resolved := validate.Resolve([]validate.Layer{
			{Path: field.NewPath("defaults"), Scheduling: defaults, Fixed: true},
			{Path: field.NewPath("spec"), Scheduling: &app.Spec.Scheduling},
			{Path: field.NewPath("spec", "worker"), Scheduling: &app.Spec.Worker},
			{Path: field.NewPath("operator"), Scheduling: mustHold, Fixed: true},
		}, validate.Selecting(deployment.Spec.Selector))
		if len(resolved.Errors) > 0 {
			return resolved.Warnings, resolved.Errors.ToAggregate()
		}
		resolved.Scheduling.ApplyTo(&deployment.Spec.Template.Spec)
		return resolved.Warnings, nil
	}

	app, deployment := &App{}, &appsv1.Deployment{}
	app.Spec.Worker.NodeSelector = map[string]string{"pool": "batch", corev1.LabelOSStable: "windows"}
	deployment.Spec.Selector = &metav1.LabelSelector{MatchLabels: map[string]string{"app": "shop"}}
	warnings, err := place(app, deployment)
	fmt.Println(deployment.Spec.Template.Spec.NodeSelector, err)
	fmt.Println(warnings[0])
	// Output:
	// map[kubernetes.io/os:linux pool:batch] <nil>
	// spec.worker.nodeSelector[kubernetes.io/os]: is overridden by operator.nodeSelector[kubernetes.io/os] (requires kubernetes.io/os=linux), which the operator sets
}

func ExampleOrigin() {
	resolved := validate.Resolve([]validate.Layer{
		{Path: field.NewPath("defaults"), Scheduling: placement.DedicatedPool("pool", "ci"), Fixed: true},
		{Path: field.NewPath("spec"), Scheduling: &placement.Scheduling{NodeSelector: map[string]string{"pool": "batch"}}},
	})
	for _, origin := range resolved.Origins {
		if origin.OverriddenBy == nil {
			fmt.Printf("%s: %s\n", origin.From, origin.Rule)
		}
	}
	// Output:
	// defaults.tolerations[0]: tolerates pool=ci:NoSchedule
	// spec.nodeSelector[pool]: requires pool=batch
}

// The body of a validating webhook.
func Example_webhook() {
	validateApp := func(app *App) (warnings []string, err error) {
		path := field.NewPath("spec")
		warnings = validate.Warnings(&app.Spec.Scheduling, path)
		if errs := validate.Scheduling(&app.Spec.Scheduling, path); len(errs) > 0 {
			return warnings, apierrors.NewInvalid(schema.GroupKind{Group: "example.com", Kind: "App"}, app.Name, errs)
		}
		return warnings, nil
	}

	app := &App{ObjectMeta: metav1.ObjectMeta{Name: "shop"}}
	app.Spec.NodeSelector = map[string]string{"beta.kubernetes.io/os": "linux"}
	app.Spec.Tolerations = []corev1.Toleration{{Key: "spot", Operator: "Exists", Value: "true"}}
	warnings, err := validateApp(app)
	fmt.Println(warnings[0])
	fmt.Println(err)
	// Output:
	// spec.nodeSelector[beta.kubernetes.io/os]: beta.kubernetes.io/os is deprecated, and nodes may lack it: use kubernetes.io/os
	// App.example.com "shop" is invalid: spec.tolerations[0].value: Invalid value: "true": Exists takes no value: remove it, or set operator to Equal
}

// A check at the start of a reconcile.
func ExampleLayers() {
	reconcile := func(app *App) error {
		errs := validate.Layers([]validate.Layer{
			{Path: field.NewPath("spec"), Scheduling: &app.Spec.Scheduling},
			{Path: field.NewPath("spec", "worker"), Scheduling: &app.Spec.Worker},
		})
		if len(errs) > 0 {
			meta.SetStatusCondition(&app.Status.Conditions, metav1.Condition{
				Type: "PlacementValid", Status: metav1.ConditionFalse, Reason: "Invalid", Message: errs[0].Error(),
			})
			return nil // retrying cannot help, and running pods are left alone
		}
		return fmt.Errorf("the rest of the reconcile goes here")
	}

	app := &App{}
	app.Spec.Worker.Tolerations = []corev1.Toleration{{}}
	if err := reconcile(app); err == nil {
		fmt.Println(app.Status.Conditions[0].Message)
	}
	// Output: spec.worker.tolerations[0].key: Required value: name the taint's key, or set operator to Exists to tolerate every key
}

func ExamplePolicy_Check() {
	policy := validate.Policy{
		Tolerations:        []corev1.Toleration{{Key: "pool", Operator: "Exists", Effect: "NoSchedule"}},
		NodeLabelKeys:      []string{"pool", corev1.LabelTopologyZone},
		TopologyKeys:       []string{corev1.LabelHostname},
		PriorityClassNames: []string{"tenant"},
	}

	tenant := placement.DedicatedPool("pool", "ci")
	tenant.Tolerations = append(tenant.Tolerations, corev1.Toleration{Operator: "Exists"})
	fmt.Println(policy.Check(tenant, field.NewPath("spec")).ToAggregate())
	// Output: spec.tolerations[1]: Forbidden: tolerates more than is allowed: the operator allows pool=*:NoSchedule
}
