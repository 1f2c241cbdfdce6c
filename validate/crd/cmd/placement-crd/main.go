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
	"flag"
	"fmt"
	"io"
	"os"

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

type command struct {
	stdin          io.Reader
	stdout, stderr io.Writer
}

func main() {
	os.Exit(command{os.Stdin, os.Stdout, os.Stderr}.run(os.Args[1:]))
}

func (c command) run(args []string) int {
	if len(args) == 0 {
		return c.exit(cli.Misuse("no command given"))
	}
	flags := flag.NewFlagSet(args[0], flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	var asJSON, inPlace bool
	switch args[0] {
	case "check":
		flags.BoolVar(&asJSON, "json", false, "")
	case "fix", "compact":
		flags.BoolVar(&inPlace, "w", false, "")
	case "help", "-h", "-help", "--help":
		return c.exit(flag.ErrHelp)
	default:
		return c.exit(cli.Misuse(fmt.Sprintf("unknown command %q", args[0])))
	}
	files, err := parse(flags, args[1:])
	do := crdfile.Command{Stdin: c.stdin, Stdout: c.stdout, Stderr: c.stderr}
	switch {
	case errors.Is(err, flag.ErrHelp):
		return c.exit(err)
	case err != nil:
		return c.exit(cli.Misuse(err.Error()))
	case args[0] == "fix":
		return c.exit(do.Fix(files, inPlace))
	case args[0] == "compact":
		return c.exit(do.Compact(files, inPlace))
	}
	found, errs := do.Check(files, asJSON)
	status := exitOK
	if found {
		status = exitFindings
	}
	for _, err := range errs {
		status = c.exit(err)
	}
	return status
}

// parse returns the files among args. As with kubectl, flags may follow them.
func parse(flags *flag.FlagSet, args []string) (files []string, err error) {
	for {
		if err := flags.Parse(args); err != nil {
			return nil, err
		}
		if flags.NArg() == 0 {
			break
		}
		files, args = append(files, flags.Arg(0)), flags.Args()[1:]
	}
	if len(files) == 0 {
		return nil, errors.New("no file given")
	}
	return files, nil
}

// exit reports an error, if there is one, and returns the status for it.
func (c command) exit(err error) int {
	switch {
	case err == nil:
		return exitOK
	case errors.Is(err, flag.ErrHelp):
		fmt.Fprint(c.stdout, usage)
		return exitOK
	}
	fmt.Fprintln(c.stderr, "placement-crd:", printable.String(err.Error()))
	if errors.As(err, new(cli.Misuse)) {
		fmt.Fprint(c.stderr, "\n", usage)
	}
	return exitError
}
