package crd_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/podplacement/podplacement/validate/crd"
)

var update = flag.Bool("update", false, "rewrite the golden files")

func TestGolden(t *testing.T) {
	report := func(manifest []byte) (out []byte, err error) {
		findings, err := crd.Check(manifest)
		for _, f := range findings {
			out = fmt.Appendln(out, f)
		}
		return out, err
	}
	for golden, f := range map[string]func([]byte) ([]byte, error){
		"nested-additional-properties.fixed.yaml": crd.Fix,
		"faults.findings.txt":                     report,
		"faults.fixed.yaml":                       crd.Fix,
		"v1beta1.findings.txt":                    report,
		"v1beta1.fixed.yaml":                      crd.Fix,
		"described.compact.yaml":                  crd.Compact,
	} {
		t.Run(golden, func(t *testing.T) {
			name, _, _ := strings.Cut(golden, ".")
			manifest := readFile(t, fixtures+name+".yaml")
			path := fixtures + "golden/" + golden
			got := apply(t, f, manifest)
			if *update {
				if err := os.WriteFile(path, got, 0o644); err != nil {
					t.Fatal(err)
				}
			}
			if diff := cmp.Diff(string(readFile(t, path)), string(got)); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
			wantLaws(t, manifest)
		})
	}
}

func TestCompactLeavesLookalikes(t *testing.T) {
	manifest := readFile(t, fixtures+"lookalikes.yaml")
	if diff := cmp.Diff(string(manifest), string(apply(t, crd.Compact, manifest))); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestChosenLabelsAreLeftAlone(t *testing.T) {
	for _, rule := range []string{"enum: [linux]}}", "default: linux}}", "pattern: x}}", "}}, required: [kubernetes.io/os]"} {
		manifest := withSpec(`nodeSelector: {type: object, properties: {kubernetes.io/os: {type: string, ` + rule + `}`)
		if diff := cmp.Diff(string(manifest), string(apply(t, crd.Fix, manifest))); diff != "" {
			t.Errorf("%s:\n%s", rule, diff)
		}
	}
}

func TestFixKeepsDescriptionOfReplacedSchema(t *testing.T) {
	got := apply(t, crd.Fix, withSpec(`schedulerName: {description: Who places it., nullable: true, type: integer, minimum: 1}`))
	want := withSpec(`schedulerName: {description: Who places it., nullable: true, type: string}`)
	if diff := cmp.Diff(string(want), string(got)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestFixRefusesToGrowWithoutBound(t *testing.T) {
	for name, schema := range map[string]string{"blank": `{}`, "partial": `{properties: {nodeAffinity: {properties: {$nodeAffinity}}}}`} {
		t.Run(name, func(t *testing.T) {
			spec := "affinity: &a " + schema
			for i := range 1000 {
				spec += fmt.Sprintf(", pool%dAffinity: *a", i)
			}
			if _, err := crd.Fix(withSpec(spec)); err == nil || !strings.Contains(err.Error(), "limit of 100000 new fields") {
				t.Errorf("got %v, want the limit named", err)
			}
		})
	}
}

func TestFindingsAreSafeToPrint(t *testing.T) {
	manifest := strings.NewReplacer("apps.example.com", `"a\e"`, "name: v1", `name: "v\n"`).
		Replace(string(withSpec(`"%s\u009b_affinity": {type: object, required: ["\a"]}`)))
	want := `a\x1b v\n: spec.%s\u009b_affinity: refused: it requires \a, and Kubernetes does not; shorten its required list`
	if got := check(t, []byte(manifest))[0].String(); got != want {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestCheckFiles(t *testing.T) {
	for name, tc := range map[string]struct {
		pattern string
		want    []string // a part of each line of the error
	}{
		"sound": {pattern: "golden/*.fixed.yaml", want: nil},
		"several files": {
			pattern: "[lnv]*.yaml",
			want:    []string{"properties.yaml: caches.example.com v1: spec.nodeSelector: pruned", "v1beta1.yaml: ", "v1beta1.yaml: "},
		},
		"no match":    {pattern: "*.yml", want: []string{"no file matches"}},
		"bad pattern": {pattern: "[", want: []string{"syntax error in pattern"}},
		"a directory": {pattern: "golden", want: []string{"golden"}},
		"not a CRD":   {pattern: "golden/v1beta1.findings.txt", want: []string{"v1beta1.findings.txt: "}},
	} {
		t.Run(name, func(t *testing.T) {
			var got []string
			if err := crd.CheckFiles(filepath.Join(fixtures, tc.pattern)); err != nil {
				got = strings.Split(err.Error(), "\n")
			}
			if len(got) != len(tc.want) {
				t.Fatalf("got %q, want lines with %q", got, tc.want)
			}
			for i, line := range got {
				if !strings.Contains(line, tc.want[i]) {
					t.Errorf("got %q, want a line with %q", line, tc.want[i])
				}
			}
		})
	}
}

const largestCorpusFile = "rook-crds-v1.17.9.yaml"

func TestCorpus(t *testing.T) {
	type counts = map[string]int // by the last key of the path, and the consequence
	for file, want := range map[string]counts{
		"awx-operator-awx.yaml": {"matchLabelKeys pruned": 12, "mismatchLabelKeys pruned": 12},
		"flinkk8soperator-crd-2021-v1beta1.yaml": {
			"nodeSelector unchecked": 2, "namespaceSelector unchecked": 8, "matchLabelKeys unchecked": 8, "mismatchLabelKeys unchecked": 8,
		},
		"flinkk8soperator-crd-2022-v1.yaml": {
			"nodeSelector pruned": 2, "namespaceSelector pruned": 8, "matchLabelKeys pruned": 8, "mismatchLabelKeys pruned": 8,
		},
		"flinkk8soperator-crd-latest.yaml": {
			"nodeSelector unchecked": 2, "namespaceSelector pruned": 8, "matchLabelKeys pruned": 8, "mismatchLabelKeys pruned": 8,
		},
		"redis-operator-redisfailover-v1.2.4.yaml": {
			"matchLabelKeys pruned": 10, "mismatchLabelKeys pruned": 8, "nodeAffinityPolicy pruned": 2, "nodeTaintsPolicy pruned": 2,
		},
		largestCorpusFile:                     {},
		"strimzi-kafkanodepool.yaml":          {},
		"system-upgrade-controller-plan.yaml": {},
	} {
		t.Run(file, func(t *testing.T) {
			manifest := corpusFile(t, file)
			got := counts{}
			for _, f := range check(t, manifest) {
				got[fmt.Sprint(f.Path[strings.LastIndex(f.Path, ".")+1:], " ", f.Consequence)]++
			}
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("findings (-want +got):\n%s", diff)
			}
			wantLaws(t, manifest)
		})
	}
}
