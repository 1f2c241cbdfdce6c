package main

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"github.com/podplacement/podplacement/internal/cli"
	"github.com/podplacement/podplacement/internal/cli/crdfile"
	"github.com/podplacement/podplacement/internal/manifest"
)

func (c *call) crdCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "crd",
		Short: "Check, fix or compact the placement schemas of CRDs",
		Example: `  # Check the CRDs of a cluster
  kubectl get crds -o yaml | kubectl placement crd check -f -

  # Shrink generated CRDs
  kubectl placement crd compact -w config/crd/bases/*.yaml`,
		RunE: func(*cobra.Command, []string) error {
			return cli.Misuse("crd needs one of check, fix and compact")
		},
	}
	c.acceptFlagsFirst(cmd)
	do := crdfile.Command{Stdin: c.stdin, Stdout: c.stdout, Stderr: c.stderr}

	check := &cobra.Command{
		Use:   "check FILE...",
		Short: "List where placement is pruned or unchecked, and exit with 1 if it is",
		RunE: c.withFiles(func(files []string) error {
			found, errs := do.Check(files, c.output == "json")
			if found && len(errs) == 0 {
				return errNo
			}
			return errors.Join(errs...)
		}),
	}
	c.addFlags(check, "filename", "recursive", "output")

	fix := &cobra.Command{
		Use:   "fix FILE...",
		Short: "Repair those schemas; without -w, print one file",
		RunE:  c.withFiles(func(files []string) error { return do.Fix(files, c.write) }),
	}
	c.addFlags(fix, "filename", "recursive", "write")

	compact := &cobra.Command{
		Use:   "compact FILE...",
		Short: "Drop the descriptions nested in placement; without -w, print one file",
		RunE:  c.withFiles(func(files []string) error { return do.Compact(files, c.write) }),
	}
	c.addFlags(compact, "filename", "recursive", "write")

	cmd.AddCommand(check, fix, compact)
	return cmd
}

// withFiles returns a command's function, which runs on the files of -f and of its arguments.
func (c *call) withFiles(run func(files []string) error) func(*cobra.Command, []string) error {
	return func(_ *cobra.Command, args []string) error {
		files, err := manifest.Expand(slices.Concat(c.files, args), c.recursive, c.stderr)
		if err != nil {
			return err
		}
		if len(files) == 0 {
			return cli.Misuse("no file given")
		}
		if err := cli.StdinOnce(files); err != nil {
			return err
		}
		return run(files)
	}
}
