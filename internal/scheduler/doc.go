// Package scheduler is a model of kube-scheduler's default filters, for packages
// fit and admit. It has three layers:
//
//   - A [Cluster] is nodes and the pods on them (cluster.go, update.go).
//   - A [Cycle] judges one pod by the rules that cycle.go lists. Each rule is a
//     file with the name of its upstream plugin.
//   - The packer places copies of one pod (place.go), and groups of pods
//     (group.go), by asking a Cycle.
//
// Nodes go by number: first those that exist, sorted by name, then the template
// of each pool, and then the nodes that the packer has added to pools.
package scheduler
