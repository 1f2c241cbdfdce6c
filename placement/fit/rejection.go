package fit

import (
	"k8s.io/apimachinery/pkg/types"

	"github.com/podplacement/podplacement/internal/sched/explain"
)

// A Rejection is a node, or a pool's next node, with every rule that it fails.
type Rejection struct {
	Node   string // empty for a pool
	Pool   string // empty for a node
	Causes []Cause
}

// A Cause is one rule that a node fails.
type Cause struct {
	Rule Rule
	// Subject is what the rule is about, as the comment on each Rule says.
	Subject string
	// Message is for people: its wording may change, and it is safe to print.
	Message string
	// Pods are the pods in the way, or the first three by name, for host ports,
	// anti-affinity, spread and volumes in use.
	Pods []types.NamespacedName
	// Unsuited says that the node is not of the kind that the pod is for: it has none of
	// a device, or a DaemonSet made the pod for another node. Such a node is no near miss.
	Unsuited bool
}

// A Rule is a kind of cause.
type Rule string

// The rules, and the Subject that goes with each.
const (
	RuleCordon             Rule = "Cordon"             // none
	RuleNodeName           Rule = "NodeName"           // the name that the pod asks for
	RuleTaint              Rule = "Taint"              // the taint, as key=value:Effect
	RuleNodeSelector       Rule = "NodeSelector"       // the label key
	RuleNodeAffinity       Rule = "NodeAffinity"       // the key, in the term that the node comes closest to
	RuleNodeFeature        Rule = "NodeFeature"        // the feature, which the node does not declare
	RuleResource           Rule = "Resource"           // the resource name, "pods" included
	RuleHostPort           Rule = "HostPort"           // the port, as 80/TCP
	RulePodAffinity        Rule = "PodAffinity"        // the topology key
	RulePodAntiAffinity    Rule = "PodAntiAffinity"    // the topology key
	RuleOthersAntiAffinity Rule = "OthersAntiAffinity" // the topology key of other pods' terms
	RuleSpread             Rule = "Spread"             // the topology key
	RuleVolumeAffinity     Rule = "VolumeAffinity"     // the claim, whose volume is elsewhere
	RuleVolumeBinding      Rule = "VolumeBinding"      // the claim, which has no volume and gets none here
	RuleVolumeInUse        Rule = "VolumeInUse"        // the ReadWriteOncePod claim, or the pod's name for an inline disk
	RuleVolumeDriver       Rule = "VolumeDriver"       // the CSI driver, which the node does not run
	RuleVolumeLimit        Rule = "VolumeLimit"        // the CSI driver
	RulePoolLimit          Rule = "PoolLimit"          // none; the pool will not grow
	RuleAdmission          Rule = "Admission"          // the object that refuses the pod, as ResourceQuota/compute
	RuleInvalid            Rule = "Invalid"            // none; the pod is nil, has a bad selector, or conflicts with its class
)

// Rejections explains each node that does not fit, sorted by name, and then
// each such pool, in the order of [Cluster.Pools]. Pools of one name count as one,
// with the causes of the one that comes closest.
func (r Result) Rejections() []Rejection {
	if r.cycle == nil {
		return nil
	}
	var all []Rejection
	for number, reasons := range explain.Reasons(r.cycle) {
		if len(reasons) == 0 {
			continue
		}
		rejection := Rejection{Node: r.cycle.Name(number)}
		if number >= r.cycle.Size() {
			rejection = Rejection{Pool: r.cycle.Name(number)}
		}
		for _, reason := range reasons {
			rejection.Causes = append(rejection.Causes, Cause{
				Rule:     Rule(reason.Rule),
				Subject:  reason.Subject,
				Message:  reason.Message,
				Pods:     reason.Pods,
				Unsuited: reason.Unsuited,
			})
		}
		all = append(all, rejection)
	}
	return all
}
