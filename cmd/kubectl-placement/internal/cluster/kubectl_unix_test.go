//go:build unix

package cluster

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

// standIn puts a kubectl that runs a shell command on the path.
func standIn(t *testing.T, command string) {
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "kubectl"), []byte("#!/bin/sh\n"+command), 0o700))
	t.Setenv("PATH", dir)
}

func TestNamespace(t *testing.T) {
	defer func(usual string) { serviceAccount = usual }(serviceAccount)
	serviceAccount = folder(t, map[string]string{"token": "", "namespace": "account\n"})
	const noKubeconfig = "echo 'error: current-context must exist in order to minify' >&2; exit 1"
	for name, c := range map[string]struct{ kubectl, host, podNamespace, want string }{
		"outside a pod":                {kubectl: noKubeconfig, podNamespace: "ignored", want: "default"},
		"in a pod":                     {kubectl: noKubeconfig, host: "127.0.0.1", want: "account"},
		"with POD_NAMESPACE":           {kubectl: noKubeconfig, host: "127.0.0.1", podNamespace: "own", want: "own"},
		"a context with no namespace":  {host: "127.0.0.1", want: "account"},
		"a context that names default": {kubectl: "echo default", host: "127.0.0.1", want: "default"},
	} {
		standIn(t, c.kubectl)
		t.Setenv("KUBERNETES_SERVICE_HOST", c.host)
		t.Setenv("KUBERNETES_SERVICE_PORT", "443")
		t.Setenv("POD_NAMESPACE", c.podNamespace)
		if got, err := (Kubectl{}).Namespace(); got != c.want || err != nil {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, c.want)
		}
	}
}

func TestNames(t *testing.T) {
	standIn(t, `[ "$1 $2 $3" = "get pods --namespace=shop" ] && printf 'a b'`)
	if got, err := (Kubectl{}).Names("pods", "shop"); !slices.Equal(got, []string{"a", "b"}) || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}
