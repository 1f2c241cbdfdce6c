package workload_test

import (
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/placement/workload"
)

func TestOverwritten(t *testing.T) {
	const desired = "nodeSelector: {example.com/pool: a}\ntolerations: [{key: a}]\n"
	for name, c := range map[string]struct {
		state, stored string
		want          []workload.Overwrite
	}{
		"admission only added": {state: "Deployment", stored: desired + "runtimeClassName: gvisor"},
		"a value and a list": {
			state:  "Deployment",
			stored: "nodeSelector: {example.com/pool: b, more: x}",
			want: []workload.Overwrite{
				{Field: "spec.template.spec.nodeSelector[example.com/pool]", Want: `"a"`, Stored: `"b"`},
				{Field: "spec.template.spec.tolerations", Want: `[{"key":"a"}]`, Stored: "null"},
			},
		},
		"a value that Sync cannot change": {
			state:  "Pod",
			stored: "tolerations: [{key: a}]",
			want:   []workload.Overwrite{{Field: "spec.nodeSelector[example.com/pool]", Want: `"a"`, Stored: "null"}},
		},
	} {
		typed := syncCase{state: c.state, applied: desired, live: c.stored}.object(t)
		for _, obj := range []sample.Object{sample.Unstructured(t, typed), typed} {
			before := obj.DeepCopyObject()
			got, err := workload.Overwritten(obj, sample.Layer(t, desired))
			if diff := cmp.Diff(c.want, got) + cmp.Diff(before, obj); err != nil || diff != "" {
				t.Errorf("%s, %T: %v\n%s", name, obj, err, diff)
			}
		}
	}

	unrecorded := syncCase{state: "Deployment", applied: none, live: desired}.object(t)
	if _, err := workload.Overwritten(unrecorded, sample.Layer(t, desired)); !errors.Is(err, workload.ErrRecordDropped) {
		t.Errorf("for a record that was not stored: %v", err)
	}
}
