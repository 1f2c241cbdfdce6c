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
	"strings"

	"github.com/spf13/cobra"

	"github.com/podplacement/podplacement/internal/cli"
	"github.com/podplacement/podplacement/internal/printable"
)

// The exit statuses.
const (
	yes = iota
	no
	badInput
)

// errNo is what a command returns once it has printed an answer that is no.
var errNo = errors.New("the answer is no")

// A call is one run of the plugin.
type call struct {
	options
	stdin  io.Reader
	stdout io.Writer
	stderr io.Writer
}

func main() {
	c := call{stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr}
	os.Exit(c.run(arguments(os.Args)))
}

// run returns the exit status.
func (c *call) run(args []string) int {
	root := c.rootCommand()
	root.SetArgs(append([]string{}, args...)) // cobra takes nil to mean os.Args
	cmd, err := root.ExecuteC()
	switch {
	case err == nil:
		return yes
	case errors.Is(err, errNo):
		return no
	}
	for _, line := range strings.Split(err.Error(), "\n") {
		fmt.Fprintln(c.stderr, "error:", printable.String(line))
	}
	if errors.As(err, new(cli.Misuse)) {
		fmt.Fprintf(c.stderr, "See '%s --help' for usage.\n", cmd.CommandPath())
	}
	return badInput
}

func (c *call) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:         "kubectl-placement",
		Annotations: map[string]string{cobra.CommandDisplayNameAnnotation: "kubectl placement"},
		Long: `Say where pods can run and why not, and put placement on manifests.

It only ever reads a cluster, by running kubectl get. The exit status is 0 for yes, 1 for no, and 2
for bad input.`,
		Example: `  kubectl placement why -n shop
  kubectl placement rollout deployment/web -p pool.yaml
  kubectl placement drain -l topology.kubernetes.io/zone=b`,
		Args: noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if cmd.Flags().NFlag() > 0 {
				return cli.Misuse("no command given")
			}
			return cmd.Help()
		},
		PersistentPreRunE: func(*cobra.Command, []string) error { return c.check() },
		// run prints the errors, escaped.
		SilenceErrors: true,
		SilenceUsage:  true,
		// The script of kubectl completion serves plugins too.
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
	}
	root.SetOut(c.stdout)
	root.SetErr(c.stderr)
	root.SetFlagErrorFunc(func(_ *cobra.Command, err error) error {
		return cli.Misuse(printable.String(err.Error()))
	})
	c.acceptFlagsFirst(root)
	root.AddCommand(
		c.whyCommand(),
		c.rolloutCommand(),
		c.drainCommand(),
		c.applyCommand(),
		c.crdCommand(),
		versionCommand(),
	)
	return root
}

// noArguments is [cobra.NoArgs], with an error that points to the help.
func noArguments(cmd *cobra.Command, args []string) error {
	if err := cobra.NoArgs(cmd, args); err != nil {
		return cli.Misuse(err.Error())
	}
	return nil
}

func versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "version",
		Short:             "Print the plugin's version",
		Args:              noArguments,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			version := "(unknown)"
			if info, ok := debug.ReadBuildInfo(); ok {
				version = cmp.Or(info.Main.Version, version)
			}
			_, err := fmt.Fprintln(cmd.OutOrStdout(), "kubectl-placement", version, runtime.Version())
			return err
		},
	}
}
