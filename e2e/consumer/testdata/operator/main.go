package main

import (
	"encoding/json"
	"fmt"

	batchv1 "k8s.io/api/batch/v1"

	"example.com/operator/api"
)

func main() {
	var cr api.Migration
	if err := json.Unmarshal([]byte(`{"spec": {"nodeSelector": {"pool": "batch"}}}`), &cr); err != nil {
		panic(err)
	}
	var job batchv1.Job
	cr.DeepCopy().Spec.ApplyTo(&job.Spec.Template.Spec)
	fmt.Print(job.Spec.Template.Spec.NodeSelector)
}
