// Package dumptest writes clusters as kubectl prints them, with all that real
// nodes and pods carry besides what scheduling reads.
package dumptest

import (
	"bufio"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"iter"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/testing/fixture"
)

// Write writes a List, with its keys in kubectl's order. An indent of "" is compact.
func Write(w io.Writer, objects iter.Seq[runtime.Object], indent string) error {
	out := bufio.NewWriter(w)
	fmt.Fprint(out, `{"apiVersion": "v1", "items": [`)
	separator := "\n"
	for obj := range objects {
		text, err := json.Marshal(obj)
		if indent != "" {
			text, err = json.MarshalIndent(obj, indent+indent, indent)
		}
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "%s%s", separator, text)
		separator = ",\n"
	}
	fmt.Fprintln(out, `], "kind": "List"}`)
	return out.Flush()
}

// Cluster yields the nodes and pods of [fixture.Large], with real sizes and the
// long node names of EKS. No two pods have the same labels.
func Cluster(size int) iter.Seq[runtime.Object] {
	return func(yield func(runtime.Object) bool) {
		nodes, pods := fixture.Large(size)
		long := func(name string) string { return "ip-10-128-" + name + ".ap-southeast-2.compute.internal" }
		for i := range nodes {
			node := Node(&nodes[i])
			node.Name = long(node.Name)
			node.Labels[corev1.LabelHostname] = node.Name
			if !yield(node) {
				return
			}
		}
		for i := range pods {
			pod := Pod(&pods[i])
			pod.Spec.NodeName, pod.Labels["instance"] = long(pod.Spec.NodeName), pod.Name
			if !yield(pod) {
				return
			}
		}
	}
}

func digest(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) }

// Node returns a copy with what a kubelet reports.
func Node(node *corev1.Node) *corev1.Node {
	node = node.DeepCopy()
	node.TypeMeta = metav1.TypeMeta{APIVersion: "v1", Kind: "Node"}
	node.Status.Capacity = node.Status.Allocatable
	for i := range 40 {
		name := fmt.Sprint("registry.example.com/team/image-", i)
		node.Status.Images = append(node.Status.Images, corev1.ContainerImage{Names: []string{name + "@sha256:" + digest(name), name + ":1.2.3"}, SizeBytes: 1 << 27})
	}
	return node
}

// Pod returns a copy with what charts, the API server and a kubelet add.
func Pod(pod *corev1.Pod) *corev1.Pod {
	pod = pod.DeepCopy()
	id, started := digest(pod.Namespace+pod.Name), metav1.Unix(1_700_000_000, 0)
	pod.TypeMeta = metav1.TypeMeta{APIVersion: "v1", Kind: "Pod"}
	pod.UID, pod.ResourceVersion, pod.CreationTimestamp = types.UID(id[:36]), "123456789", started
	pod.Annotations = map[string]string{"checksum/config": id, "prometheus.io/scrape": "true"}
	if pod.OwnerReferences == nil {
		pod.OwnerReferences = []metav1.OwnerReference{{APIVersion: "apps/v1", Kind: "ReplicaSet", Name: pod.Labels["app"], UID: types.UID(pod.Labels["app"]), Controller: ptr.To(true)}}
	}
	token := corev1.Volume{Name: "kube-api-access-" + id[:5], VolumeSource: corev1.VolumeSource{Projected: &corev1.ProjectedVolumeSource{Sources: []corev1.VolumeProjection{
		{ServiceAccountToken: &corev1.ServiceAccountTokenProjection{Path: "token", ExpirationSeconds: ptr.To[int64](3607)}},
		{ConfigMap: &corev1.ConfigMapProjection{LocalObjectReference: corev1.LocalObjectReference{Name: "kube-root-ca.crt"}}},
	}}}}
	spec := &pod.Spec
	spec.Volumes = append(spec.Volumes, token)
	spec.DNSPolicy, spec.RestartPolicy, spec.ServiceAccountName = corev1.DNSClusterFirst, corev1.RestartPolicyAlways, "default"
	for _, key := range []string{corev1.TaintNodeNotReady, corev1.TaintNodeUnreachable} {
		spec.Tolerations = append(spec.Tolerations, corev1.Toleration{Key: key, Operator: "Exists", Effect: "NoExecute", TolerationSeconds: ptr.To[int64](300)})
	}
	for i := range spec.Containers {
		c := &spec.Containers[i]
		c.Image = "registry.example.com/team/" + c.Name + ":1.2.3"
		c.ReadinessProbe = &corev1.Probe{ProbeHandler: corev1.ProbeHandler{HTTPGet: &corev1.HTTPGetAction{Path: "/healthz", Port: intstr.FromInt32(8080)}}, PeriodSeconds: 10}
		c.VolumeMounts = []corev1.VolumeMount{{Name: token.Name, ReadOnly: true, MountPath: "/var/run/secrets/kubernetes.io/serviceaccount"}}
		for j := range 4 {
			c.Env = append(c.Env, corev1.EnvVar{Name: fmt.Sprint("SETTING_", j), Value: id[:20]})
		}
		if spec.NodeName != "" && len(pod.Status.ContainerStatuses) == i {
			pod.Status.ContainerStatuses = append(pod.Status.ContainerStatuses, corev1.ContainerStatus{
				Name: c.Name, Ready: true, Image: c.Image, ImageID: c.Image + "@sha256:" + digest(c.Image), ContainerID: "containerd://" + id,
				State:     corev1.ContainerState{Running: &corev1.ContainerStateRunning{StartedAt: started}},
				Resources: &c.Resources, AllocatedResources: c.Resources.Requests,
			})
		}
	}
	if spec.NodeName != "" {
		for _, condition := range []corev1.PodConditionType{corev1.PodReadyToStartContainers, corev1.PodInitialized, corev1.PodReady, corev1.ContainersReady, corev1.PodScheduled} {
			pod.Status.Conditions = append(pod.Status.Conditions, corev1.PodCondition{Type: condition, Status: corev1.ConditionTrue, LastTransitionTime: started})
		}
		pod.Status.PodIP, pod.Status.PodIPs, pod.Status.StartTime = "10.1.2.3", []corev1.PodIP{{IP: "10.1.2.3"}}, &started
	}
	return pod
}
