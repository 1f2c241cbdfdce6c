// Package rollout says whether a change to a workload will roll out, and whether
// the pods of some nodes can move, before either is tried.
//
// It plays the steps of the Deployment, StatefulSet and DaemonSet controllers
// against the scheduler's filters, as package fit has them. It takes a pod to be
// ready once it has a node. It knows nothing of PodDisruptionBudgets, quotas or
// admission webhooks, preempts no pod, and does not talk to a cluster.
package rollout

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/podplacement/podplacement/placement/fit"
)

// Preview says how it would end if live were replaced with desired. Both are a
// Deployment, a StatefulSet or a DaemonSet, typed or unstructured. Live is nil
// for a new workload; otherwise its pods are those of the snapshot that its
// selector selects. Preview modifies neither, and reads no status of theirs.
//
// It is an error if the kinds are others, if kinds, names or selectors differ, if a
// field that steers the rollout is invalid, or if there are more than 150,000 replicas.
func Preview(cluster *fit.Snapshot, live, desired runtime.Object) (Result, error) {
	c, err := newChange(cluster, live, desired)
	if err != nil {
		return Result{}, err
	}
	end := c.play(false)
	if c.desired.maxUnavailableAboveOne {
		end.note(CaveatMaxUnavailable)
	}
	if c.mayEndOtherwise(end.Outcome) {
		end.note(CaveatNodeChoice)
	}
	return c.explain(end), nil
}

// A Change replaces one object with another.
type Change struct {
	// Live is the object as the cluster has it. It is nil for a new workload.
	Live runtime.Object
	// Desired is the object as it is to be.
	Desired runtime.Object
}

// PreviewAll returns one result for each change, in order.
func PreviewAll(cluster *fit.Snapshot, changes ...Change) ([]Result, error) {
	results := make([]Result, len(changes))
	for i, c := range changes {
		var err error
		results[i], err = Preview(cluster, c.Live, c.Desired)
		if err != nil {
			return nil, err
		}
	}
	return results, nil
}

// mayEndOtherwise plays the change with the opposite choices. A ReplicaSet deletes
// any of its pods that rank alike, so a small Deployment is also played in other orders.
func (c *change) mayEndOtherwise(than Outcome) bool {
	const mostPods, mostOrders = 8, 24
	if c.desired.podOwner == "ReplicaSet" && len(c.pods) <= mostPods {
		orders, other := 1, *c
		for i := range c.pods {
			orders = min(orders*(i+1), mostOrders)
		}
		for other.order = 1; other.order < orders; other.order++ {
			if other.play(false).Outcome != than {
				return true
			}
		}
	}
	return c.play(true).Outcome != than
}

// explain adds what is in the way, the fixes and the message to a result.
func (c *change) explain(end ending) Result {
	r := end.Result
	var reasons []string
	if why := end.halted(); why != "" {
		reasons = append(reasons, why)
		r.Blockers = append(r.Blockers, c.finding(ReasonHalted, why))
	}
	headline, obstacles := r.progress(), ""
	var templateFixes []fix
	if waiting := end.simulation.waiting(); len(waiting) > 0 {
		stuck := end.stuck(waiting)
		u := end.simulation.unplaced(c.desired.kindName+"/"+c.desired.name, waiting, stuck.pod)
		r.Unplaced, reasons, obstacles, templateFixes = []Unplaced{u}, append(reasons, stuck.reason), stuck.obstacles, c.templateFixes(u)
		r.Blockers = append(r.Blockers, c.finding(ReasonNoNode, stuck.reason))
		r.note(u.Fit.Unjudged...)
		if u.Fit.Verdict == fit.FitsLater {
			obstacles += "; the pod would fit once a node that is starting or unwell is ready, or a claim is bound"
		}
	}
	if r.Outcome == Stalls {
		headline += ": " + strings.Join(reasons, ", and ")
		r.Fixes = c.checked(slices.Concat(end.fixes(), templateFixes))
	}
	clauses := slices.Concat([]string{headline}, r.Fixes[:min(len(r.Fixes), 1)], []string{obstacles})
	for _, warning := range []Finding{c.finding(ReasonPendingPodsFirst, end.simulation.overtaken()), c.finding(ReasonHeldBack, c.heldBack(r))} {
		if warning.Message != "" {
			r.Warnings = append(r.Warnings, warning)
			clauses = append(clauses, warning.Message)
		}
	}
	if len(r.Removed) > 0 {
		clauses = append(clauses, "it deletes "+names(r.Removed)+" from nodes that no longer match")
	}
	r.setMessage(clauses...)
	return r
}

// A controller is one of Kubernetes' three, at work on one change.
type controller interface {
	// step creates or deletes replicas, and reports whether it did. It does so a
	// bounded number of times for each replica.
	step() bool
	// report fills in Wanted, Placed, Stranded and Removed.
	report(*Result)
	// halted says why the controller leaves its work undone, whatever becomes of the pods.
	halted() string
	// stuck describes the one of the waiting replicas that holds the rollout up.
	stuck(waiting []*replica) stuckPod
	// fixes returns the changes of strategy that might end a stall.
	fixes() []fix
}

type stuckPod struct {
	pod               *corev1.Pod
	reason, obstacles string
}

// An ending is a simulation that has run.
type ending struct {
	Result
	controller
	simulation *simulation
}

func (c *change) play(contrary bool) ending {
	s := c.simulate(contrary)
	controller := c.desired.newController(c, s)
	s.run(controller.step)
	r := s.result()
	controller.report(&r)
	if controller.halted() != "" {
		r.Outcome = Stalls
	}
	return ending{r, controller, s}
}

// finding returns a finding about the workload itself.
func (c *change) finding(reason Reason, message string) Finding {
	return Finding{Reason: reason, Kind: c.desired.kindName, Namespace: c.desired.namespace, Name: c.desired.name, Message: message}
}
