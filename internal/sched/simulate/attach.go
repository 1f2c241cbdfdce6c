package simulate

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podplacement/podplacement/internal/sched/rule"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
	"github.com/podplacement/podplacement/internal/sched/volume"
)

// attachments is the part of a simulation that follows the disks which attach to one node at a time.
type attachments struct {
	// users has, by claim, the node of each pod that names it. The disk is attached to
	// the first. The map is nil until a replica has such a disk.
	users map[types.NamespacedName][]int
	// unattached are the bound replicas whose disk is on another node.
	unattached []*Replica
}

// nodeOfDisk returns the node to which a claim's volume is attached, if there is one.
func (s *Simulation) nodeOfDisk(claim *corev1.PersistentVolumeClaim) (node int, attached bool) {
	s.indexUsers()
	users := s.users[snapshot.NameOf(claim)]
	if len(users) == 0 {
		return snapshot.None, false
	}
	return users[0], true
}

func (s *Simulation) indexUsers() {
	if s.users != nil {
		return
	}
	s.users = map[types.NamespacedName][]int{}
	for _, n := range s.Cluster.Nodes {
		for _, v := range n.Volumes {
			if v.PersistentVolumeClaim == nil {
				continue
			}
			name := types.NamespacedName{Namespace: snapshot.Namespace(v.Pod), Name: v.PersistentVolumeClaim.ClaimName}
			if v.Pod.Status.Phase == corev1.PodRunning { // so it has the disk
				s.users[name] = slices.Insert(s.users[name], 0, n.Number)
			} else {
				s.users[name] = append(s.users[name], n.Number)
			}
		}
	}
}

// placeAwayFromDisk assumes a replica on a node other than that of a disk that it needs,
// if one will do. Nothing steers the scheduler to the disk, so that is what to expect.
func (s *Simulation) placeAwayFromDisk(r *Replica) (node int, ok bool) {
	for _, claim := range r.Batch.claims {
		taken, attached := s.nodeOfDisk(claim)
		if !attached {
			continue
		}
		for n := range s.placer.AcceptedNodes {
			if n.Number != taken && !s.Cluster.IsTemplate(n) && s.placer.PlaceOn(n.Number) {
				return n.Number, true
			}
		}
	}
	return snapshot.None, false
}

// attach returns an obstacle if a replica that has just been adopted or bound has to wait for a disk.
func (s *Simulation) attach(r *Replica) *rule.Finding {
	if r.Pod().Status.Phase == corev1.PodRunning {
		return nil
	}
	if r.Batch != nil && s.users != nil { // otherwise the index finds it on its node
		for _, claim := range r.Batch.claims {
			name := snapshot.NameOf(claim)
			s.users[name] = append(s.users[name], r.Node)
		}
	}
	obstacle := s.diskElsewhere(r)
	if obstacle != nil {
		s.unattached = append(s.unattached, r)
	}
	return obstacle
}

func (s *Simulation) diskElsewhere(r *Replica) *rule.Finding {
	for _, claim := range s.singleNodeClaims(r) {
		node, attached := s.nodeOfDisk(claim)
		if !attached || node == r.Node {
			continue
		}
		disk := rule.Object{Kind: "PersistentVolume", Name: claim.Spec.VolumeName}
		if disk.Name == "" {
			disk = rule.Object{Kind: "PersistentVolumeClaim", Namespace: snapshot.Namespace(claim), Name: claim.Name}
		}
		holder := s.Cluster.Name(s.Cluster.Nodes[node].Like)
		return disk.Finding("VolumeInUse", fmt.Sprintf("the volume of claim %s attaches to one node, and a pod on %s holds it", claim.Name, holder))
	}
	return nil
}

func (s *Simulation) singleNodeClaims(r *Replica) []*corev1.PersistentVolumeClaim {
	if r.Batch != nil {
		return r.Batch.claims
	}
	return volume.SingleNodeClaims(s.Cluster.View, r.Existing)
}

// detach gives the disks of a replica that has gone to those that wait for them.
func (s *Simulation) detach(gone *Replica) {
	if s.users == nil {
		return
	}
	for _, claim := range s.singleNodeClaims(gone) {
		name := snapshot.NameOf(claim)
		for i, node := range slices.Backward(s.users[name]) {
			if node == gone.Node {
				s.users[name] = slices.Delete(s.users[name], i, i+1)
				break
			}
		}
	}
	s.unattached = slices.DeleteFunc(s.unattached, func(r *Replica) bool {
		if r.Deleted {
			return true
		}
		if s.diskElsewhere(r) != nil {
			return false
		}
		r.Obstacle = failureOf(r)
		if r.Obstacle == nil {
			s.countAvailable(r, 1)
		}
		return true
	})
}
