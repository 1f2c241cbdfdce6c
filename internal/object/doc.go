// Package object reads Kubernetes objects.
//
// It is the one model of a workload: which kinds there are ([Kinds]), which pod
// a workload creates next ([NextPod]), how many it wants ([PodsWanted]) and which
// pods are its own ([OwnPods]). It also finds the pod specs in an object of any
// kind, and names the library's annotations.
package object
