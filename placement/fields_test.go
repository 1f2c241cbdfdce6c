package placement_test

import (
	"reflect"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/placement"
)

// TestEveryFieldIsRead fails when a version of k8s.io/api brings a field that
// this library overlooks. It sets every field, and then changes one at a time.
func TestEveryFieldIsRead(t *testing.T) {
	build := func(changed string) (s *placement.Scheduling, leaves []string) {
		s = &placement.Scheduling{}
		populate(t, reflect.ValueOf(s).Elem(), "", func(path string) bool {
			leaves = append(leaves, path)
			return path == changed
		})
		s.DropInherited = nil
		return s, leaves
	}
	base, leaves := build("")
	if len(leaves) < 70 {
		t.Fatalf("found only %d fields", len(leaves))
	}
	for _, leaf := range leaves {
		if leaf == ".DropInherited" {
			continue
		}
		other, _ := build(leaf)
		if placement.Equal(base, other) || placement.Hash(base) == placement.Hash(other) {
			t.Errorf("Equal or Hash does not read %s", leaf)
		}
		spec := sample.Spec(t, base)
		if other.ApplyTo(spec); placement.Equal(placement.From(spec), base) {
			t.Errorf("ApplyTo does not read %s", leaf)
		}
	}

	spec, want := &corev1.PodSpec{}, sample.JSON(t, base)
	base.ApplyTo(spec)
	if got := sample.JSON(t, placement.From(spec)); got != want {
		t.Errorf("ApplyTo lost a field:\n got %s\nwant %s", got, want)
	}
	if got := sample.JSON(t, sample.Layer(t, want)); got != want {
		t.Errorf("Parse lost a field:\n got %s\nwant %s", got, want)
	}
}

func populate(t *testing.T, v reflect.Value, path string, differs func(path string) bool) {
	t.Helper()
	choose := func() int {
		if differs(path) {
			return 1
		}
		return 0
	}
	switch v.Kind() {
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		populate(t, v.Elem(), path, differs)
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		populate(t, v.Index(0), path, differs)
	case reflect.Struct:
		for i := range v.NumField() {
			populate(t, v.Field(i), path+"."+v.Type().Field(i).Name, differs)
		}
	case reflect.Map:
		v.Set(reflect.ValueOf(map[string]string{"key": []string{"a", "b"}[choose()]}))
	case reflect.String:
		v.SetString([]string{"a", "b"}[choose()])
	case reflect.Int32, reflect.Int64:
		v.SetInt(int64(1 + choose()))
	default:
		t.Fatalf("%s is a %s, which is new", path, v.Type())
	}
}
