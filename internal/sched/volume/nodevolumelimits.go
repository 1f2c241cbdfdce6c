package volume

import (
	"fmt"
	"slices"
	"strings"

	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/internal/sched/rule"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// nodeVolumeLimits mirrors CSILimits.Filter.
func nodeVolumeLimits(s *rule.State) rule.Filter {
	if s.ClaimsBound { // by then volumes have detached, or a driver has raised its limit
		return nil
	}
	var f limitFilter
	for _, v := range s.Pod.Volumes {
		a, _ := attachmentOf(s.View, v)
		d := driversOf(s.View)[a.driver]
		if d != nil && d.lacksCSINode {
			s.Note(rule.CaveatVolumes)
		}
		if d == nil || d.lowestLimit == noLimit {
			continue
		}
		i := slices.IndexFunc(f, func(l *attachLimit) bool { return l.driver == d })
		if i < 0 {
			i = len(f)
			f = append(f, &attachLimit{driver: d, name: a.driver, state: s})
		}
		if !slices.ContainsFunc(f[i].wanted, a.is) {
			f[i].wanted = append(f[i].wanted, a)
		}
	}
	if f == nil {
		return nil
	}
	for _, l := range f {
		if s.MostVolumes()+len(l.wanted) > l.lowestLimit && s.Once(fmt.Sprint(l.name, " ", len(l.wanted))) {
			l.noteUnknown(s.Nodes...)
		}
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
func attachmentOf(view *snapshot.View, v snapshot.Volume) (a attachment, known bool) {
	if !v.IsClaim() {
		plugin, handle := inlineDiskOf(v.Volume)
		return attachment{driver: csiDriverName(plugin), handle: handle}, true
	}
	switch c := claimOf(view, v); {
	case c == nil:
		return a, false
	case c.volume != nil:
		plugin, handle := diskOf(&c.volume.Spec.PersistentVolumeSource)
		return attachment{driver: csiDriverName(plugin), handle: handle, claim: c.Name}, true
	case c.class == nil:
		return a, c.className == "" && c.Spec.VolumeName == ""
	case v.Ephemeral != nil:
		return attachment{driver: csiDriverName(c.class.Provisioner), claim: c.Name}, true
	default:
		handle := "(claim " + snapshot.NameOf(c).String() + ")"
		return attachment{driver: csiDriverName(c.class.Provisioner), handle: handle, claim: c.Name}, true
	}
}

type limitFilter []*attachLimit

// An attachLimit is the volumes of one driver that the pod wants.
type attachLimit struct {
	*driver
	name   string
	state  *rule.State
	wanted []attachment
}

// limitOn takes a new node to be like the most limited one, but to hold one pod.
func (l *attachLimit) limitOn(n *snapshot.Node) int {
	if n.Number >= l.state.Size() {
		return max(l.lowestLimit, len(l.wanted))
	}
	return l.limits[n.Number]
}

// attachedTo returns the node's distinct volumes of the driver, and how many more it may have.
func (l *attachLimit) attachedTo(n *snapshot.Node) (attached []attachment, unknown int) {
	for _, v := range n.Volumes {
		a, known := attachmentOf(l.state.View, v)
		if !known {
			unknown++
		} else if a.driver == l.name && !slices.ContainsFunc(attached, a.is) {
			attached = append(attached, a)
		}
	}
	return attached, unknown
}

// judge reports whether the pod's volumes would pass a node's limit, and whether
// they would if all the volumes that the snapshot lacks were of this driver.
func (l *attachLimit) judge(n *snapshot.Node) (exceeds, mayExceed bool) {
	limit := l.limitOn(n)
	if len(n.Volumes)+len(l.wanted) <= limit { // as on most nodes, whose claims are then not read
		return false, false
	}
	attached, unknown := l.attachedTo(n)
	total := len(attached)
	for _, a := range l.wanted {
		if !slices.ContainsFunc(attached, a.is) {
			total++
		}
	}
	if total == len(attached) { // the node has them all already
		return false, false
	}
	return total > limit, total+unknown > limit
}

func (l *attachLimit) refuses(n *snapshot.Node) bool {
	exceeds, _ := l.judge(n)
	return exceeds
}

// noteUnknown adds a caveat if it depends on volumes that the snapshot lacks whether one of the nodes has room.
func (l *attachLimit) noteUnknown(nodes ...*snapshot.Node) {
	for _, n := range nodes {
		if exceeds, mayExceed := l.judge(n); mayExceed && !exceeds {
			l.state.Note(rule.CaveatVolumes)
			return
		}
	}
}

func (f limitFilter) Allows(n *snapshot.Node) bool {
	return !slices.ContainsFunc(f, func(l *attachLimit) bool { return l.refuses(n) })
}

func (f limitFilter) Follow(_ *snapshot.Pod, n *snapshot.Node, _ int) {
	for _, l := range f {
		l.noteUnknown(n)
	}
}

func (f limitFilter) Explain() (causes []rule.Cause) {
	for _, l := range f {
		var volumes []string
		for _, a := range l.wanted {
			if a.claim != "" {
				volumes = append(volumes, "claim "+a.claim)
			} else {
				volumes = append(volumes, "disk "+a.handle)
			}
		}
		causes = append(causes, rule.Cause{
			Rule:    "VolumeLimit",
			Subject: l.name,
			Text:    strings.Join(volumes, " and ") + " would pass the limit on volumes of driver " + l.name,
			Nodes:   l.state.Where(l.refuses),
			Detail: func(n *snapshot.Node) string {
				attached, _ := l.attachedTo(n)
				return fmt.Sprintf("has %s of %d", printable.Count(len(attached), "volume"), l.limitOn(n))
			},
		})
	}
	return causes
}
