// Package scheduler is a model of kube-scheduler's default filters, for packages
// fit, admit and rollout. It has four layers:
//
//   - A [Cluster] is nodes, the pods on them, and the other objects that rules
//     read (cluster.go, update.go, objects.go).
//   - A [Cycle] judges one pod by the rules that cycle.go lists. Each rule is a
//     file with the name of its upstream plugin.
//   - The packer (place.go) puts copies of one pod on nodes, by asking a Cycle. A
//     [Placer] drives it one pod at a time. [Cluster.PlaceGroup] drives it for
//     several pods, and then tries every placement (group.go, search.go).
//   - An [Outlook] says what has to happen before a group fits, or proves that it
//     never will (outlook.go, proof.go).
//
// Nodes go by number: first those that exist, sorted by name, then the template
// of each pool, and then the nodes that the packer has added to pools.
package scheduler
