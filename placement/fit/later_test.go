package fit_test

import (
	"fmt"
	"testing"

	corev1 "k8s.io/api/core/v1"

	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/fit"
)

func TestNeverNeedsAProof(t *testing.T) {
	of := func(all ...corev1.Node) fit.Cluster { return fit.Cluster{Nodes: all} }
	tainted := func(key string) corev1.Node { return f.Node("t", "zone=a", f.Tainted(key, "")) }
	own := of(tainted("example.com/starting"))
	own.PassingTaints = []string{"example.com/starting"}
	const uninitialized, instanceType = "node.cloudprovider.kubernetes.io/uninitialized", corev1.LabelInstanceTypeStable + "=p4"
	gpus := func(n int) f.Option { return f.Limits(fmt.Sprint("nvidia.com/gpu=", n)) }
	reported := f.Node("r", instanceType, "{spec: {unschedulable: true}, status: {allocatable: {nvidia.com/gpu: 4}}}")
	daemonElsewhere := oneNode(f.Daemon)
	daemonElsewhere.Nodes = nodes{f.Node("n", "", f.Tainted("k", "v")), tainted(corev1.TaintNodeNotReady)}
	nearTeam := f.Spec(`affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [
		{topologyKey: zone, labelSelector: {}, namespaceSelector: {matchLabels: {team: a}}}]}}`)
	near := f.Near("app=web", "zone")
	for name, tt := range map[string]struct {
		got  fit.Result
		want string
	}{
		"not ready":              {check(of(tainted(corev1.TaintNodeNotReady)), ""), "FitsLater []"},
		"under pressure":         {check(of(tainted(corev1.TaintNodeMemoryPressure)), ""), "FitsLater []"},
		"no network yet":         {check(of(tainted("node.cilium.io/agent-not-ready")), ""), "FitsLater []"},
		"the cluster's own":      {check(own, ""), "FitsLater []"},
		"one that stays":         {check(of(tainted("example.com/starting")), ""), "NeverFits []"},
		"starting and too small": {check(of(tainted(corev1.TaintNodeNotReady)), "", f.Requests("cpu=5")), "NeverFits []"},
		"cordoned":               {check(of(f.Node("n", "", "spec: {unschedulable: true}")), ""), "NeverFits []"},

		"a label to come":    {check(of(tainted(uninitialized)), "", f.Spec("nodeSelector: {region: r}")), "MayFit [StartingNodes]"},
		"a domain to come":   {check(of(tainted(uninitialized)), "", f.Spread("app=web", "region")), "MayFit [StartingNodes]"},
		"a label that is in": {check(of(tainted(uninitialized)), "", f.Spec("nodeSelector: {zone: b}")), "NeverFits []"},

		"no node lists it":        {check(oneNode(), "", gpus(1)), "MayFit [ExtendedResources]"},
		"nor has the cpu":         {check(oneNode(), "", gpus(1), f.Requests("cpu=5")), "NeverFits []"},
		"a node with no devices":  {check(of(reported, f.Node("n", "")), "", gpus(1)), "NeverFits []"},
		"one of the same type":    {check(of(reported, f.Node("n", instanceType)), "", gpus(4)), "MayFit [ExtendedResources]"},
		"and not ready":           {check(of(reported, f.Node("n", instanceType, f.Tainted(corev1.TaintNodeNotReady, ""))), "", gpus(4)), "FitsLater []"},
		"a pool like one":         {check(withPool(of(reported), 1, "nvidia.com/gpu.present=true"), "", gpus(1)), "MayFit [ExtendedResources]"},
		"one that says so":        {check(of(reported, f.Node("n", "nvidia.com/gpu.present=true")), "", gpus(4)), "FitsLater []"},
		"one that says not":       {check(of(reported, f.Node("n", "nvidia.com/gpu.present=false")), "", gpus(4)), "NeverFits []"},
		"one that lists none":     {check(of(reported, f.Node("n", "", "status: {allocatable: {nvidia.com/gpu: 0}}")), "", gpus(4)), "MayFit [ExtendedResources]"},
		"one with other devices":  {check(of(reported, f.Node("n", "pool=gpu", "status: {allocatable: {nvidia.com/mig-1g: 7}}")), "", gpus(1)), "NeverFits []"},
		"one that may have more":  {check(of(reported, f.Node("n", "pool=gpu")), "", gpus(8)), "MayFit [ExtendedResources]"},
		"devices that are unwell": {check(of(f.Node("n", "", "status: {capacity: {nvidia.com/gpu: 2}, allocatable: {nvidia.com/gpu: 1}}")), "", gpus(2)), "FitsLater []"},

		"a feature to discover":   {check(of(tainted(corev1.TaintNodeNotReady)), "", f.Spec("nodeSelector: {feature.node.kubernetes.io/avx: 'true'}")), "MayFit [StartingNodes]"},
		"a daemon to come":        {check(daemonElsewhere, "", f.Near("app=web", f.Host)), "MayFit [StartingNodes]"},
		"a class may tolerate it": {check(of(tainted("sandbox")), "", f.Spec("runtimeClassName: gvisor")), "MayFit [RuntimeClass]"},
		"the kubelet does":        {check(of(tainted("k")), "", f.On("t")), "MayFit [Kubelet]"},
		"another scheduler may":   {check(of(tainted("k")), "", f.Spec("schedulerName: other")), "MayFit [OtherScheduler]"},
		"but none makes room":     {check(oneNode(), "", f.Spec("schedulerName: other"), f.Requests("cpu=5")), "NeverFits [OtherScheduler]"},
		"a namespace may match":   {check(oneNode(), "", nearTeam), "MayFit [NamespaceLabels]"},
		"it outranks a daemon":    {check(oneNode(cpu3, f.Daemon), "", cpu3, f.Spec("priority: 1")), "FitsAfterPodsLeave []"},

		"near a Pending pod":     {check(oneNode(f.On("")), "", near), "MayFit [UnboundPods]"},
		"near a gated pod":       {check(oneNode(f.On(""), f.Spec("schedulingGates: [{name: g}]")), "", near), "MayFit [UnboundPods]"},
		"with no room for both":  {check(oneNode(f.On(""), cpu3), "", cpu3, near), "NeverFits []"},
		"near a pod that failed": {check(oneNode(f.On(""), f.Phase(corev1.PodFailed)), "", near), "NeverFits []"},
	} {
		if got := fmt.Sprint(tt.got.Verdict, " ", tt.got.Unjudged); got != tt.want {
			t.Errorf("%s: got %s, want %s: %s", name, got, tt.want, tt.got.Summary())
		}
	}
}

func TestNoAdviceToTolerateAPassingTaint(t *testing.T) {
	for _, key := range []string{
		corev1.TaintNodeNotReady, corev1.TaintNodeOutOfService, "node.cloudprovider.kubernetes.io/shutdown", "ToBeDeletedByClusterAutoscaler",
		"DeletionCandidateOfClusterAutoscaler", "karpenter.sh/disrupted", "karpenter.sh/unregistered", "node.cilium.io/agent-not-ready", "own",
		"aws-node-termination-handler/spot-itn", "cloud.google.com/impending-node-termination",
	} {
		c := fit.Cluster{Nodes: nodes{f.Node("a", "", f.Tainted(key, "")), f.Node("b", "", f.Tainted("k", "v"))}, PassingTaints: []string{"own"}}
		if got := fmt.Sprint(check(c, "").Suggestions()); got != "[tolerate k=v:NoSchedule: 1 node]" {
			t.Errorf("%s: got %s", key, got)
		}
	}
}
