// Package docs_test keeps the manual true to the code.
package docs_test

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"
)

var (
	root    = os.DirFS("../..")
	snippet = regexp.MustCompile("(?s)```go\n(.*?)```")
	link    = regexp.MustCompile(`\]\(([^):#]+)(#[^)]*)?\)`)
)

// files returns the content of each file with this extension, by its path.
func files(t *testing.T, extension string) map[string]string {
	t.Helper()
	all := map[string]string{}
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && name != "." && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		if err == nil && path.Ext(name) == extension {
			var data []byte
			data, err = fs.ReadFile(root, name)
			all[name] = string(data)
		}
		return err
	})
	if err != nil || len(all) == 0 {
		t.Fatalf("found %d %s files: %v", len(all), extension, err)
	}
	return all
}

// Each paragraph of a snippet is taken, but for its spacing, from compiled code.
func TestSnippetsAreCompiled(t *testing.T) {
	var code strings.Builder
	for _, text := range files(t, ".go") {
		code.WriteString(strings.Join(strings.Fields(text), " "))
	}
	for name, text := range files(t, ".md") {
		for _, match := range snippet.FindAllStringSubmatch(text, -1) {
			for paragraph := range strings.SplitSeq(match[1], "\n\n") {
				if !strings.Contains(code.String(), strings.Join(strings.Fields(paragraph), " ")) {
					t.Errorf("%s: no Go file has this:\n%s", name, paragraph)
				}
			}
		}
	}
}

func TestLinksLeadSomewhere(t *testing.T) {
	for name, text := range files(t, ".md") {
		for _, match := range link.FindAllStringSubmatch(snippet.ReplaceAllString(text, ""), -1) {
			if _, err := fs.Stat(root, path.Join(path.Dir(name), match[1])); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
}
