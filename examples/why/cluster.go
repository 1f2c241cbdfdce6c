package main

import (
	"fmt"
	"io"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/podplacement/podplacement/internal/manifest"
	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/placement/fit"
)

const maxClusterSize = 128 << 20

// readCluster reads the nodes, pods and namespaces of a file.
func readCluster(name string, stdin io.Reader, warnings io.Writer) (c fit.Cluster, err error) {
	file, err := manifest.Load(name, stdin, maxClusterSize)
	if err != nil {
		return c, err
	}
	seen := map[[3]string]bool{}
	var skipped []manifest.Object
	for _, obj := range file.Objects {
		var into runtime.Object
		switch obj.GroupVersionKind() {
		case corev1.SchemeGroupVersion.WithKind("Node"):
			into = grow(&c.Nodes)
		case corev1.SchemeGroupVersion.WithKind("Pod"):
			into = grow(&c.Pods)
		case corev1.SchemeGroupVersion.WithKind("Namespace"):
			into = grow(&c.Namespaces)
		default:
			skipped = append(skipped, obj)
			continue
		}
		id := [3]string{obj.GetKind(), obj.GetNamespace(), obj.GetName()}
		err := checkExponents(obj.Object, false)
		if err == nil {
			err = object.Convert(obj.Unstructured, into)
		}
		switch {
		case err != nil:
			return c, fmt.Errorf("%s: %w", place(file, obj), err)
		case obj.GetName() == "":
			return c, fmt.Errorf("%s: metadata.name: required", place(file, obj))
		case seen[id]:
			return c, fmt.Errorf("%s: is listed twice", place(file, obj))
		}
		seen[id] = true
	}

	if len(skipped) > 0 {
		fmt.Fprintf(warnings, "warning: %s: ignored, as is all that is no v1 Node, Pod or Namespace (%d in all)\n", place(file, skipped[0]), len(skipped))
	}
	if len(c.Nodes) == 0 {
		return c, fmt.Errorf("%s: has no nodes; expected the output of `kubectl get nodes,pods,namespaces -A -o json`", file.Name)
	}
	if len(c.Pods) == 0 {
		fmt.Fprintf(warnings, "warning: %s: has no pods, so every node counts as empty\n", file.Name)
	}
	return c, nil
}

// grow adds an empty item to a list, and returns it to be filled.
func grow[T any](list *[]T) *T {
	*list = append(*list, *new(T))
	return &(*list)[len(*list)-1]
}

func place(file *manifest.File, obj manifest.Object) string {
	return fmt.Sprintf("%s: line %d: %s", file.Name, obj.Line, obj)
}
