package rollout

import (
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/sched/rule"
	"github.com/podplacement/podplacement/internal/sched/simulate"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// A controller is at work on one owner of pods.
type controller interface {
	simulate.Controller
	// end says how far it has got, once the simulation has run.
	end() ending
}

// An ending is the state in which a controller does nothing more.
type ending struct {
	*simulate.Owner
	wanted, placed int
	// done says that the controller has taken every step that its strategy asks for.
	done bool
	// halt is why it leaves its work undone whatever becomes of the pods, or nil.
	halt *rule.Finding
	// unreplaced are the existing pods that went and did not come back, and removed
	// those that went for good as the workload asks.
	unreplaced, removed []*simulate.Replica
	// awaitsReadiness are the existing pods that have to be ready for it to go on.
	awaitsReadiness []*corev1.Pod

	// stuck is the waiting replica that holds the controller up, if one does.
	stuck *simulate.Replica
	// A blocker's message has subject for the pod that is held up, and ends with consequence.
	subject, consequence string
	// fixes are the changes of strategy that might end a stall.
	fixes []fix
}

// newEnding takes the last of the waiting replicas for the one that is stuck.
func newEnding(o *simulate.Owner) ending {
	e := ending{Owner: o, subject: "the next pod"}
	for _, r := range o.Replicas {
		if r.IsWaiting() {
			e.stuck = r
		}
	}
	return e
}

// A play is a simulation, with a controller for each workload that is previewed and
// for each other owner that loses a pod.
type play struct {
	*simulate.Simulation
	cluster    *snapshot.Snapshot
	owners     map[rule.Object]controller
	bystanders []controller // the other owners'
	// order numbers the orders in which ReplicaSets may delete pods that rank alike.
	order int
}

func newPlay(cluster *snapshot.Snapshot, start *simulate.Start, choices simulate.Choices) *play {
	p := &play{Simulation: start.Simulate(choices), cluster: cluster, owners: map[rule.Object]controller{}}
	p.Adopter = p.adoptBystander
	return p
}

// control sets the controller of a change's kind to work.
func (p *play) control(c *change) controller {
	o := p.NewOwner(c.Object)
	if c.live == nil {
		for _, pod := range c.pods {
			o.Delete(o.Adopt(pod, o.Unspread, nil))
		}
	}
	var result controller
	switch c.Kind {
	case "Deployment":
		result = newDeployment(o, c, p.order)
	case "StatefulSet":
		result = newStatefulSet(o, c)
	case "DaemonSet":
		result = newDaemonSet(o, c)
	default:
		result = newChangeReplacer(o, c)
	}
	o.Controller = result
	p.owners[c.Object] = result
	return result
}

// adoptBystander finds a controller for a pod that is evicted or preempted.
func (p *play) adoptBystander(pod *corev1.Pod) {
	owner := rule.OwnerOf(pod)
	set := p.cluster.StatefulSets.Get(owner.Namespace, owner.Name)
	if set != nil && p.owners[owner] == nil && object.IsOwner(metav1.GetControllerOfNoCopy(pod), appsv1.GroupName, "StatefulSet") {
		if c, err := newChange(p.cluster, Change{Live: set, Desired: set}); err == nil {
			c.strategy.name = onDelete // a rollout that is under way is not this question
			p.bystanders = append(p.bystanders, p.control(c))
		}
	}
	if p.IsAdopted(pod) {
		return
	}
	r, isReplacer := p.owners[owner].(*replacer)
	if !isReplacer || !slices.Contains(p.bystanders, controller(r)) {
		r = newBystander(p.NewOwner(owner), pod)
		p.owners[owner] = r
		p.bystanders = append(p.bystanders, r)
	}
	r.adoptLost(pod)
}
