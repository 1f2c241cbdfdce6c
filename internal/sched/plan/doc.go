// Package plan finds nodes for many pods at once.
//
// The packer (place.go) puts copies of one pod on nodes. A [Placer] drives it one
// pod at a time. [Planner.PlaceGroup] drives it for several pods, and then tries
// every placement (group.go, search.go). An [Outlook] says what has to happen before
// a group fits, or proves that it never will (outlook.go, proof.go). [Placer.Preempt] chooses
// the victims that make room for one pod.
package plan
