package admit_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"

	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/admit"
	"github.com/podplacement/podplacement/placement/fit"
)

// Each group asks for up to nine pods of one CPU, on nodes n0 and n1 in zone a and n2 in zone b.
func TestPlanFollowsVolumes(t *testing.T) {
	type objects = []runtime.Object
	scratch, data := f.Ephemeral("tmp", "{storageClassName: disks, resources: {requests: {storage: 10Gi}}}"), f.Mounts("data")
	local, shared := f.Class("provisioner: kubernetes.io/no-provisioner"), f.Claim("data", "spec: {accessModes: [ReadWriteMany]}")
	on := func(node string) runtime.Object { return f.Volume("on-"+node, f.Reaching(f.Host, node)) }
	inZone := func(zone string) f.Option { return f.Spec("nodeSelector: {zone: " + zone + "}") }
	both := func(a, b f.Option) f.Option { return func(p *corev1.Pod) { a(p); b(p) } }
	provisioned := func(name, node string) objects {
		return objects{
			ptr.To(f.Pod(name, "", scratch, f.Requests("cpu=1"), func(p *corev1.Pod) { p.UID = types.UID(name) })), on(node),
			f.BoundClaim(name+"-tmp", "{metadata: {ownerReferences: [{uid: "+name+", controller: true}]}, spec: {volumeName: on-"+node+"}}"),
		}
	}
	tracked := f.Parse[storagev1.CSIDriver]("{metadata: {name: csi}, spec: {storageCapacity: true}}")
	limits := objects{f.Class(), f.CSINode("n0", 1), f.CSINode("n1", 2), f.CSINode("n2", 1)}

	for name, tc := range map[string]struct {
		objects objects
		pools   []fit.Pool
		groups  []f.Option
		want    string // how many pods each group gets, or its state
	}{
		"a volume for each pod": {
			objects: objects{local, on("n0"), on("n2")},
			groups:  []f.Option{scratch, scratch},
			want:    "[2 Waiting]",
		},
		"two claims and one volume": {
			objects: objects{local, on("n0"), f.Claim("data"), f.Claim("logs"), f.Volume("small", "spec: {capacity: {storage: 1Gi}}")},
			groups:  []f.Option{both(data, f.Requests("cpu=3")), f.Mounts("logs")},
			want:    "[1 Waiting]",
		},
		"no volume yet": {
			objects: objects{local},
			groups:  []f.Option{scratch},
			want:    "[Waiting]",
		},
		"a volume in another zone": {
			objects: objects{f.BoundClaim("data"), f.Volume("data", f.Reaching("zone", "b"))},
			groups:  []f.Option{both(data, inZone("a")), data},
			want:    "[Never 4]",
		},
		"copies follow their claim": {
			objects: objects{local, on("n0"), on("n2"), f.Claim("data")},
			groups:  []f.Option{data},
			want:    "[4]",
		},
		"and so do later groups": {
			objects: objects{local, on("n0"), on("n2"), f.Claim("data")},
			groups:  []f.Option{both(data, inZone("a")), both(data, inZone("b"))},
			want:    "[4 Waiting]",
		},
		"to a zone": {
			objects: objects{local, f.Volume("v", f.Reaching("zone", "a")), f.Claim("data")},
			groups:  []f.Option{data},
			want:    "[8]",
		},
		"or to its zone label": {
			objects: objects{local, f.Volume("v", "metadata: {labels: {topology.kubernetes.io/zone: a}}"), f.Claim("data")},
			groups:  []f.Option{data},
			want:    "[8]",
		},
		"a new disk is on one node": {
			objects: objects{f.Class(), f.Claim("data")},
			groups:  []f.Option{data},
			want:    "[4]",
		},
		"a new shared volume": {
			objects: objects{f.Class(), shared},
			groups:  []f.Option{data},
			want:    "[9]",
		},
		"of a driver that knows zones": {
			objects: objects{f.Class(), shared, f.CSINode("n0", 9, "spec: {drivers: [{name: csi, topologyKeys: [zone]}]}")},
			groups:  []f.Option{data},
			want:    "[8]",
		},
		"ReadWriteOncePod": {
			objects: objects{f.BoundClaim("data", "spec: {accessModes: [ReadWriteOncePod]}"), f.Volume("data")},
			groups:  []f.Option{data, data},
			want:    "[1 Waiting]",
		},
		"capacity is used up": {
			objects: objects{f.Class(), tracked, f.Capacity("n0", "25Gi"), f.Capacity("n2", "10Gi")},
			groups:  []f.Option{scratch, scratch},
			want:    "[3 Waiting]",
		},
		"attach limits": {
			objects: limits,
			groups:  []f.Option{scratch, scratch},
			want:    "[4 Waiting]",
		},
		"of new nodes": {
			objects: limits,
			pools:   []fit.Pool{pool("p", "", 2)},
			groups:  []f.Option{scratch},
			want:    "[6]",
		},
		"one volume attaches once": {
			objects: append(objects{f.BoundClaim("data"), f.Volume("data")}, limits...),
			groups:  []f.Option{data},
			want:    "[9]",
		},
		"a pending pod takes a volume": {
			objects: objects{local, on("n0"), on("n2"), f.Claim("data"), ptr.To(f.Pod("p", "", data))},
			groups:  []f.Option{scratch},
			want:    "[1]",
		},
		"pending pods go to their ephemeral volumes": {
			objects: slices.Concat(objects{f.Class()}, provisioned("p", "n0"), provisioned("q", "n2")),
			groups:  []f.Option{inZone("b")},
			want:    "[3]",
		},
		"and each takes its own": {
			objects: objects{local, on("n0"), on("n2"), f.Claim("data"), f.Claim("logs"), ptr.To(f.Pod("p", "", data)), ptr.To(f.Pod("q", "", f.Mounts("logs")))},
			groups:  []f.Option{scratch},
			want:    "[Waiting]",
		},
	} {
		t.Run(name, func(t *testing.T) {
			const a, b = "zone=a,topology.kubernetes.io/zone=a", "zone=b,topology.kubernetes.io/zone=b"
			snapshot, err := fit.New(fit.Cluster{Nodes: nodes(a, a, b), Pools: tc.pools}).With(tc.objects...)
			if err != nil {
				t.Fatal(err)
			}
			in := admit.Input{Snapshot: snapshot, Backfill: true}
			for i, option := range tc.groups {
				in.Groups = append(in.Groups, group(fmt.Sprint("g", i), elastic(1, set(9, "", f.Requests("cpu=1"), option))))
			}
			for range 2 { // a pass leaves the snapshot as it was
				var got []string
				for _, d := range admit.Plan(in) {
					text := string(d.State)
					if d.State == admit.Admitted {
						text = fmt.Sprint(d.Counts[0])
					}
					got = append(got, text)
				}
				if diff := cmp.Diff(tc.want, fmt.Sprint(got)); diff != "" {
					t.Error(diff)
				}
			}
		})
	}
}
