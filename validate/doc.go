// Package validate checks placement before any pod is made from it, so that a
// mistake is reported on the resource where the user can mend it.
//
// [Resolve] checks layers and merges them. Its parts can be called alone:
// [Scheduling] finds what the API server would refuse, and [Warnings] what it
// would accept though it is wrong. [Layers] adds the contradictions between
// layers, and a [Policy] limits what tenants may ask for. Each reports all that
// it finds, in a stable order, under the path that the caller gives.
//
// The package knows nothing of a cluster. It does not check that a
// PriorityClass exists or that some node has a label: for the second, see
// package fit.
package validate
