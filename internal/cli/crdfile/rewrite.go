package crdfile

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/podplacement/podplacement/internal/cli"
	"github.com/podplacement/podplacement/internal/manifest"
	"github.com/podplacement/podplacement/validate/crd"
)

// Fix prints a file with its schemas repaired, or rewrites files in place.
func (c Command) Fix(files []string, inPlace bool) error {
	return c.rewrite(files, inPlace, func(name string) (old, changed []byte, err error) {
		return process(name, c.Stdin, crd.Fix)
	})
}

// Compact is as [Command.Fix], and warns of a CRD that is still too large to apply.
func (c Command) Compact(files []string, inPlace bool) error {
	return c.rewrite(files, inPlace, func(name string) (old, changed []byte, err error) {
		old, changed, err = process(name, c.Stdin, crd.Compact)
		if err == nil {
			c.warnOfSize(name, changed)
		}
		return old, changed, err
	})
}

// A change returns the content of the named file, and what it should be.
type change func(name string) (old, changed []byte, err error)

func (c Command) rewrite(files []string, inPlace bool, change change) error {
	switch {
	case inPlace && slices.Contains(files, "-"):
		return cli.Misuse("-w cannot rewrite standard input")
	case inPlace:
		return rewriteInPlace(files, change)
	case len(files) > 1:
		return cli.Misuse("only one file can be printed: use -w for several")
	}
	_, changed, err := change(files[0])
	if err == nil {
		_, err = c.Stdout.Write(changed)
	}
	return err
}

// A draft is the new content of a file, written beside it.
type draft struct{ path, target string }

// rewriteInPlace replaces no file until it has a draft of all that change.
func rewriteInPlace(files []string, change change) error {
	var drafts []draft
	defer func() {
		for _, d := range drafts {
			_ = os.Remove(d.path) // already gone, unless there was an error
		}
	}()
	for _, name := range files {
		data, changed, err := change(name)
		if err != nil {
			return err
		}
		if bytes.Equal(data, changed) {
			continue
		}
		d, err := writeDraft(name, changed)
		if err != nil {
			return fmt.Errorf("%s: %w", manifest.Name(name), err)
		}
		drafts = append(drafts, d)
	}
	for _, d := range drafts {
		if err := os.Rename(d.path, d.target); err != nil {
			return err
		}
	}
	return nil
}

func writeDraft(name string, data []byte) (draft, error) {
	target, err := filepath.EvalSymlinks(name) // a link stays a link
	if err != nil {
		return draft{}, err
	}
	info, err := os.Stat(target)
	if err != nil {
		return draft{}, err
	}
	if !info.Mode().IsRegular() {
		return draft{}, errors.New("-w needs a regular file")
	}
	file, err := os.CreateTemp(filepath.Dir(target), ".placement-crd-*")
	if err != nil {
		return draft{}, err
	}
	_, err = file.Write(data)
	if err := errors.Join(err, file.Chmod(info.Mode().Perm()), file.Sync(), file.Close()); err != nil {
		return draft{}, errors.Join(err, os.Remove(file.Name()))
	}
	return draft{file.Name(), target}, nil
}
