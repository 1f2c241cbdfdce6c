// Package layers is the -p flag of the example commands.
package layers

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/podplacement/podplacement/internal/manifest"
	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/validate"
)

// maxSize is the limit of placement.Parse.
const maxSize = 1 << 20

// Files is a flag that can be repeated. It names layer files, lowest first.
type Files []string

// String implements flag.Value.
func (f *Files) String() string { return strings.Join(*f, ", ") }

// Set implements flag.Value.
func (f *Files) Set(name string) error {
	*f = append(*f, name)
	return nil
}

// Read reads and validates the layers, and prints their warnings. It expects
// missing label selectors to be filled in. Each layer's path names its file.
func (f Files) Read(stdin io.Reader, warnings io.Writer) ([]validate.Layer, error) {
	var layers []validate.Layer
	for _, name := range f {
		data, err := manifest.Read(name, stdin, maxSize)
		if err != nil {
			return nil, err
		}
		s, err := placement.Parse(data)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", manifest.Name(name), err)
		}
		layers = append(layers, validate.Layer{Path: Path(manifest.Name(name)), Scheduling: s})
	}
	var errs []error
	for _, err := range validate.Layers(layers, validate.FillSelectors()) {
		errs = append(errs, errors.New(Message(err.Error())))
	}
	if errs != nil {
		return nil, errors.Join(errs...)
	}
	for _, layer := range layers {
		for _, warning := range validate.Warnings(layer.Scheduling, layer.Path, validate.FillSelectors()) {
			fmt.Fprintln(warnings, "warning:", Message(warning))
		}
	}
	return layers, nil
}

// Merge returns the one layer that has the effect of these.
func Merge(layers []validate.Layer) *placement.Scheduling {
	all := make([]*placement.Scheduling, len(layers))
	for i, layer := range layers {
		all[i] = layer.Scheduling
	}
	return placement.Merge(all...)
}

// endOfPlace cannot occur in a message, in which users' text is escaped.
const endOfPlace = "\x00"

// Path returns a root path for fields that are in some place, such as a file.
func Path(place string) *field.Path { return field.NewPath(place + endOfPlace) }

// Message spells the paths in a message as "place: field".
func Message(text string) string { return strings.ReplaceAll(text, endOfPlace+".", ": ") }
