// Command placement-crd checks, repairs and shrinks the placement schemas of
// CustomResourceDefinitions.
//
//	placement-crd check [-json] FILE...
//	placement-crd fix [-w] FILE...
//	placement-crd compact [-w] FILE...
//
// It exits with 0 on success, 1 if check has findings, and 2 on any error.
// Package [github.com/podplacement/podplacement/validate/crd] does the work.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"github.com/podplacement/podplacement/internal/manifest"
	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/validate/crd"
	"github.com/podplacement/podplacement/validate/crd/internal/limit"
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
		return c.misuse(errors.New("no command given"))
	}
	flags := flag.NewFlagSet(args[0], flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	var do func(files []string) int
	switch args[0] {
	case "check":
		asJSON := flags.Bool("json", false, "")
		do = func(files []string) int { return c.check(files, *asJSON) }
	case "fix":
		inPlace := flags.Bool("w", false, "")
		do = func(files []string) int { return c.rewrite(files, crd.Fix, *inPlace) }
	case "compact":
		inPlace := flags.Bool("w", false, "")
		do = func(files []string) int { return c.rewrite(files, crd.Compact, *inPlace) }
	case "help", "-h", "-help", "--help":
		return c.misuse(flag.ErrHelp)
	default:
		return c.misuse(fmt.Errorf("unknown command %q", args[0]))
	}
	files, err := parse(flags, args[1:])
	if err != nil {
		return c.misuse(err)
	}
	return do(files)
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

// process reads the named file and gives it to a function of package crd.
func process[T any](name string, stdin io.Reader, f func([]byte) (T, error)) (data []byte, result T, err error) {
	data, err = manifest.Read(name, stdin, limit.Size)
	if err != nil {
		return nil, result, err
	}
	result, err = f(data)
	if err != nil {
		return nil, result, fmt.Errorf("%s: %w", manifest.Name(name), err)
	}
	return data, result, nil
}

func (c command) fail(err error) int {
	fmt.Fprintln(c.stderr, "placement-crd:", printable.String(err.Error()))
	return exitError
}

func (c command) misuse(err error) int {
	if errors.Is(err, flag.ErrHelp) {
		fmt.Fprint(c.stdout, usage)
		return exitOK
	}
	status := c.fail(err)
	fmt.Fprint(c.stderr, "\n", usage)
	return status
}
