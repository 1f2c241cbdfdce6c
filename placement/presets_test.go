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
		{
			got:  placement.DedicatedPool("pool", "ci"),
			want: "{nodeSelector: {pool: ci}, tolerations: [{key: pool, operator: Equal, value: ci, effect: NoSchedule}]}",
		},
		{
			got:  placement.SpreadAcross("zone", own, placement.Preferred),
			want: "topologySpreadConstraints: [{maxSkew: 1, whenUnsatisfiable: ScheduleAnyway, " + rule + "}]",
		},
		{
			got:  placement.SpreadAcross("zone", own, placement.Required),
			want: "topologySpreadConstraints: [{maxSkew: 1, whenUnsatisfiable: DoNotSchedule, " + rule + "}]",
		},
		{
			got:  placement.OnePer("zone", own, placement.Preferred),
			want: "affinity: {podAntiAffinity: {PREFERRED: [{weight: 100, podAffinityTerm: {" + rule + "}}]}}",
		},
		{
			got:  placement.OnePer("zone", own, placement.Required),
			want: "affinity: {podAntiAffinity: {REQUIRED: [{" + rule + "}]}}",
		},
		{
			got:  placement.OnePer("zone", nil, placement.Required),
			want: "affinity: {podAntiAffinity: {REQUIRED: [{topologyKey: zone}]}}",
		},
	} {
		if diff := cmp.Diff(sample.Layer(t, c.want), c.got); diff != "" {
			t.Error(diff)
		}
		if sample.Shared(c.got, own) {
			t.Errorf("%s shares memory with its selector", c.want)
		}
	}
}
