package main

import (
	"errors"
	"slices"

	"github.com/podplacement/podplacement/internal/cli"
	"github.com/podplacement/podplacement/internal/cli/crdfile"
)

var crdCommand = command{
	name:    "crd",
	summary: "Check, fix or compact the placement schemas of CRDs",
	help: `Usage:
  kubectl placement crd check [-o json] FILE...  list where placement is pruned or unchecked
  kubectl placement crd fix [-w] FILE...         repair those schemas
  kubectl placement crd compact [-w] FILE...     drop the descriptions nested in placement

Without -w, fix and compact print one file. The exit status is 1 if check has findings.

Examples:
  # Check the CRDs of a cluster
  kubectl get crds -o yaml | kubectl placement crd check -f -

  # Shrink generated CRDs
  kubectl placement crd compact -w config/crd/bases/*.yaml
`,
	flags: []string{"filename", "output", "write"},
	run:   (*call).crd,
}

func (c *call) crd(args []string) (bool, error) {
	if len(args) == 0 || !slices.Contains([]string{"check", "fix", "compact"}, args[0]) {
		return false, cli.Misuse("crd needs one of check, fix and compact")
	}
	files := expand(slices.Concat(c.files, args[1:]))
	if err := cli.StdinOnce(files); err != nil {
		return false, err
	}
	do := crdfile.Command{Stdin: c.stdin, Stdout: c.stdout, Stderr: c.stderr}
	switch {
	case len(files) == 0:
		return false, cli.Misuse("no file given")
	case args[0] == "check" && c.write:
		return false, cli.Misuse("crd check does not take --write")
	case args[0] == "check":
		found, errs := do.Check(files, c.output == "json")
		return !found, errors.Join(errs...)
	case c.output != "":
		return false, cli.Misuse("crd " + args[0] + " does not take --output")
	case args[0] == "fix":
		return true, do.Fix(files, c.write)
	default:
		return true, do.Compact(files, c.write)
	}
}
