package main

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/placement"
)

// TestCorpus runs on other projects' manifests, which are not in this repository.
func TestCorpus(t *testing.T) {
	if os.Getenv("CORPUS") == "" {
		t.Skip("CORPUS does not name a directory with real manifests under manifests/")
	}
	names, _ := filepath.Glob(filepath.Join(os.Getenv("CORPUS"), "manifests", "*.yaml"))
	if len(names) == 0 {
		t.Fatal("CORPUS has no manifests")
	}
	const layerFile = "testdata/every-field.yaml"
	for _, name := range names {
		t.Run(filepath.Base(name), func(t *testing.T) {
			in := read(t, name)
			if same, _, err := apply("", "-p", "-", name); err != nil || same != in {
				t.Errorf("an empty layer: %v\n%s", err, cmp.Diff(in, same))
			}
			out, warnings, err := apply("", "-p", layerFile, name)
			if err != nil || warnings != "" {
				t.Fatal(err, warnings)
			}
			if again, _, err := apply(out, "-p", layerFile, "-"); err != nil || again != out {
				t.Errorf("a second run: %v\n%s", err, cmp.Diff(out, again))
			}
			expectLinesKept(t, in, out)
			expectOnlyPlacement(t, sample.Layer(t, read(t, layerFile)), objects(t, in), objects(t, out))
		})
	}
}

func expectLinesKept(t *testing.T, in, out string) {
	t.Helper()
	for _, line := range strings.Split(in, "\n") {
		_, rest, found := strings.Cut(out, line)
		if found {
			out = rest
		} else if !strings.Contains(line, "priorityClassName:") && !strings.Contains(line, "schedulerName:") { // replaced
			t.Errorf("the line %q was lost", line)
		}
	}
}

func expectOnlyPlacement(t *testing.T, layer *placement.Scheduling, before, after []*unstructured.Unstructured) {
	t.Helper()
	workloads := 0
	for i := range before {
		if !object.Resembles(before[i].GetKind()) {
			continue
		}
		workloads++
		want, got := sample.PodSpec(t, before[i]), sample.PodSpec(t, after[i])
		if layer.ApplyTo(want); !cmp.Equal(want, got) {
			t.Errorf("%s:\n%s", before[i].GetName(), cmp.Diff(want, got))
		}
		for _, obj := range []*unstructured.Unstructured{before[i], after[i]} {
			_, spec, _ := object.DecodePlacement(obj)
			for _, key := range podspec.Droppable() {
				delete(spec, key)
			}
		}
	}
	if diff := cmp.Diff(before, after); workloads == 0 || diff != "" {
		t.Errorf("found %d workloads, and these other changes:\n%s", workloads, diff)
	}
}

// objects reads as kubectl does, rather than with the reader under test.
func objects(t *testing.T, text string) (all []*unstructured.Unstructured) {
	t.Helper()
	for decoder := yaml.NewYAMLToJSONDecoder(strings.NewReader(text)); ; {
		u := &unstructured.Unstructured{}
		switch err := decoder.Decode(&u.Object); {
		case errors.Is(err, io.EOF):
			return all
		case err != nil:
			t.Fatal(err)
		case u.IsList():
			_ = u.EachListItem(func(item runtime.Object) error {
				all = append(all, item.(*unstructured.Unstructured))
				return nil
			})
		default:
			all = append(all, u)
		}
	}
}
