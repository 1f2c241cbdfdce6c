package controlplane

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

// BinariesEnv is the environment variable that names the directory of the
// control plane's binaries.
const BinariesEnv = "KUBE_BIN"

func findBinaries() (string, error) {
	dir := os.Getenv(BinariesEnv)
	if dir == "" {
		return "", fmt.Errorf("%s is not set: run `make e2e`, or set it to a directory of Kubernetes binaries", BinariesEnv)
	}
	var missing []string
	for _, name := range []string{"etcd", "kube-apiserver", "kube-scheduler", "kube-controller-manager", "kubectl"} {
		if _, err := os.Stat(filepath.Join(dir, name)); err != nil {
			missing = append(missing, name)
		}
	}
	if len(missing) > 0 {
		return "", fmt.Errorf("%s=%s lacks %s", BinariesEnv, dir, strings.Join(missing, ", "))
	}
	return filepath.Abs(dir)
}

// tetherScript becomes the program, and leaves a watcher that kills it once the
// test process is gone. Cleanup functions do not run after a timeout or Ctrl-C.
// These programs are short-lived, so they may spend memory to save time.
const tetherScript = `#!/bin/sh
(
	trap '' INT HUP
	while kill -0 $$; do
		kill -0 $PPID || kill -9 $$
		sleep 0.5
	done
) </dev/null >/dev/null 2>&1 &
GOGC=400 GOMEMLIMIT=1GiB exec "$0.target" "$@"
`

// tether returns a stand-in for the program that cannot outlive this process.
func (c *Cluster) tether(t testing.TB, program string) string {
	t.Helper()
	dir, err := os.MkdirTemp(c.dir, "bin")
	must(t, err)
	script := filepath.Join(dir, filepath.Base(program))
	must(t, os.Symlink(program, script+".target"))
	must(t, os.WriteFile(script, []byte(tetherScript), 0o700))
	return script
}

// Run starts the program at an absolute path, with KUBECONFIG set to this
// cluster and nothing else of the user's environment but PATH. It is killed by
// stop or when the test ends, and a failed test shows the end of its output.
func (c *Cluster) Run(t testing.TB, program string, args ...string) (stop func()) {
	t.Helper()
	var output bytes.Buffer
	cmd := exec.Command(c.tether(t, program), args...)
	cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + c.dir, "KUBECONFIG=" + c.Kubeconfig}
	cmd.Stdout, cmd.Stderr = &output, &output
	must(t, cmd.Start())

	stop = sync.OnceFunc(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait() // reports the kill
	})
	t.Cleanup(func() {
		stop()
		if t.Failed() {
			const tail = 4000
			t.Logf("%s printed:\n%s", filepath.Base(program), output.Bytes()[max(0, output.Len()-tail):])
		}
	})
	return stop
}
