package manifest

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/internal/yamltree"
)

// Expand puts the manifests of each folder in its place, as kubectl's -f and -R do.
// It warns of what it leaves out.
func Expand(names []string, recursive bool, warnings io.Writer) (files []string, err error) {
	for _, name := range names {
		if !IsFolder(name) {
			files = append(files, name)
			continue
		}
		folder, err := List(name, recursive, MaxSize)
		if err != nil {
			return nil, err
		}
		if len(folder.Subfolders) > 0 {
			fmt.Fprintf(warnings, "warning: subfolders were left out, and -R reads them: %s\n", printable.List(folder.Subfolders))
		}
		for _, entry := range folder.Unread {
			fmt.Fprintln(warnings, "warning:", entry.Err)
		}
		if len(folder.Files) == 0 {
			return nil, inFile(name, errors.New("has no .json, .yaml or .yml file"))
		}
		files = append(files, folder.Files...)
	}
	return files, nil
}

// IsFolder reports whether a user has named a folder.
func IsFolder(name string) bool {
	info, err := os.Stat(name)
	return name != "-" && err == nil && info.IsDir()
}

// A Folder is what [List] found, in the order of the names.
type Folder struct {
	// Files are those that are YAML or JSON by their names.
	Files []string
	// Subfolders were left out, since the listing was not recursive.
	Subfolders []string
	// Unread are the other entries that may hold objects.
	Unread []Unread

	size int64
}

// Unread is a file or folder that could not be read. The error names it too.
type Unread struct {
	Name string
	Err  error
}

func (f *Folder) passOver(path string, reason error) {
	f.Unread = append(f.Unread, Unread{Name: path, Err: inFile(path, reason)})
}

// List finds the files of a folder, which may have at most limit bytes together.
func List(name string, recursive bool, limit int64) (*Folder, error) {
	folder := &Folder{}
	root := name + string(filepath.Separator) // so that it may be a link
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			folder.passOver(path, err)
		case !entry.IsDir():
			return inFile(path, folder.add(path, entry))
		case !recursive && path != root:
			folder.Subfolders = append(folder.Subfolders, path)
			return fs.SkipDir
		}
		return nil
	})
	if err == nil && folder.size > limit {
		err = inFile(name, yamltree.TooLarge(limit))
	}
	return folder, err
}

func (f *Folder) add(path string, entry fs.DirEntry) error {
	// An archive from macOS has a binary file "._NAME" beside each of its own.
	isManifest := slices.Contains([]string{".json", ".yaml", ".yml"}, filepath.Ext(path)) && !strings.HasPrefix(entry.Name(), "._")
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist) && !isManifest: // such as a link to a log that was not collected
	case errors.Is(err, fs.ErrNotExist):
		f.passOver(path, err)
	case err != nil:
		return err
	case info.IsDir() && isWithin(path, info):
		return errors.New("the link loops: it leads to a folder that holds it")
	case info.IsDir():
		f.passOver(path, errors.New("a link to a folder is not followed"))
	case !isManifest:
	case !info.Mode().IsRegular():
		f.passOver(path, errors.New("not a regular file"))
	default:
		f.Files = append(f.Files, path)
		f.size += info.Size()
	}
	return nil
}

func isWithin(path string, folder fs.FileInfo) bool {
	path, _ = filepath.Abs(path)
	for path != filepath.Dir(path) {
		path = filepath.Dir(path)
		if parent, err := os.Stat(path); err == nil && os.SameFile(parent, folder) {
			return true
		}
	}
	return false
}
