package workload

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime"

	"github.com/podplacement/podplacement/placement"
)

// patch makes in an unstructured original a change that was made to its typed
// copy. Before and after are that copy, so what only the original has is kept.
func patch(original, before, after map[string]any) {
	for key, was := range before {
		if _, stays := after[key]; stays {
			continue
		}
		if rest := unknownFields(original[key], was); len(rest) > 0 {
			original[key] = rest
		} else {
			delete(original, key)
		}
	}
	for key, now := range after {
		if !reflect.DeepEqual(before[key], now) {
			original[key] = patched(key, original[key], before[key], now)
		}
	}
}

// patched never writes through original, which another object may share.
func patched(key string, original, before, after any) any {
	switch now := after.(type) {
	case map[string]any:
		if old, _ := original.(map[string]any); old != nil {
			was, _ := before.(map[string]any)
			out := maps.Clone(old)
			patch(out, was, now)
			return out
		}
	case []any:
		old, _ := original.([]any)
		was, _ := before.([]any)
		if len(old) != len(was) || reflect.DeepEqual(old, was) {
			break
		}
		for i, j := range origins(key, was, now) {
			if j >= 0 {
				now[i] = patched("", old[j], was[j], now[i])
			}
		}
	}
	return after
}

// unknownFields returns what is left of a removed object without its known fields.
func unknownFields(original, before any) map[string]any {
	old, _ := original.(map[string]any)
	was, _ := before.(map[string]any)
	rest := maps.Clone(old)
	if rest != nil {
		patch(rest, was, nil)
	}
	maps.DeleteFunc(rest, func(_ string, value any) bool {
		list, isList := value.([]any)
		return value == nil || isList && len(list) == 0
	})
	return rest
}

// origins returns, for each entry of after, the index of the entry of before that
// it was made from, or -1.
func origins(key string, before, after []any) []int {
	exact := map[string]int{}
	ids := make([][2]string, len(before))
	for j, entry := range slices.Backward(before) {
		exact[encode(entry)] = j
		ids[j] = identity(key, entry)
	}
	found := make([]int, len(after))
	for i, entry := range after {
		j, ok := exact[encode(entry)]
		if !ok {
			now := identity(key, entry)
			j = slices.IndexFunc(ids, func(was [2]string) bool {
				return was != [2]string{} && strings.HasPrefix(now[0], was[0]) && strings.HasPrefix(now[1], was[1])
			})
		}
		found[i] = j
	}
	return found
}

// identity returns the parts of a list entry that a later layer cannot replace, as
// JSON. A layer can append to the two lists of a node term, so those are left open.
func identity(key string, entry any) [2]string {
	fields, _ := entry.(map[string]any)
	switch key {
	case "nodeSelectorTerms":
		start := func(list any) string { return strings.TrimSuffix(strings.TrimSuffix(encode(list), "null"), "]") }
		return [2]string{start(fields["matchExpressions"]), start(fields["matchFields"])}
	case "topologySpreadConstraints":
		return [2]string{encode(fields["topologyKey"])}
	}
	fields = maps.Clone(fields)
	maps.DeleteFunc(fields, func(key string, value any) bool {
		return key == "weight" || key == "tolerationSeconds" || key == "operator" && value == "Equal"
	})
	return [2]string{encode(fields)}
}

// toContent returns s as it is in an unstructured object, which can hold any placement.
func toContent(s *placement.Scheduling) map[string]any {
	content, _ := runtime.DefaultUnstructuredConverter.ToUnstructured(s)
	return content
}
