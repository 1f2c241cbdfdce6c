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

func ExampleResolve() {
	// What the user wrote in the resource.
	var spec struct {
		placement.Scheduling
		Worker placement.Scheduling
	}
	spec.NodeSelector = map[string]string{"pool": "batch"}
	spec.Worker.NodeSelector = map[string]string{corev1.LabelOSStable: "windows"}

	// What the operator adds, and the pod that it builds.
	defaults := placement.OnePer(corev1.LabelHostname, nil, placement.Preferred)
	mustHold := &placement.Scheduling{NodeSelector: map[string]string{corev1.LabelOSStable: "linux"}}
	ownPods := &metav1.LabelSelector{MatchLabels: map[string]string{"app": "shop"}}
	var pod corev1.PodSpec

	resolved := validate.Resolve([]validate.Layer{
		{Path: field.NewPath("defaults"), Scheduling: defaults, Fixed: true},
		{Path: field.NewPath("spec"), Scheduling: &spec.Scheduling},
		{Path: field.NewPath("spec", "worker"), Scheduling: &spec.Worker},
		{Path: field.NewPath("operator"), Scheduling: mustHold, Fixed: true},
	}, validate.Selecting(ownPods))
	if len(resolved.Errors) == 0 {
		resolved.Scheduling.ApplyTo(&pod)
	}

	fmt.Println(pod.NodeSelector)
	fmt.Println(resolved.Warnings[0])
	// Output:
	// map[kubernetes.io/os:linux pool:batch]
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

// A resource that has placement fields of its own gets errors at their paths.
func ExampleLayer_paths() {
	var worker struct {
		NodeSelector map[string]string    `json:"node_selector"`
		NodeAffinity *corev1.NodeAffinity `json:"nodeAffinity"`
	}
	worker.NodeSelector = map[string]string{"pool": "not a label"}

	path := field.NewPath("spec", "worker")
	layer := validate.Layer{
		Path: path,
		Scheduling: &placement.Scheduling{
			NodeSelector: worker.NodeSelector,
			Affinity:     &corev1.Affinity{NodeAffinity: worker.NodeAffinity},
		},
		Paths: map[string]*field.Path{
			placement.FieldNodeSelector: path.Child("node_selector"),
			placement.FieldNodeAffinity: path.Child("nodeAffinity"),
		},
	}

	fmt.Println(validate.Layers([]validate.Layer{layer})[0].Field)
	// Output: spec.worker.node_selector[pool]
}

// The body of a validating webhook.
func Example_webhook() {
	type App struct {
		metav1.ObjectMeta
		Spec struct{ placement.Scheduling }
	}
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

// A check at the start of a reconcile, which reports in a condition.
func ExampleLayers() {
	var spec struct {
		placement.Scheduling
		Worker placement.Scheduling
	}
	spec.Worker.Tolerations = []corev1.Toleration{{}}
	var conditions []metav1.Condition

	errs := validate.Layers([]validate.Layer{
		{Path: field.NewPath("spec"), Scheduling: &spec.Scheduling},
		{Path: field.NewPath("spec", "worker"), Scheduling: &spec.Worker},
	})
	if len(errs) > 0 {
		meta.SetStatusCondition(&conditions, metav1.Condition{
			Type:    "PlacementValid",
			Status:  metav1.ConditionFalse,
			Reason:  "Invalid",
			Message: errs[0].Error(),
		})
	}

	fmt.Println(conditions[0].Message)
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
