package admit_test

import (
	"fmt"
	"testing"

	"github.com/podplacement/podplacement/internal/testing/admittest"
	f "github.com/podplacement/podplacement/internal/testing/fixture"
)

func TestPlanGivesTheServersAnswers(t *testing.T) {
	tenants := f.Recorded[admittest.Tenant]("../../testdata/admit/quota.yaml")
	for _, tenant := range tenants {
		admitted := ""
		for _, d := range admittest.Predict(tenant) {
			admitted += fmt.Sprint(d.Counts[0])
		}
		if admitted != tenant.Accepted {
			t.Errorf("%s: the server accepts %s copies of its pods, but Plan admits %s", tenant.Namespace, tenant.Accepted, admitted)
		}
	}
	if len(tenants) < 300 {
		t.Errorf("only %d tenants are recorded", len(tenants))
	}
}
