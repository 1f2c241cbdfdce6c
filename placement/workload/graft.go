package workload

import (
	"maps"
	"reflect"
	"slices"
)

// Grafting carries a change that was made to typed data over to the unstructured
// original. Before is the original less what the types cannot hold, and after is
// the result of the change, so whatever is only in the original is kept.

func graftInto(original, before, after map[string]any) {
	for key, was := range before {
		if _, stays := after[key]; stays {
			continue
		}
		if rest := unknownPart(original[key], was); len(rest) > 0 {
			original[key] = rest
		} else {
			delete(original, key)
		}
	}
	for key, now := range after {
		if !reflect.DeepEqual(before[key], now) {
			original[key] = graft(key, original[key], before[key], now)
		}
	}
}

// graft never writes through original, which another object may share.
func graft(key string, original, before, after any) any {
	switch now := after.(type) {
	case map[string]any:
		if old, _ := original.(map[string]any); old != nil {
			was, _ := before.(map[string]any)
			out := maps.Clone(old)
			graftInto(out, was, now)
			return out
		}
	case []any:
		old, _ := original.([]any)
		was, _ := before.([]any)
		for i, item := range now {
			if j := origin(key, was, item); j >= 0 && len(old) == len(was) {
				now[i] = graft("", old[j], was[j], item)
			}
		}
	}
	return after
}

// unknownPart returns what is left of a removed object without its known fields.
func unknownPart(original, before any) map[string]any {
	old, _ := original.(map[string]any)
	was, _ := before.(map[string]any)
	rest := maps.Clone(old)
	if rest != nil {
		graftInto(rest, was, nil)
	}
	maps.DeleteFunc(rest, func(_ string, value any) bool {
		list, isList := value.([]any)
		return value == nil || isList && len(list) == 0
	})
	return rest
}

// origin returns the index of the entry that item was made from, or -1.
func origin(key string, list []any, item any) int {
	if i := slices.IndexFunc(list, func(entry any) bool { return reflect.DeepEqual(entry, item) }); i >= 0 {
		return i
	}
	now, _ := item.(map[string]any)
	return slices.IndexFunc(list, func(entry any) bool {
		was, _ := entry.(map[string]any)
		switch key {
		case "nodeSelectorTerms":
			return len(was) > 0 && extends(now["matchExpressions"], was["matchExpressions"]) && extends(now["matchFields"], was["matchFields"])
		case "topologySpreadConstraints":
			return was["topologyKey"] == now["topologyKey"]
		default:
			return was != nil && reflect.DeepEqual(identity(was), identity(now))
		}
	})
}

func extends(list, prefix any) bool {
	whole, _ := list.([]any)
	start, _ := prefix.([]any)
	return len(start) == 0 || len(start) <= len(whole) && reflect.DeepEqual(whole[:len(start)], start)
}

// identity leaves out of a list entry what a later layer can replace.
func identity(entry map[string]any) map[string]any {
	out := maps.Clone(entry)
	delete(out, "weight")
	delete(out, "tolerationSeconds")
	if out["operator"] == "Equal" {
		delete(out, "operator")
	}
	return out
}
