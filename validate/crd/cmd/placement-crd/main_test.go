package main

import (
	"encoding/json"
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/yaml"

	"github.com/podplacement/podplacement/internal/cli/crdfile"
)

const (
	fixtures = "../../../../testdata/crd/"
	faulty   = fixtures + "nested-additional-properties.yaml"
	fixed    = fixtures + "golden/nested-additional-properties.fixed.yaml"

	detail = "additionalProperties is nested under properties and declares no label, so the API server drops what users write there"
	remedy = "move it up a level, in place of properties"
	report = ": caches.example.com v1: spec.nodeSelector: pruned: " + detail + "; " + remedy + "\n"
)

func execute(stdin string, args ...string) (status int, stdout, stderr string) {
	var out, errs strings.Builder
	status = run(crdfile.Command{Stdin: strings.NewReader(stdin), Stdout: &out, Stderr: &errs}, args)
	return status, out.String(), errs.String()
}

func TestRun(t *testing.T) {
	// This is how a support bundle of troubleshoot.sh lists CRDs.
	var definition map[string]any
	must(t, yaml.Unmarshal([]byte(read(t, faulty)), &definition))
	delete(definition, "apiVersion")
	delete(definition, "kind")
	item, err := json.Marshal(definition)
	must(t, err)
	kindless := `{"metadata": {"resourceVersion": "1"}, "items": [` + string(item) + "]}"

	large := "{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: large.example.com}, spec: {versions: [" +
		"{name: v1, schema: {openAPIV3Schema: {type: object, description: " + strings.Repeat("a", 300_000) + "}}}]}}"
	for name, tc := range map[string]struct {
		args, stdin string
		status      int
		stdout      string
		stderr      string // a part of it
	}{
		"no findings":         {args: "check " + fixed},
		"no findings as JSON": {args: "check -json " + fixed, stdout: "[]\n"},
		"findings":            {args: "check " + faulty + " " + fixed, status: 1, stdout: faulty + report},
		"standard input":      {args: "check -", stdin: read(t, faulty), status: 1, stdout: "standard input" + report},
		"findings after an error": {
			args: "check missing.yaml " + faulty, status: 2, stdout: faulty + report, stderr: "missing.yaml",
		},
		"a list with no kinds": {args: "check -", stdin: kindless, status: 1, stdout: "standard input" + report},
		"no CRD":               {args: "check -", stdin: "apiVersion: v1\nkind: Pod", status: 2, stderr: "standard input: no CustomResourceDefinition"},
		"too large":            {args: "check -", stdin: read(t, fixed) + strings.Repeat("#", 32<<20), status: 2, stderr: "32 MiB"},
		"an escape in a name":  {args: "check \x1b[2J", status: 2, stderr: `\x1b[2J`},
		"fix":                  {args: "fix " + faulty, stdout: read(t, fixed)},
		"fix with no change":   {args: "fix -", stdin: read(t, fixed), stdout: read(t, fixed)},
		"fix with bad input":   {args: "fix -", stdin: "a: [", status: 2, stderr: "standard input: "},
		"compact":              {args: "compact " + fixtures + "described.yaml", stdout: read(t, fixtures+"golden/described.compact.yaml")},
		"still too large":      {args: "compact -", stdin: large, stdout: large, stderr: "large.example.com is still 300"},
		"printing two files":   {args: "fix a b", status: 2, stderr: "use -w for several"},
		"-w on a pipe":         {args: "fix -w -", status: 2, stderr: "-w cannot rewrite standard input"},
		"-w on check":          {args: "check -w a", status: 2, stderr: "expected check [-json]"},
		"no file":              {args: "check", status: 2, stderr: "expected a command and a file"},
		"no command":           {status: 2, stderr: usage},
		"unknown command":      {args: "lint a", status: 2, stderr: "expected check [-json]"},
		"help":                 {args: "--help", stdout: usage},
		"help on a command":    {args: "fix -h", stdout: usage},
	} {
		t.Run(name, func(t *testing.T) {
			status, stdout, stderr := execute(tc.stdin, strings.Fields(tc.args)...)
			if status != tc.status || !strings.Contains(stderr, tc.stderr) || tc.stderr == "" && stderr != "" {
				t.Errorf("got status %d and %q, want %d and %q", status, stderr, tc.status, tc.stderr)
			}
			if diff := cmp.Diff(tc.stdout, stdout); diff != "" {
				t.Errorf("output (-want +got):\n%s", diff)
			}
		})
	}
}

func TestJSON(t *testing.T) {
	status, stdout, _ := execute("", "check", faulty, "--json")
	var got []map[string]string
	if err := json.Unmarshal([]byte(stdout), &got); err != nil || status != 1 {
		t.Fatalf("got status %d and %v", status, err)
	}
	want := []map[string]string{{
		"file": faulty, "crd": "caches.example.com", "version": "v1", "path": "spec.nodeSelector",
		"consequence": "pruned", "detail": detail, "remedy": remedy,
	}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left") }

func TestOutputThatCannotBeWritten(t *testing.T) {
	for _, args := range []string{"check", "check -json", "fix"} {
		var stderr strings.Builder
		status := run(crdfile.Command{Stdout: fullDisk{}, Stderr: &stderr}, append(strings.Fields(args), faulty))
		if status != 2 || !strings.Contains(stderr.String(), "no space left") {
			t.Errorf("%s: got status %d and %q", args, status, &stderr)
		}
	}
}

func read(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	must(t, err)
	return string(data)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
