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
	"testing"
	"time"
	"unicode"

	"github.com/google/go-cmp/cmp"

	"github.com/podplacement/podplacement/cmd/kubectl-placement/internal/cluster"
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
	for _, test := range []struct {
		name   string
		args   string
		status int
	}{
		{name: "why.txt", args: "why -n shop " + dump, status: no},
		{name: "why-wide.txt", args: "-n shop why pod/db-1 -owide " + dump, status: no},
		{name: "why.json", args: "-A why -o json " + dump, status: no},
		{name: "why-live.txt", args: "why -n shop deploy/web sts/db pod/debug " + dump, status: no},
		{name: "why-replicas.txt", args: "why -f testdata/web.yaml " + dump, status: no},
		{name: "why-pools.txt", args: "why -f testdata/web.yaml --pools testdata/pools.yaml " + dump, status: yes},
		{name: "rollout.txt", args: "rollout deployment/web -n shop -p testdata/general.yaml " + dump, status: no},
		{name: "rollout-pools.txt", args: "rollout -f testdata/web.yaml --pools testdata/pools.yaml " + dump, status: yes},
		{name: "restart.txt", args: "rollout --restart -n shop " + dump, status: no},
		{name: "drain.txt", args: "drain general-1 node/general-2 " + dump, status: no},
		{name: "drain-selector.txt", args: "drain -l pool=ci " + dump, status: yes},
		{name: "apply.txt", args: "apply -p " + pool + " -f testdata/kinds.yaml", status: yes},
		{name: "apply-explained.txt", args: "apply -p " + pool + " -p testdata/general.yaml -f testdata/web.yaml --explain", status: yes},
	} {
		status, stdout, stderr := plugin(t, "", strings.Fields(test.args)...)
		golden := filepath.Join("testdata", "golden", test.name)
		if *update {
			must(t, os.WriteFile(golden, []byte(stderr+stdout), 0o644))
		}
		if diff := cmp.Diff(read(t, golden), stderr+stdout); diff != "" || status != test.status {
			t.Errorf("%s: status %d, want %d\n%s", test.args, status, test.status, diff)
		}
	}
}

func TestTheManualShowsRealOutput(t *testing.T) {
	for _, test := range []struct{ page, text string }{
		{page: "plugin.md", text: read(t, "testdata/golden/why.txt")},
		{page: "plugin.md", text: read(t, "testdata/golden/rollout.txt")},
		{page: "plugin.md", text: read(t, "testdata/golden/restart.txt")},
		{page: "input.md", text: cluster.DumpCommand() + "\n"},
	} {
		if !strings.Contains(read(t, "../../docs/"+test.page), "\n"+test.text+"```") {
			t.Errorf("docs/%s does not show this as it is:\n%s", test.page, test.text)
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
	for _, test := range []struct {
		name   string
		args   string
		stdin  string
		status int
		want   string
	}{
		{name: "no arguments", status: yes, want: "Commands:\n  apply "},
		{name: "help", args: "help drain", status: yes, want: "cordons no node and evicts no pod"},
		{name: "version", args: "version", status: yes, want: "kubectl-placement "},
		{
			name:   "an unknown command",
			args:   "explain",
			status: badInput,
			want:   "error: unknown command \"explain\" for \"kubectl placement\"\nSee 'kubectl placement --help'",
		},
		{name: "an unknown flag", args: "why --force", status: badInput, want: "unknown flag: --force\nSee 'kubectl placement why --help'"},
		{name: "another's flag", args: "drain a -f b", status: badInput, want: "unknown shorthand flag: 'f'"},
		{name: "a format", args: "why -o yaml", status: badInput, want: "the formats are wide and json"},
		{name: "a dump and context", args: "why --context a " + dump, status: badInput, want: "--cluster names a dump"},
		{name: "stdin twice", args: "why -f - --cluster -", status: badInput, want: "only once"},
		{name: "no kubectl", args: "why", status: badInput, want: "cannot run kubectl: install it, or give a dump to --cluster"},
		{name: "a bare name", args: "why web " + dump, status: badInput, want: `"web" names no pod or workload`},
		{name: "kind and names", args: "why -n shop pods debug db-0 " + dump, status: yes, want: "db-0: is already bound to node general-1"},
		{
			name:   "not found",
			args:   "why deployments.apps/web " + dump,
			status: badInput,
			want:   `Deployment "web" not found in namespace "default"`,
		},
		{name: "nothing waits", args: "why " + dump, status: yes, want: "No unscheduled pods in namespace default."},
		{
			name:   "another namespace",
			args:   "why -n a -f - " + dump,
			stdin:  web,
			status: badInput,
			want:   `is in namespace "shop", and -n says "a"`,
		},
		{name: "swapped files", args: "why --cluster testdata/web.yaml", status: badInput, want: "the dump has no nodes"},
		{
			name:   "a misspelt pod",
			args:   "why --cluster - " + dump,
			stdin:  "{apiVersion: v1, kind: pod, metadata: {name: a}}",
			status: yes,
			want:   `unknown kind or version, such as pod "a"`,
		},
		{
			name:   "no name",
			args:   "rollout -f - " + dump,
			stdin:  strings.Replace(web, "name: web, ", "", 1),
			status: badInput,
			want:   `line 1: Deployment "": metadata.name: required`,
		},
		{
			name:   "an empty layer",
			args:   "apply -p - -f testdata/web.yaml",
			stdin:  "# nothing",
			status: yes,
			want:   "warning: standard input: has no placement in it",
		},
		{name: "no workloads", args: "why -f - " + dump, status: badInput, want: "standard input: has no workloads"},
		{
			name:   "a parallel Job",
			args:   "why -f - " + dump,
			stdin:  job("parallelism: 5, completions: 4"),
			status: no,
			want:   "room for 1 of 4 pods",
		},
		{
			name:   "an idle DaemonSet",
			args:   "why -f - " + dump,
			stdin:  strings.NewReplacer("Deployment", "DaemonSet", "  replicas: 12\n", "").Replace(web) + "      nodeSelector: {a: b}",
			status: no,
			want:   "nodeSelector needs a=b",
		},
		{name: "too many pods", args: "why -f - " + dump, stdin: job("parallelism: 2000000000"), status: badInput, want: "from 0 to 150000"},
		{
			name:   "alike pods",
			args:   "why --cluster - " + dump,
			stdin:  waiting("a", "") + waiting("b", ""),
			status: no,
			want:   "Job default/j: room for 1 of 2 unscheduled pods\n  pods: b\n",
		},
		{name: "the scheduler's no", args: "why --cluster - " + dump, stdin: refused, status: yes, want: "\n  warning: the scheduler says: no way\n"},
		{
			name:   "another kind",
			args:   "why -f testdata/kinds.yaml " + dump,
			status: yes,
			want:   `not judged: Service "knative", Rollout "argo"`,
		},
		{name: "a directory for -f", args: "why -f " + filepath.Dir(write(t, web)) + " " + dump, status: no, want: "room for 3 of 12 pods"},
		{
			name:   "an empty field",
			args:   "apply -p - -f testdata/kinds.yaml",
			stdin:  "tolerations: []",
			status: yes,
			want:   "warning: standard input: tolerations: is empty, which clears nothing",
		},
		{
			name:   "a gate",
			args:   "why --cluster - " + dump,
			stdin:  waiting("a", "schedulingGates: [{name: quota}], "),
			status: yes,
			want:   "it waits for the scheduling gate quota",
		},
		{
			name:   "a layer on a pod",
			args:   "why -n shop pod/debug -p - " + dump,
			stdin:  "nodeSelector: {pool: gpu}",
			status: no,
			want:   "fits on 0 of 5 nodes",
		},
		{
			name:   "a mistyped field",
			args:   "why -f - " + dump,
			stdin:  web + "      nodeSelecter: {}\n",
			status: no,
			want:   `unknown field "spec.template.spec.nodeSelecter"`,
		},
		{
			name:   "an autoscaled count",
			args:   "rollout -f - " + dump,
			stdin:  strings.Replace(web, "  replicas: 12\n", "", 1),
			status: yes,
			want:   "completes at 3 of 3",
		},
		{
			name:   "a new workload",
			args:   "rollout -f - " + dump,
			stdin:  strings.ReplaceAll(web, "web", "new"),
			status: no,
			want:   "is new, and stalls at 3 of 12",
		},
		{
			name:   "no live object",
			args:   "rollout -f testdata/web.yaml --cluster -",
			stdin:  strings.Replace(read(t, "testdata/cluster.yaml"), "kind: Deployment", "kind: Other", 1),
			status: badInput,
			want:   "add deployments to it",
		},
		{
			name:   "another's pods",
			args:   "why -f - " + dump,
			stdin:  strings.Replace(web, "name: web, ", "name: web-canary, ", 1),
			status: no,
			want:   "room for 0 of 12 pods\n",
		},
		{
			name:   "a canary's rollout",
			args:   "rollout -f - " + dump,
			stdin:  strings.Replace(web, "name: web, ", "name: web-canary, ", 1),
			status: no,
			want:   "is new, and stalls at 0 of 12",
		},
		{
			name:   "the live count",
			args:   "why -f - " + dump,
			stdin:  strings.Replace(web, "  replicas: 12\n", "", 1),
			status: yes,
			want:   "room for 3 of 3 pods",
		},
		{name: "a paused manifest", args: "why -f - " + dump, stdin: web + "  paused: true\n", status: no, want: "room for 3 of 12 pods"},
		{
			name:   "a pool twice",
			args:   "why --pools testdata/pools.yaml --pools - " + dump,
			stdin:  "pools: [{name: gpu, room: 1, like: ci-1}]",
			status: badInput,
			want:   `standard input: pool "gpu" is listed twice`,
		},
		{
			name:   "joined files",
			args:   "why -f - " + dump,
			stdin:  "\ufeff" + web + "---\n\ufeff" + web,
			status: badInput,
			want:   "line 16: a byte order mark is in the middle",
		},
		{name: "-A and a change", args: "rollout -A deploy/web " + dump, status: badInput, want: "-A goes only with --restart"},
		{name: "a restart with a layer", args: "rollout --restart -p x " + dump, status: badInput, want: "goes with no -f and no -p"},
		{name: "nothing to restart", args: "rollout --restart " + dump, status: badInput, want: `no Deployment, StatefulSet or DaemonSet in namespace "default"`},
		{name: "a Job's rollout", args: "rollout job/j " + dump, status: badInput, want: "only a Deployment, StatefulSet or DaemonSet"},
		{name: "no nodes to drain", args: "drain " + dump, status: badInput, want: "needs the names of nodes, or else -l"},
		{name: "an unknown node", args: "drain a " + dump, status: badInput, want: `node "a" not found`},
		{name: "no match", args: "drain -l a=b " + dump, status: badInput, want: `no node matches "a=b"`},
		{
			name:   "a pool's key",
			args:   "why --pools - " + dump,
			stdin:  "pools:\n- {name: a, max: 1}",
			status: badInput,
			want:   `standard input: line 2: pools[0]: unknown key "max"`,
		},
		{
			name:   "a pool's node",
			args:   "why --pools - " + dump,
			stdin:  "pools: [{name: a, room: 1, like: b}]",
			status: badInput,
			want:   `pools[0].like: Invalid value: "b": the cluster has no such node`,
		},
		{
			name:   "a pool's amount",
			args:   "why --pools - " + dump,
			stdin:  "pools: [{name: a, room: 1, allocatable: {cpu: 4 cores}}]",
			status: badInput,
			want:   `pools[0].allocatable[cpu]: Invalid value: "4 cores"`,
		},
		{
			name:   "a pool's pods",
			args:   "why --pools - " + dump,
			stdin:  "pools: [{name: a, room: 1}]",
			status: badInput,
			want:   "allocatable[pods]: Required",
		},
		{
			name:   "a pool's limit",
			args:   "why -f testdata/web.yaml --pools - " + dump,
			stdin:  "pools: [{name: a, room: 9, like: general-1, limit: l}]\nlimits: [{name: l, left: {cpu: 8}}]",
			status: no,
			want:   "room for 5 of 12",
		},
		{
			name:   "a post-renderer",
			args:   "apply --placement=testdata/general.yaml",
			stdin:  web,
			status: yes,
			want:   "      nodeSelector:\n        pool: general\n",
		},
		{name: "no layer", args: "apply", stdin: web, status: badInput, want: "apply needs a layer"},
		{
			name:   "crd check",
			args:   "crd check -f " + crds + "nested-additional-properties.yaml -o json",
			status: no,
			want:   `"consequence": "pruned"`,
		},
		{
			name:   "crd fix",
			args:   "crd fix " + crds + "nested-additional-properties.yaml",
			status: yes,
			want:   read(t, crds+"golden/nested-additional-properties.fixed.yaml"),
		},
		{
			name:   "crd compact",
			args:   "crd compact -",
			stdin:  read(t, crds+"described.yaml"),
			status: yes,
			want:   read(t, crds+"golden/described.compact.yaml"),
		},
		{name: "crd alone", args: "crd", status: badInput, want: "one of check, fix and compact"},
	} {
		status, stdout, stderr := plugin(t, test.stdin, strings.Fields(test.args)...)
		if status != test.status || !strings.Contains(stderr+stdout, test.want) || status == badInput && stdout != "" {
			t.Errorf("%s: got status %d and\n%s%s\nwant status %d and %q", test.name, status, stderr, stdout, test.status, test.want)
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
		readsCluster := strings.Contains(help, "--cluster DUMP")
		if readsCluster && !strings.Contains(strings.ReplaceAll(help, "\n  ", "\n"), cluster.DumpCommand()) {
			t.Errorf("%s does not say how to make a dump", name)
		}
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
	objects := strings.ReplaceAll(`{apiVersion: v1, kind: Node, metadata: {name: "aX"}, spec: {taints: [{key: "X", effect: NoSchedule}]}}
---
{apiVersion: v1, kind: Pod, metadata: {name: "pX", namespace: "X"}, spec: {schedulingGates: [{name: "X"}]}}
---
{apiVersion: v1, kind: Pod, metadata: {name: "qX", ownerReferences: [{kind: "X", name: "X", controller: true}]}, spec: {nodeName: "aX"}}`, "X", odd)
	manifest := `{apiVersion: x/v1, kind: "` + odd + `", "` + odd + `": {spec: {containers: [{image: a}], nodeSelector: {a: "` + odd + `"}}}}`
	for _, args := range []string{"why -A", "why -A -o wide", "why -A -o json", "drain -l !a", "drain -l !a -o wide", "why -f \x1b[2J", "\x1b[2J", "why --\x1b[2J"} {
		_, stdout, stderr := plugin(t, objects, append(strings.Fields(args), "--cluster=-")...)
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
	screen := make(terminal)
	stop := showProgress(screen, func() string { return "reading the cluster: 7 objects" })
	first := <-screen
	last := ""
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
