package main

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/podplacement/podplacement/internal/cli"
	"github.com/podplacement/podplacement/internal/cli/place"
	"github.com/podplacement/podplacement/internal/manifest"
)

func (c *call) applyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "apply -p LAYER [-p LAYER ...] [-f FILE]",
		Short: "Print a manifest with placement on its pod specs",
		Long: `Print a manifest with placement on its pod specs.

It finds pod specs in objects of any kind, and changes nothing else in the text. It touches no
cluster, and prints nothing if any document is bad. Without -f it reads standard input.`,
		Example: `  # Place an application, and create it
  kubectl placement apply -p pool.yaml -f app.yaml | kubectl apply -f -

  # See which layer each rule comes from
  kubectl placement apply -p defaults.yaml -p pool.yaml -f app.yaml --explain > /dev/null

  # Place all that a Helm 3 chart creates
  helm install shop ./chart --post-renderer kubectl-placement \
    --post-renderer-args apply --post-renderer-args --placement=pool.yaml`,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(_ *cobra.Command, args []string) error { return c.apply(args) },
	}
	c.addFlags(cmd, "filename", "recursive", "placement", "explain")
	return cmd
}

func (c *call) apply(args []string) error {
	switch {
	case len(args) > 0:
		return cli.Misuse("apply takes no arguments: give a manifest to -f, or on standard input")
	case len(c.layers) == 0:
		return cli.Misuse("apply needs a layer: give one to -p")
	case len(c.files) == 0 && (isTerminal(c.stdin) || slices.Contains(c.layers, "-")):
		return cli.Misuse("apply needs a manifest: give one to -f")
	case len(c.files) == 0:
		c.files = []string{"-"}
	}
	files, err := manifest.Expand(c.files, c.recursive, c.stderr)
	if err != nil {
		return err
	}
	placer, err := place.New(c.layers, c.stdin, c.stderr)
	if err != nil {
		return err
	}
	if c.explain {
		placer.Explain = c.stderr
	}
	return placer.Print(c.stdout, files...)
}
