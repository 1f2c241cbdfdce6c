package placement

import (
	"fmt"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/internal/yamltree"
)

const maxParseSize = 1 << 20

// Parse reads a layer from one YAML or JSON document of at most 1 MiB. Its
// top-level keys, and the names in dropInherited, may be in camelCase or
// snake_case. A document with nothing in it is an empty layer.
//
// An unknown or repeated key, an empty list item and a second document are
// errors that give the line. Values that are text keep their spelling, even if
// they look like something else, as 1.10, 010 and on do. Parse does not check
// that Kubernetes would accept the values: see package validate.
func Parse(data []byte) (*Scheduling, error) {
	documents, _, err := yamltree.Parse(data, maxParseSize)
	if err != nil {
		return nil, err
	}
	s := &Scheduling{}
	if len(documents) == 0 {
		return s, nil
	}
	if len(documents) > 1 {
		return nil, fmt.Errorf("line %d: a second document starts here, and a layer is only one", documents[1].Line)
	}
	if err := yamltree.Decode(documents[0], s, podspec.CamelCase); err != nil {
		return nil, err
	}
	for i, name := range s.DropInherited {
		s.DropInherited[i] = podspec.CamelCase(name)
	}
	return s, nil
}
