// Package layers is the -p flag of the example commands.
package layers

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/podplacement/podplacement/internal/manifest"
	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/validate"
)

// maxSize is the limit of placement.Parse.
const maxSize = 1 << 20

// Files names layer files, lowest first.
type Files []string

// ParseArgs splits a command line into the files of its -p flags and the rest.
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
	all := slices.Concat(layers, flags.Args())
	if i := slices.Index(all, "-"); i >= 0 && slices.Contains(all[i+1:], "-") {
		return nil, nil, errors.New("standard input can be read only once")
	}
	return layers, flags.Args(), nil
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
		errs = append(errs, errors.New(message(err.Error())))
	}
	if errs != nil {
		return nil, errors.Join(errs...)
	}
	for _, layer := range layers {
		for _, warning := range validate.Warnings(layer.Scheduling, layer.Path, validate.FillSelectors()) {
			fmt.Fprintln(warnings, "warning:", message(warning))
		}
	}
	return layers, nil
}

// Over checks valid layers against a workload's own placement, which lies below
// them. The error is for a result that would be too large to build.
func Over(own validate.Layer, layers []validate.Layer) (faults []string, err error) {
	for _, fault := range validate.Layers(append([]validate.Layer{own}, layers...), validate.FillSelectors()) {
		if fault.Type == field.ErrorTypeTooMany {
			return nil, errors.New(message(fault.Error()))
		}
		faults = append(faults, message(fault.Error()))
	}
	return faults, nil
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

// message spells the paths in a message as "place: field".
func message(text string) string { return strings.ReplaceAll(text, endOfPlace+".", ": ") }
