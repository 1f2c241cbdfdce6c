package workload_test

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podplacement/podplacement/e2e/controlplane"
	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/placement/workload"
	"github.com/podplacement/podplacement/validate"
)

// These are the recipes of docs/migrating.md.

func getAndUpdate(ctx context.Context, c client.Client, built *appsv1.Deployment, layer *placement.Scheduling) error {
	desired := placement.Merge(placement.From(&built.Spec.Template.Spec), layer)
	live := &appsv1.Deployment{}
	err := c.Get(ctx, client.ObjectKeyFromObject(built), live)
	if apierrors.IsNotFound(err) {
		if _, err := workload.Sync(built, desired); err != nil {
			return err
		}
		return c.Create(ctx, built)
	} else if err != nil {
		return err
	}
	action, err := workload.Sync(live, desired)
	if err != nil {
		return err
	}
	copyPlacement(&built.Spec.Template.Spec, &live.Spec.Template.Spec)
	if action == workload.Unchanged && equality.Semantic.DeepDerivative(built.Spec, live.Spec) {
		return nil
	}
	live.Spec = built.Spec
	return c.Update(ctx, live)
}

func placeAsBefore(pod *corev1.PodSpec, layer *placement.Scheduling, user *corev1.Affinity) {
	layer.ApplyTo(pod)
	// The old code always wrote an affinity, and copied the user's empty parts into it.
	affinity := ptr.Deref(pod.Affinity, corev1.Affinity{})
	if user != nil && user.NodeAffinity != nil {
		affinity.NodeAffinity = cmp.Or(affinity.NodeAffinity, &corev1.NodeAffinity{})
	}
	if user != nil && user.PodAffinity != nil {
		affinity.PodAffinity = cmp.Or(affinity.PodAffinity, &corev1.PodAffinity{})
	}
	if user != nil && user.PodAntiAffinity != nil {
		affinity.PodAntiAffinity = cmp.Or(affinity.PodAntiAffinity, &corev1.PodAntiAffinity{})
	}
	pod.Affinity = &affinity
}

const appliedKey = "podplacement.podplacement.github.io/applied"

func adoptExactly(live *appsv1.Deployment, desired *placement.Scheduling) (workload.Action, error) {
	if _, adopted := live.Annotations["podplacement.podplacement.github.io/applied"]; !adopted {
		placement.Sync(&live.Spec.Template.Spec, desired)
	}
	return workload.Sync(live, desired)
}

func preferApart(own *metav1.LabelSelector) *placement.Scheduling {
	apart := placement.OnePer(corev1.LabelHostname, own, placement.Preferred)
	apart.Affinity.PodAntiAffinity.PreferredDuringSchedulingIgnoredDuringExecution[0].Weight = 20
	return apart
}

// An operator's own fields, from before it used the library.
type component struct {
	NodeSelector map[string]string    `json:"node_selector,omitempty"`
	NodeAffinity *corev1.NodeAffinity `json:"nodeAffinity,omitempty"`
	Tolerations  string               `json:"tolerations,omitempty"` // "key=value:Effect, ..."
}

func (c *component) layers(path *field.Path) ([]validate.Layer, error) {
	own := &placement.Scheduling{NodeSelector: c.NodeSelector}
	if c.NodeAffinity != nil {
		own.Affinity = &corev1.Affinity{NodeAffinity: c.NodeAffinity}
		own.DropInherited = []string{placement.FieldNodeAffinity} // it always replaced the default
	}
	tolerations, err := placement.ParseTolerations(c.Tolerations)
	return []validate.Layer{{
		Scheduling: own,
		Path:       path,
		Paths: map[string]*field.Path{
			placement.FieldNodeSelector: path.Child("node_selector"),
			placement.FieldNodeAffinity: path.Child("nodeAffinity"),
		},
	}, {
		Scheduling: &placement.Scheduling{Tolerations: tolerations},
		Path:       path.Child("tolerations"),
		Paths:      map[string]*field.Path{}, // a string has no entries to point at
	}}, err
}

func TestErrorsNameTheOperatorsOwnFields(t *testing.T) {
	worker := component{NodeSelector: map[string]string{"pool": "not a label"}, Tolerations: "spot"}
	layers, err := worker.layers(field.NewPath("spec", "worker"))
	must(t, err)
	if errs := validate.Resolve(layers).Errors; len(errs) != 1 || errs[0].Field != "spec.worker.node_selector[pool]" {
		t.Error(errs)
	}
}

// asBefore is how the operator placed its pods before it used the library.
func asBefore(pod *corev1.PodSpec, user *placement.Scheduling) {
	pod.NodeSelector = user.NodeSelector
	pod.Tolerations = user.Tolerations
	pod.Affinity = cmp.Or(user.Affinity, &corev1.Affinity{})
}

// updateByHash is the operator's own code, which keeps a hash of the template on the template.
func (l live) updateByHash(place func(*corev1.PodSpec)) client.Object {
	built := l.build().(*appsv1.Deployment)
	place(&built.Spec.Template.Spec)
	hash := fmt.Sprintf("%x", sha256.Sum256([]byte(sample.JSON(l, built.Spec))))
	built.Spec.Template.Annotations = map[string]string{"hash": hash}
	if err := l.Client.Create(l.Context(), built.DeepCopy()); !apierrors.IsAlreadyExists(err) {
		must(l.T, err)
	}
	controlplane.Eventually(l, func() error {
		stored := l.observed().(*appsv1.Deployment)
		if stored.Spec.Template.Annotations["hash"] == hash {
			return nil
		}
		stored.Spec = built.Spec
		return l.Client.Update(l.Context(), stored)
	})
	return l.observed()
}

func (l live) getAndUpdate(image string, layer *placement.Scheduling) client.Object {
	controlplane.Eventually(l, func() error {
		built := l.build().(*appsv1.Deployment)
		built.Spec.Template.Spec.Containers[0].Image = image
		return getAndUpdate(l.Context(), l.Client, built, layer)
	})
	return l.observed()
}

func (l live) wantRevisions(want int) {
	l.Helper()
	if got := l.revisions(); len(got) != want {
		l.Fatalf("the Deployment has the revisions %v, want %d", got, want)
	}
}

func TestAnUpgradeRollsNoPod(t *testing.T) {
	const rules = "nodeSelector: {pool: ci}\ntolerations: [{key: a}, {key: b}]\n"
	fewer := sample.Layer(t, "tolerations: [{key: a}]")
	for name, text := range map[string]string{"no affinity": rules, "an empty part": rules + "affinity: {podAntiAffinity: {}}"} {
		user := sample.Layer(t, text)
		before := func(pod *corev1.PodSpec) { asBefore(pod, user) }

		t.Run("with DeepDerivative and "+name, func(t *testing.T) {
			l := newLive(t, "Deployment")
			old := l.build()
			before(sample.PodSpec(t, old))
			must(t, l.Client.Create(t.Context(), old))
			adopted := l.getAndUpdate("web", user)
			l.wantRevisions(1)
			if again := l.getAndUpdate("web", user); again.GetGeneration() != adopted.GetGeneration() {
				t.Error("a second reconcile wrote the Deployment")
			}
			l.want(l.getAndUpdate("web", fewer), fewer) // which DeepDerivative alone would miss

			l.kubectl("patch", "--patch", `{"spec": {"template": {"spec": {"nodeSelector": {"pci": "x"}}}}}`)
			upgraded := l.getAndUpdate("web:2", fewer)
			l.want(upgraded, fewer, sample.Layer(t, "nodeSelector: {pci: x}"))
			if image := sample.PodSpec(t, upgraded).Containers[0].Image; image != "web:2" {
				t.Error(image)
			}
		})

		t.Run("with a hash and "+name, func(t *testing.T) {
			l := newLive(t, "Deployment")
			l.updateByHash(before)
			l.updateByHash(func(pod *corev1.PodSpec) { placeAsBefore(pod, user, user.Affinity) })
			l.wantRevisions(1)
			l.updateByHash(user.ApplyTo)
			l.wantRevisions(2) // so the recipe is needed
			l.want(l.updateByHash(func(pod *corev1.PodSpec) { placeAsBefore(pod, fewer, nil) }), fewer)
		})
	}
}

func TestAPreferredRuleOfAnotherWeight(t *testing.T) {
	l := newLive(t, "Deployment")
	obj := l.getAndUpdate("web", preferApart(&metav1.LabelSelector{MatchLabels: map[string]string{"app": "web"}}))
	l.want(obj, sample.Layer(t, `affinity: {podAntiAffinity: {PREFERRED: [
		{weight: 20, podAffinityTerm: {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: web}}}}]}}`))
}

func TestAdoptingExactly(t *testing.T) {
	l := newLive(t, "Deployment")
	old := l.build()
	sample.PodSpec(t, old).NodeSelector = map[string]string{"stale": "x"}
	must(t, l.Client.Create(t.Context(), old))
	desired := placement.DedicatedPool("pool", "ci")
	reconcile := func() client.Object {
		controlplane.Eventually(t, func() error {
			stored := l.observed().(*appsv1.Deployment)
			_, err := adoptExactly(stored, desired)
			must(t, err)
			return l.Client.Update(t.Context(), stored)
		})
		return l.observed()
	}
	l.want(reconcile(), desired)
	l.kubectl("patch", "--patch", `{"spec": {"template": {"spec": {"nodeSelector": {"pci": "x"}}}}}`)
	l.want(reconcile(), desired, sample.Layer(t, "nodeSelector: {pci: x}"))
}
