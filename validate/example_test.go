package validate_test

import (
	"fmt"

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
		PriorityClassNames: []string{"tenant"},
	}

	tenant := placement.DedicatedPool("pool", "ci")
	tenant.Tolerations = append(tenant.Tolerations, corev1.Toleration{Operator: "Exists"})
	fmt.Println(policy.Check(tenant, field.NewPath("spec")).ToAggregate())
	// Output: spec.tolerations[1]: Forbidden: tolerates more than is allowed: the operator allows pool=*:NoSchedule
}
