// Command placement-crd checks, repairs and shrinks the placement schemas of
// CustomResourceDefinitions.
//
//	placement-crd check [-json] FILE...
//	placement-crd fix [-w] FILE...
//	placement-crd compact [-w] FILE...
//
// It exits with 0 on success, 1 if check has findings, and 2 on any error.
// "kubectl placement crd" does the same, and package
// [github.com/podplacement/podplacement/validate/crd] does the work.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/podplacement/podplacement/internal/cli"
	"github.com/podplacement/podplacement/internal/cli/crdfile"
	"github.com/podplacement/podplacement/internal/printable"
)

const usage = `Usage:
  placement-crd check [-json] FILE...   list where placement is pruned, refused or unchecked
  placement-crd fix FILE                print FILE with those schemas repaired
  placement-crd compact FILE            print FILE without nested placement descriptions
  placement-crd fix -w FILE...          rewrite each FILE in place
  placement-crd compact -w FILE...

A FILE is YAML or JSON with any number of documents, or - for standard input.
The exit status is 0 on success, 1 if check has findings, and 2 on any error.
`

const (
	exitOK = iota
	exitFindings
	exitError
)

func main() {
	os.Exit(run(crdfile.Command{Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr}, os.Args[1:]))
}

func run(c crdfile.Command, args []string) int {
	found, err := dispatch(c, args)
	switch {
	case errors.Is(err, pflag.ErrHelp):
		fmt.Fprint(c.Stdout, usage)
	case err != nil:
		for _, line := range strings.Split(err.Error(), "\n") {
			fmt.Fprintln(c.Stderr, "placement-crd:", printable.String(line))
		}
		if errors.As(err, new(cli.Misuse)) {
			fmt.Fprint(c.Stderr, "\n", usage)
		}
		return exitError
	case found:
		return exitFindings
	}
	return exitOK
}

func dispatch(c crdfile.Command, args []string) (found bool, err error) {
	if i := slices.Index(args, "-json"); i >= 0 {
		args[i] = "--json" // as pflag spells it
	}
	flags := pflag.NewFlagSet("placement-crd", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	asJSON := flags.Bool("json", false, "")
	inPlace := flags.BoolP("write", "w", false, "")
	err = flags.Parse(args)
	switch command := flags.Arg(0); {
	case errors.Is(err, pflag.ErrHelp) || command == "help":
		return false, pflag.ErrHelp
	case err != nil:
		return false, cli.Misuse(err.Error())
	case flags.NArg() < 2:
		return false, cli.Misuse("expected a command and a file")
	case command == "check" && !*inPlace:
		found, errs := c.Check(flags.Args()[1:], *asJSON)
		return found, errors.Join(errs...)
	case command == "fix" && !*asJSON:
		return false, c.Fix(flags.Args()[1:], *inPlace)
	case command == "compact" && !*asJSON:
		return false, c.Compact(flags.Args()[1:], *inPlace)
	default:
		return false, cli.Misuse("expected check [-json], fix [-w] or compact [-w]")
	}
}
