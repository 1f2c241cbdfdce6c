package rollout

import (
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/admission"
	"github.com/podplacement/podplacement/internal/later"
	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/internal/sched/filter"
	"github.com/podplacement/podplacement/internal/sched/rule"
	"github.com/podplacement/podplacement/internal/sched/simulate"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
	"github.com/podplacement/podplacement/placement/fit"
)

// An explainer turns a play that has ended into results.
type explainer struct {
	*play
	then       fit.Snapshot // the cluster as it is by then
	checks     map[*simulate.Batch]fit.Result
	others     []ending // of the bystanders
	unreplaced sets.Set[*simulate.Replica]
}

func newExplainer(p *play) *explainer {
	x := &explainer{play: p, checks: map[*simulate.Batch]fit.Result{}, unreplaced: sets.New[*simulate.Replica]()}
	snapshot.Set(&x.then, p.Cluster.Snapshot())
	for _, c := range p.bystanders {
		e := c.end()
		x.others = append(x.others, e)
		x.unreplaced.Insert(e.unreplaced...)
	}
	return x
}

// result says how one change ends.
func (x *explainer) result(c *change, e ending) Result {
	r := Result{Outcome: e.outcome(), Wanted: e.wanted, Placed: e.placed}
	r.Stranded = namesOfRunning(e.unreplaced)
	r.Removed = namesOfRunning(e.removed)
	if len(x.Cluster.Added()) > 0 && r.Outcome != Completes {
		r.NewNodes = x.Cluster.Grown()
	}
	for _, replica := range e.Replicas {
		if replica.WasRunning() && !replica.Deleted {
			r.Bound++
		}
	}
	x.addFindings(&r, e)
	if e.stuck != nil {
		u := x.unplaced(e)
		u.add(slices.DeleteFunc(slices.Clone(e.Replicas), func(r *simulate.Replica) bool { return !r.IsWaiting() }))
		r.Unplaced = append(r.Unplaced, u)
		r.note(u.Fit.Unjudged...)
	}
	x.addVictims(&r, e.Victims)
	if pods := x.Overtakers(); len(pods) > 0 && e.stuck != nil {
		r.warn(overtaken(pods))
	}
	x.warnOfChange(&r, c, e)
	warnOfPendingPods(&r, e)
	return r
}

// addFindings adds what has stopped an owner's pods, and what could not be judged of them.
func (x *explainer) addFindings(r *Result, e ending) {
	blockers, warnings := e.findings()
	r.block(blockers...)
	r.warn(warnings...)
	x.addCaveats(r, e)
}

func (x *explainer) addCaveats(r *Result, e ending) {
	for _, pod := range e.awaitsReadiness {
		isStarting := pod.Spec.NodeName != "" && object.IsUnready(pod) && x.IsAdopted(pod) && x.ReplicaOf(pod).Obstacle == nil
		if isStarting && len(e.Attempted) > 0 {
			r.warnOnce(rule.ObjectOf(pod).Finding(string(ReasonNotReady), "the controller waits for "+pod.Name+", which is taken to become ready"))
			r.note(CaveatReadiness)
		}
	}
	var unreadable []admission.Caveat
	for _, replica := range e.Replicas {
		if replica.Batch == nil {
			continue
		}
		for _, caveat := range replica.Batch.Unjudged {
			r.note(fit.Caveat(caveat))
		}
	}
	for _, b := range e.Attempted {
		unreadable = append(unreadable, b.Pod.AdmissionCaveats...)
	}
	for _, caveat := range x.Quota.Caveats() {
		if caveat.Object.Namespace == e.Namespace && len(e.Attempted) > 0 {
			unreadable = append(unreadable, caveat)
			r.note(fit.CaveatAdmission)
		}
	}
	for _, caveat := range unreadable {
		r.warn(rule.Object(caveat.Object).Finding(string(ReasonUnreadable), caveat.Message))
	}
}

// unplaced names an owner, and explains its pod that is stuck, if one is. It has no pods yet.
func (x *explainer) unplaced(e ending) Unplaced {
	u := Unplaced{Namespace: e.Namespace, Kind: e.Kind, Name: e.Name, Owner: e.Kind + "/" + e.Name}
	if e.stuck == nil {
		return u
	}
	u.Pod = e.stuck.Pod().DeepCopy()
	if e.stuck.Target != snapshot.None {
		object.PinToNode(&u.Pod.Spec, x.Cluster.Name(e.stuck.Target))
		u.Pod.OwnerReferences = []metav1.OwnerReference{{Kind: e.Kind, Name: e.Name, Controller: ptr.To(true)}}
	}
	check, known := x.checks[e.stuck.Batch]
	if !known {
		check = x.then.Check(u.Pod)
		x.checks[e.stuck.Batch] = check
	}
	u.Fit = check
	return u
}

func (u *Unplaced) add(replicas []*simulate.Replica) {
	u.Count += len(replicas)
	for _, r := range replicas {
		if r.Name != "" {
			u.Pods = append(u.Pods, r.Name)
		}
	}
}

// addVictims names the pods that were preempted, and those that their replacements preempted in turn.
func (x *explainer) addVictims(r *Result, victims []*simulate.Replica) {
	victims = slices.Clone(victims)
	followed := sets.New[*simulate.Owner]()
	for i := 0; i < len(victims); i++ {
		victim := victims[i]
		if x.unreplaced.Has(victim) {
			message := "the preempted pod " + snapshot.NameOf(victim.Existing).String() + " does not run again"
			r.warn(victim.Owner.Finding(string(ReasonVictimStranded), message))
		}
		if !followed.Has(victim.Owner) {
			followed.Insert(victim.Owner)
			victims = append(victims, victim.Owner.Victims...)
		}
	}
	r.Preempted = namesOfRunning(victims)
}

func overtaken(pods []*corev1.Pod) *rule.Finding {
	names := snapshot.SortedNames(pods)
	first := rule.Object{Kind: "Pod", Namespace: names[0].Namespace, Name: names[0].Name}
	return first.Finding(string(ReasonPendingPodsFirst), "room that is freed goes first to pods that are Pending now, such as "+printable.Names(names))
}

// warnOfChange adds what the desired workload shows by itself.
func (x *explainer) warnOfChange(r *Result, c *change, e ending) {
	for _, key := range filter.UnknownTopologyKeys(x.Cluster.View, c.template().Spec) {
		r.warn(c.Finding(string(ReasonTopologyKey), "no node has the topology key "+key))
	}
	if c.Kind == "DaemonSet" && e.wanted == 0 {
		r.warn(c.Finding(string(ReasonNoEligibleNode), "it matches no node"))
	}
	if c.live == nil && len(c.pods) > 0 {
		r.warn(c.Finding(string(ReasonReplaced), "in place of the "+printable.Count(len(c.pods), "pod")+" that it has now"))
	}
	live, isSet := c.live.(*appsv1.StatefulSet)
	if isSet && c.update != c.ofLive && c.strategy.maxUnavailable.String() != "1" && !later.HonorsMaxUnavailable(live) {
		r.note(CaveatMaxUnavailable)
	}
}

// warnOfPendingPods adds what the workload's own Pending pods show.
func warnOfPendingPods(r *Result, e ending) {
	for _, replica := range e.Replicas {
		if replica.Batch == nil || replica.Obstacle != nil || replica.Deleted {
			continue
		}
		pod := replica.Pod()
		if object.IsGated(pod) {
			r.warnOnce(e.Finding(string(ReasonSchedulingGate), "it waits for the scheduling gate "+pod.Spec.SchedulingGates[0].Name))
		} else if message, _ := object.SchedulerMessage(pod); message != "" {
			r.warnOnce(rule.ObjectOf(pod).Finding(string(ReasonUnschedulable), "the scheduler says: "+message))
		}
	}
}

// namesOfRunning returns the sorted names of those replicas that ran at the start.
func namesOfRunning(replicas []*simulate.Replica) []types.NamespacedName {
	var pods []*corev1.Pod
	for _, r := range replicas {
		if r.WasRunning() {
			pods = append(pods, r.Existing)
		}
	}
	return slices.Compact(snapshot.SortedNames(pods))
}
