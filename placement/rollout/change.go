package rollout

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/sched/rule"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// A Change replaces one workload with another.
type Change struct {
	// Live is the workload as the cluster has it. It is nil for a new one.
	Live runtime.Object
	// Desired is the workload as it is to be.
	Desired runtime.Object
}

// A change is a [Change] that was checked, with what the cluster has of it. A fix is tried on a copy.
type change struct {
	rule.Object
	kind object.Kind
	// These are typed copies, with the change's name and namespace. Live may be nil.
	live, desired runtime.Object
	wanted        int
	strategy      strategy

	// pods are live's, oldest first. If there is no live, they are those that are replaced.
	pods []*corev1.Pod
	revisions
}

func newChange(cluster *snapshot.Snapshot, in Change) (*change, error) {
	if object.IsNil(in.Desired) {
		return nil, errors.New("desired is nil")
	}
	desired, want, err := typedCopy(in.Desired)
	if err != nil {
		return nil, fmt.Errorf("desired: %w", err)
	}
	c := &change{desired: desired, wanted: int(object.PodsWanted(desired))}
	c.kind, _ = object.KindOf(desired)
	c.strategy, err = strategyOf(desired)
	if err != nil {
		return nil, fmt.Errorf("desired: %w", err)
	}
	if !object.IsNil(in.Live) {
		if err := c.setLive(in.Live, want); err != nil {
			return nil, err
		}
	}
	want.Owner.Namespace = snapshot.Namespace(want.Owner)
	c.Object = rule.Object{Kind: c.kind.Name, Namespace: want.Owner.Namespace, Name: want.Owner.Name}
	return c, c.lookUp(cluster)
}

func typedCopy(obj runtime.Object) (runtime.Object, object.Template, error) {
	typed, err := object.Typed(obj)
	if err != nil {
		return nil, object.Template{}, err
	}
	typed = typed.DeepCopyObject()
	template, err := object.TemplateOf(typed)
	return typed, template, err
}

// setLive checks that live can become desired. Either may leave its name and namespace to the other.
func (c *change) setLive(obj runtime.Object, want object.Template) error {
	live, has, err := typedCopy(obj)
	if err != nil {
		return fmt.Errorf("live: %w", err)
	}
	kind, _ := object.KindOf(live)
	switch {
	case kind.Name != c.kind.Name:
		return fmt.Errorf("live is a %s, but desired is a %s", kind.Name, c.kind.Name)
	case has.Owner.Name != "" && want.Owner.Name != "" && has.Owner.Name != want.Owner.Name:
		return fmt.Errorf("live is named %q, but desired is named %q", has.Owner.Name, want.Owner.Name)
	case !kind.Rolls():
	case has.Selector.Size() == 0:
		return errors.New("live: spec.selector: required")
	case want.Selector != nil && !equality.Semantic.DeepEqual(has.Selector, want.Selector):
		return errors.New("desired: spec.selector: cannot be changed")
	}
	has.Owner.Name = cmp.Or(has.Owner.Name, want.Owner.Name)
	has.Owner.Namespace = cmp.Or(has.Owner.Namespace, want.Owner.Namespace, metav1.NamespaceDefault)
	want.Owner.Name = has.Owner.Name
	want.Owner.Namespace = has.Owner.Namespace
	c.live = live
	return nil
}

// lookUp finds the change's pods and revisions in a cluster.
func (c *change) lookUp(cluster *snapshot.Snapshot) (err error) {
	switch {
	case c.Kind == "Pod":
		c.lookUpPod(cluster)
	case c.live != nil:
		c.pods, err = object.OwnPods(c.live, cluster.Pods)
	default:
		c.pods, err = object.OwnPods(c.desired, cluster.Pods)
		c.pods = slices.DeleteFunc(c.pods, func(pod *corev1.Pod) bool { return !object.Controls(c.Kind, c.Name, pod) })
	}
	if err != nil {
		return err
	}
	c.pods = slices.DeleteFunc(c.pods, func(pod *corev1.Pod) bool {
		if object.IsActive(pod) {
			return false
		}
		node, takesRoom := cluster.NodeOf(pod)
		lingers := takesRoom && object.IsDead(cluster.Nodes[node].Node)
		return !lingers
	})
	c.findRevisions(cluster)
	return nil
}

func (c *change) lookUpPod(cluster *snapshot.Snapshot) {
	c.pods = nil
	pod := cluster.Pod(c.Namespace, c.Name)
	if pod == nil {
		return
	}
	c.pods = append(c.pods, pod)
	if c.live != nil && !object.IsActive(pod) {
		c.wanted = 0
	}
}

// template returns desired's.
func (c *change) template() object.Template {
	template, _ := object.TemplateOf(c.desired) // newChange has checked it
	return template
}
