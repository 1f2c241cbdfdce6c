package consumer_test

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/util/sets"
)

// What any library package may bring, and what only some may.
var (
	everywhere = strings.Fields("k8s.io/api/ k8s.io/apimachinery/ k8s.io/utils/ go.yaml.in/yaml/v3 golang.org/x/text/ sigs.k8s.io/json")
	extra      = map[string]string{
		"placement/budget":  "github.com/robfig/cron/v3",
		"placement/fit":     "k8s.io/component-helpers/",
		"placement/admit":   "k8s.io/component-helpers/",
		"placement/rollout": "k8s.io/component-helpers/",
	}
)

// TestImports holds the table in CONTRIBUTING.md against the root module.
func TestImports(t *testing.T) {
	table, graph := importTable(t), imports{}
	var libraries []string
	list := shell{t: t, dir: "../.."}.run("go", "list", "-f", `{{.Name}} {{.ImportPath}} {{join .Imports " "}}`, "./...")
	for line := range strings.Lines(strings.ReplaceAll(list, library+"/", "")) {
		words := strings.Fields(line)
		graph[words[1]] = words[2:]
		if words[0] != "main" && !isInternal(words[1]) {
			libraries = append(libraries, words[1])
		}
	}

	for _, pkg := range libraries {
		ours, others := sets.New[string](), sets.New[string]()
		graph.walk(pkg, ours, others)
		if listed, ok := table[pkg]; !ok || !listed.Equal(ours) {
			t.Errorf("%s imports %q, and its row in CONTRIBUTING.md must say so", pkg, sets.List(ours))
		}
		delete(table, pkg)
		allowed := slices.Concat(everywhere, strings.Fields(extra[pkg]))
		for path := range others {
			if !slices.ContainsFunc(allowed, func(prefix string) bool { return strings.HasPrefix(path, prefix) }) {
				t.Errorf("%s brings %s", pkg, path)
			}
		}
		// What it imports of ours is checked in its own turn, and may bring no more.
		for path := range ours {
			if extra[path] != "" && extra[path] != extra[pkg] {
				t.Errorf("%s brings %s, through %s", pkg, extra[path], path)
			}
		}
	}
	for pkg := range table {
		t.Errorf("CONTRIBUTING.md lists the imports of %s, which is no library package", pkg)
	}
}

// importTable returns the rows that list their imports, which "any" does not.
func importTable(t *testing.T) map[string]sets.Set[string] {
	text, err := os.ReadFile("../../CONTRIBUTING.md")
	must(t, err)
	table := map[string]sets.Set[string]{}
	row := regexp.MustCompile("(?m)^\\| `([a-z/]+)` \\|[^|\n]*\\|((?: `[a-z/]+`,?)*) \\|$")
	for _, cells := range row.FindAllStringSubmatch(string(text), -1) {
		if !isInternal(cells[1]) {
			table[cells[1]] = sets.New(strings.Fields(strings.NewReplacer("`", "", ",", "").Replace(cells[2]))...)
		}
	}
	return table
}

// imports has what each of our packages imports.
type imports map[string][]string

// walk collects what a package imports, itself or through internal packages: our
// library packages, and those of other modules.
func (g imports) walk(pkg string, ours, others sets.Set[string]) {
	for _, path := range g[pkg] {
		_, isOurs := g[path]
		switch {
		case isOurs && isInternal(path):
			g.walk(path, ours, others)
		case isOurs:
			ours.Insert(path)
		case strings.Contains(path, "."):
			others.Insert(path)
		}
	}
}

func isInternal(path string) bool { return strings.Contains("/"+path+"/", "/internal/") }
