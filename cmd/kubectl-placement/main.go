// Command kubectl-placement is a kubectl plugin that says where pods can run and
// why not, previews rollouts and drains, and puts placement on manifests.
//
//	kubectl placement --help
//
// It only ever reads a cluster, by running kubectl get. It exits with status 0
// for yes, 1 for no, and 2 after bad input.
package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/podplacement/podplacement/internal/cli"
	"github.com/podplacement/podplacement/internal/printable"
)

// The exit statuses.
const (
	yes = iota
	no
	badInput
)

// A command is a subcommand.
type command struct {
	name, summary, help string
	flags               []string // those that it takes
	run                 func(c *call, args []string) (ok bool, err error)
}

var commands = []command{whyCommand, rolloutCommand, drainCommand, applyCommand, crdCommand, {
	name: "version", summary: "Print the plugin's version", help: "Usage:\n  kubectl placement version\n", run: (*call).version,
}}

// A call is one run of the plugin.
type call struct {
	options
	stdin          io.Reader
	stdout, stderr io.Writer
}

func main() {
	c := call{stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr}
	os.Exit(c.run(os.Args[1:]))
}

func (c *call) run(args []string) int {
	cmd, ok, err := c.dispatch(args)
	switch {
	case err == nil && ok:
		return yes
	case err == nil:
		return no
	}
	for _, line := range strings.Split(err.Error(), "\n") {
		fmt.Fprintln(c.stderr, "error:", printable.String(line))
	}
	if errors.As(err, new(cli.Misuse)) {
		fmt.Fprintf(c.stderr, "See '%s --help' for usage.\n", strings.TrimSpace("kubectl placement "+cmd.name))
	}
	return badInput
}

// dispatch parses the flags of all commands at once, since kubectl's users put
// them before the command as well as after it.
func (c *call) dispatch(args []string) (cmd command, ok bool, err error) {
	flags := c.flagSet()
	parseErr := flags.Parse(args)
	args = flags.Args()
	if len(args) > 0 && args[0] == "help" {
		c.help, args = true, args[1:]
	}
	if len(args) > 0 {
		i := slices.IndexFunc(commands, func(cmd command) bool { return cmd.name == args[0] })
		if i < 0 {
			return cmd, false, cli.Misuse(fmt.Sprintf("unknown command %q", args[0]))
		}
		cmd, args = commands[i], args[1:]
	}
	switch {
	case parseErr != nil:
		return cmd, false, cli.Misuse(printable.String(parseErr.Error()))
	case c.help || cmd.run == nil && flags.NFlag() == 0:
		_, err = io.WriteString(c.stdout, usage(cmd, flags))
		return cmd, true, err
	case cmd.run == nil:
		return cmd, false, cli.Misuse("no command given")
	}
	flags.Visit(func(f *pflag.Flag) {
		if !slices.Contains(cmd.flags, f.Name) {
			err = cli.Misuse(fmt.Sprintf("%s does not take --%s", cmd.name, f.Name))
		}
	})
	if err := cmp.Or(err, c.check()); err != nil {
		return cmd, false, err
	}
	ok, err = cmd.run(c, args)
	return cmd, ok, err
}

func usage(cmd command, all *pflag.FlagSet) string {
	if cmd.run == nil {
		var list strings.Builder
		for _, cmd := range commands {
			fmt.Fprintf(&list, "  %-9s%s\n", cmd.name, cmd.summary)
		}
		return fmt.Sprintf(overview, &list)
	}
	text := cmd.summary + ".\n\n" + cmd.help
	own := pflag.NewFlagSet("", pflag.ContinueOnError)
	for _, name := range cmd.flags {
		own.AddFlag(all.Lookup(name))
	}
	if own.HasFlags() {
		text += "\nFlags:\n" + own.FlagUsages()
	}
	return text
}

const overview = `Say where pods can run and why not, and put placement on manifests.

Commands:
%s
Examples:
  kubectl placement why -n shop
  kubectl placement rollout deployment/web -p pool.yaml
  kubectl placement drain -l topology.kubernetes.io/zone=b

It only ever reads a cluster, by running kubectl get. The exit status is 0 for yes, 1 for no, and 2
for bad input. For more about a command: kubectl placement COMMAND --help
`

func (c *call) version(args []string) (bool, error) {
	if len(args) > 0 {
		return false, cli.Misuse("version takes no arguments")
	}
	version := "(unknown)"
	if info, ok := debug.ReadBuildInfo(); ok {
		version = cmp.Or(info.Main.Version, version)
	}
	_, err := fmt.Fprintln(c.stdout, "kubectl-placement", version, runtime.Version())
	return true, err
}
