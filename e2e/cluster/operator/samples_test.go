package operator_test

import (
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/e2e/controlplane"
	"github.com/podplacement/podplacement/examples/operator/api/v1alpha1"
)

// These are the steps of the operator's README.
func TestSamples(t *testing.T) {
	w := newWorld(t)
	w.create(controlplane.Node("general", map[string]string{corev1.LabelOSStable: "linux"}))
	w.kubectl("apply", "-f", source+"/config/crd") // which refuses a CRD that is too large
	w.startOperator()
	w.kubectl("apply", "-n", w.namespace, "-f", source+"/config/samples")

	w.run("worker", "general", 4)
	w.awaitPod(component("migration"), "")
	w.kubectl("patch", "-n", w.namespace, "app", "shop", "--type=merge", "-p", `{"spec":{"migration":null}}`)
	w.awaitPod(component("migration"), "general")

	w.awaitPod(podOf(&v1alpha1.Build{ObjectMeta: w.meta("lint")}), "general")
	w.awaitBuild(&v1alpha1.Build{ObjectMeta: w.meta("release")}, v1alpha1.BuildPodStarted, "Unknown Unschedulable")
	t.Log("\n" + w.kubectl("get", "-n", w.namespace, "apps,builds"))
}
