package random

import (
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"
	nodev1 "k8s.io/api/node/v1"
	storagev1 "k8s.io/api/storage/v1"

	f "github.com/podplacement/podplacement/internal/testing/fixture"
)

const storageNodes = 6

// Storage returns the scenario of a seed. Its objects have names of their own,
// so that many scenarios can be in one cluster.
func Storage(seed int) f.StorageScenario {
	g := &storage{Dice: NewDice(seed), StorageScenario: f.StorageScenario{Name: fmt.Sprint("s", seed)}}
	g.inTree = inTreePlugins[seed%len(inTreePlugins)]
	for i := range storageNodes {
		g.addNode(i)
	}
	g.addClasses()
	var bound, unbound []string
	for i := range 10 {
		bound = append(bound, g.addBoundClaim(i))
	}
	for i := range 10 {
		unbound = append(unbound, g.addUnboundClaim(i))
	}
	for i := range 10 {
		g.addFreeVolume(i)
	}
	mounts := func(pod *corev1.Pod, count int) {
		for i, position := range g.Perm(10)[:count] {
			Pick(g.Dice, f.Mounts(bound[position]), f.Mounts(bound[position]), f.Mounts(unbound[position]), f.Mounts(unbound[position]),
				f.Ephemeral(fmt.Sprint("e", i), g.text("%s", g.claimSpec(Pick(g.Dice, "local", "zonal", "tracked")))))(pod)
		}
		if g.Chance(25) {
			pod.Spec.Volumes = append(pod.Spec.Volumes, g.inlineDisk())
		}
	}
	for i := range 7 {
		pod := f.Pod(fmt.Sprint("resident-", i), "", f.In(g.Name), f.On(g.Nodes[g.IntN(storageNodes)].Name), f.Requests("cpu=1"))
		mounts(&pod, 1+g.IntN(2))
		g.Maybe(20, &pod, f.Terminating, f.Phase(corev1.PodSucceeded))
		g.Pods = append(g.Pods, pod)
	}
	for i := range 15 {
		pod := f.Pod(fmt.Sprint("candidate-", i), "", f.In(g.Name), f.Requests("cpu=1"))
		sandboxed := f.Spec(g.text("runtimeClassName: $-sandbox"))
		if i < 2 { // with a volume that leaves many nodes for the class to decide
			f.Ephemeral("e", g.text("%s", g.claimSpec("zonal")))(&pod)
			sandboxed(&pod)
		} else {
			mounts(&pod, Pick(g.Dice, 1, 1, 1, 1, 2, 2, 3))
			g.Maybe(10, &pod, sandboxed)
		}
		g.Candidates = append(g.Candidates, pod)
	}
	return g.StorageScenario
}

type storage struct {
	Dice
	f.StorageScenario
	inTree inTreePlugin
}

// An inTreePlugin has the CSI driver that took its place, that driver's label for
// zones, and the source of a disk, with a verb for its number.
type inTreePlugin struct{ name, driver, zoneKey, source string }

var inTreePlugins = []inTreePlugin{
	{"aws-ebs", "ebs.csi.aws.com", "topology.ebs.csi.aws.com/zone", "awsElasticBlockStore: {volumeID: vol-%d}"},
	{"cinder", "cinder.csi.openstack.org", "topology.cinder.csi.openstack.org/zone", "cinder: {volumeID: v%d}"},
	{"gce-pd", "pd.csi.storage.gke.io", "topology.gke.io/zone", "gcePersistentDisk: {pdName: d%d}"},
	{"azure-disk", "disk.csi.azure.com", "topology.disk.csi.azure.com/zone", "azureDisk: {kind: Managed, diskName: d, diskURI: /subscriptions/d%d}"},
	{"portworx-volume", "pxd.portworx.com", "rack", "portworxVolume: {volumeID: v%d}"},
}

func (g *storage) inlineDisk() corev1.Volume {
	readOnly := fmt.Sprint(", readOnly: ", g.Chance(50), "}")
	source := Pick(g.Dice, g.inTree.source, g.inTree.source, "gcePersistentDisk: {pdName: d%d"+readOnly,
		"iscsi: {targetPortal: portal, lun: 0, iqn: 'iqn.2001-04.com.example:d%d'"+readOnly, "rbd: {image: a, monitors: [m%d, "+Pick(g.Dice, "m0", "m2")+"]"+readOnly)
	return *f.Parse[corev1.Volume](g.text("{name: inline, "+source+"}", g.IntN(2)))
}

// text puts the scenario's name for $, and spells out the labels ZONE, REGION, OLDZONE and HOST.
func (g *storage) text(format string, args ...any) string {
	return strings.NewReplacer("$", g.Name, "OLDZONE", corev1.LabelFailureDomainBetaZone, "ZONE", corev1.LabelTopologyZone,
		"REGION", corev1.LabelTopologyRegion, "HOST", corev1.LabelHostname).Replace(fmt.Sprintf(format, args...))
}

func (g *storage) zone() string { return Pick(g.Dice, "a", "b", "c") }

func (g *storage) host() string { return g.text("$-n%d", g.IntN(storageNodes)) }

func (g *storage) addNode(i int) {
	zone := []string{"a", "b", "c"}[i%3]
	labels := Pick(g.Dice, "ZONE="+zone, "ZONE="+zone, "ZONE="+zone+",REGION=r", "ZONE="+zone+",REGION=r", "ZONE="+zone+",OLDZONE="+g.zone(), "OLDZONE="+zone, "REGION=r", "rack=1")
	node := f.Node(g.text("$-n%d", i), g.text("%s,runtime=%s", labels, Pick(g.Dice, "gvisor", "gvisor", "runc")))
	if g.Chance(80) {
		node.Labels[g.inTree.zoneKey] = zone
	}
	if g.Chance(20) {
		node.Spec.Taints = []corev1.Taint{{Key: "sandbox", Effect: corev1.TaintEffectNoSchedule}}
	}
	if g.Chance(10) {
		node.Labels[corev1.LabelHostname] += ".example.com"
	}
	g.Nodes = append(g.Nodes, node)
	limit := func() string {
		return Pick(g.Dice, "", ", allocatable: {count: 1}", ", allocatable: {count: 2}", ", allocatable: {count: 2}", ", allocatable: {count: 3}")
	}
	migrated := "{}"
	if g.Chance(70) || g.inTree.name == "portworx-volume" { // which the scheduler counts only then
		migrated = "metadata: {annotations: {" + corev1.MigratedPluginsAnnotationKey + ": 'other,kubernetes.io/" + g.inTree.name + "'}}"
	}
	if g.Chance(85) {
		g.CSINodes = append(g.CSINodes, *f.Parse[storagev1.CSINode](g.text(
			"{metadata: {name: %s}, spec: {drivers: [{name: disk.$, nodeID: id%s}, {name: lvm.$, nodeID: id%s}, {name: %s, nodeID: id%s}]}}",
			node.Name, limit(), limit(), g.inTree.driver, limit()), migrated))
	}
}

func (g *storage) addClasses() {
	topologies := func() string {
		return Pick(g.Dice, "[]", "[{matchLabelExpressions: [{key: ZONE, values: [a, b]}]}]",
			"[{matchLabelExpressions: [{key: ZONE, values: [c]}]}, {matchLabelExpressions: [{key: ZONE, values: [a]}, {key: REGION, values: [r]}]}]")
	}
	const waits = "volumeBindingMode: WaitForFirstConsumer, "
	for _, class := range []string{
		"{metadata: {name: $-local}, " + waits + "provisioner: kubernetes.io/no-provisioner}",
		"{metadata: {name: $-zonal}, " + waits + "provisioner: " + Pick(g.Dice, "disk.$", "disk.$", "kubernetes.io/"+g.inTree.name) + ", allowedTopologies: " + topologies() + "}",
		"{metadata: {name: $-tracked}, " + waits + "provisioner: lvm.$, allowedTopologies: " + Pick(g.Dice, "[]", topologies()) + "}",
		"{metadata: {name: $-immediate}, provisioner: disk.$}",
	} {
		g.Classes = append(g.Classes, *f.Parse[storagev1.StorageClass](g.text("%s", class)))
	}
	g.Drivers = append(g.Drivers, *f.Parse[storagev1.CSIDriver](g.text("{metadata: {name: lvm.$}, spec: {storageCapacity: %t}}", g.Chance(85))))
	for i := range 5 {
		topology := Pick(g.Dice, "{matchLabels: {HOST: "+g.host()+"}}", "{matchLabels: {HOST: "+g.host()+"}}", "{matchLabels: {ZONE: "+g.zone()+"}}",
			"{matchExpressions: [{key: REGION, operator: DoesNotExist}]}", "{}", "null")
		size := Pick(g.Dice, "capacity: 5Gi", "capacity: 10Gi", "capacity: 30Gi", "capacity: 30Gi, maximumVolumeSize: 5Gi", "maximumVolumeSize: 10Gi", "")
		g.Capacities = append(g.Capacities, *f.Parse[storagev1.CSIStorageCapacity](g.text(
			"{metadata: {namespace: $, name: c%d}, storageClassName: $-%s, nodeTopology: %s, %s}", i, Pick(g.Dice, "tracked", "tracked", "tracked", "immediate"), topology, size)))
	}
	g.RuntimeClasses = append(g.RuntimeClasses, *f.Parse[nodev1.RuntimeClass](g.text("{metadata: {name: $-sandbox}, handler: sandbox}"),
		Pick(g.Dice, "{}", "overhead: {podFixed: {cpu: 1500m}}", "overhead: {podFixed: {cpu: 2500m}}"),
		Pick(g.Dice, "{}", "scheduling: {nodeSelector: {runtime: gvisor}}"),
		Pick(g.Dice, "{}", "scheduling: {tolerations: [{key: sandbox}]}", "scheduling: {tolerations: [{key: sandbox, operator: Exists}]}")))
}

// affinity returns an overlay for a volume.
func (g *storage) affinity() string {
	zone := func() string { return "{key: ZONE, operator: In, values: [" + g.zone() + "]}" }
	host := "{matchExpressions: [{key: HOST, operator: In, values: [" + g.host() + "]}]}"
	return g.text("spec: {nodeAffinity: {required: {nodeSelectorTerms: [%s]}}}", Pick(g.Dice, host, host,
		"{matchExpressions: ["+zone()+"]}", "{matchExpressions: ["+zone()+"]}, "+host, "{matchExpressions: ["+zone()+"]}, {matchExpressions: ["+zone()+"]}",
		"{matchExpressions: [{key: REGION, operator: Exists}, {key: ZONE, operator: NotIn, values: ["+g.zone()+"]}]}",
		"{matchExpressions: [{key: OLDZONE, operator: In, values: ["+g.zone()+"]}]}",
		"{matchFields: [{key: metadata.name, operator: In, values: ["+g.host()+"]}]}", "{}, {matchExpressions: [{key: rack, operator: Gt, values: [x]}]}, "+host))
}

func (g *storage) addBoundClaim(i int) string {
	mode := Pick(g.Dice, "ReadWriteOnce", "ReadWriteMany", "ReadWriteOncePod")
	source := Pick(g.Dice, "csi: {driver: disk.$, volumeHandle: h%d}", "csi: {driver: disk.$, volumeHandle: h%d}", "csi: {driver: lvm.$, volumeHandle: h%d}", "hostPath: {path: /%d}")
	disk, zones := g.IntN(8), Pick(g.Dice, "ZONE: a__b, REGION: r", "ZONE: a____b") // two volumes may be one disk
	if g.Chance(25) {
		source, disk = g.inTree.source, 10+i
		if g.inTree.name == "gce-pd" { // which has several zones only if they are named as GCE's are
			zones = ""
		}
	}
	volume := f.Parse[corev1.PersistentVolume](
		g.text("{metadata: {name: $-b%d}, spec: {claimRef: {namespace: $, name: b%[1]d}, accessModes: [%s], capacity: {storage: 1Gi}}, status: {phase: Bound}}", i, mode),
		g.text("spec: {"+source+"}", disk),
		Pick(g.Dice, "{}", "{}", g.affinity(), g.affinity(), "{}"),
		g.text("metadata: {labels: {%s}}", Pick(g.Dice, "", "", "", "", "ZONE: "+g.zone(), zones, zones, "OLDZONE: "+g.zone(), "REGION: other")))
	claim := f.Parse[corev1.PersistentVolumeClaim](
		g.text("metadata: {namespace: $, name: b%d, annotations: {pv.kubernetes.io/bind-completed: 'yes'}}", i),
		g.text("spec: {volumeName: $-b%d, accessModes: [%s], resources: {requests: {storage: 1Gi}}}", i, mode))
	switch g.IntN(40) {
	case 0:
		claim.Status.Phase = corev1.ClaimLost
	case 1:
		claim.Annotations = nil // it only asks for that volume
	}
	g.Volumes, g.Claims = append(g.Volumes, *volume), append(g.Claims, *claim)
	return claim.Name
}

func (g *storage) claimSpec(class string) string {
	return fmt.Sprintf("{storageClassName: $-%s, accessModes: [%s], resources: {requests: {storage: %s}}, %s}", class,
		Pick(g.Dice, "ReadWriteOnce", "ReadWriteOnce", "ReadWriteOnce", "ReadWriteOnce", "ReadWriteMany", "ReadWriteOncePod"), Pick(g.Dice, "2Gi", "5Gi", "8Gi", "12Gi"),
		Pick(g.Dice, "", "", "", "", "", "volumeMode: Block", "selector: {matchLabels: {speed: fast}}"))
}

func (g *storage) addUnboundClaim(i int) string {
	class := Pick(g.Dice, "local", "local", "local", "local", "zonal", "zonal", "zonal", "tracked", "tracked", "tracked", "immediate")
	claim := f.Parse[corev1.PersistentVolumeClaim](g.text("{metadata: {namespace: $, name: u%d}, spec: %s}", i, g.claimSpec(class)))
	switch g.IntN(30) {
	case 0, 1, 2:
		claim.Annotations = map[string]string{"volume.kubernetes.io/selected-node": g.host()}
	case 3:
		claim.Spec.StorageClassName = nil
	case 4:
		claim.Annotations, claim.Spec.StorageClassName = map[string]string{corev1.BetaStorageClassAnnotation: *claim.Spec.StorageClassName}, nil
	}
	g.Claims = append(g.Claims, *claim)
	return claim.Name
}

// addFreeVolume gives each a size of its own, since the scheduler breaks ties at random.
func (g *storage) addFreeVolume(i int) {
	g.Volumes = append(g.Volumes, *f.Parse[corev1.PersistentVolume](
		g.text("{metadata: {name: $-f%d}, spec: {storageClassName: $-%s, capacity: {storage: %dGi}, accessModes: [%s], hostPath: {path: /a}}, status: {phase: Available}}",
			i, Pick(g.Dice, "local", "local", "local", "local", "zonal", "tracked"), 4+i, Pick(g.Dice, "ReadWriteOnce", "ReadWriteOnce", "ReadWriteOnce, ReadWriteMany")),
		Pick(g.Dice, g.affinity(), g.affinity(), g.affinity(), "{}"),
		Pick(g.Dice, "{}", "{}", "{}", "{}", "metadata: {labels: {speed: fast}}", "metadata: {labels: {speed: fast}}", "spec: {volumeMode: Block}", "status: {phase: Pending}",
			g.text("spec: {claimRef: {namespace: $, name: u%d}}", i), g.text("spec: {claimRef: {namespace: $, name: u%d, uid: gone}}", i))))
}
