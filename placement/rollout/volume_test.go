package rollout_test

import (
	"fmt"
	"strings"
	"testing"

	storagev1 "k8s.io/api/storage/v1"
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
			cluster:  running,
			objects:  disks("a", "b", "c"),
			live:     live,
			desired:  statefulSet(claimTemplate, inZones("a, b")),
			want:     stalls(0, 3, rollout.ReasonNoNode),
			cause:    fit.RuleVolumeAffinity,
			unplaced: "web-2",
			stranded: "web-2",
			fix:      "it completes if you remove topology.kubernetes.io/zone In [a b] from the node affinity",
		},
		"each ordinal has its own": {
			cluster:  running,
			objects:  disks("a", "b", "c"),
			live:     live,
			desired:  statefulSet(claimTemplate, inZones("b, c")),
			want:     stalls(2, 3, rollout.ReasonNoNode),
			cause:    fit.RuleVolumeAffinity,
			unplaced: "web-0",
			stranded: "web-0",
			fix:      "it completes if you remove topology.kubernetes.io/zone In [b c] from the node affinity",
		},
		"a claim outlives its pod": {
			objects:  disks("a", "c"),
			desired:  statefulSet(claimTemplate, inZones("a, b")),
			want:     stalls(1, 3, rollout.ReasonNoNode),
			cause:    fit.RuleVolumeAffinity,
			unplaced: "web-1",
			fix:      "it completes if you remove topology.kubernetes.io/zone In [a b] from the node affinity",
		},
		"new claims follow their class": {
			objects:  disks(),
			desired:  statefulSet(claimTemplate, onePerNode),
			want:     stalls(2, 3, rollout.ReasonNoNode),
			cause:    fit.RulePodAntiAffinity,
			unplaced: "web-2",
		},
		"each new claim takes a volume": {
			objects:  []runtime.Object{f.Class("provisioner: kubernetes.io/no-provisioner"), f.Volume("one", f.Reaching(f.Host, "a")), f.Volume("two", f.Reaching(f.Host, "a"))},
			desired:  statefulSet(claimTemplate),
			want:     stalls(2, 3, rollout.ReasonNoNode),
			cause:    fit.RuleVolumeBinding,
			unplaced: "web-2",
		},
		"the ordinals keep away from each other": {
			objects:  disks("a", "b", "a"),
			desired:  statefulSet(claimTemplate, onePerNode),
			want:     stalls(2, 3, rollout.ReasonNoNode),
			cause:    fit.RulePodAntiAffinity,
			unplaced: "web-2",
		},
		"a snapshot without the claims": {
			cluster:  running,
			live:     live,
			desired:  statefulSet(claimTemplate, inZones("a, b")),
			want:     completes(3, 3),
			unjudged: fit.CaveatVolumes,
		},
	})
}

func TestAClaimForOnePodAllowsNoSurge(t *testing.T) {
	data := f.Mounts("data")
	previewCase{
		cluster: fit.Cluster{Pods: replicas("a", data)},
		objects: []runtime.Object{f.BoundClaim("data", "spec: {accessModes: [ReadWriteOncePod]}"), f.Volume("data")},
		live:    workload("Deployment", "replicas: 1", data),
		desired: workload("Deployment", "replicas: 1", data, newImage),
		want:    stalls(0, 1, rollout.ReasonNoNode),
		cause:   fit.RuleVolumeInUse,
		fix:     oneUnavailable,
	}.check(t)
}

func TestADiskThatAttachesToOneNode(t *testing.T) {
	const (
		once        = "spec: {accessModes: [ReadWriteOnce]}"
		recreate    = "replicas: 1, strategy: {type: Recreate}"
		recreateFix = "with the strategy Recreate, which first stops every pod, it completes"
	)
	data := f.Mounts("data")
	running := fit.Cluster{Pods: replicas("a", data)}
	live := workload("Deployment", "replicas: 1", data)
	desired := workload("Deployment", "replicas: 1", data, newImage)
	disk := func(volume ...string) []runtime.Object {
		return []runtime.Object{f.BoundClaim("data", once), f.Volume("data", volume...)}
	}
	driver := func(spec string) runtime.Object {
		return f.Parse[storagev1.CSIDriver]("{metadata: {name: csi}, spec: {" + spec + "}}")
	}
	checkAll(t, map[string]previewCase{
		"stalls a surge pod": {
			cluster: running,
			objects: disk(once),
			live:    live,
			desired: desired,
			want:    stalls(0, 1, rollout.ReasonVolumeInUse),
			blocker: "PersistentVolume/data",
			fix:     recreateFix,
		},
		"but not Recreate": {
			cluster: running,
			objects: disk(once),
			live:    live,
			desired: workload("Deployment", recreate, data, newImage),
			want:    completes(1, 1),
		},
		"nor a pod that has only that node": {
			cluster: running,
			objects: disk(once),
			live:    live,
			desired: workload("Deployment", "replicas: 1", data, inZones("a")),
			want:    completes(1, 1),
		},
		"the volume's modes count, and not the claim's": {
			cluster: running,
			objects: disk("spec: {accessModes: [ReadWriteOnce, ReadWriteMany]}"),
			live:    live,
			desired: desired,
			want:    completes(1, 1),
		},
		"a driver that does not attach": {
			cluster: running,
			objects: append(disk(once), driver("attachRequired: false")),
			live:    live,
			desired: desired,
			want:    completes(1, 1),
		},
		"NFS": {
			cluster: running,
			objects: disk(once, "spec: {csi: null, nfs: {server: s, path: /}}"),
			live:    live,
			desired: desired,
			want:    completes(1, 1),
		},
		"two replicas share a claim that is yet to be provisioned": {
			objects:  []runtime.Object{f.Class("volumeBindingMode: Immediate"), f.Claim("data", once), driver("")},
			unjudged: fit.CaveatVolumes,
			desired:  workload("Deployment", "replicas: 2", data),
			want:     stalls(1, 2, rollout.ReasonVolumeInUse),
			blocker:  "PersistentVolumeClaim/data",
		},
		"a pod on a dead node keeps it": {
			cluster: fit.Cluster{Nodes: withDeadNode(), Pods: running.Pods},
			objects: disk(once),
			live:    live,
			desired: live,
			want:    stalls(0, 1, rollout.ReasonVolumeInUse),
		},
	})
}

func TestAChartsOwnClaimGetsItsVolume(t *testing.T) {
	immediate := f.Class("volumeBindingMode: Immediate")
	desired := workload("Deployment", "replicas: 1", f.Mounts("data"))
	checkAll(t, map[string]previewCase{
		"wherever its provisioner chooses": {
			objects:  []runtime.Object{immediate, f.Claim("data")},
			desired:  desired,
			want:     completes(1, 1),
			unjudged: fit.CaveatVolumes,
		},
		"unlike a stored one that is Pending": {
			objects: []runtime.Object{immediate, f.Claim("data", "status: {phase: Pending}")},
			desired: desired,
			want:    stalls(0, 1, rollout.ReasonNoNode),
			cause:   fit.RuleVolumeBinding,
		},
		"if quota allows": {
			objects: []runtime.Object{f.Class(), f.Claim("data"), quota("requests.storage=5Gi", "requests.storage=0")},
			desired: desired,
			want:    stalls(0, 1, rollout.ReasonQuota),
		},
	})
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
