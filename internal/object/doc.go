// Package object reads Kubernetes objects: where each kind of workload keeps its
// pod template, whether a Pod or Job has ended, and the library's annotations.
package object
