package controller

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podplacement/podplacement/examples/operator/api/v1alpha1"
	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/placement/workload"
)

// +kubebuilder:rbac:groups=demo.example.com,resources=apps;pools,verbs=get;list;watch
// +kubebuilder:rbac:groups=demo.example.com,resources=apps/status;apps/finalizers,verbs=update
// +kubebuilder:rbac:groups=apps,resources=deployments,verbs=get;list;watch;create;update
// +kubebuilder:rbac:groups=batch,resources=jobs,verbs=get;list;watch;create;update;delete
// +kubebuilder:rbac:groups="",resources=pods,verbs=get;list;watch;create;update
// +kubebuilder:rbac:groups="",resources=pods/eviction,verbs=create

// AppReconciler keeps the pods of each App where its spec says.
type AppReconciler struct {
	// Defaults is the lowest layer of placement, which an App can override.
	Defaults *placement.Scheduling
	// Architecture, if set, holds whatever an App says.
	Architecture string

	client client.Client
	live   client.Reader // bypasses the cache, for reads that decide the end of a pod
}

// SetupWithManager adds the controller to mgr.
func (r *AppReconciler) SetupWithManager(mgr ctrl.Manager) error {
	r.client = mgr.GetClient()
	r.live = mgr.GetAPIReader()
	return ctrl.NewControllerManagedBy(mgr).
		For(&v1alpha1.App{}).
		Owns(&appsv1.Deployment{}).
		Owns(&batchv1.Job{}).
		Owns(&corev1.Pod{}).
		Complete(r)
}

// Reconcile brings one App in line with its spec.
func (r *AppReconciler) Reconcile(ctx context.Context, req ctrl.Request) (ctrl.Result, error) {
	app := &v1alpha1.App{}
	if err := r.client.Get(ctx, req.NamespacedName, app); err != nil || app.DeletionTimestamp != nil {
		return ctrl.Result{}, client.IgnoreNotFound(err)
	}
	before := app.Status.DeepCopy()
	requeueAfter, err := r.reconcile(ctx, app)
	if !equality.Semantic.DeepEqual(before, &app.Status) {
		err = errors.Join(err, ignoreConflict(r.client.Status().Update(ctx, app)))
	}
	if err != nil {
		return ctrl.Result{}, err
	}
	return ctrl.Result{RequeueAfter: requeueAfter}, nil
}

func (r *AppReconciler) reconcile(ctx context.Context, app *v1alpha1.App) (time.Duration, error) {
	desired, warnings, err := r.resolve(app)
	if err != nil {
		// Only an edit can help, so there is no retry, and what runs is left alone.
		setCondition(&app.Status.Conditions, app.Generation, v1alpha1.AppValid, false, "Invalid", err.Error())
		return 0, nil
	}
	setCondition(&app.Status.Conditions, app.Generation, v1alpha1.AppValid, true, "Valid", strings.Join(warnings, "\n"))

	requeueAfter, workersErr := r.reconcileWorkers(ctx, app, desired[worker])
	held, serverErr := r.reconcileServer(ctx, app, desired[server])
	if held {
		requeueAfter = min(cmp.Or(requeueAfter, previewAgainAfter), previewAgainAfter)
	}
	return requeueAfter, errors.Join(workersErr, serverErr, r.reconcileJobs(ctx, app, desired))
}

func (r *AppReconciler) reconcileServer(ctx context.Context, app *v1alpha1.App, desired *placement.Scheduling) (held bool, _ error) {
	deployment := &appsv1.Deployment{ObjectMeta: objectMeta(app, server)}
	_, err := ctrl.CreateOrUpdate(ctx, r.client, deployment, func() error {
		live := deployment.DeepCopy()
		err := r.syncServer(app, deployment, desired)
		if err != nil || live.CreationTimestamp.IsZero() || equality.Semantic.DeepEqual(live.Spec, deployment.Spec) {
			return err
		}
		hold, err := r.previewServer(ctx, app, live, deployment)
		if hold != nil {
			held = true
			*deployment = *live // so that CreateOrUpdate writes nothing
			hold.report(app, v1alpha1.AppServerUpdated)
		}
		return err
	})
	if err == nil && !held {
		setCondition(&app.Status.Conditions, app.Generation, v1alpha1.AppServerUpdated, true, "Updated", "")
	}
	return held, err
}

func (r *AppReconciler) syncServer(app *v1alpha1.App, deployment *appsv1.Deployment, desired *placement.Scheduling) error {
	if deployment.CreationTimestamp.IsZero() {
		deployment.Spec.Selector = selector(app, server)
		deployment.Spec.Template = podTemplate(app, server, corev1.RestartPolicyAlways, "sleep", "infinity")
	}
	deployment.Spec.Replicas = ptr.To(ptr.Deref(app.Spec.Server.Replicas, 1))
	mountClaim(&deployment.Spec.Template.Spec, app.Spec.Server.ClaimName)
	// Spread that counts the old pods too ends a rollout uneven. A server that was
	// made without the key gains it with its next change, so an upgrade rolls no pod.
	rolls, err := workload.WouldRoll(deployment, desired)
	for i, c := range placement.WithMatchLabelKeys(desired, appsv1.DefaultDeploymentUniqueLabelKey).TopologySpreadConstraints {
		if rolls && equality.Semantic.DeepEqual(c.LabelSelector, selector(app, server)) {
			desired.TopologySpreadConstraints[i] = c
		}
	}
	_, syncErr := workload.Sync(deployment, desired)
	return errors.Join(err, syncErr, ctrl.SetControllerReference(app, deployment, r.client.Scheme()))
}

// mountClaim gives the server's container the claim as its volume "data", or removes
// that volume if there is no claim. It leaves other writers' volumes alone.
func mountClaim(spec *corev1.PodSpec, claimName string) {
	const name = "data"
	container := &spec.Containers[0]
	index := slices.IndexFunc(spec.Volumes, func(v corev1.Volume) bool { return v.Name == name })
	source := corev1.VolumeSource{PersistentVolumeClaim: &corev1.PersistentVolumeClaimVolumeSource{ClaimName: claimName}}
	switch {
	case claimName != "" && index >= 0:
		spec.Volumes[index].VolumeSource = source
	case claimName != "":
		spec.Volumes = append(spec.Volumes, corev1.Volume{Name: name, VolumeSource: source})
		container.VolumeMounts = append(container.VolumeMounts, corev1.VolumeMount{Name: name, MountPath: "/data"})
	case index >= 0:
		spec.Volumes = slices.Delete(spec.Volumes, index, index+1)
		container.VolumeMounts = slices.DeleteFunc(container.VolumeMounts, func(m corev1.VolumeMount) bool { return m.Name == name })
	}
}

func labelsOf(app *v1alpha1.App, c component) map[string]string {
	return map[string]string{"app.kubernetes.io/instance": app.Name, "app.kubernetes.io/component": string(c)}
}

func selector(app *v1alpha1.App, c component) *metav1.LabelSelector {
	return &metav1.LabelSelector{MatchLabels: labelsOf(app, c)}
}

func objectMeta(app *v1alpha1.App, c component) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: app.Namespace, Name: app.Name + "-" + string(c), Labels: labelsOf(app, c)}
}

// podTemplate stands in for your own pods. It knows nothing of placement.
func podTemplate(app *v1alpha1.App, c component, restart corev1.RestartPolicy, command ...string) corev1.PodTemplateSpec {
	return corev1.PodTemplateSpec{
		ObjectMeta: metav1.ObjectMeta{Labels: labelsOf(app, c)},
		Spec: corev1.PodSpec{
			RestartPolicy: restart,
			Containers:    []corev1.Container{{Name: string(c), Image: "busybox:1.37", Command: command}},
		},
	}
}
