// Package object reads Kubernetes objects: where each kind of workload keeps its
// pod template, where an object of any kind has pod specs, whether a Pod or Job
// has ended, and the library's annotations.
package object
