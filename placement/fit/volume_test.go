package fit_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/utils/ptr"

	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/fit"
)

func TestVolumesGetTheSchedulersAnswers(t *testing.T) {
	pairs := 0
	for _, s := range f.Recorded[f.StorageScenario]("../../testdata/fit/volumes.yaml") {
		snapshot := withStorage(t, fit.Cluster{}, s.Objects()...)
		for i, answers := range strings.Fields(s.Answers) {
			result := snapshot.Check(&s.Candidates[i])
			rejections := result.Rejections()
			for j, node := range s.Nodes {
				fits := slices.Contains(result.Nodes, node.Name)
				explained := slices.ContainsFunc(rejections, func(r fit.Rejection) bool { return r.Node == node.Name })
				if fits != (answers[j] == 'y') || fits == explained {
					t.Errorf("%s on %s: the scheduler says %c, but fits is %t with %+v", s.Candidates[i].Name, node.Name, answers[j], fits, rejections)
				}
			}
			if slices.Contains(result.Unjudged, fit.CaveatVolumes) {
				t.Errorf("%s, %s: volumes are not judged, though the snapshot has every object", s.Name, s.Candidates[i].Name)
			}
			pairs += len(answers)
		}
	}
	if pairs < 500 {
		t.Errorf("only %d answers are recorded", pairs)
	}
}

func withStorage(t testing.TB, c fit.Cluster, objs ...runtime.Object) *fit.Snapshot {
	t.Helper()
	snapshot, err := fit.New(c).With(objs...)
	if err != nil {
		t.Fatal(err)
	}
	return snapshot
}

type objects = []runtime.Object

const zoneKey = corev1.LabelTopologyZone

// A volumeCase is judged on the nodes "a" and "b", in zones of those names.
type volumeCase struct {
	objects objects
	pod     f.Option
	want    string // the nodes and pools, any caveat, and the causes of node a
}

func runVolumeCases(t *testing.T, pools []fit.Pool, cases map[string]volumeCase) {
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			pod := f.Pod("new", "", tc.pod)
			result := withStorage(t, fit.Cluster{Nodes: nodes{f.Node("a", zoneKey+"=a"), f.Node("b", zoneKey+"=b")}, Pools: pools}, tc.objects...).Check(&pod)
			got := fmt.Sprint(append(result.Nodes, result.Pools...))
			for _, caveat := range result.Unjudged {
				got += " " + string(caveat) + "?"
			}
			for _, r := range result.Rejections() {
				for _, cause := range r.Causes {
					if r.Node == "a" {
						got += fmt.Sprintf("; %s %s: %s", cause.Rule, cause.Subject, cause.Message)
					}
				}
			}
			if diff := cmp.Diff(tc.want, got); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func resident(node string, options ...f.Option) *corev1.Pod {
	return ptr.To(f.Pod("old", "", append(options, f.On(node))...))
}

func TestBoundClaims(t *testing.T) {
	data, claim, inZoneB := f.Mounts("data"), f.BoundClaim("data"), f.Volume("data", f.Reaching(zoneKey, "b"))
	exclusive := f.BoundClaim("data", "spec: {accessModes: [ReadWriteOncePod]}")
	iscsi := f.Spec("volumes: [{name: v, iscsi: {iqn: a}}]")
	const wrongZone = "; VolumeAffinity data: claim data has its volume where topology.kubernetes.io/zone In [b] (has topology.kubernetes.io/zone=a)"
	runVolumeCases(t, nil, map[string]volumeCase{
		"node affinity": {objects{claim, inZoneB}, data, "[b]" + wrongZone},
		"zone labels": {objects{claim, f.Volume("data", "metadata: {labels: {"+zoneKey+": b__c}}")}, data,
			"[b]; VolumeAffinity data: claim data has its volume in topology.kubernetes.io/zone b or c (has topology.kubernetes.io/zone=a)"},
		"its zone is full": {objects{claim, inZoneB, resident("b", cpu3)}, func(p *corev1.Pod) { data(p); cpu3(p) }, "[]" + wrongZone},
		"invalid affinity": {objects{claim, f.Volume("data", "spec: {nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: a, operator: Near}]}]}}}")}, data,
			"[]; VolumeAffinity data: claim data has its volume where a Near (has no label a)"},
		"no terms": {objects{claim, f.Volume("data", "spec: {nodeAffinity: {required: {}}}")}, data,
			"[]; VolumeAffinity data: claim data has its volume where no node is"},
		"being deleted": {objects{f.BoundClaim("data", "metadata: {deletionTimestamp: '2026-01-01T00:00:00Z'}"), inZoneB}, data,
			"[]; VolumeBinding data: claim data is being deleted" + wrongZone},
		"asked for, and not bound": {objects{f.Claim("data", "spec: {volumeName: data}"), inZoneB}, data,
			"[]; VolumeBinding data: claim data is not bound to its volume data yet" + wrongZone},
		"lost": {objects{f.BoundClaim("data", "status: {phase: Lost}")}, data, "[]; VolumeBinding data: claim data has lost its volume data"},
		"in use": {objects{exclusive, f.Volume("data"), resident("b", data)}, data,
			"[]; VolumeInUse data: claim data is ReadWriteOncePod, and in use (in the way: default/old)"},
		"a namesake in use": {objects{exclusive, f.Volume("data"), resident("b", data, f.In("other"))}, data, "[a b]"},
		"no claim":          {objects{inZoneB}, data, "[a b] Volumes?"},
		"no volume":         {objects{claim}, data, "[a b] Volumes?"},
		"one claim of two":  {objects{claim, inZoneB}, f.Mounts("data", "logs"), "[b] Volumes?" + wrongZone},
		"an inline disk":    {objects{resident("a", iscsi)}, iscsi, "[b]; VolumeInUse v: the disk of volume v is in use (in the way: default/old)"},
	})
}

func TestUnboundClaims(t *testing.T) {
	data, claim := f.Mounts("data"), f.Claim("data")
	local, tracked := f.Class("provisioner: kubernetes.io/no-provisioner"), f.Parse[storagev1.CSIDriver]("{metadata: {name: csi}, spec: {storageCapacity: true}}")
	zonal := "allowedTopologies: [{matchLabelExpressions: [{key: " + zoneKey + ", values: [b]}]}]"
	classless, byDefault := f.Claim("data", "spec: {storageClassName: null}"), f.Class(zonal, "metadata: {annotations: {storageclass.kubernetes.io/is-default-class: 'true'}}")
	immediate := f.Class("volumeBindingMode: Immediate")
	const (
		noVolume   = "; VolumeBinding data: claim data finds no free volume of 10Gi in class disks"
		noCapacity = "; VolumeBinding data: claim data needs 10Gi, more than the capacity of class disks"
		wrongZone  = " can be provisioned only where topology.kubernetes.io/zone In [b] (has topology.kubernetes.io/zone=a)"
	)
	stored := func(p *corev1.Pod) {
		f.Ephemeral("tmp", "{storageClassName: disks}")(p)
		p.UID, p.CreationTimestamp = "new", metav1.Unix(1, 0)
	}
	runVolumeCases(t, nil, map[string]volumeCase{
		"allowed topologies":   {objects{claim, f.Class(zonal)}, data, "[b]; VolumeBinding data: claim data" + wrongZone},
		"a static volume":      {objects{claim, local, f.Volume("v", f.Reaching(f.Host, "b"))}, data, "[b]" + noVolume},
		"one of another claim": {objects{claim, local, f.Volume("v", "spec: {claimRef: {namespace: default, name: logs}}")}, data, "[]" + noVolume},
		"a selected node": {objects{f.Claim("data", "metadata: {annotations: {volume.kubernetes.io/selected-node: b}}"), f.Class()}, data,
			"[b]; VolumeBinding data: claim data is being provisioned for node b"},
		"capacity":                    {objects{claim, f.Class(), tracked, f.Capacity("a", "9Gi"), f.Capacity("b", "10Gi")}, data, "[b]" + noCapacity},
		"too little capacity":         {objects{claim, f.Class(), tracked, f.Capacity("a", "9Gi")}, data, "[]" + noCapacity},
		"no capacity in the snapshot": {objects{claim, f.Class(), tracked}, data, "[] Volumes?" + noCapacity},
		"no driver in the snapshot":   {objects{claim, f.Class(), f.Capacity("a", "9Gi")}, data, "[a b] Volumes?"},
		"no class in the snapshot":    {objects{claim}, data, "[a b] Volumes?"},
		"Immediate":                   {objects{claim, immediate}, data, "[]; VolumeBinding data: claim data is not bound yet"},
		"a claim with no class": {objects{classless}, data,
			"[]; VolumeBinding data: claim data is not bound yet, and has no class"},
		"an invalid selector": {objects{f.Claim("data", "spec: {selector: {matchExpressions: [{key: a, operator: Near}]}}"), local, f.Volume("v")}, data,
			`[]; VolumeBinding data: claim data has an invalid selector: "Near" is not a valid label selector operator`},
		"ephemeral, of the default class": {objects{byDefault}, f.Ephemeral("tmp", "{}"),
			"[b]; VolumeBinding new-tmp: claim new-tmp" + wrongZone},
		"a new claim gets the default class": {objects{classless, byDefault}, data, "[b]; VolumeBinding data: claim data" + wrongZone},
		"a stored one has yet to": {objects{f.Claim("data", "{metadata: {creationTimestamp: '2026-01-01T00:00:00Z'}, spec: {storageClassName: null}}"), byDefault}, data,
			"[]; VolumeBinding data: claim data is not bound yet, and has no class"},
		"a volume from a manifest":         {objects{claim, local, f.Volume("v", f.Reaching(f.Host, "b"), "status: {phase: ''}")}, data, "[b]" + noVolume},
		"ephemeral, with no default class": {objects{f.Class(zonal)}, f.Ephemeral("tmp", "{}"), "[a b] Volumes?"},
		"ephemeral and Immediate":          {objects{immediate}, f.Ephemeral("tmp", "{storageClassName: disks}"), "[a b] Volumes?"},
		"a stored pod, without its claim":  {objects{f.Class(zonal)}, stored, "[b] Volumes?; VolumeBinding new-tmp: claim new-tmp" + wrongZone},
		"a stored pod, with another's claim": {objects{f.Class(), f.Claim("new-tmp")}, stored,
			"[]; VolumeBinding new-tmp: claim new-tmp was not created for this pod"},
	})

	runVolumeCases(t, []fit.Pool{{Name: "pa", Template: f.Node("", zoneKey+"=a"), Room: 1}, {Name: "pb", Template: f.Node("b", zoneKey+"=b"), Room: 1}}, map[string]volumeCase{
		"a pool in the class's zone":       {objects{claim, f.Class(zonal)}, data, "[b pb]; VolumeBinding data: claim data" + wrongZone},
		"a new node has no local volume":   {objects{claim, local, f.Volume("v", f.Reaching(f.Host, "b"))}, data, "[b]" + noVolume},
		"a new node's capacity is unknown": {objects{claim, f.Class(), tracked, f.Capacity("a", "9Gi")}, data, "[pa pb] Volumes?" + noCapacity},
	})
}

func TestAttachLimits(t *testing.T) {
	data := f.Mounts("data")
	with := func(more ...runtime.Object) objects {
		return append(objects{f.BoundClaim("data"), f.Volume("data"), f.BoundClaim("logs"), f.Volume("logs")}, more...)
	}
	registered := ptr.To(f.Node("a", "", `metadata: {annotations: {csi.volume.kubernetes.io/nodeid: '{"csi":"i-1"}'}}`))
	inTree := f.Volume("data", "spec: {csi: null, awsElasticBlockStore: {volumeID: v}}")
	migrating := f.CSINode("a", 1, "spec: {drivers: [{name: ebs.csi.aws.com, allocatable: {count: 1}}]}")
	runVolumeCases(t, nil, map[string]volumeCase{
		"at the limit": {with(f.CSINode("a", 1), resident("a", f.Mounts("logs"))), data,
			"[b]; VolumeLimit csi: claim data would pass the limit on volumes of driver csi (has 1 volume of 1)"},
		"attached already":              {with(f.CSINode("a", 1), resident("a", f.Mounts("logs", "data"))), data, "[a b]"},
		"another's claim is missing":    {with(f.CSINode("a", 1), resident("a", f.Mounts("missing"))), data, "[a b] Volumes?"},
		"and cannot matter":             {with(f.CSINode("a", 2), resident("a", f.Mounts("missing"))), data, "[a b]"},
		"the node's CSINode is missing": {with(registered), data, "[a b] Volumes?"},
		"and is there":                  {with(registered, f.CSINode("a", 1)), data, "[a b]"},
		"an in-tree volume":             {objects{f.BoundClaim("data"), inTree, f.CSINode("a", 1)}, data, "[a b]"},
		"an in-tree volume that migrates": {objects{f.BoundClaim("data"), inTree, migrating, resident("a", f.Spec("volumes: [{name: v, awsElasticBlockStore: {volumeID: w}}]"))}, data,
			"[b]; VolumeLimit ebs.csi.aws.com: claim data would pass the limit on volumes of driver ebs.csi.aws.com (has 1 volume of 1)"},
	})
}

// BenchmarkCheckVolumes gives each pod of a large cluster a claim, and each node
// a free local volume and a limit that it has nearly reached.
func BenchmarkCheckVolumes(b *testing.B) {
	c := large(5000)
	objs := objects{f.Class(), f.Class("{metadata: {name: local}, provisioner: kubernetes.io/no-provisioner}"), f.BoundClaim("data"), f.Volume("data", f.Reaching("zone", "z1"))}
	claim, volume := f.BoundClaim("c"), f.Volume("c")
	for i := range c.Pods {
		pod, claim, volume := &c.Pods[i], claim.DeepCopy(), volume.DeepCopy()
		pod.Spec.Volumes = []corev1.Volume{{VolumeSource: corev1.VolumeSource{PersistentVolumeClaim: &corev1.PersistentVolumeClaimVolumeSource{ClaimName: pod.Name}}}}
		claim.Namespace, claim.Name, claim.Spec.VolumeName, volume.Name, volume.Spec.CSI.VolumeHandle = pod.Namespace, pod.Name, pod.Name, pod.Name, pod.Name
		volume.Spec.ClaimRef = &corev1.ObjectReference{Namespace: pod.Namespace, Name: pod.Name}
		objs = append(objs, claim, volume)
	}
	for i, node := range c.Nodes {
		objs = append(objs, f.CSINode(node.Name, f.PodsPerNode+min(i%100, 1)), f.Volume(node.Name, f.Reaching(f.Host, node.Name), "spec: {storageClassName: local}"))
	}
	snapshot := withStorage(b, c, objs...)
	for name, option := range map[string]f.Option{"none": f.Mounts(), "bound": f.Mounts("data"), "local": f.Ephemeral("tmp", "{storageClassName: local}")} {
		pod := f.Pod("new", "", f.NodeRules, option)
		snapshot.Check(&pod) // the first unbound claim indexes the free volumes
		measure(b, name, func() int { return len(snapshot.Check(&pod).Nodes) })
	}
}
