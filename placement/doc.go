// Package placement lets the users of an operator say where its pods run.
//
// Embed [Scheduling] in the spec of a custom resource, and call
// [Scheduling.ApplyTo] on every pod spec that the operator builds. [Merge] stacks
// layers, such as the operator's defaults, the resource's placement and one
// component's. The pod spec is the lowest layer and a later layer wins, so what
// must hold whatever the user writes goes last.
//
// An empty field changes nothing, and a nil *Scheduling is an empty layer.
// Applying twice is the same as applying once. A pod spec never shares memory
// with a layer, and required node affinity only ever narrows.
//
// The package talks to no cluster and does not validate: see package validate.
// It never touches nodeName, which bypasses the scheduler, or schedulingGates,
// which belong to the controller that lifts them.
package placement
