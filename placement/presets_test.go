package placement_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/placement"
)

func TestPresets(t *testing.T) {
	own := &metav1.LabelSelector{MatchLabels: map[string]string{"app": "web"}}
	const rule = "topologyKey: zone, labelSelector: {matchLabels: {app: web}}"
	for _, c := range []struct {
		got  *placement.Scheduling
		want string
	}{
		{placement.DedicatedPool("pool", "ci"), "{nodeSelector: {pool: ci}, tolerations: [{key: pool, operator: Equal, value: ci, effect: NoSchedule}]}"},
		{placement.SpreadAcross("zone", own, placement.Preferred), "topologySpreadConstraints: [{maxSkew: 1, whenUnsatisfiable: ScheduleAnyway, " + rule + "}]"},
		{placement.SpreadAcross("zone", own, placement.Required), "topologySpreadConstraints: [{maxSkew: 1, whenUnsatisfiable: DoNotSchedule, " + rule + "}]"},
		{placement.OnePer("zone", own, placement.Preferred), "affinity: {podAntiAffinity: {PREFERRED: [{weight: 100, podAffinityTerm: {" + rule + "}}]}}"},
		{placement.OnePer("zone", own, placement.Required), "affinity: {podAntiAffinity: {REQUIRED: [{" + rule + "}]}}"},
		{placement.OnePer("zone", nil, placement.Required), "affinity: {podAntiAffinity: {REQUIRED: [{topologyKey: zone}]}}"},
	} {
		if diff := cmp.Diff(sample.Layer(t, c.want), c.got); diff != "" {
			t.Error(diff)
		}
		if sample.Shared(c.got, own) {
			t.Errorf("%s shares memory with its selector", c.want)
		}
	}
}
