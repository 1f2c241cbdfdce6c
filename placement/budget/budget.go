// Package budget says how many pods an operator may disrupt now, from budgets
// that users write in its custom resource.
//
// It only counts. It does not choose pods, evict them or read
// PodDisruptionBudgets, and it is no part of a placement, so editing a budget
// moves nothing.
//
// Time zones come from [time.LoadLocation]. A program whose image has no zone
// database must import time/tzdata.
package budget

import (
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/validation/field"
)

// The comments on the types and fields become `kubectl explain` text, so they
// speak to cluster users.
//
// The CEL rule on maxUnavailable keeps out numbers that would not decode. It
// recognizes a string by comparing the value with an empty one, because the server
// finds type(self) too costly to install within an unbounded list.

// A Budget limits how many pods may be unavailable at once, either always or
// during a recurring window.
//
// +kubebuilder:object:generate=true
type Budget struct {
	// maxUnavailable is how many pods may be unavailable: a number, or a
	// percentage of all the pods, rounded up. Zero stops all disruption. It is
	// "10%" when unset.
	// +optional
	// +kubebuilder:validation:XIntOrString
	// +kubebuilder:validation:Pattern=`^0*(100|[0-9]{1,2})%$`
	// +kubebuilder:validation:XValidation:rule="self >= 0 && self <= 2147483647 || self >= ''",message="must be a percentage, or a whole number from 0 to 2147483647"
	MaxUnavailable *intstr.IntOrString `json:"maxUnavailable,omitempty"`

	// schedule says when each window opens, in the cron format of a CronJob, as
	// in "0 9 * * mon-fri" or "@daily". It goes with duration. A budget with
	// neither is always active.
	// +optional
	// +kubebuilder:validation:MaxLength=512
	Schedule string `json:"schedule,omitempty"`

	// duration is how long each window stays open, as in "8h" or "1h30m". It
	// goes with schedule.
	// +optional
	Duration string `json:"duration,omitempty"`

	// timeZone is the IANA name of the zone in which schedule is read, as in
	// "Europe/Berlin". It is UTC when unset.
	// +optional
	TimeZone string `json:"timeZone,omitempty"`

	// reasons narrows the budget to the named kinds of disruption, which the
	// operator defines. With none, it limits every kind.
	// +optional
	// +listType=atomic
	Reasons []string `json:"reasons,omitempty"`
}

// Budgets all hold at once, so the smallest active one decides. While none is
// active there is no limit.
//
// +kubebuilder:object:generate=true
// +kubebuilder:validation:MaxItems=50
// +listType=atomic
type Budgets []Budget

// Allowed returns how many more pods may be disrupted now for the given reason.
// total is how many pods there should be, and unavailable is how many of those
// are down already, for whatever cause. The answer is the smallest active budget
// minus unavailable. It is never below zero, or above the pods that are available.
//
// If any budget is invalid, active or not, Allowed returns 0 and an error that
// names the field.
func (b Budgets) Allowed(now time.Time, total, unavailable int, reason string) (int, error) {
	if total < 0 || unavailable < 0 {
		return 0, fmt.Errorf("total (%d) and unavailable (%d) must not be negative", total, unavailable)
	}
	rules, errs := b.parse(nil)
	if len(errs) > 0 {
		return 0, errs.ToAggregate()
	}
	limit := total
	for i, r := range rules {
		covers := len(b[i].Reasons) == 0 || slices.Contains(b[i].Reasons, reason)
		if covers && (r.window == nil || r.window.isOpen(now)) {
			limit = min(limit, r.pods+percentOf(total, r.percent))
		}
	}
	return max(0, limit-unavailable), nil
}

// percentOf rounds up. It multiplies the hundreds of total and the rest
// separately, so that no total overflows.
func percentOf(total, percent int) int {
	return total/100*percent + (total%100*percent+99)/100
}

// NextChange returns the first time after now at which a budget becomes active
// or inactive, which is when to call [Budgets.Allowed] again. Windows of one
// budget that touch or overlap count as one. The zero time means never.
//
// If any budget is invalid, NextChange returns the error that Allowed does.
func (b Budgets) NextChange(now time.Time) (time.Time, error) {
	rules, errs := b.parse(nil)
	if len(errs) > 0 {
		return time.Time{}, errs.ToAggregate()
	}
	var next time.Time
	for _, r := range rules {
		if r.window == nil {
			continue
		}
		if change, ok := r.window.nextChange(now); ok && (next.IsZero() || change.Before(next)) {
			next = change.In(now.Location())
		}
	}
	return next, nil
}

// Validate returns every fault in the budgets, under path, or under "budgets"
// if path is nil. When it finds none, the other methods accept them too.
func (b Budgets) Validate(path *field.Path) field.ErrorList {
	_, errs := b.parse(path)
	return errs
}
