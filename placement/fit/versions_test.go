package fit_test

import (
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/yaml"

	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/fit"
)

// parseLater skips the test if this k8s.io/api lacks a field. `make test-versions` has them all.
func parseLater[T any](t *testing.T, into *T, text string) {
	t.Helper()
	if err := yaml.UnmarshalStrict([]byte(text), into); err != nil {
		t.Skip(err)
	}
}

func TestASchedulingGroupIsACaveat(t *testing.T) {
	inGroup := func(p *corev1.Pod) { parseLater(t, &p.Spec, "schedulingGroup: {podGroupName: gang}") }
	if r := check(oneNode(), "", inGroup); !slices.Equal(r.Unjudged, []fit.Caveat{fit.CaveatLaterVersion}) {
		t.Error(r.Summary())
	}
}

func TestANodeMustDeclareAFeature(t *testing.T) {
	restartsAll := func(p *corev1.Pod) {
		parseLater(t, &p.Spec.Containers[0], "restartPolicyRules: [{action: RestartAllContainers}]")
	}
	cluster := fit.Cluster{Nodes: nodes{f.Node("new", ""), f.Node("old", "")}}
	if r := check(cluster, "", restartsAll); len(r.Nodes) != 2 || !slices.Equal(r.Unjudged, []fit.Caveat{fit.CaveatLaterVersion}) {
		t.Errorf("while no node declares any, it %s", r.Summary())
	}
	parseLater(t, &cluster.Nodes[0].Status, "declaredFeatures: [RestartAllContainersOnContainerExits]")
	if r := check(cluster, "", restartsAll); !slices.Equal(r.Nodes, []string{"new"}) || r.Rejections()[0].Causes[0].Rule != fit.RuleNodeFeature {
		t.Error(r.Summary())
	}
}

func TestADriverMayRefuseNodesThatLackIt(t *testing.T) {
	var driver storagev1.CSIDriver
	parseLater(t, &driver, "{metadata: {name: csi}, spec: {preventPodSchedulingIfMissing: true}}")
	cluster := fit.Cluster{Nodes: nodes{f.Node("with", ""), f.Node("without", "")}}
	r := checkWith(t, cluster, []runtime.Object{&driver, f.CSINode("with", 9), f.BoundClaim("data"), f.Volume("data")}, f.Mounts("data"))
	if !slices.Equal(r.Nodes, []string{"with"}) || r.Rejections()[0].Causes[0].Rule != fit.RuleVolumeDriver {
		t.Error(r.Summary())
	}
}
