package fit_test

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"

	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/fit"
)

func TestSuggestions(t *testing.T) {
	of := func(all ...corev1.Node) fit.Cluster { return fit.Cluster{Nodes: all} }
	ci, ssd := f.Tainted("dedicated", "ci"), f.Spec("nodeSelector: {disk: ssd}")
	var varied fit.Cluster
	for i := range 7 {
		varied.Nodes = append(varied.Nodes, f.Node(fmt.Sprint("n", i), "", f.Tainted("k", fmt.Sprint("v", min(i, 5)))))
	}
	// Without the selector, zone b counts too and is empty, so zone a is skewed.
	sideEffect := oneNode()
	sideEffect.Nodes = append(sideEffect.Nodes, f.Node("m", "zone=b", "spec: {unschedulable: true}"))
	for name, tt := range map[string]struct {
		got  fit.Result
		want []string
	}{
		"the zero value": {fit.Result{}, nil},
		"it fits":        {check(of(f.Node("a", ""), f.Node("b", "", ci)), ""), nil},
		"two edits":      {check(of(f.Node("a", "", ci)), "", ssd), []string{"tolerate dedicated=ci:NoSchedule and remove disk=ssd from nodeSelector: 1 node"}},
		"not two where one will do": {
			check(of(f.Node("a", "", ci), f.Node("b", "", ci), f.Node("c", "disk=ssd", ci)), "", ssd), []string{"tolerate dedicated=ci:NoSchedule: 1 node"},
		},
		"the best five": {check(varied, ""), []string{
			"tolerate k=v5:NoSchedule: 2 nodes", "tolerate k=v0:NoSchedule: 1 node", "tolerate k=v1:NoSchedule: 1 node",
			"tolerate k=v2:NoSchedule: 1 node", "tolerate k=v3:NoSchedule: 1 node",
		}},
		"a pool":                  {check(withPool(fit.Cluster{}, 1, "", ci), ""), []string{"tolerate dedicated=ci:NoSchedule: 1 pool"}},
		"a node, sooner than one": {check(withPool(oneNode(cpu3), 1, ""), "", cpu3), []string{"lower the cpu request to 1: 1 node, 1 pool"}},
		"the least cut": {
			check(of(f.Node("a", ""), f.Node("b", "", "status: {allocatable: {cpu: 6}}")), "", f.Requests("cpu=8")), []string{"lower the cpu request to 6: 1 node"},
		},
		"nodeName": {check(oneNode(), "", f.On("m")), []string{"remove nodeName: 1 node"}},
		"a port":   {check(oneNode(port80), "", port80), []string{"remove hostPort 80: 1 node"}},
		"one expression": {
			check(oneNode(), "", f.NodeTerms("[{matchExpressions: [{key: zone, operator: Exists}, {key: gpu, operator: Exists}]}]")),
			[]string{"remove gpu Exists from the node affinity: 1 node"},
		},
		"the only field": {
			check(oneNode(), "", f.NodeTerms("[{matchFields: [{key: metadata.name, operator: In, values: [m]}]}]")),
			[]string{"remove metadata.name In [m] from the node affinity: 1 node"},
		},
		"one of several terms": {
			check(of(f.Node("a", "zone=c"), f.Node("b", "zone=d")), "",
				f.NodeTerms("[{matchExpressions: [{key: zone, operator: In, values: [a]}]}, {matchExpressions: [{key: gpu, operator: Exists}]}]")),
			[]string{"add the term zone In [c] to the node affinity: 1 node"},
		},
		"part of one of several terms": {
			check(of(f.Node("a", "zone=a"), f.Node("b", "zone=d")), "",
				f.NodeTerms("[{matchExpressions: [{key: zone, operator: In, values: [a]}, {key: ssd, operator: Exists}]}, {matchFields: [{key: metadata.name, operator: In, values: [m]}]}]")),
			[]string{"remove ssd Exists from the node affinity: 1 node", "add the term metadata.name In [b] to the node affinity: 1 node"},
		},
		"an empty term": {check(oneNode(), "", f.NodeTerms("[{}]")), []string{"remove the required node affinity: 1 node"}},
		"affinity":      {check(oneNode(), "", f.Near("app=db", "zone")), []string{"make the pod affinity per zone preferred: 1 node"}},
		"anti-affinity": {check(oneNode(), "", f.Avoid("app=db", f.Host), f.Avoid("app=web", "zone")), []string{"make the anti-affinity per zone preferred: 1 node"}},
		"spread": {
			check(oneNode(), "app=web", f.Spread("", "rack", "whenUnsatisfiable: ScheduleAnyway"), f.Spread("app=web", "zone", "minDomains: 2")),
			[]string{"make the spread per zone ScheduleAnyway: 1 node"},
		},
		"spread beside a soft one": {
			check(oneNode(), "", f.Spread("", "rack"), f.Spread("", "rack", "whenUnsatisfiable: ScheduleAnyway")),
			[]string{"remove the DoNotSchedule spread per rack: 1 node"},
		},
		"a share that does not divide": {
			check(of(f.Node("a", "", "status: {allocatable: {example.com/gpu: 1}}"), f.Node("b", "")), "",
				f.Spec("containers: [{resources: {limits: {example.com/gpu: 1}}}, {resources: {limits: {example.com/gpu: 1}}}]")),
			[]string{"lower the example.com/gpu request to 1: 1 node"},
		},
		"an edit with a side effect": {
			check(sideEffect, "app=web", ssd, f.Spread("app=web", "zone")),
			[]string{"remove disk=ssd from nodeSelector and make the spread per zone ScheduleAnyway: 1 node"},
		},
		"no edit helps a cordon": {check(of(f.Node("a", "", "spec: {unschedulable: true}")), ""), nil},
		"nor another platform":   {check(of(f.Node("a", "kubernetes.io/os=windows")), "", f.Spec("nodeSelector: {kubernetes.io/os: linux}")), nil},
		"nor a pool, for a named node": {check(withPool(fit.Cluster{}, 1, ""), "", f.NodeTerms(
			"[{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [a]}]}, {matchFields: [{key: metadata.name, operator: In, values: [b]}]}]")), nil},
		"nor a sick node":               {check(of(f.Node("a", "", f.Tainted(corev1.TaintNodeDiskPressure, ""))), ""), nil},
		"nor a resource that is absent": {check(oneNode(), "", f.Requests("example.com/gpu=1")), nil},
		"nor overhead":                  {check(oneNode(cpu3), "", cpu3, f.Spec("overhead: {cpu: 1}")), nil},
		"nor is an old pool news":       {check(withPool(oneNode(cpu3), 1, ""), "", cpu3, f.Spec("overhead: {cpu: 1}")), nil},
		"nor the host's network":        {check(oneNode(port80), "", port80, f.Spec("hostNetwork: true")), nil},
		"nor another's anti-affinity":   {check(oneNode(f.Avoid("app=web", "zone")), "app=web", f.Avoid("app=web", "zone")), nil},
	} {
		var got []string
		for _, s := range tt.got.Suggestions() {
			got = append(got, s.String())
		}
		if diff := cmp.Diff(tt.want, got); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
}

func TestSuggestedPod(t *testing.T) {
	spec := func(first, second, sidecar, spread string) []f.Option {
		return []f.Option{f.Spread("app=web", "rack", spread), f.Spec(fmt.Sprintf(`{overhead: {cpu: 1},
			initContainers: [{restartPolicy: Always, resources: {requests: {cpu: %s}}}],
			containers: [{resources: {requests: {cpu: %[2]s}, limits: {cpu: %[2]s}}}, {resources: {requests: {cpu: %s}, limits: {cpu: 9}}}]}`,
			sidecar, first, second))}
	}
	got := check(oneNode(), "", spec("3", "2", "1", "minDomains: 2")...).Suggestions()
	want := f.Pod("new", "", spec("1500m", "1", "500m", "whenUnsatisfiable: ScheduleAnyway")...)
	if len(got) != 1 {
		t.Fatalf("got %v, want one suggestion", got)
	}
	want.Spec.Tolerations = got[0].Pod.Spec.Tolerations // the two that every pod gets
	if !equality.Semantic.DeepEqual(&want, got[0].Pod) {
		t.Error(cmp.Diff(&want, got[0].Pod))
	}
}
