package pending_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/validation"

	"github.com/podplacement/podplacement/placement/pending"
)

func TestCondition(t *testing.T) {
	for state, status := range map[pending.State]metav1.ConditionStatus{
		pending.Waiting: metav1.ConditionUnknown,
		pending.Started: metav1.ConditionTrue,
		pending.Failed:  metav1.ConditionFalse,
	} {
		got := pending.Verdict{State: state, Reason: "Why", Message: "because"}.Condition("PodStarted", 3)
		want := metav1.Condition{Type: "PodStarted", Status: status, ObservedGeneration: 3, Reason: "Why", Message: "because"}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s:\n%s", state, diff)
		}
	}
}

func TestConditionChangesOnlyWithTheState(t *testing.T) {
	var conditions []metav1.Condition
	var changedAt []int
	for now := range 10 {
		verdict := pending.Policy{}.Assess(newPod(unschedulable), events{schedulerEvent(0, now, "0/3 nodes")}, minute(now).Time)
		if meta.SetStatusCondition(&conditions, verdict.Condition("PodStarted", 1)) {
			changedAt = append(changedAt, now)
		}
	}
	if diff := cmp.Diff([]int{0, 5}, changedAt); diff != "" {
		t.Error(diff)
	}
}

func TestAnyMessageMakesAValidCondition(t *testing.T) {
	for _, padding := range []string{"", "x"} { // one of them cuts a letter in half
		pod := newPod(notScheduled(corev1.PodReasonUnschedulable, "\x1b[2J 100%s\n"+padding+strings.Repeat("é", 40000)))
		var conditions []metav1.Condition
		meta.SetStatusCondition(&conditions, pending.Policy{}.Assess(pod, nil, minute(9).Time).Condition("PodStarted", 1))
		if errs := validation.ValidateConditions(conditions, nil); len(errs) > 0 {
			t.Error(errs)
		}
		if message := conditions[0].Message; !utf8.ValidString(message) || !strings.Contains(message, `\x1b[2J 100%s\n`) || !strings.HasSuffix(message, "é...") {
			t.Errorf("message is %.80q...", message)
		}
	}
}
