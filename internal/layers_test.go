package internal_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// layers has the packages that judge a cluster, the lowest first. Each may import only
// those of lower layers.
var layers = [][]string{
	{"internal/printable", "internal/podspec", "internal/later"},
	{"internal/object"},
	{"internal/admission"},
	{"internal/sched/snapshot"},
	{"internal/sched/rule", "internal/sched/disruption"},
	{"internal/sched/volume", "internal/sched/drainability"},
	{"internal/sched/filter"},
	{"internal/sched/explain"},
	{"internal/sched/plan"},
	{"internal/sched/simulate", "placement/fit"},
	{"placement/admit", "placement/rollout"},
}

const module = "github.com/podplacement/podplacement/"

func layerOf(pkg string) int {
	return slices.IndexFunc(layers, func(layer []string) bool { return slices.Contains(layer, pkg) })
}

func TestImportsRunDownwards(t *testing.T) {
	checked := 0
	forEachImport(t, func(pkg, imported string) {
		isSched := strings.HasPrefix(imported, "internal/sched/")
		switch {
		case strings.HasPrefix(pkg, "cmd/") && (isSched || imported == "internal/admission"):
			t.Errorf("%s imports %s: the plugin has to ask through the public packages", pkg, imported)
		case isSched && layerOf(pkg) < 0:
			t.Errorf("%s imports %s, and is in no layer", pkg, imported)
		case layerOf(pkg) >= 0 && (layerOf(imported) < 0 || layerOf(imported) >= layerOf(pkg)):
			t.Errorf("%s imports %s, which is not in a lower layer", pkg, imported)
		case layerOf(pkg) >= 0:
			checked++
		}
	})
	if checked < 100 {
		t.Errorf("found only %d imports between the layers", checked)
	}
}

// forEachImport visits the imports of our own packages in each file that is no test.
func forEachImport(t *testing.T, visit func(pkg, imported string)) {
	for _, top := range []string{"cmd", "internal", "placement", "validate"} {
		err := filepath.WalkDir(filepath.Join("..", top), func(name string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
				return err
			}
			file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ImportsOnly)
			if err != nil {
				return err
			}
			pkg := path.Dir(strings.TrimPrefix(filepath.ToSlash(name), "../"))
			for _, spec := range file.Imports {
				if imported, isOurs := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), module); isOurs {
					visit(pkg, imported)
				}
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}
