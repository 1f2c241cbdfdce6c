package manifest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"strings"
	"unicode/utf8"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Walk calls visit for each object of a stream. It holds one document at a
// time, or one item of a large List, and so may visit objects before it finds
// that a later one is bad.
func Walk(r io.Reader, limits Limits, visit func(Object) error) error {
	var s splitter
	s.visit = func(p piece) error {
		_, err := s.visitObjects(p, visit)
		return err
	}
	return s.split(r, limits)
}

func (s *splitter) visitObjects(p piece, visit func(Object) error) (*File, error) {
	f, err := s.parse(p)
	for i := 0; err == nil && i < len(f.Objects); i++ {
		err = visit(f.Objects[i])
	}
	return f, err
}

// WalkJSON is [Walk] for large dumps. It first offers each item of a JSON List
// to take, as text that is valid only during the call, and builds a tree only of
// those for which take returns false. So take can leave every fault to visit.
func WalkJSON(r io.Reader, limits Limits, take func(metav1.TypeMeta, []byte) bool, visit func(Object) error) error {
	var s splitter
	s.visit = func(p piece) error {
		if p.isJSON && p.isOneItem && !p.isFirst {
			item := bytes.TrimSuffix(p.body, []byte(","))
			if kind := itemType(p.head, item); kind.Kind != "" && kind.APIVersion != "" && utf8.Valid(item) && take(kind, item) {
				return nil
			}
		}
		_, err := s.visitObjects(p, visit)
		return err
	}
	return s.split(r, limits)
}

// itemType returns the type of an item, or nothing if that takes more work.
func itemType(head, item []byte) metav1.TypeMeta {
	own := leadingType(item)
	if own.Kind == "" {
		list := leadingType(head)
		own = metav1.TypeMeta{Kind: strings.TrimSuffix(list.Kind, "List"), APIVersion: cmp.Or(own.APIVersion, list.APIVersion)}
	}
	if strings.HasSuffix(own.Kind, "List") {
		return metav1.TypeMeta{}
	}
	return own
}

// leadingType reads the apiVersion and kind that Kubernetes writes first.
func leadingType(object []byte) (t metav1.TypeMeta) {
	decoder := json.NewDecoder(bytes.NewReader(object))
	_, _ = decoder.Token() // the brace
	for range 2 {
		key, _ := decoder.Token()
		value, _ := decoder.Token()
		switch key {
		case "apiVersion":
			t.APIVersion, _ = value.(string)
		case "kind":
			t.Kind, _ = value.(string)
		default:
			return t
		}
	}
	return t
}
