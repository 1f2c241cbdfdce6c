package cluster

import (
	"reflect"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	nodev1 "k8s.io/api/node/v1"
	policyv1 "k8s.io/api/policy/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/podplacement/podplacement/internal/object"
)

// A kind is one that a Dump keeps. All are of version v1.
type kind struct {
	empty       runtime.Object
	group       string
	clusterWide bool
	// onlyByName is for a workload that plays no part unless a command names it.
	// A snapshot takes all the other kinds.
	onlyByName bool
}

var kinds = slices.Concat([]kind{{empty: &corev1.Node{}, clusterWide: true}}, workloadKinds(), []kind{
	{empty: &corev1.Namespace{}, clusterWide: true},
	{empty: &corev1.ResourceQuota{}},
	{empty: &corev1.LimitRange{}},
	{empty: &policyv1.PodDisruptionBudget{}, group: policyv1.GroupName},
	{empty: &schedulingv1.PriorityClass{}, group: schedulingv1.GroupName, clusterWide: true},
	{empty: &nodev1.RuntimeClass{}, group: nodev1.GroupName, clusterWide: true},
	{empty: &corev1.PersistentVolume{}, clusterWide: true},
	{empty: &corev1.PersistentVolumeClaim{}},
	{empty: &storagev1.StorageClass{}, group: storagev1.GroupName, clusterWide: true},
	{empty: &storagev1.CSINode{}, group: storagev1.GroupName, clusterWide: true},
	{empty: &storagev1.CSIDriver{}, group: storagev1.GroupName, clusterWide: true},
	{empty: &storagev1.CSIStorageCapacity{}, group: storagev1.GroupName},
})

func workloadKinds() (all []kind) {
	for _, k := range object.Kinds() {
		onlyByName := slices.Contains([]string{"CronJob", "PodTemplate", "ReplicationController"}, k.Name)
		all = append(all, kind{empty: k.New(), group: k.Group, onlyByName: onlyByName})
	}
	return all
}

func (k *kind) name() string { return reflect.TypeOf(k.empty).Elem().Name() }

func (k *kind) gvk() schema.GroupVersionKind {
	return schema.GroupVersionKind{Group: k.group, Version: "v1", Kind: k.name()}
}

func (k *kind) resource() schema.GroupResource {
	plural, _ := meta.UnsafeGuessKindToResource(k.gvk()) // which is right for these kinds
	return plural.GroupResource()
}

// kindLike returns the kind of a type, whatever its version and case, or nil.
func kindLike(t metav1.TypeMeta) *kind {
	for i := range kinds {
		if k := &kinds[i]; strings.EqualFold(k.name(), t.Kind) && strings.EqualFold(k.group, t.GroupVersionKind().Group) {
			return k
		}
	}
	return nil
}

// DumpCommand returns the shell commands that dump every kind that the plugin reads.
func DumpCommand() string {
	const perLine = 3
	var lines []string
	redirection := ">"
	for some := range slices.Chunk(kinds, perLine) {
		var names []string
		for _, k := range some {
			names = append(names, k.resource().Resource)
		}
		lines = append(lines, "kubectl get -A -o json "+strings.Join(names, ",")+" "+redirection+" dump.json")
		redirection = ">>"
	}
	return strings.Join(lines, "\n")
}
