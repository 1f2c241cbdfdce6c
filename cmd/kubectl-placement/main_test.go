package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"
	"unicode"

	"github.com/google/go-cmp/cmp"

	"github.com/podplacement/podplacement/cmd/kubectl-placement/internal/report"
)

var update = flag.Bool("update", false, "rewrite the golden files")

const (
	dump = "--cluster=testdata/cluster.yaml"
	pool = "../../examples/apply/testdata/pool.yaml"
	crds = "../../testdata/crd/"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	must(t, err)
	return string(data)
}

func write(t testing.TB, text string) string {
	t.Helper()
	name := filepath.Join(t.TempDir(), "file.yaml")
	must(t, os.WriteFile(name, []byte(text), 0o600))
	return name
}

// plugin runs with no kubectl on its path.
func plugin(t testing.TB, stdin string, args ...string) (status int, stdout, stderr string) {
	return pluginOn(t, t.TempDir(), stdin, args...)
}

func pluginOn(t testing.TB, path, stdin string, args ...string) (status int, stdout, stderr string) {
	t.Setenv("PATH", path)
	t.Setenv("HOME", path)
	t.Setenv("KUBECONFIG", filepath.Join(path, "kubeconfig"))
	var out, errs strings.Builder
	status = (&call{stdin: strings.NewReader(stdin), stdout: &out, stderr: &errs}).run(args)
	return status, out.String(), errs.String()
}

// TestGolden holds what the plugin prints, standard error first.
func TestGolden(t *testing.T) {
	for name, c := range map[string]struct {
		args   string
		status int
	}{
		"why.txt":             {"why -n shop " + dump, no},
		"why-wide.txt":        {"-n shop why pod/db-1 -owide " + dump, no},
		"why.json":            {"-A why -o json " + dump, no},
		"why-live.txt":        {"why -n shop deploy/web sts/db pod/debug " + dump, no},
		"why-replicas.txt":    {"why -f testdata/web.yaml " + dump, no},
		"why-pools.txt":       {"why -f testdata/web.yaml --pools testdata/pools.yaml " + dump, yes},
		"rollout.txt":         {"rollout deployment/web -n shop -p testdata/general.yaml " + dump, no},
		"rollout-pools.txt":   {"rollout -f testdata/web.yaml --pools testdata/pools.yaml " + dump, yes},
		"drain.txt":           {"drain general-1 node/general-2 " + dump, no},
		"drain-selector.txt":  {"drain -l pool=ci " + dump, yes},
		"apply.txt":           {"apply -p " + pool + " -f testdata/kinds.yaml", yes},
		"apply-explained.txt": {"apply -p " + pool + " -p testdata/general.yaml -f testdata/web.yaml --explain", yes},
	} {
		status, stdout, stderr := plugin(t, "", strings.Fields(c.args)...)
		golden := filepath.Join("testdata", "golden", name)
		if *update {
			must(t, os.WriteFile(golden, []byte(stderr+stdout), 0o644))
		}
		if diff := cmp.Diff(read(t, golden), stderr+stdout); diff != "" || status != c.status {
			t.Errorf("%s: status %d, want %d\n%s", c.args, status, c.status, diff)
		}
	}
}

func TestTheManualShowsRealOutput(t *testing.T) {
	for _, name := range []string{"golden/why.txt", "golden/rollout.txt", "pools.yaml"} {
		if !strings.Contains(read(t, "../../docs/plugin.md"), "\n"+read(t, "testdata/"+name)+"```") {
			t.Errorf("docs/plugin.md does not show %s as it is", name)
		}
	}
}

func TestMessages(t *testing.T) {
	const bigPod = `{containers: [{name: c, resources: {requests: {cpu: "3"}}}]}`
	job := func(spec string) string {
		return "{apiVersion: batch/v1, kind: Job, metadata: {name: j}, spec: {" + spec + ", template: {spec: " + bigPod + "}}}"
	}
	waiting := func(name, more string) string {
		return "---\n{apiVersion: v1, kind: Pod, metadata: {name: " + name + ", ownerReferences: [{kind: Job, name: j, controller: true}]}, spec: {" + more + bigPod[1:] + "}\n"
	}
	const refused = `{apiVersion: v1, kind: Pod, metadata: {name: a}, status: {conditions: [{type: PodScheduled, status: "False", message: no way}]}}`
	web := read(t, "testdata/web.yaml")
	for name, c := range map[string]struct {
		args, stdin string
		status      int
		want        string
	}{
		"no arguments":        {"", "", yes, "Commands:\n  apply "},
		"help":                {"help drain", "", yes, "cordons no node and evicts no pod"},
		"version":             {"version", "", yes, "kubectl-placement "},
		"an unknown command":  {"explain", "", badInput, "error: unknown command \"explain\" for \"kubectl placement\"\nSee 'kubectl placement --help'"},
		"an unknown flag":     {"why --force", "", badInput, "unknown flag: --force\nSee 'kubectl placement why --help'"},
		"another's flag":      {"drain a -f b", "", badInput, "unknown shorthand flag: 'f'"},
		"a format":            {"why -o yaml", "", badInput, "the formats are wide and json"},
		"a dump and context":  {"why --context a " + dump, "", badInput, "--cluster names a dump"},
		"stdin twice":         {"why -f - --cluster -", "", badInput, "only once"},
		"no kubectl":          {"why", "", badInput, "cannot run kubectl: install it, or give a dump to --cluster"},
		"a bare name":         {"why web " + dump, "", badInput, `"web" names no pod or workload`},
		"kind and names":      {"why -n shop pods debug db-0 " + dump, "", yes, "db-0: is already bound to node general-1"},
		"not found":           {"why deployments.apps/web " + dump, "", badInput, `Deployment "web" not found in namespace "default"`},
		"nothing waits":       {"why " + dump, "", yes, "No unscheduled pods in namespace default."},
		"another namespace":   {"why -n a -f - " + dump, web, badInput, `is in namespace "shop", and -n says "a"`},
		"swapped files":       {"why --cluster testdata/web.yaml", "", badInput, "the dump has no nodes"},
		"a misspelt pod":      {"why --cluster - " + dump, "{apiVersion: v1, kind: pod, metadata: {name: a}}", yes, `unknown kind or version, such as pod "a"`},
		"no name":             {"rollout -f - " + dump, strings.Replace(web, "name: web, ", "", 1), badInput, `line 1: Deployment "": metadata.name: required`},
		"an empty layer":      {"apply -p - -f testdata/web.yaml", "# nothing", yes, "warning: standard input: has no placement in it"},
		"no workloads":        {"why -f - " + dump, "", badInput, "standard input: has no workloads"},
		"a typed list":        {"why -f testdata/web.yaml --cluster -", `{"kind": "NodeList", "apiVersion": "v1", "items": [{"metadata": {"name": "a"}}]}`, no, "fits on 0 of 1 node"},
		"a parallel Job":      {"why -f - " + dump, job("parallelism: 5, completions: 4"), no, "room for 1 of 4 pods"},
		"an idle DaemonSet":   {"why -f - " + dump, strings.NewReplacer("Deployment", "DaemonSet", "  replicas: 12\n", "").Replace(web) + "      nodeSelector: {a: b}", no, "nodeSelector needs a=b"},
		"too many pods":       {"why -f - " + dump, job("parallelism: 2000000000"), badInput, "from 0 to 150000"},
		"alike pods":          {"why --cluster - " + dump, waiting("a", "") + waiting("b", ""), no, "Job default/j: room for 1 of 2 unscheduled pods\n  pods: b\n"},
		"unlike pods":         {"why --cluster - " + dump, waiting("a", "") + waiting("b", "schedulerName: x, "), no, "room for 1 of 2 unscheduled pods"},
		"the scheduler's no":  {"why --cluster - " + dump, refused, yes, "\n  the scheduler says: no way\n"},
		"two that fit alone":  {"why -f - " + dump, job("suspend: true") + "\n" + waiting("a", ""), yes, "not judged: whether they fit together"},
		"another kind":        {"why -f testdata/kinds.yaml " + dump, "", yes, `not judged: Service "knative", Rollout "argo"`},
		"a directory for -f":  {"why -f " + filepath.Dir(write(t, web)) + " " + dump, "", no, "room for 3 of 12 pods"},
		"an empty field":      {"apply -p - -f testdata/kinds.yaml", "tolerations: []", yes, "warning: standard input: tolerations: is empty, which clears nothing"},
		"a gate":              {"why --cluster - " + dump, waiting("a", "schedulingGates: [{name: quota}], "), yes, "it waits for the scheduling gate quota"},
		"a layer on a pod":    {"why -n shop pod/debug -p - " + dump, "nodeSelector: {pool: gpu}", no, "fits on 0 of 5 nodes"},
		"a mistyped field":    {"why -f - " + dump, web + "      nodeSelecter: {}\n", no, `unknown field "spec.template.spec.nodeSelecter"`},
		"an autoscaled count": {"rollout -f - " + dump, strings.Replace(web, "  replicas: 12\n", "", 1), yes, "completes at 3 of 3"},
		"a new workload":      {"rollout -f - " + dump, strings.ReplaceAll(web, "web", "new"), no, "is new, and stalls at 3 of 12"},
		"no live object":      {"rollout -f testdata/web.yaml --cluster -", strings.Replace(read(t, "testdata/cluster.yaml"), "kind: Deployment", "kind: Other", 1), badInput, "add deployments to it"},
		"another's pods":      {"why -f - " + dump, strings.Replace(web, "name: web, ", "name: web-canary, ", 1), no, "room for 0 of 12 pods\n"},
		"a canary's rollout":  {"rollout -f - " + dump, strings.Replace(web, "name: web, ", "name: web-canary, ", 1), no, "is new, and stalls at 0 of 12"},
		"the live count":      {"why -f - " + dump, strings.Replace(web, "  replicas: 12\n", "", 1), yes, "room for 3 of 3 pods"},
		"a paused manifest":   {"why -f - " + dump, web + "  paused: true\n", no, "room for 3 of 12 pods"},
		"a pool twice":        {"why --pools testdata/pools.yaml --pools - " + dump, "pools: [{name: gpu, room: 1, like: ci-1}]", badInput, `standard input: pool "gpu" is listed twice`},
		"joined files":        {"why -f - " + dump, "\ufeff" + web + "---\n\ufeff" + web, badInput, "line 16: a byte order mark is in the middle"},
		"a Job's rollout":     {"rollout job/j " + dump, "", badInput, "only a Deployment, StatefulSet or DaemonSet"},
		"no nodes to drain":   {"drain " + dump, "", badInput, "needs the names of nodes, or else -l"},
		"an unknown node":     {"drain a " + dump, "", badInput, `node "a" not found`},
		"no match":            {"drain -l a=b " + dump, "", badInput, `no node matches "a=b"`},
		"a pool's key":        {"why --pools - " + dump, "pools:\n- {name: a, max: 1}", badInput, `standard input: line 2: pools[0]: unknown key "max"`},
		"a pool's node":       {"why --pools - " + dump, "pools: [{name: a, room: 1, like: b}]", badInput, `pools[0].like: Invalid value: "b": the cluster has no such node`},
		"a pool's amount":     {"why --pools - " + dump, "pools: [{name: a, room: 1, allocatable: {cpu: 4 cores}}]", badInput, `pools[0].allocatable[cpu]: Invalid value: "4 cores"`},
		"a pool's pods":       {"why --pools - " + dump, "pools: [{name: a, room: 1}]", badInput, "allocatable[pods]: Required"},
		"a pool's limit":      {"why -f testdata/web.yaml --pools - " + dump, "pools: [{name: a, room: 9, like: general-1, limit: l}]\nlimits: [{name: l, left: {cpu: 8}}]", no, "room for 5 of 12"},
		"a post-renderer":     {"apply --placement=testdata/general.yaml", web, yes, "      nodeSelector:\n        pool: general\n"},
		"no layer":            {"apply", web, badInput, "apply needs a layer"},
		"crd check":           {"crd check -f " + crds + "nested-additional-properties.yaml -o json", "", no, `"consequence": "pruned"`},
		"crd fix":             {"crd fix " + crds + "nested-additional-properties.yaml", "", yes, read(t, crds+"golden/nested-additional-properties.fixed.yaml")},
		"crd compact":         {"crd compact -", read(t, crds+"described.yaml"), yes, read(t, crds+"golden/described.compact.yaml")},
		"crd alone":           {"crd", "", badInput, "one of check, fix and compact"},
	} {
		status, stdout, stderr := plugin(t, c.stdin, strings.Fields(c.args)...)
		if status != c.status || !strings.Contains(stderr+stdout, c.want) || status == badInput && stdout != "" {
			t.Errorf("%s: got status %d and\n%s%s\nwant status %d and %q", name, status, stderr, stdout, c.status, c.want)
		}
	}
}

func TestAWaitingPodCountsWithItsSidecar(t *testing.T) {
	const objects = `{apiVersion: %s/v1, kind: %s, metadata: {name: a}, spec: {selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {containers: [{name: c}]}}}}
---
{apiVersion: v1, kind: Pod, metadata: {name: a-0, labels: {a: b}, ownerReferences: [{%s, controller: true}]},
  spec: {containers: [{name: c}, {name: proxy, resources: {requests: {cpu: %d}}}]}}`
	for kind, group := range map[string]string{"Deployment": "apps", "StatefulSet": "apps", "ReplicaSet": "apps", "Job": "batch"} {
		owner := strings.Replace("name: a, kind: "+kind, "a, kind: Deployment", "a-6d5f, kind: ReplicaSet", 1)
		for cpu, want := range map[int]string{1: "room for 1 of 1 pod\n", 9: "room for 0 of 1 pod\n  pods: a-0\n"} {
			if _, stdout, stderr := plugin(t, fmt.Sprintf(objects, group, kind, owner, cpu), "why", kind+"/a", dump, "--cluster=-"); !strings.Contains(stdout, want) {
				t.Errorf("%s with %d cpu: got %s", kind, cpu, stderr+stdout)
			}
		}
	}
}

func TestHelpHasExamplesAndFits(t *testing.T) {
	for _, name := range []string{"", "why", "rollout", "drain", "apply", "crd"} {
		_, help, _ := plugin(t, "", strings.Fields(name+" --help")...)
		if !strings.Contains(help, "Examples:") {
			t.Errorf("%s has no examples", name)
		}
		expectWidth(t, help)
	}
}

func expectWidth(t *testing.T, text string) {
	t.Helper()
	for _, line := range strings.Split(text, "\n") {
		if len(line) > 100 {
			t.Errorf("%d columns: %s", len(line), line)
		}
	}
}

func TestANewerStatusIsNoFault(t *testing.T) {
	if status, _, stderr := plugin(t, read(t, "testdata/web.yaml")+"status: {futureReplicas: 1}\n", "why", "-f", "-", dump); status != no || stderr != "" {
		t.Errorf("got status %d and %s", status, stderr)
	}
}

func TestApplyPrintsNothingIfADocumentIsBad(t *testing.T) {
	text := strings.Repeat("---\n"+read(t, "testdata/chart.yaml"), 300) + "kind: Again\n"
	want := fmt.Sprintf(`error: standard input: line %d: key "kind" repeats`, strings.Count(text, "\n"))
	if status, stdout, stderr := plugin(t, text, "apply", "-p", pool); status != badInput || stdout != "" || !strings.HasPrefix(stderr, want) {
		t.Errorf("got status %d, %d bytes and %s", status, len(stdout), stderr)
	}
}

func TestApplyingAgainChangesNothing(t *testing.T) {
	_, once, _ := plugin(t, read(t, "testdata/kinds.yaml"), "apply", "-p", pool)
	if _, twice, _ := plugin(t, once, "apply", "-p", pool); once == "" || once != twice {
		t.Error(cmp.Diff(once, twice))
	}
}

func TestFiveThousandNodesFitInATicket(t *testing.T) {
	const size = 5000
	var nodes []string
	for i := range size {
		taints := fmt.Sprintf(`[{"key": "example.com/%s-%d", "effect": "NoSchedule"}]`, strings.Repeat("団", 40), i%300)
		if i == size-1 {
			taints = "[]"
		}
		nodes = append(nodes, fmt.Sprintf(`{"metadata": {"name": "ip-10-128-%d.ap-southeast-2.compute.internal"}, "spec": {"taints": %s}, "status": {"allocatable": {"pods": "110"}}}`, i, taints))
	}
	list := `{"kind": "NodeList", "apiVersion": "v1", "items": [` + strings.Join(nodes, ",") + "]}"
	args := []string{"why", "-f", write(t, strings.ReplaceAll(read(t, "testdata/web.yaml"), "name: web", "name: "+strings.Repeat("w", 253))), "--cluster", "-"}

	_, text, _ := plugin(t, list, args...)
	expectWidth(t, text)
	_, table, _ := strings.Cut(text, "NEAREST MISS\n")
	if first, _, _ := strings.Cut(table, "\n"); strings.Count(text, "\n") >= 25 || !strings.Contains(first, "5000     1  Resource  ip-10-128-4999.") || !strings.Contains(text, "more causes") {
		t.Errorf("got\n%s", text)
	}
	if _, wide, _ := plugin(t, list, append(args, "-o", "wide")...); strings.Count(wide, "compute.internal") != 2*size-1 {
		t.Errorf("-o wide has %d lines", strings.Count(wide, "\n"))
	}
	var all report.Report
	_, text, _ = plugin(t, list, append(args, "-o", "json")...)
	must(t, json.Unmarshal([]byte(text), &all))
	if got := len(all.Results[0].Fit.Rejections); got != size {
		t.Errorf("-o json has %d nodes", got)
	}
}

func hasControl(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && !unicode.IsPrint(r) })
}

func TestTextStaysText(t *testing.T) {
	const odd = `\e[2J\x9b\u202e\r%s`
	cluster := strings.ReplaceAll(`{apiVersion: v1, kind: Node, metadata: {name: "aX"}, spec: {taints: [{key: "X", effect: NoSchedule}]}}
---
{apiVersion: v1, kind: Pod, metadata: {name: "pX", namespace: "X"}, spec: {schedulingGates: [{name: "X"}]}}
---
{apiVersion: v1, kind: Pod, metadata: {name: "qX", ownerReferences: [{kind: "X", name: "X", controller: true}]}, spec: {nodeName: "aX"}}`, "X", odd)
	manifest := `{apiVersion: x/v1, kind: "` + odd + `", "` + odd + `": {spec: {containers: [{image: a}], nodeSelector: {a: "` + odd + `"}}}}`
	for _, args := range []string{"why -A", "why -A -o wide", "why -A -o json", "drain -l !a", "drain -l !a -o wide", "why -f \x1b[2J", "\x1b[2J", "why --\x1b[2J"} {
		_, stdout, stderr := plugin(t, cluster, append(strings.Fields(args), "--cluster=-")...)
		if out := stdout + stderr; hasControl(out) || !strings.Contains(out, "[2J") {
			t.Errorf("%q printed %q", args, out)
		}
	}
	if _, _, stderr := plugin(t, manifest, "apply", "-p", pool, "--explain"); hasControl(stderr) || !strings.Contains(stderr, "[2J") {
		t.Errorf("apply printed %q", stderr)
	}
}

// FuzzPlugin gives the commands any text as their cluster, manifest and pools.
func FuzzPlugin(f *testing.F) {
	for _, name := range []string{"cluster", "web", "pools"} {
		f.Add(read(f, "testdata/"+name+".yaml"))
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, args := range []string{"why -A --cluster=-", "drain -l pool --cluster=-", "why -f - " + dump, "rollout -f - " + dump, "why -A --pools=- " + dump} {
			_, stdout, stderr := plugin(t, text, strings.Fields(args)...)
			expectWidth(t, stdout)
			if hasControl(stdout + stderr) {
				t.Errorf("%s printed %q", args, stdout+stderr)
			}
		}
	})
}

// A terminal passes on what is written to it.
type terminal chan string

func (c terminal) Write(p []byte) (int, error) {
	c <- string(p)
	return len(p), nil
}

func (terminal) Stat() (fs.FileInfo, error) { return os.Stat(os.DevNull) }

func TestProgressGoesOnlyToATerminal(t *testing.T) {
	defer func(usual time.Duration) { progressInterval = usual }(progressInterval)
	progressInterval = time.Millisecond
	var objects atomic.Int64
	objects.Store(7)
	screen := make(terminal)
	stop := showProgress(screen, &objects)
	first, last := <-screen, ""
	go func() {
		stop()
		close(screen)
	}()
	for text := range screen {
		last = text
	}
	if first != "\rreading the cluster: 7 objects" || strings.Trim(last, " \r") != "" || len(last) < len(first) {
		t.Errorf("wrote %q, and last %q", first, last)
	}
	file, err := os.Open(write(t, ""))
	must(t, err)
	if isTerminal(file) || isTerminal(&strings.Builder{}) {
		t.Error("a file or a buffer counts as a terminal")
	}
	must(t, file.Close())
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left") }

func TestOutputThatCannotBeWritten(t *testing.T) {
	for _, args := range []string{"why -A " + dump, "drain ci-1 -o json " + dump, "apply -f testdata/web.yaml -p " + pool} {
		var stderr strings.Builder
		if status := (&call{stdout: fullDisk{}, stderr: &stderr}).run(strings.Fields(args)); status != badInput || !strings.Contains(stderr.String(), "no space left") {
			t.Errorf("%s: got status %d and %q", args, status, &stderr)
		}
	}
}
