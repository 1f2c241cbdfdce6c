package fit_test

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"

	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/fit"
)

// The cluster is node "a", in zone a, and the pod mounts the claim "data".
func TestVolumesProveNeverOnlyByWhatCannotPass(t *testing.T) {
	data, bound, unbound := f.Mounts("data"), f.BoundClaim("data"), f.Claim("data")
	tracked := f.Parse[storagev1.CSIDriver]("{metadata: {name: csi}, spec: {storageCapacity: true}}")
	zonal := f.Class("allowedTopologies: [{matchLabelExpressions: [{key: " + zoneKey + ", values: [b]}]}]")
	inZoneB, byDriversLabel := f.Volume("data", f.Reaching(zoneKey, "b")), f.Volume("data", f.Reaching("csi.example.com/zone", "a"))
	for name, tc := range map[string]struct {
		objects objects
		want    fit.Verdict
	}{
		"a volume in another zone":             {objects{bound, inZoneB}, fit.NeverFits},
		"or labelled so":                       {objects{bound, f.Volume("data", "metadata: {labels: {"+zoneKey+": b}}")}, fit.NeverFits},
		"or asked for there":                   {objects{f.Claim("data", "spec: {volumeName: data}"), inZoneB}, fit.NeverFits},
		"a volume of a node that went":         {objects{bound, f.Volume("data", f.Reaching(corev1.LabelHostname, "b"))}, fit.NeverFits},
		"a class of another zone":              {objects{unbound, zonal}, fit.NeverFits},
		"a lost claim":                         {objects{f.BoundClaim("data", "status: {phase: Lost}")}, fit.NeverFits},
		"a label that the driver did not give": {objects{bound, byDriversLabel, f.CSINode("a", 1)}, fit.NeverFits},

		"a driver that is yet to register": {objects{bound, byDriversLabel}, fit.FitsLater},
		"an Immediate claim":               {objects{unbound, f.Class("volumeBindingMode: Immediate")}, fit.FitsLater},
		"a claim with no class":            {objects{f.Claim("data", "spec: {storageClassName: ''}")}, fit.FitsLater},
		"a claim that is going":            {objects{f.BoundClaim("data", "metadata: {deletionTimestamp: '2026-01-01T00:00:00Z'}"), inZoneB}, fit.FitsLater},
		"another node is selected":         {objects{f.Claim("data", "metadata: {annotations: {volume.kubernetes.io/selected-node: b}}"), f.Class()}, fit.FitsLater},
		"no free volume":                   {objects{unbound, f.Class("provisioner: kubernetes.io/no-provisioner")}, fit.FitsLater},
		"too little capacity":              {objects{unbound, f.Class(), tracked, f.Capacity("a", "9Gi")}, fit.FitsLater},
		"a limit of none":                  {objects{bound, f.Volume("data"), f.CSINode("a", 0)}, fit.FitsLater},

		"a claim in use":      {objects{f.BoundClaim("data", "spec: {accessModes: [ReadWriteOncePod]}"), f.Volume("data"), resident("a", data)}, fit.FitsAfterPodsLeave},
		"a node at its limit": {objects{unbound, f.Claim("logs"), f.Class(), f.CSINode("a", 1), resident("a", f.Mounts("logs"))}, fit.FitsAfterPodsLeave},
	} {
		pod := f.Pod("new", "", data)
		result := withStorage(t, fit.Cluster{Nodes: nodes{f.Node("a", zoneKey+"=a")}}, tc.objects...).Check(&pod)
		if result.Verdict != tc.want {
			t.Errorf("%s: got %s, want %s: %s", name, result.Verdict, tc.want, result.Summary())
		}
	}
}
