package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/podplacement/podplacement/cmd/kubectl-placement/internal/cluster"
	"github.com/podplacement/podplacement/cmd/kubectl-placement/internal/report"
	"github.com/podplacement/podplacement/internal/cli"
	"github.com/podplacement/podplacement/internal/cli/place"
	"github.com/podplacement/podplacement/internal/manifest"
	"github.com/podplacement/podplacement/internal/object"
)

// A workloadKind is one that can be named on the command line.
type workloadKind struct {
	kind, group, plural, short string
	empty                      runtime.Object
}

var workloadKinds = []workloadKind{
	{"Pod", "", "pods", "po", &corev1.Pod{}},
	{"PodTemplate", "", "podtemplates", "", &corev1.PodTemplate{}},
	{"ReplicationController", "", "replicationcontrollers", "rc", &corev1.ReplicationController{}},
	{"Deployment", "apps", "deployments", "deploy", &appsv1.Deployment{}},
	{"StatefulSet", "apps", "statefulsets", "sts", &appsv1.StatefulSet{}},
	{"DaemonSet", "apps", "daemonsets", "ds", &appsv1.DaemonSet{}},
	{"ReplicaSet", "apps", "replicasets", "rs", &appsv1.ReplicaSet{}},
	{"Job", "batch", "jobs", "", &batchv1.Job{}},
	{"CronJob", "batch", "cronjobs", "cj", &batchv1.CronJob{}},
}

// kindNamed takes a kind as kubectl does: Deployment, deploy, deployments.apps.
func kindNamed(text string) *workloadKind {
	name, group, _ := strings.Cut(strings.ToLower(text), ".")
	for i, k := range workloadKinds {
		named := name != "" && (name == strings.ToLower(k.kind) || name == k.plural || name == k.short)
		if named && (group == "" || strings.TrimPrefix(group, "v1.") == k.group) {
			return &workloadKinds[i]
		}
	}
	return nil
}

// parseRefs takes KIND/NAME ..., or KIND NAME ....
func parseRefs(args []string) (refs []cluster.Ref, err error) {
	prefix := ""
	if len(args) > 1 && kindNamed(args[0]) != nil {
		prefix, args = args[0]+"/", args[1:]
	}
	for _, arg := range args {
		text, name, _ := strings.Cut(prefix+arg, "/")
		kind := kindNamed(text)
		if kind == nil || name == "" || strings.Contains(name, "/") {
			return nil, cli.Misuse(fmt.Sprintf("%q names no pod or workload: write pod/NAME or deployment/NAME, or -f before a file", prefix+arg))
		}
		if ref := (cluster.Ref{Kind: kind.kind, Name: name}); !slices.Contains(refs, ref) {
			refs = append(refs, ref)
		}
	}
	return refs, nil
}

// A target is a workload, and the next pod that it would create.
type target struct {
	manifest.Object
	Pod *corev1.Pod
}

type fileContents struct {
	Workloads        []target
	Unjudged, Claims []string
}

// targets are the workloads that a command is asked about.
type targets struct {
	namespace string
	placer    *place.Placer
	refs      []cluster.Ref
	files     fileContents // with -f, a workload for each of refs
	needRoom  int          // how many were told yes, and are not on their nodes yet
}

// targets reads the arguments and files, so that a fault in them shows before a
// cluster is read.
func (c *call) targets(args []string) (t targets, err error) {
	if len(args) > 0 && len(c.files) > 0 {
		return t, cli.Misuse("give names or -f, not both")
	}
	t.refs, err = parseRefs(args)
	if err != nil {
		return t, err
	}
	t.placer, err = place.New(c.layers, c.stdin, c.stderr)
	if err != nil {
		return t, err
	}
	files, err := manifest.Expand(c.files, false, c.stderr)
	if err != nil {
		return t, err
	}
	contents, err := t.placer.Read(files...)
	if err != nil {
		return t, err
	}
	t.files.Unjudged = contents.Unjudged
	for _, obj := range contents.Others {
		if obj.GetKind() == claimKind {
			t.files.Claims = append(t.files.Claims, obj.GetName())
		}
	}
	for _, obj := range contents.Workloads {
		if own := obj.GetNamespace(); c.namespace != "" && own != "" && own != c.namespace {
			return t, fmt.Errorf("%s: is in namespace %q, and -n says %q", obj.Where(), own, c.namespace)
		}
		pod, err := object.Pod(obj.Unstructured)
		if err != nil {
			return t, fmt.Errorf("%s: %w", obj.Where(), err)
		}
		t.files.Workloads = append(t.files.Workloads, target{Object: obj, Pod: pod})
	}
	t.namespace, err = c.currentNamespace()
	for i := range t.refs {
		t.refs[i].Namespace = t.namespace
	}
	for _, w := range t.files.Workloads {
		w.SetNamespace(cmp.Or(w.GetNamespace(), t.namespace))
		w.Pod.Namespace = w.GetNamespace()
		t.refs = append(t.refs, cluster.Ref{Kind: w.GetKind(), Namespace: w.GetNamespace(), Name: cmp.Or(w.GetName(), w.GetGenerateName())})
	}
	return t, err
}

// desired returns each target as its file or the cluster has it, with the layers applied.
func (t *targets) desired(s *source) ([]target, error) {
	all := t.files.Workloads
	for i, w := range all {
		if live := s.live[t.refs[i]]; live != nil && leavesCount(w) {
			replicas, _, _ := unstructured.NestedFieldNoCopy(live.Object, "spec", "replicas")
			if err := unstructured.SetNestedField(w.Object.Object, replicas, "spec", "replicas"); err != nil {
				return nil, fmt.Errorf("%s: %w", w, err)
			}
		}
	}
	for _, ref := range t.refs[len(all):] {
		live, exists := s.live[ref]
		if !exists {
			return nil, fmt.Errorf("%s %q not found in namespace %q", ref.Kind, ref.Name, ref.Namespace)
		}
		obj := manifest.Object{Unstructured: live.DeepCopy()}
		w := target{Object: obj}
		err := t.placer.Place(obj.String(), obj.Unstructured)
		if err == nil {
			w.Pod, err = object.Pod(obj.Unstructured)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", obj, err)
		}
		if ref.Kind == "Pod" {
			w.Pod.Spec.NodeName = "" // the scheduler's choice, not its author's
		}
		all = append(all, w)
	}
	return all, nil
}

// leavesCount reports whether a manifest gives no replicas. Then kubectl apply
// keeps the live count, such as an autoscaler's.
func leavesCount(w target) bool {
	replicas, _, _ := unstructured.NestedFieldNoCopy(w.Object.Object, "spec", "replicas")
	return replicas == nil && slices.Contains([]string{"Deployment", "StatefulSet", "ReplicaSet", "ReplicationController"}, w.GetKind())
}

// add prints a result.
func (t *targets) add(p *report.Printer, r report.Result) {
	if r.OK && r.Wanted > r.Bound {
		t.needRoom++
	}
	p.Add(r)
}

// finish adds what the results leave out, and ends the report.
func (t *targets) finish(p *report.Printer) error {
	if len(t.files.Unjudged) > 0 {
		p.NotJudged(strings.Join(t.files.Unjudged, ", "))
	}
	if t.needRoom > 1 {
		p.NotJudged("whether they fit together, as each is judged alone")
	}
	return answer(p)
}

// answer ends the report, and returns errNo if it says no.
func answer(p *report.Printer) error {
	if err := p.Close(); err != nil {
		return err
	}
	if !p.OK {
		return errNo
	}
	return nil
}
