package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// directory writes files to a new directory.
func directory(t *testing.T, files map[string]string) string {
	dir := t.TempDir()
	for name, content := range files {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600))
	}
	return dir
}

func wantFiles(t *testing.T, dir string, want map[string]string) {
	t.Helper()
	entries, err := os.ReadDir(dir)
	must(t, err)
	got := map[string]string{}
	for _, e := range entries {
		got[e.Name()] = read(t, filepath.Join(dir, e.Name()))
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("files (-want +got):\n%s", diff)
	}
}

func stat(t *testing.T, name string) os.FileInfo {
	t.Helper()
	info, err := os.Lstat(name)
	must(t, err)
	return info
}

func TestRewriteInPlace(t *testing.T) {
	dir := directory(t, map[string]string{"faulty": read(t, faulty), "sound": read(t, fixed)})
	target, sound, link := filepath.Join(dir, "faulty"), filepath.Join(dir, "sound"), filepath.Join(dir, "link")
	must(t, os.Chmod(target, 0o664))
	must(t, os.Symlink("faulty", link))
	oldTarget, oldSound := stat(t, target), stat(t, sound)

	if status, stdout, stderr := execute("", "fix", "-w", link, sound); status != 0 || stdout+stderr != "" {
		t.Fatalf("got status %d and %q", status, stdout+stderr)
	}
	wantFiles(t, dir, map[string]string{"faulty": read(t, fixed), "sound": read(t, fixed), "link": read(t, fixed)})
	if now := stat(t, target); os.SameFile(oldTarget, now) || now.Mode() != oldTarget.Mode() {
		t.Errorf("the file was written over, or its mode went from %v to %v", oldTarget.Mode(), now.Mode())
	}
	if now := stat(t, sound); !os.SameFile(oldSound, now) || !now.ModTime().Equal(oldSound.ModTime()) {
		t.Error("a file that needed no change was written")
	}
	if stat(t, link).Mode()&os.ModeSymlink == 0 {
		t.Error("the link was replaced")
	}
}

func TestAnErrorLeavesEveryFile(t *testing.T) {
	files := map[string]string{"faulty": read(t, faulty), "broken": read(t, faulty) + "---\na: ["}
	dir := directory(t, files)
	if status, _, _ := execute("", "fix", "-w", filepath.Join(dir, "faulty"), filepath.Join(dir, "broken")); status != 2 {
		t.Errorf("got status %d, want 2", status)
	}
	wantFiles(t, dir, files)
}
