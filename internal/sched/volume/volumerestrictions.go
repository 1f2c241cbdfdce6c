package volume

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/sched/rule"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// volumeRestrictions mirrors VolumeRestrictions.Filter. A ReadWriteOncePod claim
// has one pod in the cluster, and an inline disk one writer on a node.
func volumeRestrictions(s *rule.State) rule.Filter {
	var f restrictionFilter
	for _, v := range s.Pod.Volumes {
		if v.AWSElasticBlockStore == nil && v.GCEPersistentDisk == nil && v.ISCSI == nil && v.RBD == nil {
			continue
		}
		f = append(f, &restriction{
			cause:     rule.Cause{Rule: "VolumeInUse", Subject: v.Name, Text: "the disk of volume " + v.Name + " is in use"},
			conflicts: func(other snapshot.Volume) bool { return disksConflict(v.Volume, other.Volume) },
			domain:    rule.OwnDomain,
		})
	}
	for _, c := range claimsOf(s) {
		if c.source.Ephemeral != nil || !slices.Contains(c.Spec.AccessModes, corev1.ReadWriteOncePod) {
			continue
		}
		f = append(f, &restriction{
			cause:     c.cause("VolumeInUse", "is ReadWriteOncePod, and in use", nil),
			conflicts: c.source.SameClaim,
			domain:    func(*snapshot.Node) int { return 0 }, // the whole cluster
		})
	}
	if f == nil {
		return nil
	}
	for _, r := range f {
		r.view = s.View
		r.users = map[int]int{}
		for _, n := range r.pods {
			r.users[r.domain(n)]++
		}
	}
	return f
}

type restrictionFilter []*restriction

// A restriction keeps the pod out of the domains in which one of its volumes is in use.
type restriction struct {
	view      *snapshot.View
	cause     rule.Cause
	conflicts func(snapshot.Volume) bool
	domain    func(*snapshot.Node) int
	users     map[int]int // by domain
}

// pods yields a pod for each volume that conflicts.
func (r *restriction) pods(yield func(*corev1.Pod, *snapshot.Node) bool) {
	for _, n := range r.view.Nodes {
		for _, v := range n.Volumes {
			if r.conflicts(v) && !yield(v.Pod, n) {
				return
			}
		}
	}
}

func (r *restriction) refuses(n *snapshot.Node) bool { return r.users[r.domain(n)] > 0 }

func (f restrictionFilter) Allows(n *snapshot.Node) bool {
	return !slices.ContainsFunc(f, func(r *restriction) bool { return r.refuses(n) })
}

func (f restrictionFilter) Follow(p *snapshot.Pod, n *snapshot.Node, delta int) {
	for _, r := range f {
		for _, v := range p.Volumes {
			if r.conflicts(v) {
				r.users[r.domain(n)] += delta
			}
		}
	}
}

func (f restrictionFilter) Explain() (causes []rule.Cause) {
	for _, r := range f {
		cause := r.cause
		cause.Nodes = r.view.Where(r.refuses)
		cause.Conflicts = &rule.Conflicts{Pods: r.pods, Domain: r.domain}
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
		bothRead := a.GCEPersistentDisk.ReadOnly && b.GCEPersistentDisk.ReadOnly
		return a.GCEPersistentDisk.PDName == b.GCEPersistentDisk.PDName && !bothRead
	case a.ISCSI != nil && b.ISCSI != nil:
		bothRead := a.ISCSI.ReadOnly && b.ISCSI.ReadOnly
		return a.ISCSI.IQN == b.ISCSI.IQN && !bothRead
	case a.RBD != nil && b.RBD != nil:
		bothRead := a.RBD.ReadOnly && b.RBD.ReadOnly
		return isSameImage(a.RBD, b.RBD) && !bothRead
	}
	return false
}

func isSameImage(a, b *corev1.RBDVolumeSource) bool {
	const defaultPool = "rbd"
	if a.RBDImage != b.RBDImage || cmp.Or(a.RBDPool, defaultPool) != cmp.Or(b.RBDPool, defaultPool) {
		return false
	}
	return slices.ContainsFunc(a.CephMonitors, func(monitor string) bool { return slices.Contains(b.CephMonitors, monitor) })
}
