// Command apply puts placement on every workload in a manifest, and prints the
// manifest with nothing else changed.
//
//	apply -p LAYER.yaml [-p LAYER.yaml ...] MANIFEST.yaml
//
// A later layer wins, and "-" is standard input. After bad input it prints
// nothing but the cause, on standard error, and exits with status 1.
// "kubectl placement apply" does the same for more kinds.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"github.com/podplacement/podplacement/internal/cli/layers"
	"github.com/podplacement/podplacement/internal/cli/place"
)

const usage = `usage: apply -p LAYER.yaml [-p LAYER.yaml ...] MANIFEST.yaml

Applies the layers, in order, to every workload in the manifest, and prints it.
One of the files may be -, for standard input.`

func main() {
	if err := run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) error {
	layerFiles, files, err := layers.ParseArgs(args)
	if err == nil && (len(layerFiles) == 0 || len(files) != 1) {
		err = errors.New("expected at least one -p layer, and then one manifest")
	}
	if errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(stdout, usage)
		return nil
	} else if err != nil {
		return fmt.Errorf("%w\n%s", err, usage)
	}
	stack, err := layerFiles.Read(stdin, stderr)
	if err != nil {
		return err
	}
	placer := place.Placer{Layers: stack, Warnings: stderr, Strict: true}
	return placer.File(files[0], stdin, stdout)
}
