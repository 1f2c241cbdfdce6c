package main

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podplacement/podplacement/cmd/kubectl-placement/internal/cluster"
	"github.com/podplacement/podplacement/cmd/kubectl-placement/internal/report"
	"github.com/podplacement/podplacement/internal/manifest"
	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/placement/fit"
)

// A source is the cluster that a command asks about.
type source struct {
	cluster.Dump
	pools    []fit.Pool
	snapshot *fit.Snapshot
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

// currentNamespace returns the namespace of -n, or else the one that kubectl would use.
func (c *call) currentNamespace() (name string, err error) {
	if c.namespace == "" && len(c.dumps) == 0 {
		return c.kubectl().Namespace()
	}
	return cmp.Or(c.namespace, metav1.NamespaceDefault), nil
}

// readCluster reads the cluster and the targets' live objects, and adds the pools
// and what the targets' manifests have besides workloads.
func (c *call) readCluster(t *targets) (*source, error) {
	s := &source{isDump: len(c.dumps) > 0}
	stop := showProgress(c.stderr, func() string { return fmt.Sprintf("reading the cluster: %d objects", s.Progress.Load()) })
	err := c.readObjects(s, t)
	stop()
	for _, note := range s.Notes {
		fmt.Fprintln(c.stderr, note)
	}
	if err != nil {
		return nil, err
	}
	if err := c.readPools(s); err != nil {
		return nil, err
	}
	if s.isDump && len(s.pools) == 0 && len(cluster.All[*corev1.Node](&s.Dump)) == 0 {
		lines := []string{"the dump has no nodes: see --help for the command that makes one"}
		for _, what := range s.Unjudged() {
			lines = append(lines, "not read: "+what)
		}
		return nil, errors.New(strings.Join(lines, "\n"))
	}
	for _, obj := range t.files.Others {
		if err := s.apply(obj, t.namespace); err != nil {
			return nil, err
		}
	}
	s.snapshot, err = s.Snapshot(fit.Cluster{Pools: s.pools, AllClaims: c.knowsAllClaims(s, t)})
	return s, err
}

func (c *call) readObjects(s *source, t *targets) (err error) {
	if s.isDump {
		for _, name := range c.dumps {
			if err := s.Load(name, c.stdin); err != nil {
				return err
			}
		}
		return nil
	}
	s.gaps, err = c.kubectl().List(&s.Dump, t.namespace)
	if err != nil {
		return err
	}

	// Some kinds are not listed, and a user may get an object that they may not list.
	missing := map[string][]string{} // by namespace
	for _, ref := range t.needLive() {
		if s.Get(ref) == nil {
			// After the slash, a name cannot be taken for a flag.
			missing[ref.Namespace] = append(missing[ref.Namespace], resourceOf(ref.Kind)+"/"+ref.Name)
		}
	}
	for _, namespace := range slices.Sorted(maps.Keys(missing)) {
		names := slices.Compact(slices.Sorted(slices.Values(missing[namespace])))
		err := c.kubectl().Get(&s.Dump, append(names, "--namespace="+namespace, "--ignore-not-found")...)
		if t.replaced && errors.Is(err, cluster.ErrUnavailable) {
			s.gaps = append(s.gaps, cluster.Gap{Resource: "the live workloads of namespace " + namespace})
		} else if err != nil {
			return err
		}
	}
	return nil
}

// resourceOf returns a workload's kind as kubectl takes it, with no chance of a custom one.
func resourceOf(kindName string) string {
	kind, _ := object.KindNamed(kindName)
	return strings.TrimSuffix(kind.Plural+"."+kind.Group, ".")
}

func (c *call) readPools(s *source) error {
	for _, name := range c.pools {
		pools, err := s.ReadPools(name, c.stdin)
		if err != nil {
			return err
		}
		for _, pool := range pools {
			if slices.ContainsFunc(s.pools, func(earlier fit.Pool) bool { return earlier.Name == pool.Name }) {
				return fmt.Errorf("%s: pool %q is listed twice", manifest.Name(name), pool.Name)
			}
			s.pools = append(s.pools, pool)
		}
	}
	return nil
}

// knowsAllClaims reports whether a claim that bears on the answer, and was not
// read, does not exist.
func (c *call) knowsAllClaims(s *source, t *targets) bool {
	i := slices.IndexFunc(s.gaps, func(gap cluster.Gap) bool { return gap.Kind == "PersistentVolumeClaim" })
	if i < 0 {
		return !s.isDump
	}
	listed := s.gaps[i].Outside
	elsewhere := func(ref cluster.Ref) bool { return ref.Namespace != listed }
	return listed != "" && !c.allNamespaces && !slices.ContainsFunc(t.refs, elsewhere)
}

// printer starts a report with what is not known of the cluster.
func (c *call) printer(s *source) *report.Printer {
	about := report.Cluster{Dump: &s.Dump, Snapshot: s.snapshot}
	p := report.NewPrinter(c.stdout, report.Format(c.output), about)
	if s.isDump && len(cluster.All[*corev1.Pod](&s.Dump)) == 0 {
		p.NotJudged("pods, as the dump has none: every node counts as empty")
	}
	p.NotJudged(s.Unjudged()...)
	if len(s.gaps) > 0 {
		var names []string
		for _, gap := range s.gaps {
			names = append(names, gap.String())
		}
		p.NotJudged("what you may not list: " + strings.Join(names, ", "))
	}
	return p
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
