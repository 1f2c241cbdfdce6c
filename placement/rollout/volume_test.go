package rollout_test

import (
	"fmt"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/runtime"

	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/fit"
	"github.com/podplacement/podplacement/placement/rollout"
)

const claimTemplate = "volumeClaimTemplates: [{metadata: {name: data}, spec: {storageClassName: disks, resources: {requests: {storage: 1Gi}}}}], "

// disks returns a class for zones a and b, and for each ordinal, a claim that is bound in a zone.
func disks(zones ...string) []runtime.Object {
	objects := []runtime.Object{f.Class("allowedTopologies: [{matchLabelExpressions: [{key: " + zone + ", values: [a, b]}]}]")}
	for i, z := range zones {
		name := fmt.Sprint("data-web-", i)
		objects = append(objects, f.BoundClaim(name), f.Volume(name, f.Reaching(zone, z)))
	}
	return objects
}

func TestStatefulSetVolumes(t *testing.T) {
	running, live := fit.Cluster{Pods: replicas("a b c")}, statefulSet(claimTemplate)
	checkAll(t, map[string]previewCase{
		"narrowed away from a volume's zone": {
			cluster: running, objects: disks("a", "b", "c"), live: live, desired: statefulSet(claimTemplate, inZones("a, b")),
			want: "stalls at 0 of 3: no node for web-2", contains: "data-web-2", stranded: "web-2",
		},
		"each ordinal has its own": {
			cluster: running, objects: disks("a", "b", "c"), live: live, desired: statefulSet(claimTemplate, inZones("b, c")),
			want: "stalls at 2 of 3: no node for web-0", stranded: "web-0",
		},
		"a claim outlives its pod":      {objects: disks("a", "c"), desired: statefulSet(claimTemplate, inZones("a, b")), want: "stalls at 1 of 3: no node for web-1"},
		"new claims follow their class": {objects: disks(), desired: statefulSet(claimTemplate, onePerNode), want: "stalls at 2 of 3: no node for web-2"},
		"each new claim takes a volume": {
			objects: []runtime.Object{f.Class("provisioner: kubernetes.io/no-provisioner"), f.Volume("one", f.Reaching(f.Host, "a")), f.Volume("two", f.Reaching(f.Host, "a"))},
			desired: statefulSet(claimTemplate), want: "stalls at 2 of 3: no node for web-2", contains: "finds no free volume",
		},
		"the ordinals keep away from each other": {objects: disks("a", "b", "a"), desired: statefulSet(claimTemplate, onePerNode), want: "stalls at 2 of 3: no node for web-2"},
		"a snapshot without the claims":          {cluster: running, live: live, desired: statefulSet(claimTemplate, inZones("a, b")), want: "completes at 3 of 3; not judged: Volumes"},
	})
}

func TestAClaimForOnePodAllowsNoSurge(t *testing.T) {
	data := f.Mounts("data")
	previewCase{
		cluster: fit.Cluster{Pods: replicas("a", data)}, objects: []runtime.Object{f.BoundClaim("data", "spec: {accessModes: [ReadWriteOncePod]}"), f.Volume("data")},
		live: workload("Deployment", "replicas: 1", data), desired: workload("Deployment", "replicas: 1", data, newImage),
		want: "stalls at 0 of 1: no node for a surge pod, and maxUnavailable is 0; with maxUnavailable 1 it completes", contains: "ReadWriteOncePod",
	}.check(t)
}

func TestAVolumeKeepsItsPodInADrainedZone(t *testing.T) {
	pods := replicas("a", f.Mounts("data-web-0"), ownedBy("StatefulSet", "web"))
	snapshot, err := fit.New(fit.Cluster{Nodes: append(threeNodes(), f.Node("a2", zone+"=a")), Pods: pods}).With(disks("a")...)
	if err != nil {
		t.Fatal(err)
	}
	for nodes, want := range map[string]rollout.Outcome{"a": rollout.Completes, "a a2": rollout.Stalls} {
		if r, err := rollout.Drain(snapshot, strings.Fields(nodes)...); err != nil || r.Outcome != want || len(r.Unjudged) > 0 {
			t.Errorf("%s: got %q and %v, want %s", nodes, r.Message, err, want)
		}
	}
}
