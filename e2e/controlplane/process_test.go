package controlplane_test

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/podplacement/podplacement/e2e/controlplane"
)

const hostEnv = "CONTROLPLANE_TEST_HOST"

// host returns this test as a child process, with its temporary files in dir. In
// that process, it runs a control plane until standard input closes.
func host(t *testing.T, dir string, env ...string) *exec.Cmd {
	if os.Getenv(hostEnv) != "" {
		controlplane.Start(t, controlplane.Options{Scheduler: true, Controllers: []string{"job"}})
		fmt.Println("ready")
		_, _ = io.Copy(io.Discard, os.Stdin)
		t.SkipNow()
	}
	cmd := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	cmd.Env = append(append(os.Environ(), hostEnv+"=1", "TMPDIR="+dir), env...)
	return cmd
}

func TestNoProcessOutlivesAKilledTest(t *testing.T) {
	dir := t.TempDir()
	// Were these two obeyed, no API server would start.
	cmd := host(t, dir, "USE_EXISTING_CLUSTER=true", "KUBECONFIG="+os.DevNull)
	stdin, _ := cmd.StdinPipe()
	stdout, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	defer func() { _ = stdin.Close() }()
	if line, err := bufio.NewReader(stdout).ReadString('\n'); line != "ready\n" {
		t.Fatalf("the child said %q: %v", line, err)
	}
	processes := func() (found []string) {
		out, err := exec.Command("ps", "-Aww", "-o", "args=").Output()
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(out)) {
			if strings.Contains(line, dir) {
				found = append(found, line)
			}
		}
		return found
	}
	if found := processes(); len(found) < 4 {
		t.Errorf("only these are running: %q", found)
	}

	_ = cmd.Process.Kill()
	_ = cmd.Wait()
	controlplane.Eventually(t, func() error {
		if found := processes(); len(found) > 0 {
			return fmt.Errorf("still running: %q", found)
		}
		return nil
	})
}

func TestMissingBinariesFail(t *testing.T) {
	out, err := host(t, t.TempDir(), controlplane.BinariesEnv+"="+t.TempDir()).CombinedOutput()
	if err == nil || !strings.Contains(string(out), "lacks etcd, kube-apiserver") {
		t.Errorf("got %v: %s", err, out)
	}
}
