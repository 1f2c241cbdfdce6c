// Package workload puts placement on whole objects, typed or unstructured. It knows
// Pods, PodTemplates, ReplicationControllers, ReplicaSets, Deployments, StatefulSets,
// DaemonSets, Jobs and CronJobs, and [At] names the pod specs of any other kind.
//
// [Apply] adds a layer to an object that is being built. [Sync] keeps the
// placement of a live object in step with what the user wants, and knows which
// changes the API server allows. [Overwritten] says what admission then undid.
//
// In an unstructured object only the placement keys change, and fields that
// this build does not know survive. The package neither validates placement nor
// talks to a cluster.
package workload
