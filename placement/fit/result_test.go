package fit_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/fit"
)

func TestSummary(t *testing.T) {
	var rolling fit.Cluster
	onePerNode := f.Avoid("app=web", f.Host)
	for _, name := range []string{"c", "a", "b"} {
		rolling.Nodes = append(rolling.Nodes, f.Node(name, ""))
		rolling.Pods = append(rolling.Pods, f.Pod("web-"+name, "app=web", f.On(name), onePerNode))
	}
	bystander := oneNode()
	bystander.Nodes = append(bystander.Nodes, f.Node("m", "", f.Tainted("k", "v")))
	bystander.Pods = append(bystander.Pods, f.Pod("bystander", "app=web", f.On("m")))
	const timed = "spec: {taints: [{key: k, effect: NoExecute, timeAdded: '2030-01-01T00:00:00Z'}]}"
	const inTheWay = "(3 nodes; in the way: default/web-a, default/web-b, default/web-c)"
	for name, tt := range map[string]struct {
		got  fit.Result
		want string
	}{
		"the zero value": {fit.Result{}, ""},
		"it fits":        {check(bystander, ""), "fits on 1 of 2 nodes"},
		"caveats":        {check(oneNode(), "", f.Spec("{schedulerName: other, resourceClaims: [{name: c}]}")), "fits on 1 of 1 node; not judged: OtherScheduler, ResourceClaims"},
		"no nodes":       {check(fit.Cluster{}, ""), "fits on 0 of 0 nodes, even if pods left: there is no node and no pool"},
		"from zero":      {check(withPool(fit.Cluster{}, 1, ""), ""), "fits on 0 of 0 nodes, but would on a new node of pool p"},
		"nodes and pools": {
			check(withPool(oneNode(), 0, ""), "", f.Requests("memory=20Gi")),
			"fits on 0 of 1 node, even if pods left: needs 20Gi memory, more than is allocatable (1 node, 1 pool); no room to grow (1 pool)",
		},
		"a rolling update with one pod per node": {
			check(rolling, "app=web", onePerNode),
			"fits on 0 of 3 nodes, but would if pods left: anti-affinity to pods with app=web per kubernetes.io/hostname " + inTheWay,
		},
		"one taint, whenever it was added": {
			check(fit.Cluster{Nodes: nodes{f.Node("a", "", timed), f.Node("b", "", timed)}}, ""),
			"fits on 0 of 2 nodes, even if pods left: untolerated taint k:NoExecute (2 nodes)",
		},
		"only the pods in the way": {
			check(bystander, "", f.Avoid("app=web", "zone")),
			"fits on 0 of 2 nodes, but would if pods left: untolerated taint k=v:NoSchedule (1 node); anti-affinity to pods with app=web per zone (1 node; in the way: default/old)",
		},
		"users' text stays text": {
			check(oneNode(), "", f.Spec(`nodeSelector: {a: "\e[2J%s\n"}`)), `fits on 0 of 1 node, even if pods left: nodeSelector needs a=\x1b[2J%s\n (1 node)`,
		},
	} {
		if diff := cmp.Diff(tt.want, tt.got.Summary()); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
}

func TestSummaryOfALargeCluster(t *testing.T) {
	c := oneNode(cpu3)
	c.Nodes[0].Labels["pool"] = "ci"
	for i := range 4999 {
		node := f.Node(fmt.Sprint("other-", i), "")
		node.Spec.Taints = []corev1.Taint{{Key: fmt.Sprint(i, strings.Repeat("é", 500)), Effect: corev1.TaintEffectNoSchedule}}
		c.Nodes = append(c.Nodes, node)
	}
	got := check(c, "", cpu3, f.Spec("nodeSelector: {pool: ci}")).Summary()
	const start = "fits on 0 of 5000 nodes, but would if pods left: needs 3 cpu, more than is free (1 node); nodeSelector needs pool=ci (4999 nodes); "
	if !strings.HasPrefix(got, start) || !strings.HasSuffix(got, "é... (1 node); and 4996 more causes") || len(got) > 1024 {
		t.Errorf("got %d bytes: %s", len(got), got)
	}
}

func TestUnjudged(t *testing.T) {
	full := oneNode(cpu3, f.Spec("priority: 5"))
	byTeam := f.Spec("affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, namespaceSelector: {matchLabels: {team: a}}}]}}")
	known := oneNode()
	known.Namespaces = []corev1.Namespace{{ObjectMeta: metav1.ObjectMeta{Name: "default"}}}
	stranger := oneNode(f.In("other"))
	stranger.Namespaces = known.Namespaces
	for name, tt := range map[string]struct {
		got  fit.Result
		want fit.Caveat
	}{
		"a plain pod":          {check(oneNode(), "", f.Spec("{schedulerName: default-scheduler, volumes: [{name: v, emptyDir: {}}]}")), ""},
		"a claim":              {check(oneNode(), "", f.Spec("volumes: [{name: v, persistentVolumeClaim: {claimName: c}}]")), fit.CaveatVolumes},
		"an ephemeral volume":  {check(oneNode(), "", f.Spec("volumes: [{name: v, ephemeral: {}}]")), fit.CaveatVolumes},
		"a device":             {check(oneNode(), "", f.Spec("resourceClaims: [{name: c}]")), fit.CaveatResourceClaims},
		"a higher priority":    {check(full, "", cpu3, f.Spec("priority: 6")), ""},
		"an equal priority":    {check(full, "", cpu3, f.Spec("priority: 5")), ""},
		"an unknown priority":  {check(full, "", f.Spec("priorityClassName: high")), fit.CaveatAdmission},
		"no need to preempt":   {check(full, "", f.Spec("priority: 6")), ""},
		"no will to preempt":   {check(full, "", cpu3, f.Spec("{priority: 6, preemptionPolicy: Never}")), ""},
		"another scheduler":    {check(oneNode(), "", f.Spec("schedulerName: volcano")), fit.CaveatOtherScheduler},
		"a nodeName":           {check(oneNode(), "", f.On("n")), fit.CaveatKubelet},
		"a runtime class":      {check(oneNode(), "", f.Spec("runtimeClassName: kata")), fit.CaveatRuntimeClass},
		"one already applied":  {check(oneNode(), "", f.Spec("runtimeClassName: kata"), func(p *corev1.Pod) { p.UID = "1" }), ""},
		"a gate":               {check(oneNode(), "", f.Spec("schedulingGates: [{name: g}]")), fit.CaveatSchedulingGates},
		"an unknown namespace": {check(stranger, "", byTeam), fit.CaveatNamespaceLabels},
		"its own is unknown":   {check(oneNode(byTeam), ""), fit.CaveatNamespaceLabels},
		"known namespaces":     {check(known, "", byTeam), ""},
		"a bad preference": {
			check(oneNode(), "", f.Spec("affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, preference: {matchExpressions: [{key: a, operator: Gt, values: [x]}]}}]}}")),
			fit.CaveatInvalidPreference,
		},
	} {
		var want []fit.Caveat
		if tt.want != "" {
			want = append(want, tt.want)
		}
		if diff := cmp.Diff(want, tt.got.Unjudged); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
}
