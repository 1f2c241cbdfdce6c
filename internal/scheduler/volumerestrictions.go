package scheduler

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// volumeRestrictions mirrors VolumeRestrictions.Filter. A ReadWriteOncePod claim
// has one pod in the cluster, and an inline disk one writer on a node.
func volumeRestrictions(cy *Cycle) filter {
	var f restrictionFilter
	for _, v := range cy.pod.volumes {
		if v.AWSElasticBlockStore != nil || v.GCEPersistentDisk != nil || v.ISCSI != nil || v.RBD != nil {
			f = append(f, cy.restrict(
				Cause{Rule: "VolumeInUse", Subject: v.Name, Text: "the disk of volume " + v.Name + " is in use"},
				func(other podVolume) bool { return disksConflict(v.Volume, other.Volume) },
				func(n *node) int { return n.number }))
		}
	}
	for i := range cy.podClaims {
		if c := &cy.podClaims[i]; c.of.Ephemeral == nil && slices.Contains(c.Spec.AccessModes, corev1.ReadWriteOncePod) {
			f = append(f, cy.restrict(c.cause("VolumeInUse", "is ReadWriteOncePod, and in use", nil), c.of.sameClaim, func(*node) int { return 0 }))
		}
	}
	if f == nil {
		return nil
	}
	return f
}

type restrictionFilter []*restriction

// A restriction keeps the pod out of the domains in which one of its volumes is in use.
type restriction struct {
	cy        *Cycle
	cause     Cause
	conflicts func(podVolume) bool
	domain    func(*node) int
	users     map[int]int // by domain
}

func (cy *Cycle) restrict(cause Cause, conflicts func(podVolume) bool, domain func(*node) int) *restriction {
	r := &restriction{cy, cause, conflicts, domain, map[int]int{}}
	for _, n := range r.pods {
		r.users[domain(n)]++
	}
	return r
}

// pods yields a pod for each volume that conflicts.
func (r *restriction) pods(yield func(*corev1.Pod, *node) bool) {
	for _, n := range r.cy.nodes {
		for _, v := range n.volumes {
			if r.conflicts(v) && !yield(v.pod, n) {
				return
			}
		}
	}
}

func (r *restriction) refuses(n *node) bool { return r.users[r.domain(n)] > 0 }

func (f restrictionFilter) allows(n *node) bool {
	return !slices.ContainsFunc(f, func(r *restriction) bool { return r.refuses(n) })
}

func (f restrictionFilter) follow(p *Pod, n *node, delta int) {
	for _, r := range f {
		for _, v := range p.volumes {
			if r.conflicts(v) {
				r.users[r.domain(n)] += delta
			}
		}
	}
}

func (f restrictionFilter) explain() (causes []Cause) {
	for _, r := range f {
		cause := r.cause
		cause.Nodes, cause.inTheWay = r.cy.where(r.refuses), &podsInTheWay{r.pods, r.domain}
		causes = append(causes, cause)
	}
	return causes
}

// disksConflict mirrors isVolumeConflict.
func disksConflict(a, b *corev1.Volume) bool {
	switch {
	case a.AWSElasticBlockStore != nil && b.AWSElasticBlockStore != nil:
		return a.AWSElasticBlockStore.VolumeID == b.AWSElasticBlockStore.VolumeID
	case a.GCEPersistentDisk != nil && b.GCEPersistentDisk != nil:
		return a.GCEPersistentDisk.PDName == b.GCEPersistentDisk.PDName && (!a.GCEPersistentDisk.ReadOnly || !b.GCEPersistentDisk.ReadOnly)
	case a.ISCSI != nil && b.ISCSI != nil:
		return a.ISCSI.IQN == b.ISCSI.IQN && (!a.ISCSI.ReadOnly || !b.ISCSI.ReadOnly)
	case a.RBD != nil && b.RBD != nil:
		sharesMonitor := slices.ContainsFunc(a.RBD.CephMonitors, func(monitor string) bool { return slices.Contains(b.RBD.CephMonitors, monitor) })
		samePool := cmp.Or(a.RBD.RBDPool, "rbd") == cmp.Or(b.RBD.RBDPool, "rbd") // the API server's default
		return sharesMonitor && samePool && a.RBD.RBDImage == b.RBD.RBDImage && (!a.RBD.ReadOnly || !b.RBD.ReadOnly)
	}
	return false
}
