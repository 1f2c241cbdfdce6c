package fit_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/types"

	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/fit"
)

func cause(rule fit.Rule, subject, message string, pods ...string) fit.Cause {
	c := fit.Cause{Rule: rule, Subject: subject, Message: message}
	for _, name := range pods {
		c.Pods = append(c.Pods, types.NamespacedName{Namespace: "default", Name: name})
	}
	return c
}

func TestRejectionsListEveryRule(t *testing.T) {
	c := oneNode(port80, cpu3, f.Avoid("app=web", "zone"))
	c.Nodes[0] = f.Node("n", "zone=a,disk=hdd", f.Tainted("k", "v"), "{spec: {unschedulable: true}, status: {allocatable: {pods: 1}}}")
	got := check(c, "app=web", port80, f.Requests("cpu=2,memory=17G,example.com/gpu=1"), f.On("m"),
		f.Spec("nodeSelector: {disk: ssd, os: linux, zone: a}"), f.NodeTerms("[{matchExpressions: [{key: zone, operator: In, values: [b, c]}]}]"),
		f.Near("app=db", "zone"), f.Avoid("app=web", f.Host),
		f.Spread("app=web", "zone", "{minDomains: 2, nodeAffinityPolicy: Ignore}")).Rejections()
	want := []fit.Rejection{{Node: "n", Causes: []fit.Cause{
		cause(fit.RuleCordon, "", "cordoned"),
		cause(fit.RuleNodeName, "m", "nodeName is m"),
		cause(fit.RuleTaint, "k=v:NoSchedule", "untolerated taint k=v:NoSchedule"),
		cause(fit.RuleNodeSelector, "disk", "nodeSelector needs disk=ssd (has disk=hdd)"),
		cause(fit.RuleNodeSelector, "os", "nodeSelector needs os=linux (has no label os)"),
		cause(fit.RuleNodeAffinity, "zone", "node affinity needs zone In [b c] (has zone=a)"),
		cause(fit.RuleResource, "cpu", "needs 2 cpu, more than is free (1 of 4 free)"),
		{Rule: fit.RuleResource, Subject: "example.com/gpu", Message: "needs 1 example.com/gpu, of which none is allocatable", Unsuited: true},
		cause(fit.RuleResource, "pods", "no room for another pod (0 of 1 free)"),
		cause(fit.RulePodAffinity, "zone", "affinity to pods with app=db per zone is not met (has zone=a)"),
		cause(fit.RuleHostPort, "80/TCP", "host port 80/TCP is taken (in the way: default/old)", "old"),
		cause(fit.RulePodAntiAffinity, f.Host, "anti-affinity to pods with app=web per kubernetes.io/hostname (in the way: default/old)", "old"),
		cause(fit.RuleOthersAntiAffinity, "zone", "other pods' anti-affinity per zone (in the way: default/old)", "old"),
		cause(fit.RuleSpread, "zone", "spread of pods with app=web per zone would exceed maxSkew 1, with 1 of minDomains 2 (skew 2 in a; in the way: default/old)", "old"),
	}}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestCauses(t *testing.T) {
	crowd := oneNode()
	for _, name := range []string{"d", "b", "c", "a"} {
		crowd.Pods = append(crowd.Pods, f.Pod(name, "app=web", f.On("n")))
	}
	const near = `: labelSelector: "Near" is not a valid label selector operator`
	for name, tt := range map[string]struct {
		got  fit.Result
		want fit.Cause
	}{
		"the closest term": {
			check(oneNode(), "", f.NodeTerms("[{matchExpressions: [{key: a, operator: Exists}, {key: b, operator: Exists}]}, {}, {matchExpressions: [{key: zone, operator: Exists}, {key: c, operator: Exists}]}]")),
			cause(fit.RuleNodeAffinity, "c", "node affinity needs c Exists in term 3 of 3 (has no label c)"),
		},
		"an empty term": {check(oneNode(), "", f.NodeTerms("[{}]")), cause(fit.RuleNodeAffinity, "", "node affinity has only empty terms, which match no node")},
		"an invalid expression": {
			check(oneNode(), "", f.NodeTerms("[{matchExpressions: [{key: zone, operator: Gt, values: [x]}]}]")),
			cause(fit.RuleNodeAffinity, "zone", "node affinity needs zone Gt [x], which is invalid (has zone=a)"),
		},
		"invalid affinity":      {check(oneNode(), "", f.Spec("affinity: {podAffinity: "+badTerms+"}")), cause(fit.RuleInvalid, "", "required podAffinity term 1"+near)},
		"invalid anti-affinity": {check(oneNode(), "", f.Spec("affinity: {podAntiAffinity: "+badTerms+"}")), cause(fit.RuleInvalid, "", "required podAntiAffinity term 1"+near)},
		"invalid spread": {
			check(oneNode(), "", f.Spread("", "zone", "labelSelector: {matchExpressions: [{key: a, operator: Near}]}")), cause(fit.RuleInvalid, "", "topologySpreadConstraints[0]"+near),
		},
		"a missing selector": {
			check(oneNode(), "", f.Spec("affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone}]}}")),
			cause(fit.RulePodAffinity, "zone", "affinity to no pod (labelSelector is missing) per zone is not met (has zone=a)"),
		},
		"no spread label": {check(oneNode(), "", f.Spread("", "rack")), cause(fit.RuleSpread, "rack", "spread needs the label rack")},
		"decimal bytes":   {check(oneNode(), "", f.Requests("memory=32G")), cause(fit.RuleResource, "memory", "needs 32G memory, more than is allocatable (16Gi of 16Gi free)")},
		"many pods": {
			check(crowd, "", f.Avoid("", "zone")),
			cause(fit.RulePodAntiAffinity, "zone", "anti-affinity to any pod per zone (in the way: default/a, default/b, default/c and more)", "a", "b", "c"),
		},
	} {
		if diff := cmp.Diff([]fit.Rejection{{Node: "n", Causes: []fit.Cause{tt.want}}}, tt.got.Rejections()); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
}

func TestRejectionOfAPool(t *testing.T) {
	want := []fit.Rejection{{Pool: "p", Causes: []fit.Cause{cause(fit.RulePoolLimit, "", "no room to grow")}}}
	if diff := cmp.Diff(want, check(withPool(oneNode(), -1, ""), "").Rejections()); diff != "" {
		t.Error(diff)
	}
	if got := (fit.Result{}).Rejections(); got != nil {
		t.Errorf("the zero Result has rejections: %v", got)
	}
}
