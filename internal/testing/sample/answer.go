package sample

import (
	"fmt"
	"regexp"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/podplacement/podplacement/placement"
)

// An Answer is what an API server said of a Pod with a layer applied.
type Answer struct {
	Layer *placement.Scheduling `json:"layer"`
	// Faults are the fields that the server blamed, if it refused the Pod.
	Faults []string `json:"faults,omitempty"`
}

// Diff describes how errors under the path "spec" disagree with the server, on
// the verdict or on the entries at fault. It is empty if they agree.
func (a Answer) Diff(errs field.ErrorList) string {
	server := sets.New[string]()
	ours := sets.New[string]()
	for _, path := range a.Faults {
		server.Insert(a.entry(path))
	}
	for _, err := range errs {
		ours.Insert(a.entry(err.Field))
	}
	if server.Equal(ours) {
		return ""
	}
	return fmt.Sprintf("the server blames %q, and validate gives %v", a.Faults, errs)
}

var (
	// The innermost entry that both sides name alike. The server's paths within
	// one are often those of another field.
	entryPath = regexp.MustCompile(`^spec\.(` +
		`affinity\.nodeAffinity\..*\.match(Expressions|Fields)\[\d+\]|` +
		`[\w.]+\[\d+\](\.weight|.*\.(labelSelector|namespaceSelector)\.(matchLabels|matchExpressions\[\d+\]))?|\w+)`)
	selectorKey = regexp.MustCompile(`^spec\.nodeSelector\[.*`)
)

func (a Answer) entry(path string) string {
	path = selectorKey.ReplaceAllString(path, "spec.nodeSelector")
	// Of two constraints that clash, the server blames the first and we the second.
	var index int
	if _, err := fmt.Sscanf(path, "spec.topologySpreadConstraints[%d]", &index); err == nil && !strings.Contains(path, "labelSelector") {
		c := a.Layer.TopologySpreadConstraints[index]
		return fmt.Sprint("spread ", c.TopologyKey, " ", c.WhenUnsatisfiable)
	}
	return entryPath.FindString(path)
}
