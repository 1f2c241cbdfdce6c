// Package plugin_test runs the plugin as its users do, through the real kubectl.
package plugin_test

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podplacement/podplacement/e2e/controlplane"
)

const web = `apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 12
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: web}}}
      containers: [{name: main, image: none, resources: {requests: {cpu: "1"}}}]
`

// db needs more than zone b has free, and has its volume there.
const db = `apiVersion: v1
kind: PersistentVolume
metadata: {name: disk}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  csi: {driver: disk.example.com, volumeHandle: disk}
  claimRef: {namespace: shop, name: data}
  nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: In, values: [b]}]}]}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data, annotations: {pv.kubernetes.io/bind-completed: "yes"}}
spec: {volumeName: disk, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: Pod
metadata: {name: filler}
spec:
  nodeName: ip-10-0-b.eu-west-1.compute.internal
  containers: [{name: main, image: none, resources: {requests: {cpu: "2"}}}]
---
apiVersion: v1
kind: Pod
metadata: {name: db}
spec:
  containers: [{name: main, image: none, resources: {requests: {cpu: "2"}}}]
  volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
`

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A user has a home with the plugin and a kubeconfig, and no other environment.
type user struct{ home, binaries string }

func (u user) command(args, stdin string) *exec.Cmd {
	cmd := exec.Command(filepath.Join(u.binaries, "kubectl"), strings.Fields(args)...)
	cmd.Env = []string{"HOME=" + u.home, "KUBECONFIG=" + filepath.Join(u.home, "config"), "PATH=" + u.home + string(os.PathListSeparator) + u.binaries}
	cmd.Dir = u.home
	cmd.Stdin = strings.NewReader(stdin)
	return cmd
}

func (u user) kubectl(t *testing.T, stdin, args string, wantStatus int, want ...string) string {
	t.Helper()
	var stdout, stderr strings.Builder
	cmd := u.command(args, stdin)
	cmd.Stdout = &stdout
	cmd.Stderr = &stderr
	err := cmd.Run()
	all := stdout.String() + stderr.String()
	if cmd.ProcessState.ExitCode() != wantStatus {
		t.Fatalf("kubectl %s: %v, want status %d\n%s", args, err, wantStatus, all)
	}
	for _, text := range want {
		if !strings.Contains(strings.Join(strings.Fields(all), " "), text) {
			t.Errorf("kubectl %s did not print %q:\n%s", args, text, all)
		}
	}
	return stdout.String()
}

// newUser is in namespace shop, with the contexts admin, tenant and down.
func newUser(t *testing.T, c *controlplane.Cluster) user {
	binaries, err := filepath.Abs(os.Getenv(controlplane.BinariesEnv))
	must(t, err)
	u := user{home: t.TempDir(), binaries: binaries}
	build := exec.Command("go", "build", "-o", u.home, "./cmd/kubectl-placement")
	build.Dir = "../../.."
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}

	must(t, os.Symlink("kubectl-placement", filepath.Join(u.home, "kubectl_complete-placement")))

	// A port of the test's own, which hangs up on every caller.
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			_, _ = conn.Write([]byte("this is no API server\n"))
			_ = conn.Close()
		}
	}()

	config, err := clientcmd.LoadFromFile(c.Kubeconfig)
	must(t, err)
	admin := config.Contexts[config.CurrentContext]
	admin.Namespace = "shop"
	config.AuthInfos["tenant"] = config.AuthInfos[admin.AuthInfo].DeepCopy()
	config.AuthInfos["tenant"].Impersonate = "tenant"
	config.Clusters["down"] = &clientcmdapi.Cluster{Server: "https://" + listener.Addr().String()}
	config.Contexts["tenant"] = &clientcmdapi.Context{Cluster: admin.Cluster, AuthInfo: "tenant", Namespace: "shop"}
	config.Contexts["down"] = &clientcmdapi.Context{Cluster: "down", AuthInfo: admin.AuthInfo}
	must(t, clientcmd.WriteToFile(*config, filepath.Join(u.home, "config")))
	must(t, os.WriteFile(filepath.Join(u.home, "layer.yaml"), []byte("nodeSelector: {pool: general}"), 0o600))
	return u
}

// settle waits until the scheduler has bound and refused these numbers of pods,
// and makes the bound ones ready, as their kubelets would.
func settle(t *testing.T, c *controlplane.Cluster, bound, refused int) {
	t.Helper()
	controlplane.Eventually(t, func() error {
		var pods corev1.PodList
		if err := c.Client.List(t.Context(), &pods, client.InNamespace("shop")); err != nil {
			return err
		}
		var gotBound, gotRefused int
		for _, pod := range pods.Items {
			if pod.Spec.NodeName != "" {
				gotBound++
				pod.Status.Phase = corev1.PodRunning
				pod.Status.Conditions = []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}}
				if err := c.Client.Status().Update(t.Context(), &pod); err != nil {
					return err
				}
			} else if len(pod.Status.Conditions) > 0 && pod.Status.Conditions[0].Reason == corev1.PodReasonUnschedulable {
				gotRefused++
			}
		}
		if gotBound != bound || gotRefused != refused || len(pods.Items) != bound+refused {
			return fmt.Errorf("of %d pods, %d are bound and %d refused", len(pods.Items), gotBound, gotRefused)
		}
		return nil
	})
}

func TestPlugin(t *testing.T) {
	c := controlplane.Start(t, controlplane.Options{Scheduler: true, Controllers: []string{"deployment", "replicaset", "disruption"}})
	for _, zone := range []string{"a", "b", "c"} {
		must(t, c.Client.Create(t.Context(), controlplane.Node("ip-10-0-"+zone+".eu-west-1.compute.internal", map[string]string{"zone": zone, "pool": "general"})))
	}
	u := newUser(t, c)
	u.kubectl(t, "", "create namespace shop", 0)

	// Each step builds on the cluster that the one before has left.
	checkWhyAndRollout(t, c, u)
	checkVolumesAndDumps(t, c, u)
	checkDrain(t, u)
	checkCompletion(t, u)
	checkAccess(t, c, u)
	checkSizeWarning(t, u)
}

func checkWhyAndRollout(t *testing.T, c *controlplane.Cluster, u user) {
	// What it foretells for 12 replicas is what the scheduler then does.
	u.kubectl(t, web, "placement why -f -", 1, "Deployment shop/web: room for 3 of 12 pods")
	u.kubectl(t, web, "apply -f -", 0)
	settle(t, c, 3, 9)
	u.kubectl(t, "", "placement why", 1, "room for 0 of 9 unscheduled pods", "PodAntiAffinity")
	u.kubectl(t, "", "placement why deploy/web -o json", 1, `"wanted": 12, "placed": 3`)
	u.kubectl(t, "", "placement why -n default", 0, "No unscheduled pods in namespace default")

	three := strings.Replace(web, "replicas: 12", "replicas: 3", 1)
	u.kubectl(t, three, "apply -f -", 0)
	settle(t, c, 3, 0)
	u.kubectl(t, three, "placement rollout -f -", 0, "completes at 3 of 3")

	u.kubectl(t, "", "placement rollout --restart -A", 1, "Of 1 workload, 0 would restart and 1 would stall")

	// The rollout that it says will stall does, with a surge pod that has no node.
	u.kubectl(t, "", "placement rollout deployment/web -p layer.yaml", 1, "stalls at 0 of 3", "with maxUnavailable 1 it completes")
	u.kubectl(t, u.kubectl(t, three, "placement apply -p layer.yaml", 0), "apply -f -", 0)
	settle(t, c, 3, 1)
}

func checkVolumesAndDumps(t *testing.T, c *controlplane.Cluster, u user) {
	u.kubectl(t, db, "apply -f -", 0)
	settle(t, c, 4, 2)
	live := u.kubectl(t, "", "placement why pod/db", 1, "fits on 0 of 3 nodes, but would if pods left", "1 1 Resource ip-10-0-b.")
	help := u.kubectl(t, "", "placement why --help", 0)
	dumpCommand := regexp.MustCompile(`(?s)  kubectl get .*?\n\n`).FindString(help)
	shell := u.command("", "")
	shell.Path = "/bin/sh"
	shell.Args = []string{"sh", "-ec", dumpCommand + "kubectl get -f dump.json -o yaml > dump.yaml"}
	if out, err := shell.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", dumpCommand, err, out)
	}
	for _, dump := range []string{"dump.json", "dump.yaml"} {
		if got := u.kubectl(t, "", "placement why pod/db -n shop --cluster "+dump, 1); got != live {
			t.Errorf("from %s:\n%s\nbut from the cluster:\n%s", dump, got, live)
		}
	}
	u.kubectl(t, "", "cluster-info dump -n shop --output-directory bundle", 0)
	u.kubectl(t, "", "placement why deploy/web -n shop --cluster bundle", 1, "PodAntiAffinity")
	nodes := u.kubectl(t, "", "get --raw /api/v1/nodes", 0)
	u.kubectl(t, nodes, "placement drain -l zone=a --cluster -", 0, "Draining 1 node")

	lost := strings.NewReplacer("name: db", "name: lost", "claimName: data", "claimName: mistyped").Replace(db[strings.LastIndex(db, "---"):])
	u.kubectl(t, lost, "apply -f -", 0)
	settle(t, c, 4, 3)
	u.kubectl(t, "", "placement why pod/lost", 1, "claim mistyped")
}

func checkDrain(t *testing.T, u user) {
	const versions = "get nodes,pods -o custom-columns=:metadata.name,:metadata.resourceVersion"
	before := u.kubectl(t, "", versions, 0)
	u.kubectl(t, "", "placement drain -l zone=b", 1, "nothing was changed", "1 pod would be stranded", "stranded: filler")
	if after := u.kubectl(t, "", versions, 0); after != before {
		t.Errorf("drain changed\n%s\nto\n%s", before, after)
	}

	// The budget that it names is the one for which the server refuses the eviction.
	const node = "ip-10-0-a.eu-west-1.compute.internal"
	u.kubectl(t, "", "create pdb web --selector=app=web --min-available=100%", 0)
	u.kubectl(t, "", "wait pdb/web --for=jsonpath={.status.observedGeneration}=1", 0)
	u.kubectl(t, "", "placement drain "+node, 1, "PodDisruptionBudget shop/web")
	u.kubectl(t, "", "drain --dry-run=server --timeout=1s "+node, 1, "disruption budget")
}

func checkCompletion(t *testing.T, u user) {
	u.kubectl(t, "", "__complete placement roll", 0, "rollout")
	u.kubectl(t, "", "__complete placement rollout --rest", 0, "--restart")
	u.kubectl(t, "", "__complete placement why -n sh", 0, "shop")
	u.kubectl(t, "", "__complete placement why deploy/", 0, "deploy/web")
	u.kubectl(t, "", "__complete placement drain ip-10-0-c", 0, "ip-10-0-c.eu-west-1.compute.internal")
}

func checkAccess(t *testing.T, c *controlplane.Cluster, u user) {
	u.kubectl(t, "", "placement drain -l zone=a --context tenant", 2, "nothing can be judged without the nodes")
	u.kubectl(t, "", "create clusterrole nodes --verb=list --resource=nodes", 0)
	u.kubectl(t, "", "create clusterrolebinding nodes --clusterrole=nodes --user=tenant", 0)
	u.kubectl(t, "", "create role pods --verb=get,list --resource=pods,pvc", 0)
	u.kubectl(t, "", "create rolebinding pods --role=pods --user=tenant", 0)
	controlplane.Eventually(t, func() error {
		_, err := c.Kubectl("get", "nodes,pods", "--namespace=shop", "--as=tenant")
		return err
	})
	// The tenant sees no volumes, so the scheduler's refusal stands.
	u.kubectl(t, "", "placement why pod/db --context tenant", 1,
		"the scheduler has refused db", "not judged: Volumes", "what you may not list: pods outside namespace shop")

	u.kubectl(t, "", "placement why --context down", 2, "error: kubectl: Unable to connect to the server")
	u.kubectl(t, "", "placement why --context mistyped", 2, "mistyped")
}

// checkSizeWarning shows that compact warns from the very byte at which apply fails.
func checkSizeWarning(t *testing.T, u user) {
	compact := func(padding int) (crd, warning string) {
		crd = `# kubectl 1.32 takes a leading brace for JSON.
{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: carts.example.com, annotations: {a: b}},
spec: {group: example.com, scope: Cluster, names: {kind: Cart, plural: carts}, versions: [{name: v1, served: true, storage: true,
schema: {openAPIV3Schema: {type: object, description: "<` + strings.Repeat("a", padding) + `"}}}]}}`
		cmd := u.command("placement crd compact -", crd)
		out, err := cmd.CombinedOutput()
		must(t, err)
		return crd, strings.Replace(string(out), crd, "", 1)
	}
	const limit = 262_144
	_, warning := compact(limit)
	size, err := strconv.Atoi(regexp.MustCompile(`\d+`).FindString(warning))
	must(t, err)
	for excess, want := range []string{"created", "Too long"} {
		crd, warning := compact(limit - (size - limit) + excess)
		if (warning != "") != (excess > 0) {
			t.Errorf("%d bytes over the limit, compact says %q", excess, warning)
		}
		u.kubectl(t, crd, "apply --dry-run=server -f -", excess, want)
	}
}
