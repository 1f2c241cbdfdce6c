package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
)

func (c command) rewrite(files []string, change func([]byte) ([]byte, error), inPlace bool) int {
	var err error
	switch {
	case inPlace && slices.Contains(files, "-"):
		return c.misuse(errors.New("-w cannot rewrite standard input"))
	case inPlace:
		err = rewriteInPlace(files, change)
	case len(files) > 1:
		return c.misuse(errors.New("only one file can be printed: use -w for several"))
	default:
		var changed []byte
		_, changed, err = process(files[0], c.stdin, change)
		if err == nil {
			_, err = c.stdout.Write(changed)
		}
	}
	if err != nil {
		return c.fail(err)
	}
	return exitOK
}

// A draft is the new content of a file, written beside it.
type draft struct{ path, target string }

// rewriteInPlace replaces no file until it has a draft of all that change.
func rewriteInPlace(files []string, change func([]byte) ([]byte, error)) error {
	var drafts []draft
	defer func() {
		for _, d := range drafts {
			_ = os.Remove(d.path) // already gone, unless there was an error
		}
	}()
	for _, name := range files {
		data, changed, err := process(name, nil, change)
		if err != nil {
			return err
		}
		if bytes.Equal(data, changed) {
			continue
		}
		d, err := writeDraft(name, changed)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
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
