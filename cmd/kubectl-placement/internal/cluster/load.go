package cluster

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podplacement/podplacement/cmd/kubectl-placement/internal/dumpfile"
	"github.com/podplacement/podplacement/internal/manifest"
	"github.com/podplacement/podplacement/internal/printable"
)

// maxSize is the most bytes of a dump, or of a folder of them.
const maxSize = 4 << 30

// Load reads the named file, stdin for "-", or a folder to any depth. Its errors
// name the file.
func (d *Dump) Load(name string, stdin io.Reader) error {
	d.current.source++
	if !manifest.IsFolder(name) {
		return d.loadFile(name, stdin, false)
	}
	folder, err := manifest.List(name, true, maxSize)
	if err != nil {
		return err
	}
	unread := folder.Unread
	read := 0
	for _, file := range folder.Files {
		switch err := d.loadFile(file, nil, true); {
		case errors.As(err, new(objectError)):
			return err
		case err != nil:
			unread = append(unread, manifest.Unread{Name: file, Err: err})
		default:
			read++
		}
	}
	d.Notes = append(d.Notes, fmt.Sprintf("%s: read %s, which gives %s", manifest.Name(name), printable.Count(read, "file"), d.census()))
	for _, file := range unread {
		d.Notes = append(d.Notes, "could not read "+file.Err.Error())
		// Redaction often spoils a bundle's custom resources, which bear on no answer.
		if place := placeInBundle(file.Name); !place.inBundle || place.kind != nil {
			inFolder, _ := filepath.Rel(name, file.Name)
			d.unread = append(d.unread, inFolder)
		}
	}
	return nil
}

// census lets a user see that a bundle has the pods of only some namespaces.
func (d *Dump) census() string {
	pods := All[*corev1.Pod](d)
	namespaces := sets.New[string]()
	for _, pod := range pods {
		namespaces.Insert(pod.Namespace)
	}
	return fmt.Sprintf("%s, and %s in %s", printable.Count(len(All[*corev1.Node](d)), "node"),
		printable.Count(len(pods), "pod"), printable.Count(namespaces.Len(), "namespace"))
}

// loadFile reads one file. In a folder, it need not hold Kubernetes objects.
func (d *Dump) loadFile(name string, stdin io.Reader, inFolder bool) error {
	place := placeInBundle(name)
	return manifest.Use(name, stdin, maxSize, func(in io.Reader) error {
		d.current.file++
		return d.reader.Read(in, func(item dumpfile.Item) error {
			switch {
			case item.Kind != "" && item.APIVersion != "":
			case place.kind != nil && place.hasErrors && len(item.JSON) > len("{}"):
				return fmt.Errorf("the collector failed: %s", printable.Clip(string(item.JSON)))
			case place.kind != nil && nameOf(item) != "":
				item.SetGroupVersionKind(place.kind.gvk())
			case place.inBundle, inFolder && nameOf(item) == "":
				return nil
			}
			return d.add(item)
		})
	})
}

// A bundlePlace is what the path of a file says of it. Older support bundles of
// troubleshoot.sh give the kind of their objects nowhere else.
type bundlePlace struct {
	inBundle  bool
	kind      *kind // nil for those that a Dump does not keep
	hasErrors bool  // in place of objects
}

var (
	// bundlePath matches cluster-resources/pods/NAMESPACE.json, cluster-resources/nodes.json,
	// and cluster-resources/nodes-errors.json.
	bundlePath = regexp.MustCompile(`^.*/cluster-resources/([a-z-]+?)(-errors|-info)?(/.*)?\.(json|yaml)$`)

	// bundleNames has those that are not a resource's own, with or without dashes.
	bundleNames = map[string]string{
		"pvs":            "persistentvolumes",
		"pvcs":           "persistentvolumeclaims",
		"resource-quota": "resourcequotas",
		"storage":        "storageclasses",
	}
)

func placeInBundle(name string) bundlePlace {
	path, _ := filepath.Abs(name)
	match := bundlePath.FindStringSubmatch(filepath.ToSlash(path))
	if match == nil {
		return bundlePlace{}
	}
	place := bundlePlace{inBundle: true, hasErrors: match[2] != ""}
	for i, k := range kinds {
		resource := k.resource().Resource
		if !k.onlyByName && (resource == bundleNames[match[1]] || resource == strings.ReplaceAll(match[1], "-", "")) {
			place.kind = &kinds[i]
		}
	}
	return place
}
