package validate_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podplacement/podplacement/internal/manifest"
	"github.com/podplacement/podplacement/internal/object"
)

// TestServerAcceptsWhatApplyPrints uses the shipped manifest, and other projects'
// too if CORPUS names a directory of them.
func TestServerAcceptsWhatApplyPrints(t *testing.T) {
	const testdata = "../../../examples/apply/testdata/"
	names := []string{testdata + "app.yaml"}
	if dir := os.Getenv("CORPUS"); dir != "" {
		corpus, _ := filepath.Glob(filepath.Join(dir, "manifests", "*.yaml"))
		if names = append(names, corpus...); len(corpus) == 0 {
			t.Fatal("CORPUS has no manifests")
		}
	}
	command := filepath.Join(t.TempDir(), "apply")
	if out, err := exec.Command("go", "build", "-o", command, "github.com/podplacement/podplacement/examples/apply").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	cluster := start(t)
	accepted := 0
	for _, name := range names {
		out, err := exec.Command(command, "-p", testdata+"every-field.yaml", "-p", testdata+"pool.yaml", name).Output()
		var failure *exec.ExitError
		if errors.As(err, &failure) && strings.Contains(string(failure.Stderr), "cannot be filled in") { // its pods have no labels
			out, err = exec.Command(command, "-p", testdata+"every-field.yaml", name).Output()
		}
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		file, err := manifest.Parse(out, len(out))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		for _, obj := range file.Objects {
			if !object.Resembles(obj.GetKind()) {
				continue
			}
			obj.SetNamespace("default")
			if err := cluster.Client.Create(t.Context(), obj.Unstructured, client.DryRunAll); err != nil {
				t.Errorf("%s: %s: %v", name, obj, err)
			}
			accepted++
		}
	}
	if t.Logf("%d workloads in %d files", accepted, len(names)); accepted < len(names) {
		t.Error("some file had no workload")
	}
}
