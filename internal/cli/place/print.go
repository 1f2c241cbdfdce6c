package place

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/podplacement/podplacement/internal/manifest"
	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/printable"
)

// maxOutput bounds what Print holds until it knows that no document is bad.
const maxOutput = 2 * manifest.MaxSize

// builtInGroups are the API groups that Kubernetes serves, without their ".k8s.io".
var builtInGroups = strings.Fields(`admissionregistration apiextensions apiregistration apps authentication
	authorization autoscaling batch certificates coordination discovery events extensions flowcontrol.apiserver
	networking node policy rbac.authorization resource scheduling storage storagemigration`)

// Print prints the named manifests with the layers applied, or nothing after an error.
func (p *Placer) Print(stdout io.Writer, files ...string) error {
	format := (*manifest.File).Bytes
	if len(files) > 1 {
		format = (*manifest.File).Joinable
	}
	var output []io.Reader
	var size, workloads int
	visit := func(name string, part *manifest.File) error {
		p.placed = 0
		for _, obj := range part.Objects {
			count, err := p.placeAll(obj)
			if err != nil {
				return fmt.Errorf("%s: %w", obj.Where(), err)
			}
			workloads += count
		}
		text, err := format(part)
		if err != nil {
			return fmt.Errorf("%s: %w", manifest.Name(name), err)
		}
		output = append(output, bytes.NewReader(text))
		size += len(text)
		if size > maxOutput {
			return fmt.Errorf("the output is larger than the limit of %d MiB", maxOutput>>20)
		}
		return nil
	}
	for _, name := range files {
		if err := p.reader.Read(name, func(part *manifest.File) error { return visit(name, part) }); err != nil {
			return err
		}
	}
	if workloads == 0 {
		p.warn("%s: found no workload to apply the placement to", listFiles(files))
	}
	_, err := io.Copy(stdout, io.MultiReader(output...))
	return err
}

// placeAll applies the layers to each pod spec of obj, and returns how many it has.
func (p *Placer) placeAll(obj manifest.Object) (int, error) {
	specs, err := podSpecs(obj.Where(), obj.Unstructured)
	group := strings.TrimSuffix(obj.GroupVersionKind().Group, ".k8s.io")
	switch {
	case err != nil || len(specs) > 0:
	case object.Resembles(obj.GetKind()):
		p.warn("%s: left as it is: Kubernetes has no such workload in %q", obj.Where(), obj.GetAPIVersion())
	case group != "" && !slices.Contains(builtInGroups, group):
		p.warn("%s: not placed: found no pod spec in this custom resource", obj.Where())
	}
	for _, spec := range specs {
		resolved, err := p.apply(obj.Unstructured, spec)
		if err != nil {
			return 0, err
		}
		for _, fault := range resolved.Errors { // the manifest's, and so not ours to refuse
			p.warn("%s", fault)
		}
		for _, warning := range resolved.Warnings {
			if !strings.HasPrefix(warning, rootPath(spec.name).String()) { // the user asked about the layers
				p.warn("%s", warning)
			}
		}
		if p.Explain != nil {
			explain(p.Explain, spec.name, resolved)
		}
	}
	return len(specs), err
}

func listFiles(files []string) string {
	var names []string
	for _, name := range files {
		names = append(names, manifest.Name(name))
	}
	return printable.List(names)
}
