// Command apply puts placement on every workload in a manifest, and prints the
// manifest with nothing else changed.
//
//	apply -p LAYER.yaml [-p LAYER.yaml ...] MANIFEST.yaml
//
// A later layer wins, and "-" is standard input. After bad input it prints
// nothing but the cause, on standard error, and exits with status 1.
// It runs the same code as "kubectl placement apply".
package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/pflag"

	"github.com/podplacement/podplacement/internal/cli"
	"github.com/podplacement/podplacement/internal/cli/place"
	"github.com/podplacement/podplacement/internal/manifest"
	"github.com/podplacement/podplacement/internal/printable"
)

const usage = `usage: apply [-R] -p LAYER.yaml [-p LAYER.yaml ...] MANIFEST.yaml

Applies the layers, in order, to every workload in the manifest, and prints it.
One of the files may be -, for standard input. The manifest may be a folder,
whose subfolders -R reads too.`

func main() {
	if err := run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) error {
	flags := pflag.NewFlagSet("apply", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	layers := flags.StringArrayP("placement", "p", nil, "")
	recursive := flags.BoolP("recursive", "R", false, "")
	switch err := flags.Parse(args); {
	case errors.Is(err, pflag.ErrHelp):
		fmt.Fprintln(stdout, usage)
		return nil
	case err != nil:
		return fmt.Errorf("%s\n%s", printable.String(err.Error()), usage)
	case len(*layers) == 0 || flags.NArg() != 1:
		return fmt.Errorf("expected at least one -p layer, and then one manifest\n%s", usage)
	}
	if err := cli.StdinOnce(*layers, flags.Args()); err != nil {
		return err
	}
	placer, err := place.New(*layers, stdin, stderr)
	if err != nil {
		return err
	}
	files, err := manifest.Expand(flags.Args(), *recursive, stderr)
	if err != nil {
		return err
	}
	return placer.Print(stdout, files...)
}
