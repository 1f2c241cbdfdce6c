package fit_test

import (
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/fit"
)

// A claim whose volume is in zone b keeps its pod out of zone a.
func ExampleSnapshot_With_volumes() {
	nodes, pod, claim, volume := databaseInZoneB()

	snapshot, err := fit.New(fit.Cluster{Nodes: nodes}).With(claim, volume)
	if err != nil {
		panic(err)
	}
	for _, rejection := range snapshot.Check(pod).Rejections() {
		fmt.Println(rejection.Node, rejection.Causes[0].Message)
	}
	// Output:
	// db-1 claim data has its volume where topology.kubernetes.io/zone In [b] (has topology.kubernetes.io/zone=a)
}

// databaseInZoneB stands in for a client that lists the cluster.
func databaseInZoneB() ([]corev1.Node, *corev1.Pod, *corev1.PersistentVolumeClaim, *corev1.PersistentVolume) {
	const zone = corev1.LabelTopologyZone
	return []corev1.Node{f.Node("db-1", zone+"=a"), f.Node("db-2", zone+"=b")},
		ptr.To(f.Pod("db", "", f.Mounts("data"))), f.BoundClaim("data"), f.Volume("data", f.Reaching(zone, "b"))
}
