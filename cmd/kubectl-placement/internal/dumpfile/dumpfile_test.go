package dumpfile

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/podplacement/podplacement/internal/manifest"
)

// count is the number of pods that make a dump of several parts.
const count = 200

var padding = strings.Repeat("x", 1000)

// repeat joins copies of text, in which # is the number of each.
func repeat(text, separator string) string {
	copies := make([]string, count)
	for i := range copies {
		copies[i] = strings.NewReplacer("#", fmt.Sprint(i), "PADDING", padding).Replace(text)
	}
	return strings.Join(copies, separator)
}

func indented(text string) string {
	var out bytes.Buffer
	_ = json.Indent(&out, []byte(text), "", "    ")
	return out.String() + "\n"
}

const (
	yamlPod      = "apiVersion: v1\nkind: Pod\nmetadata:\n  name: p#\n  uid: PADDING\n"
	yamlItem     = "- apiVersion: v1\n  kind: Pod\n  metadata:\n    name: p#\n  spec:\n    args:\n    - PADDING\n"
	jsonPod      = `{"apiVersion":"v1","kind":"Pod","metadata":{"name":"p#"},"spec":{"args":["],\\\"{\u003c PADDING"]}}`
	kindlessYAML = "  - metadata:\n      name: p#\n      uid: PADDING\n"
	kindlessJSON = `{"metadata":{"name":"p#","uid":"PADDING"}}`
)

var (
	yamlList = "apiVersion: v1\nitems:\n" + repeat(yamlItem, "# next\n") + "kind: List\nmetadata:\n  x:\n  - 1\n"
	jsonList = `{"apiVersion":"v1","x":["["],"items":[` + repeat(jsonPod, ",") + `],"kind":"List","y":[1,2]}`
)

// read returns a line of text for each item.
func read(in io.Reader) (items []string, err error) {
	err = new(Reader).Read(in, func(item Item) error {
		var content map[string]any
		if err := json.Unmarshal(item.JSON, &content); err != nil {
			return err
		}
		items = append(items, fmt.Sprint(item.Line, item.APIVersion, item.Kind, content["metadata"], content["spec"]))
		return nil
	})
	return items, err
}

// whole is as read, but parses the text at once.
func whole(t *testing.T, text string) (items []string) {
	t.Helper()
	f, err := manifest.Parse([]byte(text), len(text))
	if err != nil || len(f.Objects) < count {
		t.Fatalf("found %d objects: %v", len(f.Objects), err)
	}
	for _, obj := range f.Objects {
		items = append(items, fmt.Sprint(obj.Line, obj.GetAPIVersion(), obj.GetKind(), obj.Object["metadata"], obj.Object["spec"]))
	}
	return items
}

func TestPartsGiveWhatTheWholeDoes(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(indented(jsonList))
	for name, text := range map[string]string{
		"documents":            "# top\n" + repeat(yamlPod, "---\n"),
		"directives":           "---\n" + repeat(yamlPod, "...\n%YAML 1.1\n--- # next\n") + "---\n",
		"BOM and CRLF":         "\ufeff" + strings.ReplaceAll(yamlList, "\n", "\r\n"),
		"two lists":            yamlList + "---\n" + yamlList,
		"a bare list":          repeat(yamlItem, ""),
		"a typed list":         "apiVersion: v1\nkind: PodList\nitems: # all\n" + repeat(kindlessYAML, ""),
		"its kind last":        "apiVersion: v1\nitems:\n" + repeat(kindlessYAML, "") + "kind: PodList\n",
		"anchors":              strings.NewReplacer("name: p5\n", "name: &x p5\n", "name: p199\n", "name: *x\n").Replace(yamlList),
		"flow style":           repeat("{apiVersion: v1, kind: Pod, metadata: {name: p#, uid: PADDING}}\n", "---\n"),
		"JSON lines":           repeat(jsonPod, "\n"),
		"JSON between markers": repeat(jsonPod, "\n---\n"),
		"a JSON list":          jsonList,
		"two indented ones":    indented(jsonList) + indented(jsonList),
		"UTF-16":               utf16,
		"a JSON array":         indented("[" + repeat(jsonPod, ",") + "]"),
		"a list of lists":      `{"items":[` + jsonList + "]}",
		"a typed JSON list":    indented(`{"kind":"PodList","apiVersion":"v1","items":[` + repeat(kindlessJSON, ",") + "]}"),
		"sorted JSON keys":     indented(`{"apiVersion":"v1","items":[` + repeat(kindlessJSON, ",") + `],"kind":"PodList"}`),
	} {
		t.Run(name, func(t *testing.T) {
			got, err := read(strings.NewReader(text))
			if diff := cmp.Diff(whole(t, text), got); err != nil || diff != "" {
				t.Errorf("%v\n%.2000s", err, diff)
			}
		})
	}
}

func TestItemsComeBeforeTheListEnds(t *testing.T) {
	for _, list := range []string{yamlList, indented(jsonList)} {
		items, err := read(io.MultiReader(strings.NewReader(list[:len(list)-2000]), brokenPipe{}))
		if len(items) < count/4 || err == nil {
			t.Errorf("%.20q: got %d items and %v", list, len(items), err)
		}
	}
}

type brokenPipe struct{}

func (brokenPipe) Read([]byte) (int, error) { return 0, io.ErrClosedPipe }

func TestLogsArePassedOver(t *testing.T) {
	const logs = `==== START logs for container c of pod shop/a ====
{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "logged"}}
==== END logs for container c of pod shop/other ====
no line break==== END logs for container c of pod shop/a ====
`
	const blank = "\n\n\n\n"
	for _, c := range []struct{ before, after string }{
		{before: indented(jsonList), after: indented(jsonList)},
		{before: yamlList, after: "---\n" + yamlList},
	} {
		got, err := read(strings.NewReader(c.before + logs + c.after + logs + "Cluster info dumped to standard output\n"))
		if diff := cmp.Diff(whole(t, c.before+blank+c.after), got); err != nil || diff != "" {
			t.Errorf("%v\n%.2000s", err, diff)
		}
	}
}

func TestErrors(t *testing.T) {
	list := indented(jsonList)
	for _, c := range []struct{ text, want string }{
		{text: strings.Replace(yamlList, "name: p199", "name: a\n    name: b", 1), want: `line 1599: key "name" repeats line 1598`},
		{text: strings.Replace(yamlList, "name: p199", "name: a: b", 1), want: "invalid YAML: line 1598: "},
		{text: strings.Replace(list, `"p199"`, "p199", 1), want: "from line 2395 on: invalid JSON"},
		{text: strings.Replace(list, "p199", "\xff", 1), want: "from line 2395 on: invalid UTF-8"},
		{text: strings.Split(list, "p199")[0], want: "from line 2395 on: the JSON is cut short"},
		{text: list + "==== START logs for container c of pod a/b ====\n", want: "cut short, in the middle of a pod's log"},
		{text: `{"items": [{"a": "` + strings.Repeat("a", 70<<20), want: "larger than the limit of 32 MiB"},
		{text: strings.Repeat(padding+"\n", 34<<10), want: "larger than the limit of 32 MiB"},
		{text: `{"items": [{"a": [` + strings.Repeat("{},", 500_000) + "{}]}]}", want: "too many values"},
	} {
		if _, err := read(strings.NewReader(c.text)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}

	// From Go 1.27, encoding/json reports a missing last brace as a syntax error.
	_, err := read(strings.NewReader(strings.TrimSuffix(list, "}\n")))
	switch fmt.Sprint(err) {
	case "from line 2408 on: the JSON is cut short", "from line 2408 on: invalid JSON: unexpected end of JSON input":
	default:
		t.Errorf("with no last brace: got %v", err)
	}
}
