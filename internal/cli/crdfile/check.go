// Package crdfile runs package crd on the files that a command names.
package crdfile

import (
	"bufio"
	"fmt"
	"io"

	"github.com/podplacement/podplacement/internal/cli"
	"github.com/podplacement/podplacement/internal/manifest"
	"github.com/podplacement/podplacement/internal/yamltree"
	"github.com/podplacement/podplacement/validate/crd"
)

// A Command has the streams of one run.
type Command struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
}

type finding struct {
	File string `json:"file"`
	crd.Finding
}

// Check prints the findings of the files, and reports whether it has any. It goes
// on past a file that it cannot read, so that one run shows all.
func (c Command) Check(files []string, asJSON bool) (found bool, errs []error) {
	all := []finding{}
	for _, name := range files {
		_, findings, err := process(name, c.Stdin, crd.Check)
		if err != nil {
			errs = append(errs, err)
		}
		for _, f := range findings {
			all = append(all, finding{manifest.Name(name), f})
		}
	}
	if err := c.print(all, asJSON); err != nil {
		errs = append(errs, err)
	}
	return len(all) > 0, errs
}

func (c Command) print(findings []finding, asJSON bool) error {
	if asJSON {
		return cli.WriteJSON(c.Stdout, findings)
	}
	out := bufio.NewWriter(c.Stdout)
	for _, f := range findings {
		fmt.Fprintf(out, "%s: %s\n", f.File, f.Finding)
	}
	return out.Flush()
}

// process reads the named file and gives it to a function of package crd.
func process[T any](name string, stdin io.Reader, f func([]byte) (T, error)) (data []byte, result T, err error) {
	data, err = manifest.Read(name, stdin, yamltree.MaxSize)
	if err != nil {
		return nil, result, err
	}
	result, err = f(data)
	if err != nil {
		return nil, result, fmt.Errorf("%s: %w", manifest.Name(name), err)
	}
	return data, result, nil
}
