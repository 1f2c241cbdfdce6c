package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/podplacement/podplacement/cmd/kubectl-placement/internal/cluster"
	"github.com/podplacement/podplacement/cmd/kubectl-placement/internal/report"
	"github.com/podplacement/podplacement/internal/manifest"
	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/placement/fit"
)

// A source is the cluster that a command asks about.
type source struct {
	cluster.Dump
	snapshot *fit.Snapshot
	// live has those of the wanted workloads that exist.
	live map[cluster.Ref]*unstructured.Unstructured
	// A dump may lack any object. From kubectl, only what is in the gaps is missing.
	isDump bool
	gaps   []cluster.Gap
}

func (c *call) kubectl() cluster.Kubectl {
	var k cluster.Kubectl
	if c.context != "" {
		k.Flags = append(k.Flags, "--context="+c.context)
	}
	if c.kubeconfig != "" {
		k.Flags = append(k.Flags, "--kubeconfig="+c.kubeconfig)
	}
	return k
}

// currentNamespace returns the namespace of -n, or else that of the context.
func (c *call) currentNamespace() (name string, err error) {
	if c.namespace == "" && len(c.dumps) == 0 {
		return c.kubectl().Namespace()
	}
	return cmp.Or(c.namespace, metav1.NamespaceDefault), nil
}

// readCluster reads what scheduling needs, and the workloads that are wanted.
// If those are optional, a refusal to show them is only a gap.
func (c *call) readCluster(namespace string, wanted []cluster.Ref, optional bool) (*source, error) {
	s := &source{live: map[cluster.Ref]*unstructured.Unstructured{}, isDump: len(c.dumps) > 0}
	stop := showProgress(c.stderr, &s.Progress)
	err := c.fill(s, namespace, wanted, optional)
	stop()
	for _, note := range s.Notes {
		fmt.Fprintln(c.stderr, note)
	}
	if err != nil {
		return nil, err
	}
	for _, ref := range wanted {
		if obj := s.Get(ref); obj != nil {
			content, err := object.Content(obj)
			if err != nil {
				return nil, err
			}
			s.live[ref] = &unstructured.Unstructured{Object: content}
			s.live[ref].SetGroupVersionKind(schema.GroupVersionKind{Group: kindNamed(ref.Kind).group, Version: "v1", Kind: ref.Kind})
		}
	}
	var pools []fit.Pool
	for _, name := range c.pools {
		more, err := s.ReadPools(name, c.stdin)
		if err != nil {
			return nil, err
		}
		for _, pool := range more {
			if slices.ContainsFunc(pools, func(earlier fit.Pool) bool { return earlier.Name == pool.Name }) {
				return nil, fmt.Errorf("%s: pool %q is listed twice", manifest.Name(name), pool.Name)
			}
			pools = append(pools, pool)
		}
	}
	if s.isDump && len(pools) == 0 && len(cluster.All[*corev1.Node](&s.Dump)) == 0 {
		return nil, errors.New("the dump has no nodes: expected the output of kubectl get nodes,pods,namespaces -A -o json")
	}
	s.snapshot, err = s.Snapshot(fit.Cluster{Pools: pools})
	return s, err
}

func (c *call) fill(s *source, namespace string, wanted []cluster.Ref, optional bool) (err error) {
	if s.isDump {
		for _, name := range c.dumps {
			if err := s.Load(name, c.stdin); err != nil {
				return err
			}
		}
		return nil
	}
	s.gaps, err = c.kubectl().List(&s.Dump, namespace)
	if err != nil {
		return err
	}
	byNamespace := map[string][]string{}
	for _, ref := range wanted {
		// After the slash, a name cannot be taken for a flag.
		kind := kindNamed(ref.Kind)
		name := strings.TrimSuffix(kind.plural+"."+kind.group, ".") + "/" + ref.Name
		if s.Get(ref) == nil && !slices.Contains(byNamespace[ref.Namespace], name) {
			byNamespace[ref.Namespace] = append(byNamespace[ref.Namespace], name)
		}
	}
	for namespace, names := range byNamespace {
		err := c.kubectl().Get(&s.Dump, append(names, "--namespace="+namespace, "--ignore-not-found")...)
		if optional && errors.Is(err, cluster.ErrUnavailable) {
			s.gaps = append(s.gaps, cluster.Gap{Resource: "the live workloads of namespace " + namespace})
		} else if err != nil {
			return err
		}
	}
	return nil
}

// knowsAllClaims reports whether a claim that was not read does not exist.
func (s *source) knowsAllClaims(namespace string) bool {
	return !s.isDump && !slices.ContainsFunc(s.gaps, func(g cluster.Gap) bool { return g.Kind == claimKind && g.Outside != namespace })
}

const claimKind = "PersistentVolumeClaim"

// printer starts a report with what is not known of the cluster.
func (c *call) printer(s *source) *report.Printer {
	p := report.NewPrinter(c.stdout, c.output)
	if s.isDump && len(cluster.All[*corev1.Pod](&s.Dump)) == 0 {
		p.NotJudged("pods, as the dump has none: every node counts as empty")
	}
	for _, text := range s.Unjudged() {
		p.NotJudged(text)
	}
	if len(s.gaps) > 0 {
		var names []string
		for _, gap := range s.gaps {
			names = append(names, gap.String())
		}
		p.NotJudged("what you may not list: " + strings.Join(names, ", "))
	}
	return p
}
