package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/podplacement/podplacement/cmd/kubectl-placement/internal/cluster"
	"github.com/podplacement/podplacement/cmd/kubectl-placement/internal/report"
	"github.com/podplacement/podplacement/internal/cli"
)

// options are the flags of all commands.
type options struct {
	files         []string
	layers        []string
	dumps         []string
	pools         []string
	namespace     string
	selector      string
	output        string
	context       string
	kubeconfig    string
	allNamespaces bool
	recursive     bool
	restart       bool
	explain       bool
	write         bool
}

// flags defines every flag. Each command takes some of them.
func (o *options) flags() *pflag.FlagSet {
	f := pflag.NewFlagSet("", pflag.ContinueOnError)
	f.StringArrayVarP(&o.files, "filename", "f", nil, "read objects from this `FILE` or folder, or - for standard input")
	f.BoolVarP(&o.recursive, "recursive", "R", false, "read the subfolders of a folder too")
	f.BoolVar(&o.restart, "restart", false, "preview kubectl rollout restart, of all workloads if none is named")
	f.StringArrayVarP(&o.layers, "placement", "p", nil, "apply the placement in this `FILE`; repeat it, and a later layer wins")
	f.StringVarP(&o.namespace, "namespace", "n", "", "the `NAME` of the namespace, in place of the context's")
	f.BoolVarP(&o.allNamespaces, "all-namespaces", "A", false, "look in all namespaces")
	f.StringVarP(&o.selector, "selector", "l", "", "the nodes whose labels match this `SELECTOR`")
	f.StringVarP(&o.output, "output", "o", "", "another `FORMAT`: wide for every node, or json for everything")
	f.StringVar(&o.context, "context", "", "the `NAME` of the kubeconfig context")
	f.StringVar(&o.kubeconfig, "kubeconfig", "", "the kubeconfig `FILE`")
	f.StringArrayVar(&o.dumps, "cluster", nil, "read the cluster from this `DUMP`: a file, a folder or -; repeatable")
	f.StringArrayVar(&o.pools, "pools", nil, "add the node pools in this `FILE`, which can grow")
	f.BoolVar(&o.explain, "explain", false, "print the origin of each rule on standard error")
	f.BoolVarP(&o.write, "write", "w", false, "rewrite each file in place")
	return f
}

// addFlags gives a command the named flags, with their completions.
func (c *call) addFlags(cmd *cobra.Command, names ...string) {
	all := c.flags()
	for _, name := range names {
		cmd.Flags().AddFlag(all.Lookup(name))
		if complete := c.flagCompletion(name); complete != nil {
			_ = cmd.RegisterFlagCompletionFunc(name, complete) // it fails only for an unknown flag
		}
	}
}

// addClusterFlags adds the flags of every command that reads a cluster.
func (c *call) addClusterFlags(cmd *cobra.Command) {
	c.addFlags(cmd, "output", "context", "kubeconfig", "cluster", "pools")
}

// acceptFlagsFirst lets flags stand before a subcommand, as kubectl's do. Unless
// the parent knows a flag, cobra takes the "why" of "-A why" for its value.
func (c *call) acceptFlagsFirst(parent *cobra.Command) {
	c.flags().VisitAll(func(flag *pflag.Flag) {
		flag.Hidden = true
		parent.Flags().AddFlag(flag)
	})
}

func (o *options) check() error {
	switch {
	case !slices.Contains([]report.Format{report.Text, report.Wide, report.JSON}, report.Format(o.output)):
		return cli.Misuse(fmt.Sprintf("unknown output format %q: the formats are wide and json", o.output))
	case len(o.dumps) > 0 && o.context+o.kubeconfig != "":
		return cli.Misuse("--cluster names a dump, which is read in place of --context and --kubeconfig")
	}
	return cli.StdinOnce(o.files, o.layers, o.dumps, o.pools)
}

// dumpHelp ends the help of each command that reads a cluster.
func dumpHelp() string {
	return "\n\nWith --cluster it reads a dump, and runs no kubectl. This makes one with all that it reads:\n\n  " +
		strings.ReplaceAll(cluster.DumpCommand(), "\n", "\n  ")
}
