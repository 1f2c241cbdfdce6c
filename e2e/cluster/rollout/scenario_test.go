package rollout_test

import (
	"encoding/json"
	"fmt"
	"hash/crc32"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podplacement/podplacement/e2e/random"
	f "github.com/podplacement/podplacement/internal/testing/fixture"
)

const (
	zone = corev1.LabelTopologyZone
	// owner is the label that ties a scenario's nodes, classes and volumes to it.
	owner = "scenario"
	// touched is the annotation whose change makes a controller look at a workload.
	touched = "touched"
)

// A scenario has a namespace and nodes of its own, so that many run at once.
type scenario struct {
	random.Dice
	name    string
	nodes   []string
	objects []client.Object // what is there from the start, with the namespace first
	steps   []step
}

func newScenario(of family, seed int, name string) *scenario {
	s := &scenario{Dice: random.NewDice(seed + int(crc32.ChecksumIEEE([]byte(of.name)))), name: name}
	s.objects = append(s.objects, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{owner: name}}})
	of.generate(s)
	return s
}

func (s *scenario) addNodes(count int) {
	for i := range count {
		labels := fmt.Sprintf("%s=%s,%s=%c,disk=%s", owner, s.name, zone, 'a'+i%3, random.Pick(s.Dice, "ssd", "ssd", "hdd"))
		node := f.Node(fmt.Sprint(s.name, "-n", i), labels)
		node.Status.Allocatable = f.Resources("memory=16Gi,pods=110,cpu=" + random.Pick(s.Dice, "2", "4", "4", "4"))
		if i > 0 && s.Chance(12) {
			node.Spec.Taints = []corev1.Taint{{Key: "dedicated", Effect: random.Pick(s.Dice, corev1.TaintEffectNoSchedule, corev1.TaintEffectNoExecute)}}
		}
		node.Spec.Unschedulable = i > 0 && s.Chance(5)
		s.nodes = append(s.nodes, node.Name)
		s.objects = append(s.objects, &node)
	}
}

// addBarePods puts a pod with no owner on some of the nodes.
func (s *scenario) addBarePods(nodes []string) {
	for i, node := range nodes {
		if s.Chance(35) {
			requests := f.Requests(random.Pick(s.Dice, "cpu=500m", "cpu=1", "cpu=1500m"))
			other := f.Pod(fmt.Sprint("other-", i), "app=other", f.In(s.name), f.On(node), requests)
			s.objects = append(s.objects, &other)
		}
	}
}

// pod returns a pod of an app that runs only on the scenario's nodes.
func (s *scenario) pod(app string) corev1.Pod {
	requests := f.Requests(random.Pick(s.Dice, "cpu=250m", "cpu=500m", "cpu=1"))
	return f.Pod("", "app="+app, requests, f.Spec("nodeSelector: {"+owner+": "+s.name+"}"))
}

func newImage(pod *corev1.Pod) { pod.Spec.Containers[0].Image += "x" }

func (s *scenario) meta(name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Name: s.name + "-" + name, Labels: map[string]string{owner: s.name}}
}

// claim returns a claim for a zonal disk, or for one of the nodes' own disks.
func (s *scenario) claim(name string) corev1.PersistentVolumeClaim {
	const noProvisioner = "kubernetes.io/no-provisioner"
	storageClass := &storagev1.StorageClass{
		ObjectMeta:        s.meta(name),
		Provisioner:       random.Pick(s.Dice, "example.com/disk", "example.com/disk", noProvisioner),
		VolumeBindingMode: ptr.To(storagev1.VolumeBindingWaitForFirstConsumer),
	}
	s.objects = append(s.objects, storageClass)
	class := storageClass.Name
	for i, node := range s.nodes {
		if storageClass.Provisioner == noProvisioner && s.Chance(90) {
			s.objects = append(s.objects, volume(s.meta(fmt.Sprint(name, i)), class, f.Host, node))
		}
	}
	return corev1.PersistentVolumeClaim{ObjectMeta: metav1.ObjectMeta{Name: name}, Spec: corev1.PersistentVolumeClaimSpec{
		StorageClassName: &class, AccessModes: []corev1.PersistentVolumeAccessMode{corev1.ReadWriteOnce},
		Resources: corev1.VolumeResourceRequirements{Requests: f.Resources("storage=1Gi")},
	}}
}

func volume(meta metav1.ObjectMeta, class, key, value string) *corev1.PersistentVolume {
	term := corev1.NodeSelectorTerm{MatchExpressions: []corev1.NodeSelectorRequirement{{Key: key, Operator: corev1.NodeSelectorOpIn, Values: []string{value}}}}
	return &corev1.PersistentVolume{ObjectMeta: meta, Spec: corev1.PersistentVolumeSpec{
		StorageClassName: class, Capacity: f.Resources("storage=1Gi"), AccessModes: []corev1.PersistentVolumeAccessMode{corev1.ReadWriteOnce},
		PersistentVolumeSource: corev1.PersistentVolumeSource{Local: &corev1.LocalVolumeSource{Path: "/disk"}},
		NodeAffinity:           &corev1.VolumeNodeAffinity{Required: &corev1.NodeSelector{NodeSelectorTerms: []corev1.NodeSelectorTerm{term}}},
	}}
}

// change makes one random change of the sort that users make to a template.
func (s *scenario) change(pod *corev1.Pod, kind string) {
	own := "app=" + pod.Labels["app"]
	revision := map[string]string{"Deployment": appsv1.DefaultDeploymentUniqueLabelKey, "StatefulSet": appsv1.StatefulSetRevisionLabel}[kind]
	zones := func(list string) f.Option {
		return f.NodeTerms("[{matchExpressions: [{key: " + zone + ", operator: In, values: [" + list + "]}]}]")
	}
	changes := []f.Option{
		newImage,
		f.Requests("cpu=500m"), f.Requests("cpu=1"), f.Requests("cpu=1500m"), f.Requests("cpu=2500m"),
		zones("a, b"), zones("b, c"), zones("a"), f.Spec("nodeSelector: {disk: ssd}"),
		f.Spec("tolerations: [{key: dedicated, operator: Exists}]"),
		func(p *corev1.Pod) {
			p.Spec.Containers[0].Ports = []corev1.ContainerPort{{ContainerPort: 80, HostPort: 80}}
		},
		func(p *corev1.Pod) {
			p.Spec.Affinity, p.Spec.Tolerations, p.Spec.TopologySpreadConstraints = nil, nil, nil
		},
	}
	spread := func(key string, overlays ...string) f.Option {
		return func(p *corev1.Pod) {
			p.Spec.TopologySpreadConstraints = nil
			f.Spread(own, key, overlays...)(p)
		}
	}
	if revision != "" {
		changes = append(changes,
			f.Avoid(own, f.Host), f.Avoid(own, f.Host), f.Avoid(own, zone), f.Avoid("app=other", f.Host), f.Near(own, zone),
			spread(zone), spread(f.Host), spread(zone, "matchLabelKeys: ["+revision+"]"),
			func(p *corev1.Pod) {
				f.Avoid(own, f.Host)(p)
				terms := p.Spec.Affinity.PodAntiAffinity.RequiredDuringSchedulingIgnoredDuringExecution
				for i := range terms {
					terms[i].MatchLabelKeys = []string{revision}
				}
			})
	}
	random.Pick(s.Dice, changes...)(pod)
}

// versions returns a workload as it is created, and then after each of up to two
// updates. The second may take back the first.
func (s *scenario) versions(kind, name string) []client.Object {
	pod := s.pod(name)
	for range s.IntN(3) {
		s.change(&pod, kind)
	}
	options := workloadOptions{kind: kind, replicas: 1 + s.Int32N(4), parallel: s.Chance(40)}
	switch {
	case kind == "StatefulSet" && s.Chance(75):
		options.claims = append(options.claims, s.claim(name))
	case kind == "Deployment" && s.Chance(15):
		shared := s.claim(name)
		shared.Namespace = s.name
		s.objects = append(s.objects, &shared)
		f.Spec("volumes: [{name: data, persistentVolumeClaim: {claimName: " + name + "}}]")(&pod)
	}

	all := []client.Object{s.workload(&pod, options)}
	options.mayPause = true
	for range random.Pick(s.Dice, 1, 1, 2) {
		if len(all) == 2 && s.Chance(50) {
			return append(all, all[0].DeepCopyObject().(client.Object))
		}
		for range random.Pick(s.Dice, 0, 1, 1, 1, 1, 1, 2, 2) {
			s.change(&pod, kind)
		}
		if s.Chance(25) {
			options.replicas = 1 + s.Int32N(5)
		}
		all = append(all, s.workload(&pod, options))
	}
	return all
}

// workloadOptions are what stays the same from one version of a workload to the next.
type workloadOptions struct {
	kind     string
	replicas int32
	parallel bool
	claims   []corev1.PersistentVolumeClaim
	mayPause bool
}

// workload gives a pod a controller, with a random strategy.
func (s *scenario) workload(pod *corev1.Pod, options workloadOptions) client.Object {
	template := corev1.PodTemplateSpec{ObjectMeta: metav1.ObjectMeta{Labels: pod.Labels}, Spec: *pod.Spec.DeepCopy()}
	// The variable tells the test which template a pod was made from.
	spec, _ := json.Marshal(pod.Spec)
	template.Spec.Containers[0].Env = []corev1.EnvVar{{Name: "VERSION", Value: fmt.Sprintf("v%x", crc32.ChecksumIEEE(spec))}}
	meta := metav1.ObjectMeta{Namespace: s.name, Name: pod.Labels["app"]}
	selector := &metav1.LabelSelector{MatchLabels: pod.Labels}
	replicas := options.replicas
	limits := func(choices ...[2]string) (surge, unavailable *intstr.IntOrString) {
		choice := random.Pick(s.Dice, choices...)
		return ptr.To(intstr.Parse(choice[0])), ptr.To(intstr.Parse(choice[1]))
	}

	switch options.kind {
	case "Job":
		template.Spec.RestartPolicy = corev1.RestartPolicyNever
		return &batchv1.Job{ObjectMeta: meta, Spec: batchv1.JobSpec{
			Parallelism:  ptr.To(min(replicas, 2)), // the backoff after more evictions is too long to wait for
			BackoffLimit: ptr.To(random.Pick[int32](s.Dice, 0, 1, 6, 6)),
			Template:     template,
		}}
	case "Deployment":
		d := &appsv1.Deployment{ObjectMeta: meta, Spec: appsv1.DeploymentSpec{Replicas: &replicas, Selector: selector, Template: template, Paused: options.mayPause && s.Chance(6)}}
		if s.Chance(15) {
			d.Spec.Strategy.Type = appsv1.RecreateDeploymentStrategyType
		} else if s.Chance(55) {
			surge, unavailable := limits([2]string{"0", "1"}, [2]string{"1", "0"}, [2]string{"1", "1"}, [2]string{"100%", "0"}, [2]string{"30%", "50%"}, [2]string{"0", "10%"})
			d.Spec.Strategy.RollingUpdate = &appsv1.RollingUpdateDeployment{MaxSurge: surge, MaxUnavailable: unavailable}
		}
		return d
	case "StatefulSet":
		set := &appsv1.StatefulSet{ObjectMeta: meta, Spec: appsv1.StatefulSetSpec{Replicas: &replicas, Selector: selector, Template: template, VolumeClaimTemplates: options.claims}}
		if options.parallel {
			set.Spec.PodManagementPolicy = appsv1.ParallelPodManagement
		}
		switch {
		case s.Chance(10):
			set.Spec.UpdateStrategy.Type = appsv1.OnDeleteStatefulSetStrategyType
		case s.Chance(20):
			set.Spec.UpdateStrategy.RollingUpdate = &appsv1.RollingUpdateStatefulSetStrategy{Partition: ptr.To(1 + s.Int32N(2))}
		case s.Chance(25): // with this alone, the API server fills in no rollingUpdate
			set.Spec.UpdateStrategy.Type = appsv1.RollingUpdateStatefulSetStrategyType
		}
		return set
	}
	set := &appsv1.DaemonSet{ObjectMeta: meta, Spec: appsv1.DaemonSetSpec{Selector: selector, Template: template}}
	if s.Chance(10) {
		set.Spec.UpdateStrategy.Type = appsv1.OnDeleteDaemonSetStrategyType
	} else if s.Chance(60) {
		surge, unavailable := limits([2]string{"1", "0"}, [2]string{"50%", "0"}, [2]string{"0", "2"}, [2]string{"0", "30%"})
		set.Spec.UpdateStrategy.RollingUpdate = &appsv1.RollingUpdateDaemonSet{MaxSurge: surge, MaxUnavailable: unavailable}
	}
	return set
}
