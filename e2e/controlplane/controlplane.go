// Package controlplane runs a real Kubernetes control plane on loopback, for
// tests. It has no kubelet, so tests stand in for one where they need to.
package controlplane

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/go-logr/logr"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/envtest"
	"sigs.k8s.io/controller-runtime/pkg/log"
)

const loopback = "127.0.0.1"

// eagerConfig is the scheduler's default one, but for its backoff. With a file, the
// scheduler ignores the flags that this repeats.
const eagerConfig = `apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
clientConnection: {kubeconfig: %q, qps: 1000, burst: 2000}
podMaxBackoffSeconds: 1
`

// RetryInterval is how long an eager scheduler takes to try every pod again.
const RetryInterval = 32 * time.Second

// Options choose what runs beside etcd and the API server.
type Options struct {
	// Scheduler starts kube-scheduler.
	Scheduler bool
	// Controllers are the controllers of kube-controller-manager to start, such
	// as "job" and "garbagecollector".
	Controllers []string
	// DisableAdmission names admission plugins to turn off, besides
	// ServiceAccount and TaintNodesByCondition.
	DisableAdmission []string
	// EnableAdmission names admission plugins to turn on, besides the default ones.
	EnableAdmission []string
	// CRDs are files or directories to install before the controllers start.
	CRDs []string
	// Scheme is the scheme of the client. Nil is Kubernetes' own types.
	Scheme *runtime.Scheme
}

// A Cluster is a running control plane, with an administrator's access to it.
type Cluster struct {
	Config     *rest.Config
	Client     client.WithWatch
	Clientset  kubernetes.Interface
	Kubeconfig string // the path of a kubeconfig file for this cluster alone
	Minor      int    // 34 for Kubernetes 1.34

	binaries, dir string
}

// Start runs a control plane until the test ends. It fails the test, and never
// skips it, when the binaries are missing.
func Start(t testing.TB, opts Options) *Cluster {
	t.Helper()
	log.SetLogger(logr.Discard())
	binaries, err := findBinaries()
	must(t, err)
	c := &Cluster{binaries: binaries, dir: t.TempDir()}

	env := &envtest.Environment{
		UseExistingCluster:       ptr.To(false), // or an environment variable could select the user's cluster
		CRDDirectoryPaths:        opts.CRDs,
		ErrorIfCRDPathMissing:    true,
		ControlPlaneStartTimeout: 2 * time.Minute,
		ControlPlaneStopTimeout:  time.Minute,
	}
	env.ControlPlane.KubectlPath = filepath.Join(binaries, "kubectl")
	env.ControlPlane.Etcd = &envtest.Etcd{Path: c.tether(t, filepath.Join(binaries, "etcd"))}
	server := env.ControlPlane.GetAPIServer()
	server.Path = c.tether(t, filepath.Join(binaries, "kube-apiserver"))
	server.Configure().
		Set("bind-address", loopback).
		Set("advertise-address", loopback).
		Set("endpoint-reconciler-type", "none").
		Set("enable-priority-and-fairness", "false").
		Set("disable-admission-plugins", append([]string{"ServiceAccount", "TaintNodesByCondition"}, opts.DisableAdmission...)...)
	if len(opts.EnableAdmission) > 0 {
		server.Configure().Set("enable-admission-plugins", opts.EnableAdmission...)
	}

	c.Config, err = env.Start()
	t.Cleanup(func() {
		if err := env.Stop(); err != nil {
			t.Errorf("stopping the control plane: %v", err)
		}
	})
	must(t, err)
	c.Kubeconfig = filepath.Join(c.dir, "kubeconfig")
	must(t, os.WriteFile(c.Kubeconfig, env.KubeConfig, 0o600))
	c.connect(t, opts.Scheme)

	if opts.Scheduler {
		c.StartScheduler(t)
	}
	if len(opts.Controllers) > 0 {
		c.startComponent(t, "kube-controller-manager", "--controllers="+strings.Join(opts.Controllers, ","))
	}
	return c
}

// StartScheduler starts kube-scheduler, which reads all that exists before it
// looks at a pod.
func (c *Cluster) StartScheduler(t testing.TB) {
	t.Helper()
	c.startComponent(t, "kube-scheduler")
}

// Kubectl runs kubectl against the cluster and returns all that it printed.
func (c *Cluster) Kubectl(args ...string) (string, error) {
	own := []string{"--kubeconfig=" + c.Kubeconfig, "--cache-dir=" + filepath.Join(c.dir, "kubectl")}
	cmd := exec.Command(filepath.Join(c.binaries, "kubectl"), append(own, args...)...)
	cmd.Env = []string{"HOME=" + c.dir}
	out, err := cmd.CombinedOutput()
	return string(out), err
}

// StartEagerScheduler starts a scheduler that tries a pod that may now fit within a
// second, not ten, and any pod within [RetryInterval], not five minutes.
func (c *Cluster) StartEagerScheduler(t testing.TB) {
	t.Helper()
	config := filepath.Join(c.dir, "scheduler.yaml")
	must(t, os.WriteFile(config, fmt.Appendf(nil, eagerConfig, c.Kubeconfig), 0o600))
	c.startComponent(t, "kube-scheduler", "--config="+config, "--pod-max-in-unschedulable-pods-duration=1s")
}

func (c *Cluster) connect(t testing.TB, scheme *runtime.Scheme) {
	t.Helper()
	c.Config.WarningHandler = rest.NoWarnings{}
	var err error
	c.Client, err = client.NewWithWatch(c.Config, client.Options{Scheme: scheme})
	must(t, err)
	c.Clientset, err = kubernetes.NewForConfig(c.Config)
	must(t, err)
	version, err := c.Clientset.Discovery().ServerVersion()
	must(t, err)
	c.Minor, err = strconv.Atoi(strings.TrimSuffix(version.Minor, "+"))
	must(t, err)
}

func (c *Cluster) startComponent(t testing.TB, name string, args ...string) {
	t.Helper()
	c.Run(t, filepath.Join(c.binaries, name), append(args,
		"--kubeconfig="+c.Kubeconfig, "--secure-port=0", "--leader-elect=false",
		"--kube-api-qps=1000", "--kube-api-burst=2000")...)
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
