package workload_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/placement/workload"
)

// Users' objects store this key, so it never changes.
const recordsKey = "podplacement.podplacement.github.io/applied-at"

func at(paths ...string) (opts []workload.Option) {
	for _, path := range paths {
		opts = append(opts, workload.At(strings.Split(path, ".")...))
	}
	return opts
}

// custom returns a live object of another kind, in which each POD has the given placement.
func custom(t *testing.T, spec, placed string) *unstructured.Unstructured {
	t.Helper()
	return object(t, "{apiVersion: example.com/v1, kind: Custom, metadata: {name: a, resourceVersion: '1'}, spec: "+
		strings.ReplaceAll(spec, "POD", "containers: [{image: a}], "+placed)+"}")
}

func mustSync(t *testing.T, obj runtime.Object, desired *placement.Scheduling, want workload.Action, opts ...workload.Option) {
	t.Helper()
	if got, err := workload.Sync(obj, desired, opts...); got != want || err != nil {
		t.Fatalf("got %v, %v; want %v", got, err, want)
	}
}

func TestAt(t *testing.T) {
	const pool = "nodeSelector: {pool: a}, tolerations: [{key: pool}]"
	for name, c := range map[string]struct {
		spec  string
		paths []string
	}{
		"Argo Rollout": {
			spec:  "{strategy: {canary: {steps: [{setWeight: 20}, {pause: {}}]}}, template: {spec: {POD}}}",
			paths: []string{"spec.template.spec"},
		},
		"JobSet": {
			spec:  "{replicatedJobs: [{name: a, template: {spec: {template: {spec: {POD}}}}}, {name: b, replicas: 2, template: {spec: {template: {spec: {POD}}}}}]}",
			paths: []string{"spec.replicatedJobs.*.template.spec.template.spec"},
		},
		"RayCluster": {
			spec:  "{headGroupSpec: {rayStartParams: {}, template: {spec: {POD}}}, workerGroupSpecs: [{groupName: a, template: {spec: {POD}}}]}",
			paths: []string{"spec.headGroupSpec.template.spec", "spec.workerGroupSpecs.*.template.spec"},
		},
		"RayCluster without workers": {
			spec:  "{headGroupSpec: {template: {spec: {POD}}}, others: []}",
			paths: []string{"spec.headGroupSpec.template.spec", "spec.workerGroupSpecs.*.template.spec", "spec.others.*.template.spec"},
		},
		"Knative Service": {
			spec:  "{template: {spec: {containerConcurrency: 0, timeoutSeconds: 30, POD}}, traffic: [{percent: 100}]}",
			paths: []string{"spec.template.spec"},
		},
		"ClusterServiceVersion": {
			spec:  "{install: {strategy: deployment, spec: {deployments: [{name: a, spec: {selector: {matchLabels: {a: b}}, template: {spec: {POD}}}}]}}}",
			paths: []string{"spec.install.spec.deployments.*.spec.template.spec"},
		},
		"a map, twice": {
			spec:  "{roles: {a/b: {spec: {POD}}, c: {spec: {POD}}, d: {}}}",
			paths: []string{"spec.roles.*.spec", "spec.roles.c.spec"},
		},
		"single items": {
			spec:  "{jobs: [{name: a, spec: {POD}}, {name: b, spec: {}}, {spec: {POD}}]}",
			paths: []string{"spec.jobs.name=a.spec", "spec.jobs.2.spec"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			layer, opts := sample.Layer(t, "{"+pool+"}"), at(c.paths...)
			applied, synced := custom(t, c.spec, ""), custom(t, c.spec, "")
			err := workload.Apply(applied, layer, opts...)
			if diff := cmp.Diff(custom(t, c.spec, pool), applied); err != nil || diff != "" {
				t.Errorf("Apply: %v\n%s", err, diff)
			}
			mustSync(t, synced, layer, workload.Update, opts...)
			mustSync(t, synced, layer, workload.Unchanged, opts...)
			if diff := cmp.Diff(applied.Object["spec"], synced.Object["spec"]); diff != "" {
				t.Errorf("Sync:\n%s", diff)
			}
			mustSync(t, synced, nil, workload.Update, opts...)
			if diff := cmp.Diff(custom(t, c.spec, "").Object["spec"], synced.Object["spec"]); diff != "" {
				t.Errorf("Sync to nothing:\n%s", diff)
			}
		})
	}
}

func TestARecordFollowsItsItem(t *testing.T) {
	for _, key := range []string{"name", "groupName"} {
		groups := func(text string) string { return strings.ReplaceAll("{groups: ["+text+"]}", "KEY", key) }
		obj := custom(t, groups("{KEY: a, spec: {POD}}, {KEY: b, spec: {POD}}, {KEY: c, spec: {POD}}"), "")
		mustSync(t, obj, sample.Layer(t, "nodeSelector: {a: x}"), workload.Update, at("spec.groups.*.spec")...)
		mustSync(t, obj, sample.Layer(t, "nodeSelector: {b: x}"), workload.Update, at("spec.groups.1.spec")...)

		// Another writer reorders and removes groups, and gives each the label that is ours on the other.
		obj.Object["spec"] = custom(t, groups("{KEY: b, spec: {POD}}, {KEY: a, spec: {POD}}"), "nodeSelector: {a: x, b: x}").Object["spec"]
		mustSync(t, obj, nil, workload.Update, at("spec.groups.*.spec")...)
		want := custom(t, groups("{KEY: b, spec: {POD nodeSelector: {a: x}}}, {KEY: a, spec: {POD nodeSelector: {b: x}}}"), "")
		if diff := cmp.Diff(want.Object["spec"], obj.Object["spec"]); diff != "" {
			t.Errorf("by %s:\n%s", key, diff)
		}
		if records := obj.GetAnnotations()[recordsKey]; strings.Contains(records, key+"=c") {
			t.Errorf("the record of a removed item stays: %s", records)
		}
	}
}

func TestRenamingAnItem(t *testing.T) {
	const item = "{name: old, spec: {POD}}"
	all := at("spec.groups.*.spec")
	renamed := func(t *testing.T) (*unstructured.Unstructured, map[string]any) {
		obj := custom(t, "{groups: ["+item+"]}", "nodeSelector: {pci: x}, runtimeClassName: gvisor")
		mustSync(t, obj, sample.Layer(t, "{nodeSelector: {disk: hdd}, runtimeClassName: kata}"), workload.Update, all...)
		group := obj.Object["spec"].(map[string]any)["groups"].([]any)[0].(map[string]any)
		group["name"] = "new"
		return obj, group
	}
	wantSpec := func(t *testing.T, obj *unstructured.Unstructured, placed string) {
		t.Helper()
		want := custom(t, "{groups: [{name: new, spec: {POD}}]}", placed)
		if diff := cmp.Diff(want.Object["spec"], obj.Object["spec"]); diff != "" {
			t.Error(diff)
		}
	}

	t.Run("keeps its record", func(t *testing.T) {
		obj, _ := renamed(t)
		mustSync(t, obj, nil, workload.Update, all...)
		wantSpec(t, obj, "nodeSelector: {pci: x}, runtimeClassName: gvisor")
	})
	t.Run("keeps its record through a call for another path", func(t *testing.T) {
		obj, _ := renamed(t)
		mustSync(t, obj, nil, workload.Update, at("spec.absent.*.spec")...)
		mustSync(t, obj, nil, workload.Update, all...)
		wantSpec(t, obj, "nodeSelector: {pci: x}, runtimeClassName: gvisor")
	})
	t.Run("keeps its record through an undo of the renaming", func(t *testing.T) {
		obj, _ := renamed(t)
		earlier := obj.DeepCopy().Object["spec"]
		obj.Object["spec"].(map[string]any)["groups"].([]any)[0].(map[string]any)["name"] = "newer"
		mustSync(t, obj, sample.Layer(t, "nodeSelector: {pool: a}"), workload.Update, all...)
		obj.Object["spec"] = earlier
		mustSync(t, obj, nil, workload.Update, all...)
		wantSpec(t, obj, "nodeSelector: {pci: x}, runtimeClassName: gvisor")
	})
	t.Run("an item with other rules is a new one", func(t *testing.T) {
		obj, group := renamed(t)
		group["spec"].(map[string]any)["nodeSelector"] = map[string]any{"disk": "ssd"}
		mustSync(t, obj, nil, workload.Update, all...)
		wantSpec(t, obj, "nodeSelector: {disk: ssd}, runtimeClassName: kata")
	})
}

// A service has the shape of Knative's, whose spec embeds a pod spec.
type service struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
	Spec              struct {
		corev1.PodSpec `json:",inline"`
		TimeoutSeconds int64 `json:"timeoutSeconds"`
	} `json:"spec"`
	Partial struct {
		NodeSelector map[string]string `json:"nodeSelector,omitempty"`
	} `json:"partial"`
}

func (*service) DeepCopyObject() runtime.Object { panic("not used") }

func TestAtOnATypedObject(t *testing.T) {
	obj, layer := &service{}, sample.Typical(t, "a", 1)
	obj.ResourceVersion, obj.Spec.TimeoutSeconds, obj.Spec.Containers = "1", 1<<62+1, []corev1.Container{{Image: "a"}}
	mustSync(t, obj, layer, workload.Update, workload.At("spec"))
	mustSync(t, obj, layer, workload.Unchanged, workload.At("spec"))
	if !placement.Equal(placement.From(&obj.Spec.PodSpec), layer) || obj.Spec.TimeoutSeconds != 1<<62+1 || len(obj.Spec.Containers) != 1 {
		t.Error(sample.JSON(t, obj))
	}
	before := sample.JSON(t, obj)
	if err := workload.Apply(obj, layer, workload.At("partial")); err == nil || !strings.Contains(err.Error(), "partial.tolerations") || sample.JSON(t, obj) != before {
		t.Errorf("for a field that the type lacks: %v", err)
	}
}

func TestAtKeepsTheRulesOfAKnownKind(t *testing.T) {
	const a = "nodeSelector: {a: x}"
	job := syncCase{state: "Job", applied: a, live: a}.object(t)
	for _, obj := range []runtime.Object{job, sample.Unstructured(t, job)} {
		mustSync(t, obj, sample.Layer(t, a), workload.Unchanged, at("spec.template.spec")...)
		mustSync(t, obj, nil, workload.Recreate, at("spec.*.spec")...)
	}
}

func TestAtFillsSelectors(t *testing.T) {
	const template = "template: {metadata: {labels: {app: a, version: b}}, spec: {POD}}"
	for spec, want := range map[string]string{
		"{selector: {matchLabels: {app: a}}, " + template + "}": `{"matchLabels":{"app":"a"}}`,
		"{selector: text, " + template + "}":                    `{"matchLabels":{"app":"a","version":"b"}}`,
		"{" + template + "}":                                    `{"matchLabels":{"app":"a","version":"b"}}`,
	} {
		obj := custom(t, spec, "")
		err := workload.Apply(obj, placement.OnePer("zone", nil, placement.Required), append(at("spec.template.spec"), workload.FillSelectors())...)
		if got := sample.JSON(t, obj); err != nil || !strings.Contains(got, `"labelSelector":`+want) {
			t.Errorf("%s: %v\n%s", spec, err, got)
		}
	}
}

func TestAtErrors(t *testing.T) {
	const spec = `{good: {metadata: {labels: {a: b}}, spec: {POD}}, unlabelled: {spec: {POD}}, count: 1, lists: [{jobs: []}, {jobs: [{spec: {POD}}]}],
	  groups: [{template: {spec: {POD}}}, {template: {spec: {nodeSelector: {a: 1}}}}]}`
	layer := placement.OnePer("zone", nil, placement.Required)
	for path, want := range map[string]string{
		"spec.tmplate.spec":           "spec.tmplate: Required value",
		"spec.tmplate.groups.*.spec":  "spec.tmplate: Required value",
		"spec.groups.*.tmplate.spec":  "spec.groups.*.tmplate: Required value",
		"spec.groups.2.template.spec": "spec.groups.2: Required value",
		"spec.lists.*.jobs.*.spce":    "spec.lists.*.jobs.*.spce: Required value",
		"spec.count.*":                "spec.count: Invalid value: 1",
		"spec.count":                  "spec.count: not a pod spec",
		"spec.groups":                 "spec.groups: not a pod spec",
		"spec.good":                   "spec.good: not a pod spec",
		"spec":                        "spec: not a pod spec",
		"metadata":                    "metadata: not a pod spec",
		"spec.groups.*.template.spec": "spec.groups[1].template.spec.nodeSelector: found a number",
		"spec.unlabelled.spec":        "spec.unlabelled.spec: labelSelector: cannot be filled in",
	} {
		obj, opts := custom(t, spec, ""), append(at("spec.good.spec", path), workload.FillSelectors())
		_, syncErr := workload.Sync(obj, layer, opts...)
		_, rollErr := workload.WouldRoll(obj, layer, opts...)
		for _, err := range []error{workload.Apply(obj, layer, opts...), syncErr, rollErr} {
			if err == nil || !strings.HasPrefix(err.Error(), want) || !cmp.Equal(obj, custom(t, spec, "")) {
				t.Errorf("%s: got %v, want %q and the object as it was", path, err, want)
			}
		}
	}
	errs := []error{
		workload.Apply(custom(t, spec, ""), layer, workload.At()), workload.Apply(nil, layer, workload.At("spec")),
		workload.Apply((*service)(nil), layer, workload.At("spec")), workload.Apply(&unstructured.Unstructured{}, layer, workload.At("spec")),
	}
	if slices.Contains(errs, nil) || !errors.Is(workload.Apply(custom(t, spec, ""), layer), workload.ErrUnsupportedKind) {
		t.Error(errs)
	}
}
