// Package record stores scenarios, with a real control plane's answers to them,
// for the root module's tests to replay.
//
// A recording is plain YAML: a list of scenarios, each with one object a line.
// A long value that is repeated is written once, with an anchor.
package record

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"os"
	"slices"
	"testing"

	yaml "go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/podplacement/podplacement/internal/testing/fixture"
)

// Write replaces a recording, for [fixture.Recorded] to read. Each scenario is a
// struct whose lists hold the objects.
func Write[T any](t testing.TB, path, comment string, scenarios []T) {
	t.Helper()
	data, err := json.Marshal(scenarios)
	must(t, err)
	var document yaml.Node
	must(t, yaml.Unmarshal(data, &document))
	document.HeadComment = comment
	tidy(t, document.Content[0], 0)
	anchors{uses: map[string]int{}, first: map[string]*yaml.Node{}}.share(document.Content[0])

	var out bytes.Buffer
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	encoder.CompactSeqIndent()
	must(t, encoder.Encode(&document))
	must(t, os.WriteFile(path, out.Bytes(), 0o644))
	if !equality.Semantic.DeepEqual(fixture.Recorded[T](path), scenarios) {
		t.Errorf("%s does not read back as it was written", path)
	}
}

// objectDepth is how far the objects are from the top: scenario, list, object.
const objectDepth = 3

// structs are the keys of values that encoding/json writes even when they are zero.
var structs = []string{"metadata", "spec", "status", "resources", "nodeInfo", "daemonEndpoints", "strategy", "updateStrategy"}

// tidy drops JSON's quotes, and the values that say nothing.
func tidy(t testing.TB, n *yaml.Node, depth int) {
	if n.Tag == "!!str" {
		must(t, n.Encode(n.Value))
	}
	if n.Kind != yaml.ScalarNode && depth < objectDepth {
		n.Style = 0
	}
	if n.Kind == yaml.MappingNode {
		var kept []*yaml.Node
		isPodSpec := slices.ContainsFunc(n.Content, func(key *yaml.Node) bool { return key.Value == "containers" }) // whose empty resources count
		for pair := range slices.Chunk(n.Content, 2) {
			needless := pair[1].Tag == "!!null" || !isPodSpec && slices.Contains(structs, pair[0].Value) && isZero(pair[1])
			if !needless {
				kept = append(kept, pair...)
			}
		}
		n.Content = kept
	}
	for _, child := range n.Content {
		tidy(t, child, depth+1)
	}
}

func isZero(n *yaml.Node) bool {
	if n.Kind != yaml.MappingNode {
		return n.Tag == "!!null" || n.Tag == "!!int" && n.Value == "0" || n.Tag == "!!str" && n.Value == ""
	}
	for pair := range slices.Chunk(n.Content, 2) {
		if !isZero(pair[1]) {
			return false
		}
	}
	return true
}

// anchors finds the repeated values, by their key and content.
type anchors struct {
	uses  map[string]int
	first map[string]*yaml.Node
}

func (a anchors) share(top *yaml.Node) {
	eachValue(top, 0, func(text, _ string, _ *yaml.Node) bool {
		a.uses[text]++
		return a.uses[text] == 1
	})
	eachValue(top, 0, func(text, key string, value *yaml.Node) bool {
		const shortest, fewest = 50, 3 // an alias for less costs a reader more than it saves
		if len(text) < shortest || a.uses[text] < fewest || key == "metadata" {
			return true
		}
		if first := a.first[text]; first != nil {
			*value = yaml.Node{Kind: yaml.AliasNode, Value: first.Anchor, Alias: first}
			return false
		}
		// Named by its content, so that other scenarios' changes leave it alone.
		value.Anchor = fmt.Sprintf("%s-%06x", key, crc32.ChecksumIEEE([]byte(text))>>8)
		a.first[text] = value
		return true
	})
}

// eachValue visits the maps and lists that are values of keys inside objects,
// and goes into those for which visit returns true.
func eachValue(n *yaml.Node, depth int, visit func(text, key string, value *yaml.Node) bool) {
	for i, child := range n.Content {
		if n.Kind == yaml.MappingNode && depth >= objectDepth && len(child.Content) > 0 {
			key := n.Content[i-1].Value
			if !visit(key+flatten(child), key, child) {
				continue
			}
		}
		eachValue(child, depth+1, visit)
	}
}

func flatten(n *yaml.Node) string {
	text := "(" + n.Value
	for _, child := range n.Content {
		text += flatten(child)
	}
	return text + ")"
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
