package controller

import (
	"context"
	"errors"
	"testing"

	batchv1 "k8s.io/api/batch/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/fake"
	"sigs.k8s.io/controller-runtime/pkg/client/interceptor"

	"github.com/podplacement/podplacement/examples/operator/api/v1alpha1"
	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/placement/placementtest"
)

// This fails for a component that is added later, and never given its placement.
func TestAllThatIsCreatedIsPlaced(t *testing.T) {
	scheme := runtime.NewScheme()
	if err := errors.Join(clientgoscheme.AddToScheme(scheme), v1alpha1.AddToScheme(scheme)); err != nil {
		t.Fatal(err)
	}

	want := placement.DedicatedPool("pool", "batch")
	c := fake.NewClientBuilder().WithScheme(scheme).WithInterceptorFuncs(interceptor.Funcs{
		Create: func(ctx context.Context, c client.WithWatch, obj client.Object, opts ...client.CreateOption) error {
			for _, err := range placementtest.Unplaced(want, obj) {
				t.Error(err)
			}
			return c.Create(ctx, obj, opts...)
		},
	}).Build()

	app := &v1alpha1.App{
		ObjectMeta: metav1.ObjectMeta{Namespace: "default", Name: "shop"},
		Spec:       v1alpha1.AppSpec{Scheduling: *want, Workers: v1alpha1.WorkersSpec{Replicas: 1}},
		Status:     v1alpha1.AppStatus{FinishedJobs: map[string]batchv1.JobConditionType{"migration": batchv1.JobComplete}},
	}
	_, err := (&AppReconciler{client: c, live: c}).reconcile(t.Context(), app)
	var jobs batchv1.JobList
	if err := errors.Join(err, c.List(t.Context(), &jobs)); err != nil || len(jobs.Items) != 3 {
		t.Errorf("%d Jobs were created: %v", len(jobs.Items), err)
	}
}
