package place

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/podplacement/podplacement/internal/manifest"
	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/validate"
)

// maxLayerSize is the limit of placement.Parse.
const maxLayerSize = 1 << 20

// New reads and validates the named layers, lowest first, and prints their warnings.
// Any one layer or manifest may be "-", for stdin.
func New(layerFiles []string, stdin io.Reader, warnings io.Writer) (*Placer, error) {
	p := &Placer{reader: manifest.Reader{Stdin: stdin}, warnings: warnings, warned: sets.New[string]()}
	for _, name := range layerFiles {
		data, err := manifest.Read(name, stdin, maxLayerSize)
		if err != nil {
			return nil, err
		}
		s, err := placement.Parse(data)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", manifest.Name(name), err)
		}
		p.layers = append(p.layers, validate.Layer{Path: rootPath(manifest.Name(name)), Scheduling: s})
	}
	var errs []error
	for _, err := range validate.Layers(p.layers, validate.FillSelectors()) {
		errs = append(errs, errors.New(spell(err.Error())))
	}
	if errs != nil {
		return nil, errors.Join(errs...)
	}
	for _, layer := range p.layers {
		for _, warning := range validate.Warnings(layer.Scheduling, layer.Path, validate.FillSelectors()) {
			p.warn("%s", warning)
		}
		if placement.Equal(layer.Scheduling, nil) && len(layer.Scheduling.DropInherited) == 0 {
			p.warn("%s: has no placement in it", layer.Path)
		}
	}
	return p, nil
}

// endOfRoot cannot occur in a message, in which users' text is escaped.
const endOfRoot = "\x00"

// rootPath returns the root for the paths of fields in a file or an object.
func rootPath(name string) *field.Path { return field.NewPath(name + endOfRoot) }

// spell writes each path in a message as "root: field".
var spell = strings.NewReplacer(endOfRoot+".", ": ", endOfRoot, "").Replace
