package cluster

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podplacement/podplacement/internal/printable"
)

// Kubectl is the user's own kubectl, which holds the credentials. It is only
// ever told to get objects, and to show which namespace its context names.
type Kubectl struct {
	// Flags go with every call, as --context does.
	Flags []string
}

// ErrUnavailable is wrapped by the error for a kind that the user may not read,
// or that the cluster does not serve.
var ErrUnavailable = errors.New("unavailable")

// A refusal is kubectl's last word on a call that failed.
type refusal string

func (r refusal) Error() string { return "kubectl: " + string(r) }

func (r refusal) Is(target error) bool {
	// Discovery is open to all who are known, so a forbidden path is a failed login.
	return target == ErrUnavailable && (strings.Contains(string(r), "(Forbidden)") && !strings.Contains(string(r), "cannot get path") ||
		strings.Contains(string(r), "doesn't have a resource type"))
}

// Namespace returns the namespace of the kubeconfig's context.
func (k Kubectl) Namespace() (string, error) {
	var name []byte
	err := k.run(func(r io.Reader) (err error) {
		name, err = io.ReadAll(r)
		return err
	}, "config", "view", "--minify", "-o", "jsonpath={.contexts[0].context.namespace}")
	if errors.As(err, new(refusal)) {
		err = nil // a pod's service account needs no kubeconfig, and get says what else is wrong
	}
	return cmp.Or(string(bytes.TrimSpace(name)), metav1.NamespaceDefault), err
}

// Get adds to the dump what kubectl get prints for these arguments.
func (k Kubectl) Get(d *Dump, args ...string) error {
	return k.run(d.Read, slices.Concat([]string{"get"}, args, []string{"-o", "json"})...)
}

// A Gap is a kind that could not be listed.
type Gap struct {
	Kind
	// Outside, if set, is the one namespace in which it could.
	Outside string
}

// String returns text such as "pods outside namespace shop".
func (g Gap) String() string {
	resource, _, _ := strings.Cut(g.Resource, ".")
	if g.Outside != "" {
		return resource + " outside namespace " + g.Outside
	}
	return resource
}

// List adds every object of the dump's kinds. Of a kind that is unavailable, it
// adds the objects in one namespace if it can.
func (k Kubectl) List(d *Dump, namespace string) (gaps []Gap, err error) {
	// One call will do for most users, and each may cost a login.
	var all []string
	for _, kind := range d.Kinds {
		all = append(all, kind.Resource)
	}
	if err := k.Get(d, strings.Join(all, ","), "--all-namespaces"); !errors.Is(err, ErrUnavailable) {
		return nil, err
	}
	for _, kind := range d.Kinds {
		err := k.Get(d, kind.Resource, "--all-namespaces")
		switch {
		case err == nil:
		case !errors.Is(err, ErrUnavailable):
			return nil, err
		case kind.Kind == "Node":
			return nil, fmt.Errorf("%w\nnothing can be judged without the nodes: ask for a dump, and give it to --cluster", err)
		case kind.namespaced && namespace != "" && k.Get(d, kind.Resource, "--namespace="+namespace) == nil:
			gaps = append(gaps, Gap{kind, namespace})
		default:
			gaps = append(gaps, Gap{Kind: kind})
		}
	}
	return gaps, nil
}

func (k Kubectl) run(read func(io.Reader) error, args ...string) error {
	cmd := exec.Command("kubectl", slices.Concat(args, k.Flags)...)
	var stderr strings.Builder
	cmd.Stderr = &stderr
	stdout, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return fmt.Errorf("cannot run kubectl: install it, or give a dump to --cluster (%w)", err)
	}
	readErr := read(stdout)
	if readErr != nil {
		_ = cmd.Process.Kill() // it may have ended
	}
	err = cmd.Wait()
	switch {
	case err != nil && (readErr == nil || cmd.ProcessState.Exited()):
		// The lines before the last are its log.
		lines := strings.Split(strings.TrimSpace(stderr.String()), "\n")
		last := strings.TrimPrefix(strings.TrimSpace(lines[len(lines)-1]), "error: ")
		return refusal(printable.String(cmp.Or(last, err.Error())))
	case readErr != nil:
		return fmt.Errorf("the output of kubectl %s: %w", args[0], readErr)
	}
	return nil
}
