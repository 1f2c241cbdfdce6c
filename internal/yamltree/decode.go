package yamltree

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/podplacement/podplacement/internal/printable"
)

// Decode fills a struct from n by its JSON keys, after passing the top-level
// keys through rename. The struct may hold structs, pointers, slices, maps of
// strings, strings and integers.
//
// It is led by the Go type rather than by the look of a value, so 1.10 stays
// "1.10", where decoding by way of JSON would make it "1.1".
func Decode[T any](n *yaml.Node, into *T, rename func(string) string) error {
	return decodeStruct(n, reflect.ValueOf(into).Elem(), nil, rename)
}

var knownTags = []string{"!!str", "!!int", "!!null", "!!map", "!!seq"}

func decode(n *yaml.Node, into reflect.Value, path *field.Path) error {
	if r := Resolve(n); r.Style&yaml.TaggedStyle != 0 && !slices.Contains(knownTags, r.Tag) {
		return fault(n, path, "%q is read as a YAML tag: quote the value", r.Tag)
	}
	if IsNull(n) {
		return nil
	}
	switch into.Kind() {
	case reflect.Pointer:
		into.Set(reflect.New(into.Type().Elem()))
		return decode(n, into.Elem(), path)
	case reflect.Struct:
		return decodeStruct(n, into, path, func(key string) string { return key })
	case reflect.Map:
		return decodeMap(n, into, path)
	case reflect.Slice:
		return decodeSlice(n, into, path)
	case reflect.String:
		into.SetString(Resolve(n).Value)
		return expect(n, yaml.ScalarNode, path)
	case reflect.Int32, reflect.Int64:
		return decodeInteger(n, into, path)
	default:
		return fault(n, path, "cannot be read into a %s", into.Type())
	}
}

func decodeStruct(n *yaml.Node, into reflect.Value, path *field.Path, rename func(string) string) error {
	entries, err := entriesAt(n, path)
	if err != nil {
		return err
	}
	keys := make([]string, into.NumField())
	for i := range keys {
		keys[i], _, _ = strings.Cut(into.Type().Field(i).Tag.Get("json"), ",")
	}
	seen := make([]*yaml.Node, len(keys))
	for _, e := range entries {
		i := slices.Index(keys, rename(e.Key.Value))
		if i < 0 {
			return fault(e.Key, path, "unknown key %.100q: the keys here are %s", e.Key.Value, strings.Join(keys, ", "))
		}
		if seen[i] != nil {
			return fault(e.Key, path, "key %q repeats %q of line %d", e.Key.Value, seen[i].Value, seen[i].Line)
		}
		seen[i] = e.Key
		if err := decode(e.Value, into.Field(i), path.Child(e.Key.Value)); err != nil {
			return err
		}
	}
	return nil
}

func decodeMap(n *yaml.Node, into reflect.Value, path *field.Path) error {
	entries, err := entriesAt(n, path)
	if err != nil {
		return err
	}
	m := make(map[string]string, len(entries))
	for _, e := range entries {
		var value string
		if err := decode(e.Value, reflect.ValueOf(&value).Elem(), path.Key(e.Key.Value)); err != nil {
			return err
		}
		if IsNull(e.Value) {
			return fault(e.Key, path.Key(e.Key.Value), `has no value: write "" for an empty one, or remove the key`)
		}
		m[e.Key.Value] = value
	}
	into.Set(reflect.ValueOf(m))
	return nil
}

func decodeSlice(n *yaml.Node, into reflect.Value, path *field.Path) error {
	if err := expect(n, yaml.SequenceNode, path); err != nil {
		return err
	}
	items := Resolve(n).Content
	into.Set(reflect.MakeSlice(into.Type(), len(items), len(items)))
	for i, item := range items {
		if IsNull(item) {
			return fault(item, path.Index(i), "empty list item: fill it in or remove it")
		}
		if err := decode(item, into.Index(i), path.Index(i)); err != nil {
			return err
		}
	}
	return nil
}

func decodeInteger(n *yaml.Node, into reflect.Value, path *field.Path) error {
	text := Resolve(n).Value
	i, err := strconv.ParseInt(text, 10, into.Type().Bits())
	// YAML takes a leading zero for octal, which few people mean.
	if err != nil || n.ShortTag() != "!!int" || strconv.FormatInt(i, 10) != text {
		const format = "expected a %d-bit whole number, with no quotes or leading zero, but found %s"
		return fault(n, path, format, into.Type().Bits(), describe(n))
	}
	into.SetInt(i)
	return nil
}

func entriesAt(n *yaml.Node, path *field.Path) ([]Entry, error) {
	if err := expect(n, yaml.MappingNode, path); err != nil {
		return nil, err
	}
	entries, err := Entries(Resolve(n))
	if err != nil && path != nil {
		return nil, fmt.Errorf("%w, in %s", err, path)
	}
	return entries, err
}

func expect(n *yaml.Node, kind yaml.Kind, path *field.Path) error {
	if Resolve(n).Kind == kind {
		return nil
	}
	return fault(n, path, "expected %s, but found %s", kindNames[kind], describe(n))
}

var kindNames = map[yaml.Kind]string{
	yaml.MappingNode:  "a mapping (key: value)",
	yaml.SequenceNode: "a list (- item)",
	yaml.ScalarNode:   "text",
}

func describe(n *yaml.Node) string {
	n = Resolve(n)
	if n.Kind == yaml.ScalarNode {
		return fmt.Sprintf("%.100q", n.Value)
	}
	return kindNames[n.Kind]
}

func fault(n *yaml.Node, path *field.Path, format string, args ...any) error {
	place := "line " + strconv.Itoa(n.Line)
	if path != nil {
		place += ": " + printable.String(path.String())
	}
	return fmt.Errorf("%s: %s", place, fmt.Sprintf(format, args...))
}
