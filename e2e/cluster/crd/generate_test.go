package crd_test

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// A module is an operator's API package, after controller-gen has run on it.
type module struct{ dir string }

// generate runs controller-gen on a copy of testdata, in a module that has
// the same requirements as this one.
func generate(t *testing.T) module {
	t.Helper()
	generator, err := exec.LookPath(cmp.Or(os.Getenv("CONTROLLER_GEN"), "controller-gen"))
	if err != nil {
		t.Fatalf("%v: run `make e2e`, or set CONTROLLER_GEN to its path", err)
	}
	root, err := filepath.Abs("../../..")
	must(t, err)
	m := module{dir: t.TempDir()}
	must(t, os.CopyFS(m.dir, os.DirFS("testdata")))
	for _, name := range []string{"go.mod", "go.sum"} {
		must(t, os.WriteFile(filepath.Join(m.dir, name), readFile(t, filepath.Join(root, "e2e", name)), 0o600))
	}
	m.run(t, "go", "mod", "edit", "-module=example.com/operator", "-replace=github.com/podplacement/podplacement="+root)
	m.run(t, generator, "crd", "object", "applyconfiguration", "paths=./v1", "output:crd:dir=crds")
	m.run(t, generator, "crd", "paths=./colliding", "output:crd:dir=colliding")
	return m
}

func (m module) run(t *testing.T, program string, args ...string) {
	t.Helper()
	cmd := exec.Command(program, args...)
	cmd.Dir = m.dir
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, out)
	}
}

func (m module) crdFile(plural string) string {
	return filepath.Join(m.dir, "crds", "placement.example.com_"+plural+".yaml")
}

func (m module) definition(t *testing.T, plural string) *definition {
	t.Helper()
	return definitions(t, readFile(t, m.crdFile(plural)))[0]
}
