package budget_test

import (
	"errors"
	"fmt"
	"log"
	"time"

	"k8s.io/apimachinery/pkg/util/validation/field"
	"sigs.k8s.io/yaml"

	"github.com/podplacement/podplacement/placement/budget"
)

func Example() {
	type WorkersSpec struct {
		// budgets limit how many workers are moved at once, and when.
		// +optional
		Budgets budget.Budgets `json:"budgets,omitempty"`
	}
	var spec WorkersSpec
	if err := yaml.UnmarshalStrict([]byte(`
budgets:
- maxUnavailable: 25%
- maxUnavailable: 0
  schedule: 0 9 * * mon-fri
  duration: 8h
  timeZone: Europe/Berlin
`), &spec); err != nil {
		log.Fatal(err)
	}

	now := time.Date(2026, time.June, 5, 12, 0, 0, 0, time.UTC) // a Friday
	const total, unavailable = 20, 1
	reconcile := func() error {
		allowed, err := spec.Budgets.Allowed(now, total, unavailable, "Placement")
		if err != nil {
			return err // a user's mistake: show it in a condition
		}
		next, err := spec.Budgets.NextChange(now)
		fmt.Printf("%d may go; ask again in %v\n", allowed, next.Sub(now))
		now = next
		return err
	}
	if err := errors.Join(reconcile(), reconcile()); err != nil {
		log.Fatal(err)
	}
	// Output:
	// 0 may go; ask again in 3h0m0s
	// 4 may go; ask again in 64h0m0s
}

func ExampleBudgets_Validate() {
	budgets := budget.Budgets{{Schedule: "CRON_TZ=Asia/Tokyo @daily"}}
	for _, err := range budgets.Validate(field.NewPath("spec", "budgets")) {
		fmt.Println(err)
	}
	// Output:
	// spec.budgets[0].schedule: Invalid value: "CRON_TZ=Asia/Tokyo @daily": must not contain TZ or CRON_TZ: set timeZone instead
	// spec.budgets[0].duration: Required value: a window needs both schedule and duration
}
