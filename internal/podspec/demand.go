package podspec

import (
	"math"
	"strconv"

	corev1 "k8s.io/api/core/v1"
)

// Satisfiable reports whether some node could match the term. No node matches an
// empty one.
func Satisfiable(term *corev1.NodeSelectorTerm) bool {
	return !EmptyNodeTerm(term) && Demands{}.addAll(term.MatchExpressions) && Demands{}.addAll(term.MatchFields)
}

// Demands collects what expressions ask of a node's labels, or of its fields, by key.
type Demands map[string]*demand

// Add reports whether some node could meet e together with the expressions that
// were added before. Once it has said no, later answers mean nothing.
func (d Demands) Add(e *corev1.NodeSelectorRequirement) bool {
	if d[e.Key] == nil {
		d[e.Key] = &demand{least: math.MinInt64, most: math.MaxInt64, listed: make(map[string]int, len(e.Values))}
	}
	return d[e.Key].add(e)
}

func (d Demands) addAll(list []corev1.NodeSelectorRequirement) bool {
	for i := range list {
		if !d.Add(&list[i]) {
			return false
		}
	}
	return true
}

// A demand is all that is asked of one label.
type demand struct {
	present, absent bool
	numeric         bool // the value must be an integer from least to most
	least, most     int64

	inLists    int            // how many In expressions there have been
	listed     map[string]int // for each value, inLists if all of them have it and no NotIn does
	candidates []string       // the values of the first In, from the first that is still allowed
}

// add reports whether some node could still meet the demand, with e added to it.
func (d *demand) add(e *corev1.NodeSelectorRequirement) bool {
	switch e.Operator {
	case corev1.NodeSelectorOpIn:
		for _, value := range e.Values {
			if d.listed[value] == d.inLists {
				d.listed[value]++
			}
		}
		if d.inLists == 0 {
			d.candidates = e.Values
		}
		d.inLists++
	case corev1.NodeSelectorOpNotIn:
		for _, value := range e.Values {
			d.listed[value] = -1
		}
	case corev1.NodeSelectorOpExists:
		d.present = true
	case corev1.NodeSelectorOpDoesNotExist:
		d.absent = true
	case corev1.NodeSelectorOpGt:
		n, ok := Bound(e)
		if !ok || n >= d.most {
			return false
		}
		d.numeric = true
		d.least = max(d.least, n+1)
	case corev1.NodeSelectorOpLt:
		n, ok := Bound(e)
		if !ok || n <= d.least {
			return false
		}
		d.numeric = true
		d.most = min(d.most, n-1)
	}
	return d.possible()
}

func (d *demand) possible() bool {
	if d.absent {
		return !d.present && !d.numeric && d.inLists == 0
	}
	for len(d.candidates) > 0 && !d.allows(d.candidates[0]) {
		d.candidates = d.candidates[1:]
	}
	// Without an In, no NotIn can rule out a whole range: 5, 05 and 005 all count as 5.
	return d.inLists == 0 || len(d.candidates) > 0
}

func (d *demand) allows(value string) bool {
	if d.listed[value] != d.inLists {
		return false
	}
	if !d.numeric {
		return true
	}
	n, err := strconv.ParseInt(value, 10, 64)
	return err == nil && d.least <= n && n <= d.most
}

// Bound returns the number in a Gt or Lt expression, and whether there is one.
func Bound(e *corev1.NodeSelectorRequirement) (int64, bool) {
	if len(e.Values) != 1 {
		return 0, false
	}
	n, err := strconv.ParseInt(e.Values[0], 10, 64)
	return n, err == nil
}
