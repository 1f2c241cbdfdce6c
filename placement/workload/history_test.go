package workload_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/placement/workload"
)

// Users' objects store this key, so it never changes.
const historyKey = "podplacement.podplacement.github.io/history"

// play takes a live workload through steps. "sync X" desires X, "add X" has another
// writer add X, "set X" has it set the whole placement, and "undo N" restores the
// template as it was after step N, where 0 is the start.
func play(t *testing.T, kind string, steps ...string) sample.Object {
	t.Helper()
	obj := sample.Workload(kind)
	obj.SetResourceVersion("1")
	spec := sample.PodSpec(t, obj)
	earlier := map[string]*corev1.PodSpec{}
	for i, step := range steps {
		earlier[fmt.Sprint(i)] = spec.DeepCopy()
		switch verb, text, _ := strings.Cut(step, " "); verb {
		case "sync":
			if _, err := workload.Sync(obj, sample.Layer(t, text)); err != nil {
				t.Fatal(err)
			}
			mustSync(t, obj, sample.Layer(t, text), workload.Unchanged)
		case "add":
			sample.Layer(t, text).ApplyTo(spec)
		case "set":
			placement.Sync(spec, sample.Layer(t, text))
		case "undo":
			earlier[text].DeepCopyInto(spec)
		}
	}
	return obj
}

func TestUndo(t *testing.T) {
	const (
		hdd, pool, pci = "nodeSelector: {disk: hdd}\n", "nodeSelector: {pool: new}\n", "nodeSelector: {pci: x}\n"
		gpu, gpuSpot   = "tolerations: [{key: gpu}]\n", "tolerations: [{key: gpu}, {key: spot}]\n"
	)
	r := sample.Required
	for name, c := range map[string]struct {
		steps []string
		want  string
	}{
		"an old selector goes": {
			steps: []string{"sync " + hdd, "sync " + pool, "undo 1", "sync " + pool},
			want:  pool,
		},
		"a revoked toleration goes": {
			steps: []string{"sync " + pool + gpu, "sync " + pool, "undo 1", "sync " + pool},
			want:  pool,
		},
		"terms are not narrowed": {
			steps: []string{"sync " + r("a In 1"), "sync " + r("b In 1"), "undo 1", "sync " + r("b In 1")},
			want:  r("b In 1"),
		},
		"terms are not widened": {
			steps: []string{"sync " + r("a In 1", "b In 1"), "sync " + r("a In 1; b In 1"), "undo 1", "sync " + r("a In 1; b In 1")},
			want:  r("a In 1; b In 1"),
		},
		"an undo of the undo": {
			steps: []string{"sync " + hdd, "sync " + pool, "undo 1", "sync " + gpu, "undo 2", "sync " + gpu, "undo 1", "sync "},
		},
		"what others added before and after the undo stays": {
			steps: []string{"sync " + hdd, "add " + gpu, "sync " + pool, "undo 2", "add " + r("a In 1"), "sync " + pool},
			want:  pool + gpu + r("a In 1"),
		},
		"the value that ours had replaced comes back": {
			steps: []string{"add runtimeClassName: gvisor", "sync runtimeClassName: kata", "sync ", "undo 2", "sync "},
			want:  "runtimeClassName: gvisor",
		},
		"to a revision that another writer had edited": {
			steps: []string{"sync " + pool + gpuSpot, "set " + pool + gpu, "sync " + pool, "undo 2", "sync " + pool},
			want:  pool,
		},
		"to the revision that was adopted": {
			steps: []string{"add " + r("a In 1") + pci, "sync " + r("a In 2"), "undo 1", "sync " + r("a In 2")},
			want:  r("a In 2") + pci,
		},
		"no undo: another writer adds an old rule of ours to the new ones": {
			steps: []string{"sync " + hdd, "sync " + pool, "add " + hdd, "sync " + pool, "sync ", "add " + gpu, "sync "},
			want:  hdd + gpu,
		},
		"no undo: another writer adds some of an old revision": {
			steps: []string{"sync " + gpuSpot, "sync ", "add " + gpu, "sync "},
			want:  gpu,
		},
		"no undo: an edit of the only rule": {
			steps: []string{"sync ", "sync " + r("a In 1"), "set " + r("a In 2"), "sync " + r("a In 1")},
			want:  r("a In 1"),
		},
		"no undo: admission keeps a value that we no longer set": {
			steps: []string{"sync " + pool, "add nodeSelector: {pool: forced}", "sync ", "add nodeSelector: {pool: forced}", "sync "},
			want:  "nodeSelector: {pool: forced}",
		},
	} {
		t.Run(name, func(t *testing.T) {
			wantPlacement(t, play(t, "StatefulSet", c.steps...), c.want)
			wantPlacement(t, play(t, "DaemonSet", c.steps...), c.want)
		})
	}
}

func TestADeploymentNeedsNoHistory(t *testing.T) {
	const gpu = "tolerations: [{key: gpu}]"
	obj := play(t, "Deployment", "sync "+gpu, "sync ", "add "+gpu, "sync ")
	wantPlacement(t, obj, gpu)
	if history, found := obj.GetAnnotations()[historyKey]; found {
		t.Error(history)
	}
}

func TestTheHistoryIsBounded(t *testing.T) {
	var steps []string
	for i := range 60 {
		steps = append(steps, fmt.Sprintf("sync nodeSelector: {key%d: x}", i))
	}
	obj := play(t, "StatefulSet", append(steps, "undo 49", "sync ")...)
	wantPlacement(t, obj, "")
	if lines := strings.Count(obj.GetAnnotations()[historyKey], "\n"); lines != 24 {
		t.Errorf("%d revisions", lines)
	}

	for _, taken := range []int{0, 200 << 10} {
		obj.GetAnnotations()["large"] = strings.Repeat("x", taken)
		for i := range 15 {
			mustSync(t, obj, &placement.Scheduling{NodeSelector: map[string]string{fmt.Sprint(i): strings.Repeat("x", 10<<10)}}, workload.Update)
		}
		if size := len(obj.GetAnnotations()[historyKey]); size < 20<<10 || size > 128<<10 {
			t.Errorf("%d bytes of history beside %d of other annotations", size, taken)
		}
	}
}

// Users' objects store these digests, so they never change.
func TestTheFormatOfTheHistory(t *testing.T) {
	obj := play(t, "StatefulSet", "add nodeSelector: {pci: x}", "sync "+sample.Required("a Exists"), "sync ")
	const want = `v1-8d00c15ddbf2980217adaf5d13076654  b802949b {"applied":{},"others":{}}` + "\n" +
		`v1-3d31772d6a1cdbc1577d1645b1a99341 fdeac0e5 b802949b {"applied":{"affinity":{"nodeAffinity":` +
		`{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"a","operator":"Exists"}]}]}}}},"others":{}}` + "\n"
	if diff := cmp.Diff(want, obj.GetAnnotations()[historyKey]); diff != "" {
		t.Error(diff)
	}
}

func TestADamagedHistoryIsPassedOver(t *testing.T) {
	for _, damage := range []func(string) string{
		func(string) string { return "a b c d" },
		func(text string) string { return text[:len(text)-5] },
		func(text string) string { return strings.Replace(text, `{"nodeSelector":{"a":"x"}}`, "null", 1) },
	} {
		obj := play(t, "StatefulSet", "sync nodeSelector: {a: x}", "sync nodeSelector: {b: x}", "undo 1")
		obj.GetAnnotations()[historyKey] = damage(obj.GetAnnotations()[historyKey])
		mustSync(t, obj, sample.Layer(t, "nodeSelector: {b: x}"), workload.Update)
		if selector := sample.PodSpec(t, obj).NodeSelector; selector["b"] != "x" {
			t.Error(selector)
		}
	}
}

// The caller's code rebuilds the template before each Sync. That must store nothing new.
func TestATemplateThatIsBuiltAfresh(t *testing.T) {
	desired := sample.Typical(t, "a", 1)
	obj := play(t, "StatefulSet", "sync nodeSelector: {old: x}")
	var stored []string
	for range 3 {
		placement.Sync(sample.PodSpec(t, obj), nil)
		mustSync(t, obj, desired, workload.Update)
		stored = append(stored, sample.JSON(t, obj))
	}
	if diff := cmp.Diff(stored[0], stored[2]); diff != "" || !placement.Equal(placement.From(sample.PodSpec(t, obj)), desired) {
		t.Errorf("%s\n%s", stored[2], diff)
	}
}
