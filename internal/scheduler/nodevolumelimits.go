package scheduler

import (
	"fmt"
	"slices"
	"strings"

	"github.com/podplacement/podplacement/internal/printable"
)

// nodeVolumeLimits mirrors CSILimits.Filter.
func nodeVolumeLimits(cy *Cycle) filter {
	if len(cy.pod.volumes) == 0 || cy.claimsBound { // volumes detach, and a driver can raise its limit
		return nil
	}
	var f limitFilter
	for _, v := range cy.pod.volumes {
		a, _ := cy.attachmentOf(v)
		d := cy.drivers()[a.driver]
		if d != nil && d.unknown {
			cy.caveats.Insert("Volumes")
		}
		if d == nil || d.lowest == noLimit {
			continue
		}
		i := slices.IndexFunc(f, func(l *attachLimit) bool { return l.driver == d })
		if i < 0 {
			i, f = len(f), append(f, &attachLimit{driver: d, cy: cy, name: a.driver, full: map[int]bool{}})
		}
		if !slices.ContainsFunc(f[i].wanted, a.is) {
			f[i].wanted = append(f[i].wanted, a)
		}
	}
	if f == nil {
		return nil
	}
	for _, n := range cy.nodes {
		f.judge(n)
	}
	return f
}

// An attachment is a volume as a limit counts it.
type attachment struct {
	driver string
	handle string // "" for a volume that only one pod can have
	claim  string // for messages; "" for an inline disk
}

func (a attachment) is(b attachment) bool { return a.handle != "" && a.handle == b.handle }

// attachmentOf mirrors getCSIDriverInfo. It also reports whether the snapshot has
// all that says which driver the volume has.
func (s *stored) attachmentOf(v podVolume) (a attachment, known bool) {
	if !isClaim(v.Volume) {
		plugin, handle := inlineDiskOf(v.Volume)
		return attachment{driverOf(plugin), handle, ""}, true
	}
	c, found := s.claimOf(v)
	switch {
	case !found:
		return a, false
	case c.volume != nil:
		plugin, handle := diskOf(&c.volume.Spec.PersistentVolumeSource)
		return attachment{driverOf(plugin), handle, c.Name}, true
	case c.class == nil:
		return a, c.className == "" && c.Spec.VolumeName == ""
	case v.Ephemeral != nil:
		return attachment{driverOf(c.class.Provisioner), "", c.Name}, true
	default:
		return attachment{driverOf(c.class.Provisioner), "(claim " + Namespace(v.pod) + "/" + c.Name + ")", c.Name}, true
	}
}

type limitFilter []*attachLimit

// An attachLimit is the volumes of one driver that the pod wants.
type attachLimit struct {
	*driver
	cy     *Cycle
	name   string
	wanted []attachment
	full   map[int]bool // the nodes that have no room for them
}

// limitOn takes a new node to be like the most limited one, but to hold one pod.
func (l *attachLimit) limitOn(n *node) int {
	if n.number >= l.cy.existing {
		return max(l.lowest, len(l.wanted))
	}
	return l.limits[n.number]
}

// attachedTo returns the node's distinct volumes of the driver, and how many more it may have.
func (l *attachLimit) attachedTo(n *node) (attached []attachment, unknown int) {
	for _, v := range n.volumes {
		a, known := l.cy.attachmentOf(v)
		if !known {
			unknown++
		} else if a.driver == l.name && !slices.ContainsFunc(attached, a.is) {
			attached = append(attached, a)
		}
	}
	return attached, unknown
}

func (l *attachLimit) judge(n *node) {
	delete(l.full, n.number)
	limit := l.limitOn(n)
	if len(n.volumes)+len(l.wanted) <= limit { // as on most nodes, whose claims are then not read
		return
	}
	attached, unknown := l.attachedTo(n)
	added := 0
	for _, a := range l.wanted {
		if !slices.ContainsFunc(attached, a.is) {
			added++
		}
	}
	switch total := len(attached) + added; {
	case added == 0:
	case total > limit:
		l.full[n.number] = true
	case total+unknown > limit:
		l.cy.caveats.Insert("Volumes")
	}
}

func (f limitFilter) allows(n *node) bool {
	return !slices.ContainsFunc(f, func(l *attachLimit) bool { return l.full[n.number] })
}

func (f limitFilter) follow(_ *Pod, n *node, _ int) { f.judge(n) }

func (f limitFilter) judge(n *node) {
	for _, l := range f {
		l.judge(n)
	}
}

func (f limitFilter) explain() (causes []Cause) {
	for _, l := range f {
		var what []string
		for _, a := range l.wanted {
			if a.claim != "" {
				what = append(what, "claim "+a.claim)
			} else {
				what = append(what, "disk "+a.handle)
			}
		}
		causes = append(causes, Cause{
			Rule: "VolumeLimit", Subject: l.name, Text: strings.Join(what, " and ") + " would pass the limit on volumes of driver " + l.name,
			Nodes: l.cy.where(func(n *node) bool { return l.full[n.number] }),
			detail: func(n *node) string {
				attached, _ := l.attachedTo(n)
				return fmt.Sprintf("has %s of %d", printable.Count(len(attached), "volume"), l.limitOn(n))
			},
		})
	}
	return causes
}
