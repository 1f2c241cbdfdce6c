package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/podplacement/podplacement/cmd/kubectl-placement/internal/cluster"
	"github.com/podplacement/podplacement/cmd/kubectl-placement/internal/report"
	"github.com/podplacement/podplacement/internal/cli"
	"github.com/podplacement/podplacement/internal/cli/place"
	"github.com/podplacement/podplacement/internal/manifest"
	"github.com/podplacement/podplacement/internal/object"
)

// targets are the workloads that a command is asked about.
type targets struct {
	namespace string
	placer    *place.Placer
	refs      []cluster.Ref
	// files has, with -f, a workload for each of refs.
	files place.Contents
	// replaced means that the files' workloads take the place of the live ones,
	// which then matter only for their replicas.
	replaced bool
}

// targets reads the arguments and files, so that a fault in them shows before a
// cluster is read.
func (c *call) targets(args []string) (t *targets, err error) {
	if len(args) > 0 && len(c.files) > 0 {
		return nil, cli.Misuse("give names or -f, not both")
	}
	t = &targets{}
	if t.refs, err = parseRefs(args); err != nil {
		return nil, err
	}
	if t.placer, err = place.New(c.layers, c.stdin, c.stderr); err != nil {
		return nil, err
	}
	if len(c.files) > 0 {
		files, err := manifest.Expand(c.files, c.recursive, c.stderr)
		if err != nil {
			return nil, err
		}
		if t.files, err = t.placer.Read(files...); err != nil {
			return nil, err
		}
	}
	if t.namespace, err = c.currentNamespace(); err != nil {
		return nil, err
	}
	for i := range t.refs {
		t.refs[i].Namespace = t.namespace
	}
	for _, w := range t.files.Workloads {
		if own := w.GetNamespace(); c.namespace != "" && own != "" && own != c.namespace {
			return nil, fmt.Errorf("%s: is in namespace %q, and -n says %q", w.Where(), own, c.namespace)
		}
		w.SetNamespace(cmp.Or(w.GetNamespace(), t.namespace))
		name := cmp.Or(w.GetName(), w.GetGenerateName())
		t.refs = append(t.refs, cluster.Ref{Kind: w.GetKind(), Namespace: w.GetNamespace(), Name: name})
	}
	return t, nil
}

// parseRefs takes KIND/NAME ..., or KIND NAME ....
func parseRefs(args []string) (refs []cluster.Ref, err error) {
	prefix := ""
	if len(args) > 1 && isKind(args[0]) {
		prefix = args[0] + "/"
		args = args[1:]
	}
	for _, arg := range args {
		kindName, name, _ := strings.Cut(prefix+arg, "/")
		kind, found := object.KindNamed(kindName)
		if !found || name == "" || strings.Contains(name, "/") {
			const hint = "write pod/NAME or deployment/NAME, or -f before a file"
			return nil, cli.Misuse(fmt.Sprintf("%q names no pod or workload: %s", prefix+arg, hint))
		}
		if ref := (cluster.Ref{Kind: kind.Name, Name: name}); !slices.Contains(refs, ref) {
			refs = append(refs, ref)
		}
	}
	return refs, nil
}

func isKind(text string) bool {
	_, found := object.KindNamed(text)
	return found
}

// needLive returns the targets whose live objects bear on the answer.
func (t *targets) needLive() (refs []cluster.Ref) {
	for i, ref := range t.refs {
		if !t.replaced || leavesReplicas(t.files.Workloads[i]) {
			refs = append(refs, ref)
		}
	}
	return refs
}

// leavesReplicas reports whether a manifest gives no replicas. Then kubectl apply
// keeps the live count, such as an autoscaler's.
func leavesReplicas(w manifest.Object) bool {
	replicas, _, _ := unstructured.NestedFieldNoCopy(w.Object, "spec", "replicas")
	return replicas == nil && slices.Contains([]string{"Deployment", "StatefulSet", "ReplicaSet", "ReplicationController"}, w.GetKind())
}

// live returns a named target as the cluster has it.
func (s *source) live(ref cluster.Ref) (cluster.Object, error) {
	if obj := s.Get(ref); obj != nil {
		return obj, nil
	}
	return nil, fmt.Errorf("%s %q not found in namespace %q", ref.Kind, ref.Name, ref.Namespace)
}

// desired returns a target as its file or the cluster has it, with the layers applied.
func (t *targets) desired(s *source, i int) (*unstructured.Unstructured, error) {
	ref := t.refs[i]
	if len(t.files.Workloads) > 0 {
		w := t.files.Workloads[i]
		if live := s.Get(ref); live != nil && leavesReplicas(w) {
			replicas := int64(object.PodsWanted(live))
			return w.Unstructured, unstructured.SetNestedField(w.Object, replicas, "spec", "replicas")
		}
		return w.Unstructured, nil
	}

	live, err := s.live(ref)
	if err != nil {
		return nil, err
	}
	content, err := object.Content(live)
	if err != nil {
		return nil, err
	}
	delete(content, "status")
	if ref.Kind == "Pod" {
		unstructured.RemoveNestedField(content, "spec", "nodeName") // the scheduler's choice, not its author's
	}
	desired := &unstructured.Unstructured{Object: content}
	name := fmt.Sprintf("%s %q", ref.Kind, ref.Name)
	if err := t.placer.Place(name, desired); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return desired, nil
}

// finish adds what the results leave out, and ends the report.
func (t *targets) finish(p *report.Printer) error {
	if len(t.files.Unjudged) > 0 {
		p.NotJudged(strings.Join(t.files.Unjudged, ", "))
	}
	return answer(p)
}
