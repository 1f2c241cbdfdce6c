package operator_test

import "github.com/podplacement/podplacement/examples/operator/api/v1alpha1"

// samples has the steps of the operator's README.
func samples(w world) {
	w.kubectl("apply", "-f", source+"/config/crd") // which refuses a CRD that is too large
	w.startOperator()
	w.kubectl("apply", "-n", w.namespace, "-f", source+"/config/samples")

	w.run("worker", "general", 4)
	w.awaitPod(component("migration"), "")
	w.kubectl("patch", "-n", w.namespace, "app", "shop", "--type=merge", "-p", `{"spec":{"migration":null}}`)
	w.awaitPod(component("migration"), "general")

	w.awaitPod(podOf(&v1alpha1.Build{ObjectMeta: w.meta("lint")}), "general")
	w.awaitBuild(&v1alpha1.Build{ObjectMeta: w.meta("release")}, v1alpha1.BuildPodStarted, "Unknown Unschedulable")
	w.t.Log("\n" + w.kubectl("get", "-n", w.namespace, "apps,builds"))
}
