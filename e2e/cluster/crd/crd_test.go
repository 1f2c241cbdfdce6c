// Package crd_test holds CRDs that embed placement, and what package crd says
// about them, against a real API server.
package crd_test

import (
	"bytes"
	"errors"
	"io"
	"os"
	"testing"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podplacement/podplacement/e2e/controlplane"
)

const fixtures = "../../../testdata/crd/"

type (
	definition = apiextensionsv1.CustomResourceDefinition
	props      = apiextensionsv1.JSONSchemaProps
	object     = map[string]any
)

type server struct{ *controlplane.Cluster }

var shared = controlplane.Shared{Options: controlplane.Options{Scheme: runtime.NewScheme()}}

func TestMain(m *testing.M) {
	utilruntime.Must(apiextensionsv1.AddToScheme(shared.Options.Scheme))
	defer shared.Stop()
	m.Run()
}

// start also makes the test parallel, since most of its time goes in waiting for new CRDs.
func start(t *testing.T) server {
	s := server{Cluster: shared.Get(t)}
	t.Parallel()
	return s
}

// install creates a CRD, and waits until it is served.
func (s server) install(t *testing.T, def *definition) {
	t.Helper()
	must(t, s.Client.Create(t.Context(), def.DeepCopy()))
	s.await(t, def)
}

func (s server) await(t *testing.T, def *definition) {
	t.Helper()
	controlplane.Eventually(t, func() error {
		return s.Client.List(t.Context(), &unstructured.UnstructuredList{Object: resource(def, def.Spec.Versions[0].Name, nil).Object})
	})
}

// store creates a custom resource, and returns it as it is read back.
func (s server) store(t *testing.T, def *definition, version string, content object) (*unstructured.Unstructured, error) {
	t.Helper()
	obj := resource(def, version, content)
	if err := s.Client.Create(t.Context(), obj); err != nil {
		return nil, err
	}
	return s.get(t, obj), nil
}

func (s server) get(t *testing.T, obj *unstructured.Unstructured) *unstructured.Unstructured {
	t.Helper()
	stored := &unstructured.Unstructured{}
	stored.SetGroupVersionKind(obj.GroupVersionKind())
	must(t, s.Client.Get(t.Context(), client.ObjectKeyFromObject(obj), stored))
	return stored
}

func resource(def *definition, version string, content object) *unstructured.Unstructured {
	obj := &unstructured.Unstructured{Object: runtime.DeepCopyJSON(content)}
	obj.SetAPIVersion(def.Spec.Group + "/" + version)
	obj.SetKind(def.Spec.Names.Kind)
	obj.SetGenerateName("probe-")
	if def.Spec.Scope == apiextensionsv1.NamespaceScoped {
		obj.SetNamespace("default")
	}
	return obj
}

// regroup moves a CRD to another group, so that two editions can be installed.
func regroup(def *definition, prefix string) *definition {
	def = def.DeepCopy()
	def.Spec.Group = prefix + "." + def.Spec.Group
	def.Name = def.Spec.Names.Plural + "." + def.Spec.Group
	return def
}

// definitions reads a manifest as kubectl does, and not as package crd does.
func definitions(t *testing.T, manifest []byte) []*definition {
	t.Helper()
	var all []*definition
	for decoder := yaml.NewYAMLOrJSONDecoder(bytes.NewReader(manifest), 4096); ; {
		def := &definition{}
		err := decoder.Decode(def)
		if errors.Is(err, io.EOF) {
			return all
		}
		must(t, err)
		if def.Kind == "CustomResourceDefinition" {
			all = append(all, def)
		}
	}
}

func readFile(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(name)
	must(t, err)
	return data
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
