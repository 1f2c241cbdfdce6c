package admission_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/admission"
	f "github.com/podplacement/podplacement/internal/testing/fixture"
)

func quota(hard, used string) []string {
	return []string{"{spec: {hard: {" + hard + "}}, status: {hard: {" + hard + "}, used: {" + used + "}}}"}
}

func refusedByQuota(cause admission.Cause) outcome {
	return outcome{Cause: cause, Object: "ResourceQuota/team"}
}

func TestCreateUntilRefused(t *testing.T) {
	const most = 9
	var (
		oneCPU      = f.Requests("cpu=1")
		scratch     = f.Spec("volumes: [{name: v, ephemeral: {volumeClaimTemplate: {spec: {resources: {requests: {storage: 2Gi}}}}}}]")
		critical    = f.Spec("priorityClassName: system-node-critical")
		gke         = "metadata: {name: gcp-critical-pods, namespace: kube-system}"
		exceeded    = refusedByQuota(admission.QuotaExceeded)
		quotaCaveat = []string{"ResourceQuota/team"}
	)
	tests := map[string]struct {
		cluster          cluster
		afterTermination bool
		pod              *corev1.Pod
		created          int
		want             outcome
	}{
		"no quota": {pod: pod(), created: most},
		"what the status leaves": {
			cluster: cluster{quotas: quota("cpu: 4", "cpu: 1")},
			pod:     pod(oneCPU),
			created: 3,
			want:    exceeded,
		},
		"a status that is older than a pod": {
			cluster: cluster{quotas: quota("cpu: 4", "cpu: 0"), pods: pods(oneCPU)},
			pod:     pod(oneCPU),
			created: 3,
			want:    exceeded,
		},
		"a status that is older than the spec": {
			cluster: cluster{quotas: []string{"{spec: {hard: {cpu: 2}}, status: {hard: {cpu: 4}, used: {cpu: 0}}}"}},
			pod:     pod(oneCPU),
			created: 2,
			want:    exceeded,
		},
		"no status": {
			cluster: cluster{quotas: []string{"spec: {hard: {cpu: 4}}"}, pods: pods(oneCPU)},
			pod:     pod(oneCPU),
			created: 3,
			want:    outcome{Cause: exceeded.Cause, Object: exceeded.Object, Caveats: quotaCaveat},
		},
		"overdrawn":                    {cluster: cluster{quotas: quota("cpu: 1", "cpu: 5")}, pod: pod(oneCPU), want: exceeded},
		"overdrawn, but not asked for": {cluster: cluster{quotas: quota("cpu: 1", "cpu: 5")}, pod: pod(f.Requests("cpu=0")), created: most},
		"too small":                    {cluster: cluster{quotas: quota("cpu: 500m", "cpu: 0")}, pod: pod(oneCPU), want: refusedByQuota(admission.QuotaTooSmall)},
		"no request":                   {cluster: cluster{quotas: quota("cpu: 4", "cpu: 0")}, pod: pod(), want: refusedByQuota(admission.QuotaNeedsResource)},
		"absurd amounts":               {cluster: cluster{quotas: quota("cpu: '1e300000'", "cpu: '1e300000'")}, pod: pod(oneCPU), want: exceeded},
		"a finished pod is only an object": {
			cluster: cluster{quotas: quota("pods: 3, count/pods: 3", "pods: 0, count/pods: 0"), pods: pods(f.Phase(corev1.PodSucceeded))},
			pod:     pod(),
			created: 2,
			want:    exceeded,
		},
		"a terminating pod counts now": {
			cluster: cluster{quotas: quota("pods: 2", "pods: 1"), pods: pods(f.Terminating)},
			pod:     pod(),
			created: 1,
			want:    exceeded,
		},
		"a terminating pod does not count later": {
			cluster:          cluster{quotas: quota("pods: 2", "pods: 1"), pods: pods(f.Terminating)},
			afterTermination: true,
			pod:              pod(),
			created:          2,
			want:             exceeded,
		},
		"a pod past its grace period frees nothing more": {
			cluster:          cluster{quotas: quota("pods: 2", "pods: 0"), pods: pods(f.Terminating)},
			afterTermination: true,
			pod:              pod(),
			created:          2,
			want:             exceeded,
		},
		"an unknown scope": {
			cluster: cluster{quotas: []string{"spec: {hard: {pods: 0}, scopes: [Later]}"}},
			pod:     pod(),
			created: most,
			want:    outcome{Caveats: quotaCaveat},
		},
		"an unknown scope beside one that rules the pod out": {
			cluster: cluster{quotas: []string{"spec: {hard: {pods: 0}, scopes: [Later, Terminating]}"}},
			pod:     pod(),
			created: most,
		},
		"the claims of ephemeral volumes": {
			cluster: cluster{quotas: quota("requests.storage: 5Gi", "requests.storage: 0")},
			pod:     pod(scratch),
			created: 2,
			want:    exceeded,
		},
		"a system class on GKE": {
			cluster: cluster{quotas: []string{gke}},
			pod:     pod(critical),
			want:    outcome{Cause: admission.QuotaMissing, Object: "ResourceQuota/gcp-critical-pods"},
		},
		"a system class on GKE, with a quota for it": {
			cluster: cluster{quotas: []string{gke, "spec: {scopes: [PriorityClass]}"}},
			pod:     pod(critical),
			created: most,
		},
	}
	for name, tt := range tests {
		t.Run(name, func(t *testing.T) {
			server := tt.cluster.server()
			ledger := server.Ledger()
			if tt.afterTermination {
				ledger = server.LedgerAfterTermination()
			}
			if room := ledger.Room(tt.pod, most); room != tt.created {
				t.Errorf("room for %d, want %d", room, tt.created)
			}
			for i := range tt.created {
				if refusal := ledger.Create(tt.pod); refusal != nil {
					t.Fatalf("pod %d: %v", i, refusal)
				}
			}
			if diff := cmp.Diff(tt.want, outcomeOf(ledger.Create(tt.pod), ledger.Caveats())); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestReleaseMakesRoomInOneLedger(t *testing.T) {
	old := pod(f.Limits("cpu=2"))
	server := cluster{quotas: quota("limits.cpu: 2", "limits.cpu: 2"), pods: []corev1.Pod{*old}}.server()
	next := server.Admit(pod(f.Limits("cpu=1"))).Pod
	ledger := server.Ledger()
	ledger.Release(old)
	if room := ledger.Room(next, 9); room != 2 {
		t.Errorf("room for %d after the release, want 2", room)
	}
	if refusal := server.Ledger().Create(next); refusal == nil || refusal.Resource != corev1.ResourceLimitsCPU {
		t.Errorf("another ledger gives %+v, want a refusal for limits.cpu", refusal)
	}
}

func TestCreateClaim(t *testing.T) {
	const gold = "gold.storageclass.storage.k8s.io/requests.storage"
	defaultClass := []string{"metadata: {name: gold, annotations: {storageclass.kubernetes.io/is-default-class: 'true'}}"}
	tests := map[string]struct {
		cluster cluster
		want    outcome
	}{
		"within the quota": {cluster: cluster{quotas: quota("persistentvolumeclaims: 1", "persistentvolumeclaims: 0")}},
		"too many": {
			cluster: cluster{quotas: quota("persistentvolumeclaims: 1", "persistentvolumeclaims: 1")},
			want:    refusedByQuota(admission.QuotaExceeded),
		},
		"a quota on another class": {cluster: cluster{quotas: quota(gold+": 1Gi", gold+": 0")}},
		"a quota on the default class": {
			cluster: cluster{quotas: quota(gold+": 1Gi", gold+": 0"), storageClasses: defaultClass},
			want:    refusedByQuota(admission.QuotaTooSmall),
		},
		"above a range's maximum": {
			cluster: cluster{limitRanges: []string{"spec: {limits: [{type: PersistentVolumeClaim, max: {storage: 1Gi}}]}"}},
			want:    outcome{Cause: admission.OutOfRange, Object: "LimitRange/team"},
		},
	}
	claim := f.Parse[corev1.PersistentVolumeClaim]("spec: {resources: {requests: {storage: 2Gi}}}")
	for name, tt := range tests {
		t.Run(name, func(t *testing.T) {
			ledger := tt.cluster.server().Ledger()
			if diff := cmp.Diff(tt.want, outcomeOf(ledger.CreateClaim(claim), ledger.Caveats())); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestCreateObject(t *testing.T) {
	const replicaSets = "count/replicasets.apps"
	ledger := cluster{quotas: quota(replicaSets+": 2", replicaSets+": 1")}.server().Ledger()
	for _, want := range []outcome{{}, refusedByQuota(admission.QuotaExceeded)} {
		if diff := cmp.Diff(want, outcomeOf(ledger.CreateObject("", replicaSets), nil)); diff != "" {
			t.Error(diff)
		}
	}
}
