// Embed shows the whole of the library's main use: a custom resource embeds
// placement.Scheduling, and the operator applies it to the Job that it builds.
//
//	go run ./examples/embed
package main

import (
	_ "embed"
	"fmt"
	"log"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/podplacement/podplacement/placement"
)

// Migration is the operator's custom resource.
type Migration struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
	Spec              MigrationSpec `json:"spec"`
}

// MigrationSpec gains nodeSelector, tolerations, affinity and the rest from one line.
type MigrationSpec struct {
	Image                string `json:"image"`
	placement.Scheduling `json:",inline"`
}

//go:embed migration.yaml
var resource []byte

func main() {
	var migration Migration
	if err := yaml.UnmarshalStrict(resource, &migration); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("# The user's resource\n%s", resource)

	var job batchv1.Job
	job.Spec.Template.Spec = corev1.PodSpec{
		Containers:    []corev1.Container{{Name: "migrate", Image: migration.Spec.Image}},
		NodeSelector:  map[string]string{corev1.LabelOSStable: "linux"},
		RestartPolicy: corev1.RestartPolicyNever,
	}
	show("The Job's pod spec, as the operator built it", job.Spec.Template.Spec)

	migration.Spec.ApplyTo(&job.Spec.Template.Spec)
	show("The same, after ApplyTo", job.Spec.Template.Spec)
}

func show(title string, spec corev1.PodSpec) {
	text, err := yaml.Marshal(spec)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("\n# %s\n%s", title, text)
}
