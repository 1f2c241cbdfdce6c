package placement_test

import (
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/placement/workload"
	"github.com/podplacement/podplacement/validate"
	"github.com/podplacement/podplacement/validate/crd"
)

// TestEveryField sets one field of Scheduling at a time, and fails for each entry
// point that takes no notice. A new field needs no change here.
func TestEveryField(t *testing.T) {
	for _, f := range reflect.VisibleFields(reflect.TypeFor[placement.Scheduling]()) {
		if f.Name == "DropInherited" {
			continue // the checks set it for each of the others
		}
		key, _, _ := strings.Cut(f.Tag.Get("json"), ",")
		value := func(other bool) *placement.Scheduling {
			s := &placement.Scheduling{}
			populate(t, reflect.ValueOf(s).Elem().FieldByIndex(f.Index), "", func(string) bool { return other })
			return s
		}
		for name, notices := range entryPoints {
			t.Run(f.Name+"/"+name, func(t *testing.T) {
				if !notices(t, onlyField{StructField: f, key: key, s: value(false), other: value(true)}) {
					t.Errorf("%s passes over %s: see \"Adding a field\" in CONTRIBUTING.md", name, key)
				}
			})
		}
	}
}

// An onlyField has two placements that set one field, to different values.
type onlyField struct {
	reflect.StructField
	key      string
	s, other *placement.Scheduling
}

// in reports whether the field of that name in a struct has the value that it has in want.
func in[T any](t *testing.T, holder *T, f onlyField, want *placement.Scheduling) bool {
	text := func(v reflect.Value) string {
		field := v.Elem().FieldByName(f.Name)
		if !field.IsValid() || field.IsZero() {
			return ""
		}
		return sample.JSON(t, field.Interface())
	}
	return text(reflect.ValueOf(holder)) == text(reflect.ValueOf(want))
}

var none = &placement.Scheduling{}

var entryPoints = map[string]func(t *testing.T, f onlyField) bool{
	"ApplyTo": func(t *testing.T, f onlyField) bool {
		spec := &corev1.PodSpec{}
		f.s.ApplyTo(spec)
		return in(t, spec, f, f.s) && !sample.Shared(spec, f.s)
	},
	"Merge": func(t *testing.T, f onlyField) bool { return in(t, placement.Merge(none, f.s, none), f, f.s) },
	"From":  func(t *testing.T, f onlyField) bool { return in(t, placement.From(sample.Spec(t, f.s)), f, f.s) },
	"DeepCopy": func(t *testing.T, f onlyField) bool {
		snake := (*placement.SnakeCase)(f.s)
		return in(t, f.s.DeepCopy(), f, f.s) && !sample.Shared(f.s.DeepCopy(), f.s) && !sample.Shared(snake.DeepCopy(), snake)
	},
	"Equal": func(_ *testing.T, f onlyField) bool {
		return !placement.Equal(f.s, none) && !placement.Equal(f.s, f.other)
	},
	"Hash": func(_ *testing.T, f onlyField) bool {
		return placement.Hash(f.s) != placement.Hash(none) && placement.Hash(f.s) != placement.Hash(f.other)
	},
	"Sync": func(t *testing.T, f onlyField) bool {
		spec := sample.Spec(t, f.other)
		return placement.Sync(spec, f.s) && in(t, spec, f, f.s) && placement.Sync(spec, none) && in(t, spec, f, none)
	},
	"Keep": func(t *testing.T, f onlyField) bool {
		// Only a value that was copied stops sharing memory with this twin.
		desired := sample.Spec(t, f.s)
		live := sample.Spec(t, f.s)
		twin := *desired
		return !placement.Keep(sample.Spec(t, f.other), live) && placement.Keep(desired, live) &&
			in(t, desired, f, f.s) && !sample.Shared(desired, &twin) && !sample.Shared(desired, live)
	},
	"dropInherited": func(t *testing.T, f onlyField) bool {
		spec := sample.Spec(t, f.s)
		drop := &placement.Scheduling{DropInherited: []string{f.key}}
		drop.ApplyTo(spec)
		return in(t, spec, f, none) && validate.Scheduling(drop, nil) == nil && inEnum(t, "scheduling.go", f.key)
	},
	"SnakeCase": func(t *testing.T, f onlyField) bool {
		key := strings.ToLower(regexp.MustCompile("[A-Z]").ReplaceAllString(f.key, "_$0"))
		text := strings.Replace(sample.JSON(t, f.s), f.key, key, 1)
		parsed, err := placement.Parse([]byte(text))
		dropped := (&placement.SnakeCase{DropInherited: []string{key}}).Scheduling().DropInherited
		return sample.JSON(t, (*placement.SnakeCase)(f.s)) == text && err == nil && in(t, parsed, f, f.s) &&
			dropped[0] == f.key && inEnum(t, "snakecase.go", key)
	},
	"validate": func(t *testing.T, f onlyField) bool {
		if f.key == placement.FieldSchedulerName {
			return true // the API server takes any text, so only a Policy has anything to say
		}
		invalid := sample.Layer(t, strings.ReplaceAll(sample.JSON(t, f.s), `"a"`, `"not valid"`))
		return blames(validate.Scheduling(invalid, nil), f)
	},
	"Resolve": func(t *testing.T, f onlyField) bool {
		// Resolve needs a valid layer, and the typical one has every field that is more than a name.
		s := f.s
		typical := reflect.ValueOf(sample.Typical(t, "a", 1)).Elem().FieldByIndex(f.Index)
		if !typical.IsZero() {
			s = &placement.Scheduling{}
			reflect.ValueOf(s).Elem().FieldByIndex(f.Index).Set(typical)
		}
		drop := &placement.Scheduling{DropInherited: []string{f.key}}
		got := validate.Resolve([]validate.Layer{{Scheduling: s}, {Path: field.NewPath("must"), Scheduling: drop, Fixed: true}})
		defeated := func(o validate.Origin) bool {
			return strings.HasPrefix(o.From.String(), f.key) && o.OverriddenBy != nil
		}
		return slices.ContainsFunc(got.Origins, defeated) && len(got.Warnings) >= len(got.Origins)
	},
	"Policy": func(_ *testing.T, f onlyField) bool { return blames(validate.Policy{}.Check(f.s, nil), f) },
	"workload.Sync": func(t *testing.T, f onlyField) bool {
		typed := sample.Workload("Deployment")
		typed.SetResourceVersion("1")
		for _, obj := range []sample.Object{sample.Unstructured(t, typed), typed} {
			// The first call only leaves a record, so that the others merge three ways.
			for _, desired := range []*placement.Scheduling{none, f.s, f.other, none} {
				action, err := workload.Sync(obj, desired)
				if err != nil || action != workload.Update || !in(t, sample.PodSpec(t, obj), f, desired) {
					return false
				}
			}
		}
		return true
	},
	"crd": func(t *testing.T, f onlyField) bool {
		faulty := "{type: object}" // which prunes all that is in it
		if f.Type.Kind() == reflect.Slice {
			faulty = "{type: array, items: {type: object}}"
		} else if f.Type.Elem().Kind() != reflect.Struct && f.Type.Kind() == reflect.Pointer {
			faulty = "{type: boolean}"
		}
		findings, err := crd.Check([]byte(strings.Replace(`
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: apps.example.com}
spec:
  versions:
  - name: v1
    schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object, properties: {FIELD}}}}}
`, "FIELD", f.key+": "+faulty, 1)))
		if err != nil {
			t.Fatal(err)
		}
		return len(findings) > 0
	},
}

func blames(errs field.ErrorList, f onlyField) bool {
	return slices.ContainsFunc(errs, func(err *field.Error) bool { return strings.HasPrefix(err.Field, f.key) })
}

// inEnum reports whether the marker on DropInherited in a file lists the key.
func inEnum(t *testing.T, file, key string) bool {
	return regexp.MustCompile(`Enum=(\w+;)*` + key + `\b`).MatchString(content(t, file))
}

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

	spec := &corev1.PodSpec{}
	want := sample.JSON(t, base)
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
