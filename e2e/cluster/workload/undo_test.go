package workload_test

import (
	"encoding/json"
	"encoding/pem"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	admissionv1 "k8s.io/api/admission/v1"
	registrationv1 "k8s.io/api/admissionregistration/v1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podplacement/podplacement/e2e/controlplane"
	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/placement/workload"
)

// A live is a workload without pods on the shared control plane.
type live struct {
	*testing.T
	*controlplane.Cluster
	kind, namespace string
}

func newLive(t *testing.T, kind string) live {
	cluster := shared.Get(t)
	return live{T: t, Cluster: cluster, kind: kind, namespace: cluster.Namespace(t)}
}

func (l live) build() client.Object {
	obj := sample.Workload(l.kind)
	obj.SetNamespace(l.namespace)
	switch o := obj.(type) {
	case *appsv1.Deployment:
		o.Spec.Replicas = ptr.To[int32](0)
	case *appsv1.StatefulSet:
		o.Spec.Replicas = ptr.To[int32](0)
	}
	return obj
}

// observed returns the workload once its controller has seen it.
func (l live) observed() (obj client.Object) {
	controlplane.Eventually(l, func() error {
		obj = l.build()
		must(l.T, l.Client.Get(l.Context(), client.ObjectKeyFromObject(obj), obj))
		seen, _, _ := unstructured.NestedInt64(sample.Unstructured(l, obj).Object, "status", "observedGeneration")
		if seen != obj.GetGeneration() {
			return fmt.Errorf("the controller is at generation %d of %d", seen, obj.GetGeneration())
		}
		return nil
	})
	return obj
}

// reconcile tries again after a conflict with the controller.
func (l live) reconcile(desired *placement.Scheduling) client.Object {
	controlplane.Eventually(l, func() error { return createOrUpdate(l.Context(), l.Client, l.build(), desired) })
	return l.observed()
}

func (l live) kubectl(args ...string) string {
	out, err := l.Kubectl(append(args, "--namespace", l.namespace, l.kind+"/web")...)
	if err != nil {
		l.Fatalf("%v: %s", err, out)
	}
	return out
}

// revisions returns the numbers of the revisions that the controller has kept, in order.
func (l live) revisions() (numbers []int64) {
	var sets appsv1.ReplicaSetList
	var revisions appsv1.ControllerRevisionList
	must(l.T, l.Client.List(l.Context(), &sets, client.InNamespace(l.namespace)))
	must(l.T, l.Client.List(l.Context(), &revisions, client.InNamespace(l.namespace)))
	for _, set := range sets.Items {
		number, err := strconv.ParseInt(set.Annotations["deployment.kubernetes.io/revision"], 10, 64)
		must(l.T, err)
		numbers = append(numbers, number)
	}
	for _, revision := range revisions.Items {
		numbers = append(numbers, revision.Revision)
	}
	slices.Sort(numbers)
	return numbers
}

// oldestOfEleven waits until the controller has cut its revisions to the default number.
func (l live) oldestOfEleven() (revision int64) {
	controlplane.Eventually(l, func() error {
		kept := l.revisions()
		if len(kept) != 11 {
			return fmt.Errorf("the controller keeps %v", kept)
		}
		revision = kept[0]
		return nil
	})
	return revision
}

func (l live) want(obj client.Object, layers ...*placement.Scheduling) {
	l.Helper()
	got, want := placement.From(sample.PodSpec(l, obj)), placement.Merge(layers...)
	if !placement.Equal(got, want) {
		l.Fatalf("\n got %s\nwant %s", sample.JSON(l, got), sample.JSON(l, want))
	}
}

func TestUndoToEveryRevision(t *testing.T) {
	version := func(n int) *placement.Scheduling {
		text := "nodeSelector: {kN: x}\ntolerations: [{key: kN}]\n" + sample.Required("pool In pN", "zone In zN")
		return sample.Layer(t, strings.NewReplacer("kN", fmt.Sprint("k", n), "pN", fmt.Sprint("p", n), "zN", fmt.Sprint("z", n)).Replace(text))
	}
	theirs := sample.Layer(t, "nodeSelector: {pci: x}")
	const last = 13
	for _, kind := range []string{"StatefulSet", "DaemonSet", "Deployment"} {
		t.Run(kind, func(t *testing.T) {
			l := newLive(t, kind)
			for n := range last + 1 {
				l.reconcile(version(n))
				if n == 8 {
					l.kubectl("patch", "--patch", `{"spec": {"template": {"spec": {"nodeSelector": {"pci": "x"}}}}}`)
					l.observed()
				}
			}

			// The revision that is restored becomes the newest, so each is the oldest in turn.
			for range 9 {
				revision := l.oldestOfEleven()
				l.kubectl("rollout", "undo", fmt.Sprint("--to-revision=", revision))
				restored := sample.PodSpec(t, l.observed())
				if restored.NodeSelector[fmt.Sprint("k", last)] != "" {
					t.Fatalf("revision %d was not restored", revision)
				}
				obj := l.reconcile(version(last))
				if restored.NodeSelector["pci"] == "" {
					l.want(obj, version(last))
				} else {
					l.want(obj, version(last), theirs)
				}
				if action := sync(t, obj, version(last)); action != workload.Unchanged {
					t.Errorf("a second Sync gives %v", action)
				}
			}
		})
	}
}

func TestTheRecordIsLost(t *testing.T) {
	l := newLive(t, "Deployment")
	ours := placement.DedicatedPool("pool", "ci")
	theirs := sample.Layer(t, "{nodeSelector: {pci: x}, runtimeClassName: gvisor}")
	l.reconcile(ours)
	l.kubectl("patch", "--patch", `{"spec": {"template": {"spec": `+sample.JSON(t, theirs)+`}}}`)

	typed := l.observed()
	typed.GetObjectKind().SetGroupVersionKind(appsv1.SchemeGroupVersion.WithKind("Deployment"))
	for _, obj := range []client.Object{sample.Unstructured(t, typed), typed} {
		obj.SetAnnotations(map[string]string{"mine": "x"})
		if _, err := workload.Sync(obj, nil); !errors.Is(err, workload.ErrRecordDropped) {
			t.Errorf("%T whose annotations the caller replaced: %v", obj, err)
		}
	}

	// Once the server has stored it without the record, it is adopted anew.
	out, err := l.Kubectl("annotate", "--namespace", l.namespace, "deployment/web", appliedKey+"-")
	if err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	l.want(l.reconcile(ours), ours, theirs)
	l.want(l.reconcile(nil), theirs)
}

// overwritePool has a webhook set the pool of the workloads in a namespace.
func overwritePool(l live) {
	server := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var review admissionv1.AdmissionReview
		if err := json.NewDecoder(r.Body).Decode(&review); err != nil {
			l.Error(err)
			return
		}
		review.Response = &admissionv1.AdmissionResponse{
			UID:       review.Request.UID,
			Allowed:   true,
			PatchType: ptr.To(admissionv1.PatchTypeJSONPatch),
			Patch:     []byte(`[{"op": "add", "path": "/spec/template/spec/nodeSelector", "value": {"pool": "general"}}]`),
		}
		if err := json.NewEncoder(w).Encode(review); err != nil {
			l.Error(err)
		}
	}))
	l.Cleanup(server.Close)
	must(l.T, l.Client.Create(l.Context(), &registrationv1.MutatingWebhookConfiguration{
		ObjectMeta: metav1.ObjectMeta{Name: l.namespace},
		Webhooks: []registrationv1.MutatingWebhook{{
			Name: "pool.example.com",
			ClientConfig: registrationv1.WebhookClientConfig{
				URL:      &server.URL,
				CABundle: pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}),
			},
			Rules: []registrationv1.RuleWithOperations{{
				Operations: []registrationv1.OperationType{registrationv1.Create, registrationv1.Update},
				Rule:       registrationv1.Rule{APIGroups: []string{"apps"}, APIVersions: []string{"v1"}, Resources: []string{strings.ToLower(l.kind) + "s"}},
			}},
			NamespaceSelector:       &metav1.LabelSelector{MatchLabels: map[string]string{corev1.LabelMetadataName: l.namespace}},
			SideEffects:             ptr.To(registrationv1.SideEffectClassNone),
			AdmissionReviewVersions: []string{"v1"},
		}},
	}))
	controlplane.Eventually(l, func() error {
		obj := l.build()
		if err := l.Client.Create(l.Context(), obj, client.DryRunAll); err != nil || sample.PodSpec(l, obj).NodeSelector == nil {
			return errors.Join(err, errors.New("the webhook is not in force yet"))
		}
		return nil
	})
}

func TestAdmissionOverwritesAValue(t *testing.T) {
	for _, kind := range []string{"Deployment", "StatefulSet"} {
		t.Run(kind, func(t *testing.T) {
			l := newLive(t, kind)
			overwritePool(l)
			desired := placement.DedicatedPool("pool", "gpu")
			l.reconcile(desired)
			before := l.reconcile(desired)
			obj := l.reconcile(desired)
			if diff := cmp.Diff(before.GetAnnotations(), obj.GetAnnotations()); diff != "" || obj.GetGeneration() != before.GetGeneration() {
				t.Errorf("the update was stored, at generation %d:\n%s", obj.GetGeneration(), diff)
			}

			overwritten, err := workload.Overwritten(obj, desired)
			want := []workload.Overwrite{{Field: "spec.template.spec.nodeSelector[pool]", Want: `"gpu"`, Stored: `"general"`}}
			if diff := cmp.Diff(want, overwritten); err != nil || diff != "" {
				t.Errorf("%v\n%s", err, diff)
			}
			var conditions []metav1.Condition
			must(t, reportOverwrites(obj, desired, &conditions))
			if !meta.IsStatusConditionFalse(conditions, "PlacementApplied") {
				t.Error(conditions)
			}

			desired.NodeSelector = nil
			obj = l.reconcile(desired)
			must(t, reportOverwrites(obj, desired, &conditions))
			if action := sync(t, obj, desired); action != workload.Unchanged || !meta.IsStatusConditionTrue(conditions, "PlacementApplied") {
				t.Errorf("once the value is not desired: %v, %v", action, conditions)
			}
		})
	}
}
