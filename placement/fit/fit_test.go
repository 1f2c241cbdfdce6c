package fit_test

import (
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/fit"
)

type (
	nodes = []corev1.Node
	pods  = []corev1.Pod
)

func check(c fit.Cluster, labels string, options ...f.Option) fit.Result {
	pod := f.Pod("new", labels, options...)
	return fit.New(c).Check(&pod)
}

// oneNode returns a cluster whose node, "n" in zone a, runs an app=web pod.
func oneNode(options ...f.Option) fit.Cluster {
	return fit.Cluster{Nodes: nodes{f.Node("n", "zone=a")}, Pods: pods{f.Pod("old", "app=web", append([]f.Option{f.On("n")}, options...)...)}}
}

func withPool(c fit.Cluster, room int, labels string, overlays ...string) fit.Cluster {
	c.Pools = append(c.Pools, fit.Pool{Name: "p", Template: f.Node("n", labels, overlays...), Room: room})
	return c
}

var (
	cpu3     = f.Requests("cpu=3")
	port80   = f.Spec("containers: [{name: main, ports: [{containerPort: 80, hostPort: 80}]}]")
	badTerms = "{requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, labelSelector: {matchExpressions: [{key: app, operator: Near}]}}]}"
)

func TestVerdict(t *testing.T) {
	twoZones := oneNode()
	twoZones.Nodes = append(twoZones.Nodes, f.Node("m", "zone=b", f.Tainted("k", "v")))
	partnerElsewhere := oneNode(f.On("m"))
	partnerElsewhere.Nodes = twoZones.Nodes
	twoPartners := oneNode(cpu3)
	twoPartners.Pods = append(twoPartners.Pods, oneNode(f.Requests("cpu=1")).Pods...)
	daemonPartner := oneNode(cpu3)
	daemonPartner.Pods = append(daemonPartner.Pods, oneNode(f.Requests("cpu=1"), f.Daemon).Pods...)
	oneRack := fit.Cluster{Nodes: nodes{f.Node("n", "zone=a,rack=r"), f.Node("m", "zone=b")}, Pods: twoZones.Pods}
	twoTeams := oneNode(f.In("other"), f.Avoid("app=a", "zone"))
	twoTeams.Pods = append(twoTeams.Pods, oneNode(f.Avoid("app=a", "zone")).Pods...)
	byName := f.Spec(`affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [
		{topologyKey: zone, labelSelector: {}, namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: other}}}]}}`)
	static := oneNode(cpu3, f.Daemon)
	static.Pods[0].OwnerReferences[0].Kind = "Node"
	for name, tt := range map[string]struct {
		got  fit.Result
		want fit.Verdict
	}{
		"room":                       {check(oneNode(cpu3), "", f.Requests("cpu=1")), fit.FitsNow},
		"a thousandth too much":      {check(oneNode(cpu3), "", f.Requests("cpu=1001m")), fit.FitsAfterPodsLeave},
		"larger than the node":       {check(oneNode(), "", f.Requests("cpu=5")), fit.NeverFits},
		"a finished pod":             {check(oneNode(cpu3, f.Phase(corev1.PodSucceeded)), "", cpu3), fit.FitsNow},
		"an unbound pod":             {check(oneNode(cpu3, f.On("")), "", cpu3), fit.FitsNow},
		"a daemon's room":            {check(oneNode(cpu3, f.Daemon), "", cpu3), fit.NeverFits},
		"a static pod's room":        {check(static, "", cpu3), fit.NeverFits},
		"a leaving daemon's room":    {check(oneNode(cpu3, f.Daemon, f.Terminating), "", cpu3), fit.FitsAfterPodsLeave},
		"a port":                     {check(oneNode(port80), "", port80), fit.FitsAfterPodsLeave},
		"a daemon's port":            {check(oneNode(port80, f.Daemon), "", port80), fit.NeverFits},
		"anti-affinity":              {check(oneNode(), "", f.Avoid("app=web", "zone")), fit.FitsAfterPodsLeave},
		"another's anti-affinity":    {check(oneNode(f.Avoid("app=a", "zone")), "app=a"), fit.FitsAfterPodsLeave},
		"spread":                     {check(twoZones, "app=web", f.Spread("app=web", "zone")), fit.FitsAfterPodsLeave},
		"spread with no label":       {check(twoZones, "app=web", f.Spread("app=web", "rack")), fit.NeverFits},
		"a zone without racks":       {check(oneRack, "app=web", f.Spread("app=web", "zone"), f.Spread("app=web", "rack")), fit.FitsNow},
		"one term, two namespaces":   {check(twoTeams, "app=a"), fit.FitsAfterPodsLeave},
		"an unlisted namespace":      {check(oneNode(f.In("other")), "", byName), fit.FitsNow},
		"no partner":                 {check(oneNode(), "", f.Near("app=db", "zone")), fit.NeverFits},
		"a partner fills its zone":   {check(oneNode(cpu3), "", cpu3, f.Near("app=web", "zone")), fit.NeverFits},
		"a partner fills its host":   {check(oneNode(cpu3), "", cpu3, f.Near("app=web", f.Host)), fit.NeverFits},
		"a smaller partner stays":    {check(twoPartners, "", cpu3, f.Near("app=web", f.Host)), fit.FitsAfterPodsLeave},
		"a daemon as partner":        {check(daemonPartner, "", cpu3, f.Near("app=web", f.Host)), fit.FitsAfterPodsLeave},
		"pod-level huge pages":       {check(oneNode(), "", f.Spec("resources: {limits: {cpu: 1, hugepages-2Mi: 1Gi}}")), fit.NeverFits},
		"a partner out of reach":     {check(partnerElsewhere, "", f.Near("app=web", "zone")), fit.NeverFits},
		"its own kind out of reach":  {check(partnerElsewhere, "app=web", f.Near("app=web", "zone")), fit.FitsAfterPodsLeave},
		"pod-level requests":         {check(oneNode(cpu3), "", f.Spec("resources: {limits: {cpu: 2}}")), fit.FitsAfterPodsLeave},
		"pod-level limits only cap":  {check(oneNode(cpu3), "", f.Requests("cpu=1"), f.Spec("resources: {limits: {cpu: 2}}")), fit.FitsNow},
		"a sidecar's port":           {check(oneNode(port80), "", f.Spec("initContainers: [{restartPolicy: Always, ports: [{hostPort: 80}]}]")), fit.FitsAfterPodsLeave},
		"an init container's port":   {check(oneNode(port80), "", f.Spec("initContainers: [{ports: [{hostPort: 80}]}]")), fit.FitsNow},
		"no namespace is default":    {check(oneNode(f.In("")), "", f.In(""), f.Near("app=web", "zone")), fit.FitsNow},
		"its nodeName":               {check(oneNode(), "", f.On("n")), fit.FitsNow},
		"a pool from zero":           {check(withPool(fit.Cluster{}, 1, ""), ""), fit.FitsAfterScaleUp},
		"a pool at its limit":        {check(withPool(fit.Cluster{}, 0, ""), ""), fit.NeverFits},
		"a tainted pool":             {check(withPool(fit.Cluster{}, 1, "", f.Tainted("k", "v")), ""), fit.NeverFits},
		"a node before a pool":       {check(withPool(oneNode(), 1, ""), ""), fit.FitsNow},
		"a pool before waiting":      {check(withPool(oneNode(cpu3), 1, ""), "", cpu3), fit.FitsAfterScaleUp},
		"a pool is a new host":       {check(withPool(oneNode(), 1, ""), "", f.Avoid("app=web", f.Host)), fit.FitsAfterScaleUp},
		"a pool in the same zone":    {check(withPool(oneNode(), 1, "zone=a"), "", f.Avoid("app=web", "zone")), fit.FitsAfterPodsLeave},
		"a pool is no domain yet":    {check(withPool(oneNode(), 1, "zone=b"), "app=web", f.Spread("app=web", "zone")), fit.FitsNow},
		"a pool has no node's name":  {check(withPool(fit.Cluster{}, 1, ""), "", f.NodeTerms("[{matchFields: [{key: metadata.name, operator: In, values: ['n']}]}]")), fit.NeverFits},
		"no nodes":                   {check(fit.Cluster{}, ""), fit.NeverFits},
		"no allocatable":             {check(fit.Cluster{Nodes: nodes{{}}}, ""), fit.NeverFits},
		"a pod on an unknown node":   {check(oneNode(cpu3, f.On("gone")), "", cpu3, f.Avoid("app=web", "zone")), fit.FitsNow},
		"another's invalid selector": {check(oneNode(f.Spec("affinity: {podAntiAffinity: "+badTerms+"}")), "app=a"), fit.FitsNow},
		"an overcommitted node":      {check(oneNode(f.Requests("cpu=9")), "", f.Requests("cpu=0,memory=1")), fit.FitsNow},
		"a negative request":         {check(oneNode(f.Requests("cpu=-9")), "", f.Requests("cpu=5")), fit.NeverFits},
		"a request past 64 bits":     {check(oneNode(), "", f.Requests("cpu=1e30")), fit.NeverFits},
		"use past 64 bits":           {check(oneNode(f.Requests("memory=1e30")), "", f.Requests("memory=1")), fit.FitsAfterPodsLeave},
	} {
		if tt.got.Verdict != tt.want {
			t.Errorf("%s: got %s, want %s: %s", name, tt.got.Verdict, tt.want, tt.got.Summary())
		}
	}
}

func TestResizedPodHolds(t *testing.T) {
	const infeasible = "conditions: [{type: PodResizePending, reason: Infeasible}]\n"
	status := func(list, actual, allocated string) string {
		return list + ": [{name: main, resources: {requests: {cpu: " + actual + "}}, allocatedResources: {cpu: " + allocated + "}}]"
	}
	sidecar := f.Spec("initContainers: [{name: main, restartPolicy: Always}]")
	for name, tt := range map[string]struct {
		spec   f.Option
		status string
		free   string
	}{
		"settled":       {spec: cpu3, status: status("containerStatuses", "3", "3"), free: "1"},
		"shrinking":     {spec: f.Requests("cpu=1"), status: status("containerStatuses", "2", "1"), free: "2"},
		"growing":       {spec: cpu3, status: status("containerStatuses", "1", "1"), free: "1"},
		"changed twice": {spec: f.Requests("cpu=1"), status: status("containerStatuses", "1", "2"), free: "2"},
		"infeasible": {
			spec:   f.Requests("cpu=9"),
			status: infeasible + status("containerStatuses", "1", "1"),
			free:   "3",
		},
		"a sidecar":      {spec: sidecar, status: status("initContainerStatuses", "2", "2"), free: "2"},
		"not yet stated": {spec: cpu3, status: "containerStatuses: [{name: main}]", free: "1"},
	} {
		cluster := oneNode(tt.spec)
		if err := yaml.UnmarshalStrict([]byte(tt.status), &cluster.Pods[0].Status); err != nil {
			t.Fatal(err)
		}
		before := cluster.Pods[0].DeepCopy()
		got := check(cluster, "", f.Requests("cpu=4")).Rejections()[0].Causes[0].Message
		if want := "(" + tt.free + " of 4 free)"; !strings.HasSuffix(got, want) {
			t.Errorf("%s: got %q, want %s", name, got, want)
		}
		if diff := cmp.Diff(before, &cluster.Pods[0]); diff != "" {
			t.Errorf("%s: the pod changed:\n%s", name, diff)
		}
	}
}

// A quantity with a fraction holds a pointer, which a sum must not write through.
func TestOverheadLeavesThePodAlone(t *testing.T) {
	cluster := oneNode(f.Spec("{resources: {requests: {memory: 1.5Gi}}, overhead: {memory: 1Gi}}"))
	before := cluster.Pods[0].DeepCopy()
	fit.New(cluster)
	if diff := cmp.Diff(before, &cluster.Pods[0]); diff != "" {
		t.Error(diff)
	}
}

func TestNamesAreSortedAndListedOnce(t *testing.T) {
	r := check(fit.Cluster{
		Nodes: nodes{f.Node("b", ""), f.Node("a", ""), f.Node("b", "")},
		Pools: []fit.Pool{{Name: "y", Template: f.Node("", ""), Room: 1}, {Name: "x", Template: f.Node("", ""), Room: 1}},
	}, "")
	if diff := cmp.Diff([][]string{{"a", "b"}, {"x", "y"}}, [][]string{r.Nodes, r.Pools}); diff != "" {
		t.Error(diff)
	}
}

func TestConcurrentChecksChangeNothing(t *testing.T) {
	scenario := func() (fit.Cluster, pods) {
		s := f.Recorded[f.Scenario](recording)[3]
		return withPool(fit.Cluster{Nodes: s.Nodes, Pods: s.Pods, Namespaces: s.Namespaces}, 1, "zone=a"), s.Candidates
	}
	cluster, candidates := scenario()
	snapshot := fit.New(cluster)
	type answer struct {
		Summary     string
		Rejections  []fit.Rejection
		Suggestions []fit.Suggestion
	}
	answers := make([][]answer, 4)
	var wg sync.WaitGroup
	for i := range answers {
		wg.Add(1)
		go func() {
			defer wg.Done()
			for j := range candidates {
				r := snapshot.Check(&candidates[j])
				answers[i] = append(answers[i], answer{r.Summary(), r.Rejections(), r.Suggestions()})
			}
		}()
	}
	wg.Wait()
	for _, other := range answers[1:] {
		if diff := cmp.Diff(answers[0], other); diff != "" {
			t.Errorf("answers differ:\n%s", diff)
		}
	}
	wantCluster, wantCandidates := scenario()
	if diff := cmp.Diff(wantCluster, cluster) + cmp.Diff(wantCandidates, candidates); diff != "" {
		t.Errorf("the input changed:\n%s", diff)
	}
}

func TestNil(t *testing.T) {
	pod := f.Pod("new", "")
	const noNodes = "fits on 0 of 0 nodes, even if pods left: there is no node and no pool"
	for name, tt := range map[string]struct {
		got  fit.Result
		want string
	}{
		"pod":           {fit.New(oneNode()).Check(nil), "fits on 0 of 1 node, even if pods left: the pod is nil (1 node)"},
		"snapshot":      {(*fit.Snapshot)(nil).Check(&pod), noNodes},
		"zero snapshot": {new(fit.Snapshot).Check(&pod), noNodes},
	} {
		if got := tt.got.Summary(); got != tt.want || tt.got.Verdict != fit.NeverFits || tt.got.Suggestions() != nil {
			t.Errorf("%s: got %s, %q and %v", name, tt.got.Verdict, got, tt.got.Suggestions())
		}
	}
}
