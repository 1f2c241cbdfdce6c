package volume

import (
	"encoding/json"
	"math"
	"slices"

	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// A driver is what the nodes say of one CSI driver.
type driver struct {
	registered   snapshot.NodeSet // the nodes that have it
	limits       []int            // by node
	lowestLimit  int
	topologyKeys []string
	lacksCSINode bool // a node has it, and the snapshot lacks that node's CSINode
}

const noLimit = math.MaxInt

// annNodeID has a node's ID for each of its drivers. The kubelet writes it.
const annNodeID = "csi.volume.kubernetes.io/nodeid"

// driversOf returns the drivers by name.
func driversOf(v *snapshot.View) map[string]*driver { return snapshot.Index(v, indexDrivers) }

func indexDrivers(v *snapshot.View) map[string]*driver {
	all := map[string]*driver{}
	register := func(name string, number int) *driver {
		if all[name] == nil {
			all[name] = &driver{registered: v.SetOf(), limits: slices.Repeat([]int{noLimit}, v.Size()), lowestLimit: noLimit}
		}
		all[name].registered.Add(number)
		return all[name]
	}
	for number, n := range v.Existing() {
		csiNode := v.CSINodes[n.Name]
		if csiNode == nil {
			var nodeIDs map[string]string
			_ = json.Unmarshal([]byte(n.Annotations[annNodeID]), &nodeIDs) // most nodes have none
			for name := range nodeIDs {
				register(name, number).lacksCSINode = true
			}
			continue
		}
		for _, entry := range csiNode.Spec.Drivers {
			d := register(entry.Name, number)
			if len(d.topologyKeys) == 0 {
				d.topologyKeys = entry.TopologyKeys
			}
			if entry.Allocatable != nil && entry.Allocatable.Count != nil {
				d.limits[number] = int(*entry.Allocatable.Count)
				d.lowestLimit = min(d.lowestLimit, d.limits[number])
			}
		}
	}
	return all
}
