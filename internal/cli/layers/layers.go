// Package layers is the -p flag of the commands.
package layers

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/podplacement/podplacement/internal/cli"
	"github.com/podplacement/podplacement/internal/manifest"
	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/validate"
)

// maxSize is the limit of placement.Parse.
const maxSize = 1 << 20

// Files names layer files, lowest first.
type Files []string

// ParseArgs splits the command line of examples/apply or examples/why
// into the files of its -p flags and the rest.
// It returns flag.ErrHelp for -h.
func ParseArgs(args []string) (layers Files, rest []string, err error) {
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.Func("p", "", func(name string) error {
		layers = append(layers, name)
		return nil
	})
	if err := flags.Parse(args); err != nil {
		return nil, nil, err
	}
	return layers, flags.Args(), cli.StdinOnce(layers, flags.Args())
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
	for _, warning := range Warnings(layers) {
		fmt.Fprintln(warnings, "warning:", Message(warning))
	}
	return layers, nil
}

// Warnings returns those that each layer has by itself.
func Warnings(layers []validate.Layer) (all []string) {
	for _, layer := range layers {
		all = append(all, validate.Warnings(layer.Scheduling, layer.Path, validate.FillSelectors())...)
	}
	return all
}

// Over resolves valid layers over a workload's own placement. The error is for a
// result that would be too large to build.
func Over(own validate.Layer, layers []validate.Layer) (validate.Resolved, error) {
	resolved := validate.Resolve(append([]validate.Layer{own}, layers...), validate.FillSelectors())
	for _, fault := range resolved.Errors {
		if fault.Type == field.ErrorTypeTooMany {
			return resolved, errors.New(Message(fault.Error()))
		}
	}
	return resolved, nil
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
func Message(text string) string { return places.Replace(text) }

var places = strings.NewReplacer(endOfPlace+".", ": ", endOfPlace, "")
