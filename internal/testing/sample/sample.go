// Package sample has the placements that tests and benchmarks share.
package sample

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/placement"
)

// Expand spells out REQUIRED and PREFERRED, which stand for the two long keys of
// an affinity in tests.
func Expand(text string) string {
	return strings.NewReplacer("REQUIRED", podspec.RequiredKey, "PREFERRED", podspec.PreferredKey).Replace(text)
}

// Layer parses a layer, after [Expand].
func Layer(t testing.TB, text string) *placement.Scheduling {
	t.Helper()
	s, err := placement.Parse([]byte(Expand(text)))
	if err != nil {
		t.Fatalf("parsing %s: %v", text, err)
	}
	return s
}

// Required returns the YAML of an affinity with these required node terms. A
// term is written as "zone In a b; gpu Exists".
func Required(terms ...string) string {
	var texts []string
	for _, term := range terms {
		var expressions []string
		for _, expression := range strings.FieldsFunc(term, func(r rune) bool { return r == ';' }) {
			words := strings.Fields(expression)
			expressions = append(expressions, fmt.Sprintf("{key: %s, operator: %s, values: [%s]}", words[0], words[1], strings.Join(words[2:], ", ")))
		}
		texts = append(texts, "{matchExpressions: ["+strings.Join(expressions, ", ")+"]}")
	}
	return "affinity: {nodeAffinity: {REQUIRED: {nodeSelectorTerms: [" + strings.Join(texts, ", ") + "]}}}\n"
}

// Spec returns a pod spec that has the placement of s, exactly as it is spelt.
func Spec(t testing.TB, s *placement.Scheduling) *corev1.PodSpec {
	t.Helper()
	spec := &corev1.PodSpec{}
	if err := json.Unmarshal([]byte(JSON(t, s)), spec); err != nil {
		t.Fatal(err)
	}
	return spec
}

// JSON returns the bytes that the API server would get for a value.
func JSON[T any](t testing.TB, value T) string {
	t.Helper()
	data, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// Typical returns the placement that the benchmarks use: two selector keys, two
// tolerations, one required node term of two expressions, one preferred term, one
// anti-affinity term and one spread constraint. Scale multiplies all but the
// number of required terms. Placements of different names have no key in common.
func Typical(t testing.TB, name string, scale int) *placement.Scheduling {
	t.Helper()
	const text = `
nodeSelector: {NAME-os: linux, NAME-pool: batch}
tolerations:
- {key: NAME-pool, operator: Equal, value: batch, effect: NoSchedule}
- {key: NAME-drain, operator: Exists, effect: NoExecute, tolerationSeconds: 60}
affinity:
  nodeAffinity:
    REQUIRED:
      nodeSelectorTerms:
      - matchExpressions:
        - {key: NAME-zone, operator: In, values: [a, b]}
        - {key: NAME-arch, operator: In, values: [amd64]}
    PREFERRED:
    - {weight: 50, preference: {matchExpressions: [{key: NAME-disk, operator: In, values: [ssd]}]}}
  podAntiAffinity:
    REQUIRED:
    - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: NAME}}}
topologySpreadConstraints:
- {topologyKey: NAME-rack, maxSkew: 1, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: NAME}}}
`
	layers := make([]*placement.Scheduling, scale)
	for i := range layers {
		layers[i] = Layer(t, strings.ReplaceAll(text, "NAME", fmt.Sprint(name, i)))
	}
	return placement.Merge(layers...)
}
