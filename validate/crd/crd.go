// Package crd checks that a CustomResourceDefinition keeps the placement that
// its users write, repairs one that does not, and shrinks one that has grown
// too large to apply. The placement-crd command does the same from a shell.
//
// It knows placement by a field's name and shape, at any depth, whether or not
// the CRD was generated from [placement.Scheduling]. What a field must hold is
// read from the Go types, so it follows the version of k8s.io/api in the build.
// A schema may have further fields, such as those of a later Kubernetes.
//
// A manifest is YAML or JSON with any number of documents, of at most 32 MiB
// and 256 levels of nesting. Objects of other kinds are passed over, but a
// manifest with no CRD is an error.
//
// The package is not a general CRD linter. It does not say whether a CRD can be
// installed, compare its versions, or judge the limits that an author sets on
// purpose: patterns, bounds and CEL rules.
package crd

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/podplacement/podplacement/internal/manifest"
	"github.com/podplacement/podplacement/validate/crd/internal/limit"
)

// Check lists each place where the CRDs of a manifest would prune or refuse
// valid placement, or store a value of the wrong type. Findings come in the
// order of the CRDs and their versions, and are the same on every run.
func Check(manifest []byte) ([]Finding, error) {
	d, err := read(manifest)
	if err != nil {
		return nil, err
	}
	var findings []Finding
	for _, s := range d.sites {
		for _, f := range s.faults() {
			findings = append(findings, f.Finding)
		}
	}
	return findings, nil
}

// CheckFiles is [Check] for a unit test. It reads the files that match a
// [filepath.Match] pattern, and returns an error that lists all their findings,
// or nil if there are none. It is an error, too, if no file matches.
func CheckFiles(pattern string) error {
	names, err := filepath.Glob(pattern)
	if err != nil {
		return fmt.Errorf("%q: %w", pattern, err)
	}
	if len(names) == 0 {
		return fmt.Errorf("no file matches %q", pattern)
	}
	var errs []error
	for _, name := range names {
		data, err := manifest.Read(name, bytes.NewReader(nil), limit.Size)
		if err != nil {
			errs = append(errs, err)
			continue
		}
		findings, err := Check(data)
		if err != nil {
			errs = append(errs, fmt.Errorf("%s: %w", manifest.Name(name), err))
		}
		for _, f := range findings {
			errs = append(errs, fmt.Errorf("%s: %s", manifest.Name(name), f))
		}
	}
	return errors.Join(errs...)
}

// Fix returns the manifest with every finding of [Check] repaired and all else
// as it was, comments included. With no finding, it returns the same bytes.
//
// The repaired schemas describe Kubernetes' own types, so the operator must
// decode those fields into them.
func Fix(manifest []byte) ([]byte, error) {
	d, err := read(manifest)
	if err != nil {
		return nil, err
	}
	for _, s := range d.sites {
		for _, f := range s.faults() {
			f.repair()
		}
		if d.added > limit.Added {
			return nil, fmt.Errorf("the repairs pass the limit of %d new fields: fix fewer CRDs at a time", limit.Added)
		}
	}
	return d.file.Bytes()
}

// Compact returns the manifest without the descriptions nested in its placement
// fields, which are most of their size. Each such field keeps one description,
// and every type and constraint stays. With nothing to cut, it returns the same
// bytes.
func Compact(manifest []byte) ([]byte, error) {
	d, err := read(manifest)
	if err != nil {
		return nil, err
	}
	for _, s := range d.sites {
		s.compact()
	}
	return d.file.Bytes()
}
