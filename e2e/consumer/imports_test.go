package consumer_test

import (
	"slices"
	"strings"
	"testing"
)

// TestImports keeps the packages to the map in CONTRIBUTING.md.
func TestImports(t *testing.T) {
	const core = "k8s.io/api/ k8s.io/apimachinery/ k8s.io/utils/ go.yaml.in/yaml/v3"
	for pkg, allowed := range map[string]string{
		"merge":              "",
		"placement":          "merge",
		"validate":           "merge placement",
		"validate/crd":       "merge placement",
		"placement/workload": "merge placement",
		"placement/budget":   "github.com/robfig/cron/v3",
		"placement/pending":  "",
		"placement/fit":      "merge placement k8s.io/component-helpers/",
		"placement/admit":    "merge placement placement/fit k8s.io/component-helpers/",
	} {
		// The imports of the package, and of each of ours that it brings.
		format := `{{if and .Module .Module.Main}}{{join .Imports "\n"}}{{end}}`
		for _, path := range strings.Fields(shell{t: t, dir: "../.."}.run("go", "list", "-deps", "-f", format, "./"+pkg)) {
			name, ours := strings.CutPrefix(path, library+"/")
			ok := !strings.Contains(path, ".") || ours && (strings.Contains(path, "/internal/") || slices.Contains(strings.Fields(allowed), name))
			for _, prefix := range strings.Fields(core + " golang.org/x/text/ sigs.k8s.io/json " + allowed) {
				ok = ok || !ours && strings.HasPrefix(path, prefix)
			}
			if !ok {
				t.Errorf("%s brings %s", pkg, path)
			}
		}
	}
}
