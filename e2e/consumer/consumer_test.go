// Package consumer_test gets and uses the library from outside the checkout, as
// a new user does. It tests the last commit, not the working tree.
package consumer_test

import (
	"bytes"
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/mod/module"
	"golang.org/x/mod/zip"
)

const library = "github.com/podplacement/podplacement"

// A shell runs commands in one directory, with extra environment variables.
type shell struct {
	t   *testing.T
	dir string
	env []string
}

func (s shell) run(name string, args ...string) string {
	s.t.Helper()
	var stderr bytes.Buffer
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Stderr = s.dir, &stderr
	cmd.Env = append(cmd.Environ(), s.env...)
	out, err := cmd.Output()
	if err != nil {
		s.t.Fatalf("%s: %v\n%s%s", cmd, err, out, &stderr)
	}
	return strings.TrimSpace(string(out))
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestNewUser(t *testing.T) {
	here := shell{t: t}
	repository, proxy := t.TempDir(), t.TempDir()
	here.run("git", "clone", "--quiet", here.run("git", "rev-parse", "--show-toplevel"), repository)
	shell{t: t, dir: repository}.run("git", "checkout", "--quiet", "-B", "main")
	publish(t, repository, proxy, "v0.1.0")

	// The library goes in a module cache of its own. Its dependencies come from
	// the usual cache, and failing that from the usual proxy.
	usual := "file://" + here.run("go", "env", "GOMODCACHE") + "/cache/download," + here.run("go", "env", "GOPROXY")
	common := []string{"GOMODCACHE=" + t.TempDir(), "GOFLAGS=-modcacherw -trimpath -buildvcs=false", "GOSUMDB=off", "GIT_ALLOW_PROTOCOL=file:https"}

	t.Run("from git", func(t *testing.T) {
		use(t, repository, "main", append(common, "GOPROXY="+usual, "GOPRIVATE="+library,
			"GIT_CONFIG_COUNT=1", "GIT_CONFIG_KEY_0=url.file://"+repository+".insteadOf", "GIT_CONFIG_VALUE_0=https://"+library))
	})
	t.Run("from a module zip", func(t *testing.T) {
		use(t, repository, "v0.1.0", append(common, "GOPROXY=file://"+proxy+","+usual))
	})
}

func publish(t *testing.T, repository, proxy, version string) {
	var archive bytes.Buffer
	must(t, zip.CreateFromVCS(&archive, module.Version{Path: library, Version: version}, repository, "HEAD", ""))
	goMod, err := os.ReadFile(filepath.Join(repository, "go.mod"))
	must(t, err)
	dir := filepath.Join(proxy, library, "@v")
	must(t, os.MkdirAll(dir, 0o755))
	for name, content := range map[string][]byte{
		"list": []byte(version), version + ".zip": archive.Bytes(), version + ".mod": goMod, version + ".info": []byte(`{"Version":"` + version + `"}`),
	} {
		must(t, os.WriteFile(filepath.Join(dir, name), content, 0o644))
	}
}

func use(t *testing.T, repository, version string, env []string) {
	bin := t.TempDir()
	user := shell{t, t.TempDir(), append(env, "GOBIN="+bin)}

	// An operator on the oldest supported versions.
	must(t, os.WriteFile(filepath.Join(user.dir, "go.mod"), []byte("module example.com/operator\n\ngo 1.23.0\n"), 0o644))
	user.run("go", "get", "k8s.io/api/batch/v1@v0.32.0")
	before := user.run("go", "list", "-m", "go", "k8s.io/api", "k8s.io/apimachinery", "k8s.io/utils", "sigs.k8s.io/yaml", "golang.org/x/text")
	user.run("go", "get", library+"/placement@"+version)
	if after := user.run("go", "list", "-m", "go", "k8s.io/api", "k8s.io/apimachinery", "k8s.io/utils", "sigs.k8s.io/yaml", "golang.org/x/text"); after != before {
		t.Errorf("getting the library changed\n%s\nto\n%s", before, after)
	}

	must(t, os.CopyFS(user.dir, os.DirFS("testdata/operator")))
	user.run(cmp.Or(os.Getenv("CONTROLLER_GEN"), "controller-gen"), "object", "crd", "paths=./api", "output:crd:dir=.")
	if got := user.run("go", "run", "."); got != "map[pool:batch]" {
		t.Errorf("the operator printed %q", got)
	}
	linked := user.run("go", "list", "-deps", ".")
	for _, heavy := range []string{"k8s.io/client-go", "robfig/cron", "k8s.io/component-helpers"} {
		if strings.Contains(linked, heavy) {
			t.Errorf("importing placement links %s", heavy)
		}
	}

	user.run("go", "install", library+"/validate/crd/cmd/placement-crd@"+version, library+"/examples/apply@"+version,
		library+"/cmd/kubectl-placement@"+version)
	const crd = "example.com_migrations.yaml"
	if !strings.Contains(user.run(filepath.Join(bin, "placement-crd"), "compact", crd), "topologySpreadConstraints:") {
		t.Error("the CRD has no placement")
	}
	user.run(filepath.Join(bin, "placement-crd"), "check", crd)

	user.dir = filepath.Join(repository, "examples")
	if out := user.run(filepath.Join(bin, "apply"), "-p", "apply/testdata/pool.yaml", "apply/testdata/app.yaml"); !strings.Contains(out, "pool: batch") {
		t.Errorf("apply printed:\n%s", out)
	}

	// With a dump, the plugin needs no kubectl, and here it can find none.
	home := t.TempDir()
	must(t, os.CopyFS(home, os.DirFS(filepath.Join(repository, "cmd/kubectl-placement/testdata"))))
	user = shell{t, home, []string{"PATH=" + bin, "HOME=" + home, "KUBECONFIG=" + filepath.Join(home, "config")}}
	plugin := filepath.Join(bin, "kubectl-placement")
	if out := user.run(plugin, "why", "-f", "web.yaml", "--cluster", "cluster.yaml", "--pools", "pools.yaml"); !strings.Contains(out, "room for 12 of 12 pods, once pool general-b adds 9 nodes") {
		t.Errorf("the plugin printed:\n%s", out)
	}
	if out := user.run(plugin, "version"); !strings.HasPrefix(out, "kubectl-placement v0.") {
		t.Errorf("the plugin's version is %q", out)
	}
}
