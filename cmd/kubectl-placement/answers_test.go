package main

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/podplacement/podplacement/cmd/kubectl-placement/internal/report"
	"github.com/podplacement/podplacement/placement/rollout"
)

// These functions write objects as YAML documents. Each "more" is further keys of a spec.

func node(name, allocatable, spec string) string {
	return fmt.Sprintf(`---
{apiVersion: v1, kind: Node, metadata: {name: %[1]s, labels: {kubernetes.io/hostname: %[1]s}},
 spec: {%[3]s}, status: {allocatable: {pods: 110, %[2]s}, conditions: [{type: Ready, status: "True"}]}}
`, name, allocatable, spec)
}

func container(image, cpu string) string {
	return fmt.Sprintf("containers: [{name: main, image: %s, resources: {requests: {cpu: %s}}}]", image, cpu)
}

// workload has pods with the label app=NAME.
func workload(kind, name, podSpec, more string) string {
	group := "apps"
	if kind == "Job" {
		group = "batch"
	}
	return fmt.Sprintf(`---
{apiVersion: %s/v1, kind: %s, metadata: {name: %[3]s}, spec: {selector: {matchLabels: {app: %[3]s}},
 template: {metadata: {labels: {app: %[3]s}}, spec: {%s}}, %s}}
`, group, kind, name, podSpec, more)
}

// replica is a pod of a Deployment, named DEPLOYMENT-HASH-SUFFIX. With no node it is Pending.
func replica(name, nodeName, spec string) string {
	parts := strings.Split(name, "-")
	status := `phase: Running, conditions: [{type: Ready, status: "True"}]`
	if nodeName == "" {
		status = "phase: Pending"
	}
	return fmt.Sprintf(`---
{apiVersion: v1, kind: Pod, metadata: {name: %s, labels: {app: %[2]s, pod-template-hash: %[3]s},
 ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: %[2]s-%[3]s, controller: true}]},
 spec: {nodeName: %q, %s}, status: {%s}}
`, name, parts[0], parts[1], nodeName, spec, status)
}

func other(apiVersion, kind, name, fields string) string {
	return fmt.Sprintf("---\n{apiVersion: %s, kind: %s, metadata: {name: %s}, %s}\n", apiVersion, kind, name, fields)
}

// ask runs a command on a dump, with a manifest on standard input, and returns its JSON.
func ask(t testing.TB, command, objects, manifest string) report.Report {
	t.Helper()
	args := append(strings.Fields(command), "--cluster", write(t, objects), "-o", "json")
	status, stdout, stderr := plugin(t, manifest, args...)
	var got report.Report
	if err := json.Unmarshal([]byte(stdout), &got); err != nil || got.OK != (status == yes) {
		t.Fatalf("%s: got status %d and\n%s%s", command, status, stderr, stdout)
	}
	return got
}

func TestANewImageIsNoRollback(t *testing.T) {
	objects := node("a", "cpu: 1", "") +
		workload("Deployment", "web", container("v2", "1"), "") +
		replica("web-one-a", "a", container("v1", "1")) +
		replica("web-two-a", "", container("v2", "1"))
	for image, want := range map[string]rollout.Outcome{"v3": rollout.Stalls, "v1": rollout.Completes} {
		got := ask(t, "rollout -f -", objects, workload("Deployment", "web", container(image, "1"), "")).Results[0]
		if got.Outcome != string(want) {
			t.Errorf("with image %s it %s, want %s", image, got.Message, want)
		}
	}
}

func TestAWorkQueueWantsNoPodAfterASuccess(t *testing.T) {
	job := workload("Job", "queue", container("v1", "2"), "parallelism: 3}, status: {succeeded: 1")
	if got := ask(t, "why job/queue", node("a", "cpu: 1", "")+job, ""); !got.OK || got.Results[0].Wanted != 0 {
		t.Errorf("got %+v", got.Results[0])
	}
}

// An order that followed a hash would differ from one run to the next.
func TestPendingPodsComeInOrder(t *testing.T) {
	set := workload("ReplicaSet", "web", container("v1", "0"), "replicas: 8")
	objects := node("a", "cpu: 1", "") + strings.Replace(set, "name: web", "name: web-one", 1)
	var want []string
	for i := range 8 {
		name := fmt.Sprint("web-one-", i)
		want = append(want, name)
		objects += replica(name, "", container("v1", "0")+", overhead: {cpu: 2}")
	}
	if got := ask(t, "why rs/web-one", objects, "").Results[0].Pods; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestAWarningIsNotCutOff(t *testing.T) {
	const replaceFirst = "strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}"
	objects := node("a", "cpu: 1", "") +
		workload("Deployment", "web", container("v1", "1"), replaceFirst) +
		replica("web-one-a", "a", container("v1", "1")) +
		replica("rival-one-a", "", container("v1", "1"))
	manifest := workload("Deployment", "web", container("v2", "1"), replaceFirst)

	warnings := ask(t, "rollout -f -", objects, manifest).Results[0].Warnings
	i := slices.IndexFunc(warnings, func(w report.Finding) bool { return w.Reason == rollout.ReasonPendingPodsFirst })
	if i < 0 {
		t.Fatalf("got the warnings %v", warnings)
	}
	_, text, _ := plugin(t, manifest, "rollout", "-f", "-", "--cluster", write(t, objects))
	if !strings.Contains(strings.Join(strings.Fields(text), " "), warnings[i].Message) {
		t.Errorf("%q is not in\n%s", warnings[i].Message, text)
	}
}

func TestAChartIsJudgedAsAWhole(t *testing.T) {
	var (
		web      = workload("Deployment", "web", container("v1", "1"), "replicas: 2")
		api      = workload("Deployment", "api", container("v1", "1"), "replicas: 2")
		job      = workload("Job", "migrate", container("v1", "2"), "")
		nearWeb  = "affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: web}}}]}}"
		urgent   = workload("Deployment", "urgent", container("v1", "3")+", priorityClassName: urgent", "")
		mounting = workload("Deployment", "db", container("v1", "1")+", volumes: [{name: v, persistentVolumeClaim: {claimName: data}}]", "")
		claim    = other("v1", "PersistentVolumeClaim", "data", "spec: {accessModes: [ReadWriteOnce]}")
		bound    = other("v1", "PersistentVolume", "disk", "spec: {nfs: {server: s, path: /}}") +
			other("v1", "PersistentVolumeClaim", `data, annotations: {pv.kubernetes.io/bind-completed: "yes"}`, "spec: {volumeName: disk}, status: {phase: Bound}")
		quota = func(pods string) string {
			return other("v1", "ResourceQuota", "team", "spec: {hard: {pods: "+pods+"}}")
		}
		usedQuota = other("v1", "ResourceQuota", "team", "spec: {hard: {pods: 1}}, status: {hard: {pods: 1}, used: {pods: 1}}")
	)
	for _, test := range []struct {
		name      string
		cluster   string // besides a node with 3 cpu, and a pod that requests none
		chart     string
		blocker   rollout.Reason
		preempted []string
	}{
		{name: "one fits", chart: web},
		{name: "two do not", chart: web + api, blocker: rollout.ReasonNoNode},
		{name: "a Job needs room too", chart: web + job, blocker: rollout.ReasonNoNode},
		{name: "affinity to a later workload", chart: workload("Deployment", "cache", container("v1", "1")+", "+nearWeb, "") + web},
		{name: "its quota", chart: web + quota("2"), blocker: rollout.ReasonQuota},
		{name: "a quota that it raises", cluster: usedQuota, chart: web + quota("3")},
		{name: "a quota that it raises too little", cluster: usedQuota, chart: web + quota("2"), blocker: rollout.ReasonQuota},
		{
			name:    "its LimitRange",
			chart:   web + other("v1", "LimitRange", "small", "spec: {limits: [{type: Container, max: {cpu: 500m}}]}"),
			blocker: rollout.ReasonLimitRange,
		},
		{
			name:      "its PriorityClass",
			cluster:   other("v1", "Pod", "victim", "spec: {nodeName: a, "+container("v1", "1")+"}"),
			chart:     urgent + other("scheduling.k8s.io/v1", "PriorityClass", "urgent", "value: 1000"),
			preempted: []string{"default/victim"},
		},
		{name: "its claim, which is bound already", cluster: bound, chart: mounting + claim},
		{
			name:    "its Namespace, which has a selector already",
			cluster: other("v1", "Namespace", "default, annotations: {openshift.io/node-selector: pool=none}", ""),
			chart:   web + other("v1", "Namespace", "default", ""),
			blocker: rollout.ReasonNoNode,
		},
	} {
		objects := node("a", "cpu: 3", "") + test.cluster + replica("idle-one-a", "a", container("v1", "0")+", nodeSelector: {pool: none}")
		for _, command := range []string{"why -f -", "rollout -f -"} {
			var blocker rollout.Reason
			var preempted []string
			got := ask(t, command, objects, test.chart)
			for _, r := range got.Results {
				preempted = append(preempted, r.Preempted...)
				if len(r.Blockers) > 0 {
					blocker = r.Blockers[0].Reason
				}
			}
			if blocker != test.blocker || got.OK != (blocker == "") || !slices.Equal(preempted, test.preempted) {
				t.Errorf("%s: %s: got %+v", test.name, command, got)
			}
		}
	}
}

func TestAGPUPodsNearestMissHasGPUs(t *testing.T) {
	const gpu = "containers: [{name: main, resources: {requests: {nvidia.com/gpu: 1}}}]"
	objects := node("cpu", "cpu: 1", "") +
		node("gpu", "nvidia.com/gpu: 1", "taints: [{key: gpu, effect: NoSchedule}]") +
		replica("busy-one-a", "gpu", gpu) +
		replica("train-one-a", "", gpu)
	_, text, _ := plugin(t, objects, "why", "--cluster=-")
	if strings.Count(text, " gpu: ") != 2 || strings.Contains(text, " cpu: ") { // one row for each of its two causes
		t.Errorf("got\n%s", text)
	}
}
