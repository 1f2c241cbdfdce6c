package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/podplacement/podplacement/examples/internal/layers"
	"github.com/podplacement/podplacement/internal/manifest"
	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/placement/workload"
	"github.com/podplacement/podplacement/validate"
)

func applyAll(file *manifest.File, stack []validate.Layer, warnings io.Writer) error {
	merged := layers.Merge(stack)
	workloads := 0
	for _, obj := range file.Objects {
		place := fmt.Sprintf("%s: line %d: %s", file.Name, obj.Line, obj)
		own, err := placementOf(obj)
		if errors.Is(err, workload.ErrUnsupportedKind) {
			if object.Resembles(obj.GetKind()) {
				fmt.Fprintf(warnings, "warning: %s: left as it is: Kubernetes has no such workload in %q\n", place, obj.GetAPIVersion())
			}
			continue
		}
		if err != nil {
			return fmt.Errorf("%s: %w", place, err)
		}
		faults, err := layers.Over(validate.Layer{Path: layers.Path(place), Scheduling: own}, stack)
		if err != nil {
			return fmt.Errorf("%s: %w", place, err)
		}
		for _, fault := range faults { // the manifest's, and so not ours to refuse
			fmt.Fprintln(warnings, "warning:", fault)
		}
		if err := workload.Apply(obj.Unstructured, merged, workload.FillSelectors()); err != nil {
			return fmt.Errorf("%s: %w", place, err)
		}
		workloads++
	}
	if workloads == 0 {
		fmt.Fprintf(warnings, "warning: %s: found no workload to apply the placement to\n", file.Name)
	}
	return nil
}

func placementOf(obj manifest.Object) (*placement.Scheduling, error) {
	typed, _, err := object.DecodePlacement(obj.Unstructured)
	if err != nil {
		return nil, err
	}
	template, err := object.TemplateOf(typed)
	return placement.From(template.Spec), err
}
