// Package admittest has what the live and the recorded quota tests share.
package admittest

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/admit"
	"github.com/podplacement/podplacement/placement/fit"
)

// Copies is how often each pod of a Tenant is tried.
const Copies = 4

// A Tenant is a namespace with limits, and valid pods to create in it: each in
// turn, for as long as it is accepted and at most [Copies] times.
type Tenant struct {
	Namespace   string                 `json:"namespace"` // of all its objects, which need not say so
	Accepted    string                 `json:"accepted"`  // for each pod, a digit: how many copies the API server took
	Quotas      []corev1.ResourceQuota `json:"quotas"`    // with their status
	LimitRanges []corev1.LimitRange    `json:"limitRanges"`
	Pods        []corev1.Pod           `json:"pods"`
}

// Predict plans for all of a tenant's pods in one pass, on a node that has room
// for everything. Counts is never empty in the result.
func Predict(t Tenant) []admit.Decision {
	for i := range t.Quotas {
		t.Quotas[i].Namespace = t.Namespace
	}
	for i := range t.LimitRanges {
		t.LimitRanges[i].Namespace = t.Namespace
	}
	node := fixture.Node("n", "")
	node.Status.Allocatable = fixture.Resources("cpu=1k,memory=1Ti,ephemeral-storage=1Ti,hugepages-2Mi=1Gi,example.com/gpu=1k,pods=1k")
	in := admit.Input{Snapshot: fit.New(fit.Cluster{Nodes: []corev1.Node{node}}), Quotas: t.Quotas, LimitRanges: t.LimitRanges, Backfill: true}
	for _, pod := range t.Pods {
		set := admit.PodSet{Template: &corev1.PodTemplateSpec{Spec: pod.Spec}, Count: Copies, Min: 1}
		in.Groups = append(in.Groups, admit.Group{Namespace: t.Namespace, Name: pod.Name, Sets: []admit.PodSet{set}})
	}
	decisions := admit.Plan(in)
	for i := range decisions {
		if decisions[i].State != admit.Admitted {
			decisions[i].Counts = []int32{0}
		}
	}
	return decisions
}
