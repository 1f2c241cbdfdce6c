// Command why says where the workloads of a manifest could run, and why not,
// without asking the cluster.
//
//	kubectl get nodes,pods,namespaces -A -o json > CLUSTER.json
//	why [-p LAYER.yaml ...] CLUSTER.json MANIFEST.yaml
//
// The cluster may be YAML too, and "-" is standard input. It exits with status 0
// when every workload fits, 1 when one does not, and 2 after bad input.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"github.com/podplacement/podplacement/examples/internal/layers"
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
	cluster, err := readCluster(files[0], stdin, stderr)
	if err != nil {
		return badInput, err
	}
	workloads, err := readWorkloads(files[1], stack, stdin, stderr)
	if err != nil {
		return badInput, err
	}

	snapshot := fit.New(cluster)
	for i, w := range workloads {
		if i > 0 {
			fmt.Fprintln(stdout)
		}
		result := snapshot.Check(w.pod)
		if result.Verdict != fit.FitsNow {
			status = someDoNotFit
		}
		if err := report(stdout, w.name, result); err != nil {
			return badInput, err
		}
	}
	return status, nil
}
