package admit_test

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	batchv1 "k8s.io/api/batch/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/podplacement/podplacement/internal/object"
	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/admit"
)

var noon = time.Date(2030, 1, 2, 13, 0, 0, 0, time.FixedZone("", 3600))

const noonText = "2030-01-02T12:00:00Z"

func TestJobGroup(t *testing.T) {
	for text, want := range map[string]int32{
		"{}":                                     1,
		"spec: {parallelism: 3}":                 3,
		"spec: {parallelism: 3, completions: 2}": 2,
		"{spec: {parallelism: 3, completions: 9}, status: {succeeded: 2}}":             3,
		"{spec: {parallelism: 3, completions: 9}, status: {succeeded: 8}}":             1,
		"{spec: {parallelism: 9, completions: 9}, status: {failedIndexes: '0,2-4,8'}}": 4,
		"{spec: {parallelism: 3}, status: {succeeded: 1}}":                             0,
		"status: {conditions: [{type: Failed, status: 'True'}]}":                       0,
		"status: {conditions: [{type: FailureTarget, status: 'True'}]}":                0,
		"status: {conditions: [{type: Failed, status: 'False'}]}":                      1,
		"status: {conditions: [{type: Suspended, status: 'True'}]}":                    1,
		"metadata: {deletionTimestamp: '2030-01-01T00:00:00Z'}":                        0,
	} {
		t.Run(text, func(t *testing.T) {
			job := &batchv1.Job{ObjectMeta: metav1.ObjectMeta{Namespace: "ci", Name: "j", CreationTimestamp: metav1.NewTime(noon)}}
			job.Spec.Selector = f.Selector("job=j")
			if err := yaml.UnmarshalStrict([]byte(text), job); err != nil {
				t.Fatal(err)
			}
			sets := []admit.PodSet{{Template: &job.Spec.Template, Count: want, Selector: f.Selector("job=j")}}
			if diff := cmp.Diff(admit.Group{Namespace: "ci", Name: "j", Created: noon, Sets: sets, Admitted: true}, admit.JobGroup(job)); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestHoldAndReleaseJob(t *testing.T) {
	shared := map[string]string{"keep": "me"}
	job := &batchv1.Job{ObjectMeta: metav1.ObjectMeta{Annotations: shared}}
	type outcome struct {
		Changed, Admitted bool
		ReleasedAt        string
	}
	after := func(changed bool) outcome {
		return outcome{changed, admit.JobGroup(job).Admitted, job.Annotations[object.ReleasedAtAnnotation]}
	}
	got := []outcome{
		after(admit.ReleaseJob(job, noon)),
		after(admit.HoldJob(job)),
		after(admit.HoldJob(job)),
		after(admit.ReleaseJob(job, noon)),
		after(admit.ReleaseJob(job, noon.Add(time.Hour))),
		after(admit.HoldJob(job)),
	}
	want := []outcome{{false, true, ""}, {true, false, ""}, {false, false, ""}, {true, true, noonText}, {false, true, noonText}, {true, false, ""}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff(shared, job.Annotations); diff != "" || len(shared) != 1 {
		t.Errorf("other annotations, or a shared map, changed: %v\n%s", shared, diff)
	}
}
