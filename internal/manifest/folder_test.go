package manifest_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/podplacement/podplacement/internal/manifest"
)

// folder makes files of the same size in a new folder.
func folder(t *testing.T, size int64, names ...string) string {
	dir := t.TempDir()
	for _, name := range names {
		name = filepath.Join(dir, name)
		must(t, os.MkdirAll(filepath.Dir(name), 0o700))
		must(t, os.WriteFile(name, nil, 0o600))
		must(t, os.Truncate(name, size))
	}
	return dir
}

func TestExpand(t *testing.T) {
	dir := folder(t, 0, "b.yml", "a.json", "._a.json", "README.md", "sub\n/deep/c.yaml")
	must(t, os.Symlink("gone", filepath.Join(dir, "pod.log")))
	link := filepath.Join(t.TempDir(), "link")
	must(t, os.Symlink(dir, link))
	for _, c := range []struct {
		recursive       bool
		files, warnings string
	}{
		{files: "/a.json,/b.yml,-", warnings: "warning: subfolders were left out, and -R reads them: /sub\\n\n"},
		{recursive: true, files: "/a.json,/b.yml,/sub\n/deep/c.yaml,-"},
	} {
		var warnings strings.Builder
		files, err := manifest.Expand([]string{link, "-"}, c.recursive, &warnings)
		must(t, err)
		got := strings.ReplaceAll(strings.Join(files, ",")+warnings.String(), link, "")
		if diff := cmp.Diff(c.files+c.warnings, got); diff != "" {
			t.Error(diff)
		}
	}
}

func TestExpandErrors(t *testing.T) {
	linked := func(target string) string {
		dir := folder(t, 0, "sub/a.yaml")
		must(t, os.Symlink(target, filepath.Join(dir, "sub", "link")))
		return dir
	}
	for _, c := range []struct{ dir, want string }{
		{dir: folder(t, 0, "README.md"), want: "has no .json, .yaml or .yml file"},
		{dir: folder(t, 100<<20, "a.yaml", "b.yaml", "sub/c.yaml"), want: "larger than the limit of 256 MiB"},
		{dir: linked(".."), want: "link: the link loops"},
		{dir: linked("link"), want: "link: too many levels of symbolic links"},
	} {
		if _, err := manifest.Expand([]string{c.dir}, true, &strings.Builder{}); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}
