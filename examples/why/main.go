// Command why says where the workloads of a manifest could run, and why not,
// without asking the cluster.
//
//	kubectl get nodes,pods,namespaces -A -o json > CLUSTER.json
//	why [-p LAYER.yaml ...] CLUSTER.json MANIFEST.yaml
//
// The cluster may be YAML too, and "-" is standard input. It exits with status 0
// when every workload fits, 1 when one does not, and 2 after bad input.
// "kubectl placement why" judges all replicas, and volumes too.
package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/cli/cluster"
	"github.com/podplacement/podplacement/internal/cli/layers"
	"github.com/podplacement/podplacement/internal/cli/place"
	"github.com/podplacement/podplacement/internal/manifest"
	"github.com/podplacement/podplacement/placement/fit"
)

const usage = `usage: why [-p LAYER.yaml ...] CLUSTER.json MANIFEST.yaml

Says where one more pod of each workload in the manifest could run, with the
layers applied. One of the files may be -, for standard input. For the cluster:

    kubectl get nodes,pods,namespaces -A -o json > CLUSTER.json`

// The exit statuses.
const (
	allFit = iota
	someDoNotFit
	badInput
)

func main() {
	status, err := run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
	}
	os.Exit(status)
}

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) (status int, err error) {
	layerFiles, files, err := layers.ParseArgs(args)
	if err == nil && len(files) != 2 {
		err = errors.New("expected any -p layers, and then a cluster and a manifest")
	}
	if errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(stdout, usage)
		return allFit, nil
	} else if err != nil {
		return badInput, fmt.Errorf("%w\n%s", err, usage)
	}
	stack, err := layerFiles.Read(stdin, stderr)
	if err != nil {
		return badInput, err
	}
	snapshot, err := readCluster(files[0], stdin, stderr)
	if err != nil {
		return badInput, err
	}
	placer := place.Placer{Layers: stack, Warnings: stderr, Strict: true}
	var contents place.Contents
	err = placer.Read(&contents, files[1], stdin)
	if err == nil && len(contents.Workloads) == 0 {
		err = fmt.Errorf("%s: has no workloads", manifest.Name(files[1]))
	}
	if err != nil {
		return badInput, err
	}

	for i, w := range contents.Workloads {
		if i > 0 {
			fmt.Fprintln(stdout)
		}
		w.Pod.Name = "" // one more pod, and not in place of its namesake
		result := snapshot.Check(w.Pod)
		if result.Verdict != fit.FitsNow {
			status = someDoNotFit
		}
		if err := report(stdout, w.String(), result); err != nil {
			return badInput, err
		}
	}
	return status, nil
}

// readCluster reads the nodes, pods and namespaces of a file.
func readCluster(name string, stdin io.Reader, warnings io.Writer) (*fit.Snapshot, error) {
	first, ignored := "", 0
	dump := cluster.Dump{Kinds: cluster.Kinds[:3], Other: func(obj manifest.Object) {
		first = cmp.Or(first, obj.In(name))
		ignored++
	}}
	if err := dump.Load(name, stdin); err != nil {
		return nil, err
	}
	if ignored > 0 {
		fmt.Fprintf(warnings, "warning: %s: ignored, as is all that is no v1 Node, Pod or Namespace (%d in all)\n", first, ignored)
	}
	if len(cluster.All[*corev1.Node](&dump)) == 0 {
		return nil, fmt.Errorf("%s: has no nodes; expected the output of `kubectl get nodes,pods,namespaces -A -o json`", manifest.Name(name))
	}
	if len(cluster.All[*corev1.Pod](&dump)) == 0 {
		fmt.Fprintf(warnings, "warning: %s: has no pods, so every node counts as empty\n", manifest.Name(name))
	}
	return dump.Snapshot(nil)
}
