// Command apply puts placement on every workload in a manifest, and prints the
// manifest with nothing else changed.
//
//	apply -p LAYER.yaml [-p LAYER.yaml ...] MANIFEST.yaml
//
// A later layer wins, and "-" is standard input. After bad input it prints
// nothing but the cause, on standard error, and exits with status 1.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/podplacement/podplacement/examples/internal/layers"
	"github.com/podplacement/podplacement/internal/manifest"
)

const (
	usage = `usage: apply -p LAYER.yaml [-p LAYER.yaml ...] MANIFEST.yaml

Applies the layers, in order, to every workload in the manifest, and prints it.
One of the files may be -, for standard input.`

	maxManifestSize = 32 << 20
)

func main() {
	if err := run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) error {
	layerFiles, name, err := parseArgs(args)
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
	file, err := manifest.Load(name, stdin, maxManifestSize)
	if err != nil {
		return err
	}
	if err := applyAll(file, stack, stderr); err != nil {
		return err
	}
	out, err := file.Bytes()
	if err != nil {
		return fmt.Errorf("%s: %w", file.Name, err)
	}
	_, err = stdout.Write(out)
	return err
}

func parseArgs(args []string) (layerFiles layers.Files, name string, err error) {
	flags := flag.NewFlagSet("apply", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.Var(&layerFiles, "p", "")
	if err := flags.Parse(args); err != nil {
		return nil, "", err
	}
	if len(layerFiles) == 0 || flags.NArg() != 1 {
		return nil, "", errors.New("expected at least one -p layer, and then one manifest")
	}
	all := append(slices.Clone(layerFiles), flags.Arg(0))
	if i := slices.Index(all, "-"); i >= 0 && slices.Contains(all[i+1:], "-") {
		return nil, "", errors.New("standard input can be read only once")
	}
	return layerFiles, flags.Arg(0), nil
}
