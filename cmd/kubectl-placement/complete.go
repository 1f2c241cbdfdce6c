package main

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/podplacement/podplacement/cmd/kubectl-placement/internal/cluster"
	"github.com/podplacement/podplacement/internal/object"
)

// completerName is the program that kubectl runs to complete the plugin's arguments.
const completerName = "kubectl_complete-placement"

// arguments returns the arguments for cobra. Under the completer's name, as
// through a link, the plugin completes them.
func arguments(commandLine []string) []string {
	program := strings.TrimSuffix(filepath.Base(commandLine[0]), ".exe")
	if program == completerName {
		return append([]string{cobra.ShellCompRequestCmd}, commandLine[1:]...)
	}
	return commandLine[1:]
}

// A completion returns the words that can stand in place of the one being typed.
type completion = func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective)

// flagCompletion returns nil for a flag that takes a file, or no value.
func (c *call) flagCompletion(flag string) completion {
	switch flag {
	case "namespace":
		return func(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
			return matching(c.names("Namespace", "namespaces", ""), typed, nil), cobra.ShellCompDirectiveNoFileComp
		}
	case "output":
		return cobra.FixedCompletions([]string{"json", "wide"}, cobra.ShellCompDirectiveNoFileComp)
	case "context", "selector":
		return cobra.NoFileCompletions
	default:
		return nil
	}
}

func (c *call) completeNodes(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	return matching(c.names("Node", "nodes", ""), typed, args), cobra.ShellCompDirectiveNoFileComp
}

// completeWorkloads completes KIND/NAME, and the names of KIND NAME ....
func (c *call) completeWorkloads(kinds []object.Kind) completion {
	return func(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		if len(args) > 0 && isKind(args[0]) {
			return matching(c.workloadNames(args[0], ""), typed, args), cobra.ShellCompDirectiveNoFileComp
		}
		if kind, _, found := strings.Cut(typed, "/"); found {
			return matching(c.workloadNames(kind, kind+"/"), typed, args), cobra.ShellCompDirectiveNoFileComp
		}
		var prefixes []string
		for _, kind := range kinds {
			prefixes = append(prefixes, strings.ToLower(kind.Name)+"/")
		}
		return matching(prefixes, typed, nil), cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
	}
}

// workloadNames returns the names of the namespace's workloads of a kind, each after a prefix.
func (c *call) workloadNames(kindName, prefix string) []string {
	kind, found := object.KindNamed(kindName)
	namespace, err := c.currentNamespace()
	if !found || err != nil {
		return nil
	}
	names := c.names(kind.Name, resourceOf(kind.Name), namespace)
	for i := range names {
		names[i] = prefix + names[i]
	}
	return names
}

// names lists the objects of a kind in the dump, or else in the cluster. A failure
// gives fewer names, since a shell has nowhere to show it.
func (c *call) names(kind, resource, namespace string) []string {
	if len(c.dumps) == 0 {
		names, _ := c.kubectl().Names(resource, namespace)
		return names
	}
	var dump cluster.Dump
	for _, name := range slices.Compact(c.dumps) { // cobra parses the flags twice
		_ = dump.Load(name, strings.NewReader("")) // standard input is the user's terminal
	}
	var names []string
	for _, obj := range dump.Objects {
		ref := refOf(obj)
		// A name from a dump may hold anything, and this one goes to a shell.
		isName := len(validation.IsDNS1123Subdomain(ref.Name)) == 0
		if ref.Kind == kind && (namespace == "" || namespace == ref.Namespace) && isName {
			names = append(names, ref.Name)
		}
	}
	return names
}

// matching returns the words that start with what was typed and are not given yet, sorted.
func matching(words []string, typed string, given []string) []string {
	words = slices.DeleteFunc(words, func(word string) bool {
		return !strings.HasPrefix(word, typed) || slices.Contains(given, word)
	})
	slices.Sort(words)
	return slices.Compact(words)
}
