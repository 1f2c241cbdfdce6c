package cluster

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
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
	forbidden := strings.Contains(string(r), "(Forbidden)") && !strings.Contains(string(r), "cannot get path")
	unknown := strings.Contains(string(r), "doesn't have a resource type")
	return target == ErrUnavailable && (forbidden || unknown)
}

// serviceAccount is where a pod has the files of its service account.
var serviceAccount = "/var/run/secrets/kubernetes.io/serviceaccount"

// Namespace returns the one that kubectl would use: the context's, or else the pod's
// that it runs in. It follows client-go's DeferredLoadingClientConfig.Namespace.
func (k Kubectl) Namespace() (string, error) {
	name, err := k.output("config", "view", "--minify", "-o", "jsonpath={.contexts[0].context.namespace}")
	if errors.As(err, new(refusal)) {
		err = nil // a pod needs no kubeconfig, and get says what else is wrong
	}
	return cmp.Or(name, podNamespace(), metav1.NamespaceDefault), err
}

// podNamespace returns "" outside a pod that has a service account.
func podNamespace() string {
	_, err := os.Stat(filepath.Join(serviceAccount, "token"))
	if err != nil || os.Getenv("KUBERNETES_SERVICE_HOST") == "" || os.Getenv("KUBERNETES_SERVICE_PORT") == "" {
		return ""
	}
	name, _ := os.ReadFile(filepath.Join(serviceAccount, "namespace"))
	return cmp.Or(os.Getenv("POD_NAMESPACE"), strings.TrimSpace(string(name)))
}

// Names lists the names of a resource for shell completion, and so gives up early.
// With no namespace it lists those of the context's.
func (k Kubectl) Names(resource, namespace string) ([]string, error) {
	names, err := k.output("get", resource, "--namespace="+namespace, "--request-timeout=5s", "-o", "jsonpath={.items[*].metadata.name}")
	return strings.Fields(names), err
}

// Get adds to the dump what kubectl get prints for these arguments.
func (k Kubectl) Get(d *Dump, args ...string) error {
	d.current.source++
	d.current.file++
	read := func(in io.Reader) error { return d.reader.Read(in, d.add) }
	return k.run(read, slices.Concat([]string{"get"}, args, []string{"-o", "json"})...)
}

// A Gap is a kind that could not be listed.
type Gap struct {
	Kind, Resource string
	// Outside, if set, is the one namespace in which it could.
	Outside string
}

// String returns text such as "pods outside namespace shop".
func (g Gap) String() string {
	if g.Outside != "" {
		return g.Resource + " outside namespace " + g.Outside
	}
	return g.Resource
}

// List adds every object that a snapshot takes. Of a kind that is unavailable, it
// adds the objects in one namespace if it can.
func (k Kubectl) List(d *Dump, namespace string) (gaps []Gap, err error) {
	listed := slices.DeleteFunc(slices.Clone(kinds), func(k kind) bool { return k.onlyByName })
	var resources []string // with their groups, so that none is taken for a custom one
	for _, kind := range listed {
		resources = append(resources, kind.resource().String())
	}
	// One call will do for most users, and each may cost a login.
	if err := k.Get(d, strings.Join(resources, ","), "--all-namespaces"); !errors.Is(err, ErrUnavailable) {
		return nil, err
	}
	for i, kind := range listed {
		gap := Gap{Kind: kind.name(), Resource: kind.resource().Resource}
		switch err := k.Get(d, resources[i], "--all-namespaces"); {
		case err == nil:
			continue
		case !errors.Is(err, ErrUnavailable):
			return nil, err
		case gap.Kind == "Node":
			return nil, fmt.Errorf("%w\nnothing can be judged without the nodes: ask for a dump, and give it to --cluster", err)
		case !kind.clusterWide && namespace != "" && k.Get(d, resources[i], "--namespace="+namespace) == nil:
			gap.Outside = namespace
		}
		gaps = append(gaps, gap)
	}
	return gaps, nil
}

func (k Kubectl) output(args ...string) (string, error) {
	var text strings.Builder
	err := k.run(func(in io.Reader) error {
		_, err := io.Copy(&text, in)
		return err
	}, args...)
	return strings.TrimSpace(text.String()), err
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
