package manifest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

var generous = Limits{Total: 1 << 30, Piece: 1 << 20}

// shrink makes files of more than size bytes count as large.
func shrink(t testing.TB, size int) {
	usual := small
	small = size
	t.Cleanup(func() { small = usual })
}

func repeat(format, separator string) string {
	parts := make([]string, 12)
	for i := range parts {
		parts[i] = strings.ReplaceAll(format, "N", fmt.Sprint(i))
	}
	return strings.Join(parts, separator)
}

func indented(text string) string {
	var out bytes.Buffer
	_ = json.Indent(&out, []byte(text), "", "    ")
	return out.String() + "\n"
}

const (
	yamlPod  = "apiVersion: v1\nkind: Pod\nmetadata:\n  name: pN # N\n"
	yamlItem = "- apiVersion: v1\n  kind: Pod\n  metadata:\n    name: pN\n  spec:\n    args:\n    - a\n"
	jsonPod  = `{"apiVersion":"v1","kind":"Pod","metadata":{"name":"pN"},"spec":{"args":["],\\\"{\u003c"]}}`
)

var (
	yamlList = "apiVersion: v1\nitems:\n" + repeat(yamlItem, "# next\n") + "kind: List\nmetadata:\n  x:\n  - 1\n"
	jsonList = `{"apiVersion":"v1","x":["["],"items":[` + repeat(jsonPod, ",") + `],"kind":"List","y":[1,2]}`
	streams  = map[string]string{
		"documents":         "# top\n" + repeat(yamlPod, "---\n"),
		"markers":           "---\n" + repeat(yamlPod, "...\n%YAML 1.1\n--- # next\n") + "---\n",
		"BOM and CRLF":      "\ufeff" + strings.ReplaceAll(yamlList, "\n", "\r\n"),
		"two lists":         yamlList + "---\n" + yamlList,
		"an indented list":  "apiVersion: v1\nkind: PodList\nitems: # all\n" + repeat("  - metadata:\n      name: pN\n", ""),
		"its kind last":     "apiVersion: v1\nitems:\n" + repeat("- metadata:\n    name: pN\n", "") + "kind: PodList\n",
		"anchors":           strings.Replace(strings.Replace(yamlList, "name: p5", "name: &x p5", 1), "name: p9", "name: *x", 1),
		"a false item":      strings.Replace(yamlList, "name: p5", "name: \"p\n- 5\"", 1),
		"no list":           "apiVersion: v1\nkind: Cart\nmetadata: {name: c}\nitems:\n" + repeat(yamlItem, ""),
		"flow style":        repeat("{apiVersion: v1, kind: Pod, metadata: {name: pN}}\n", "---\n"),
		"JSON lines":        repeat(jsonPod, "\n"),
		"a JSON list":       jsonList,
		"two indented ones": indented(jsonList) + indented(jsonList),
		"a typed JSON list": indented(`{"kind":"PodList","apiVersion":"v1","items":[` + repeat(`{"metadata":{"name":"pN"}}`, ",") + "]}"),
		"a bad document":    repeat(yamlPod, "---\n") + "---\n" + yamlPod + "kind: Pod\n",
		"a bad item":        strings.Replace(yamlList, "name: p9", "name: p9\n    name: again", 1),
		"a bad JSON item":   indented(strings.Replace(jsonList, `"kind":"Pod","metadata":{"name":"p9"}`, `"kind":1`, 1)),
		"cut short":         indented(jsonList)[:2000],
	}
)

// outcome returns all that a caller of Edit can see.
func outcome(text string, change bool) string {
	var seen, out strings.Builder
	edited, err := Edit(strings.NewReader(text), generous, func(obj Object) error {
		fmt.Fprintln(&seen, obj.Line, obj)
		if change && obj.GetName() == "p7" {
			obj.SetLabels(map[string]string{"a": "b"})
		}
		return nil
	})
	if err != nil {
		return err.Error()
	}
	_, _ = edited.WriteTo(&out)
	return seen.String() + out.String()
}

func TestPiecesGiveWhatTheWholeDoes(t *testing.T) {
	for name, text := range streams {
		t.Run(name, func(t *testing.T) {
			same, changed := outcome(text, false), outcome(text, true)
			if isBad := strings.Contains(name, "bad") || name == "cut short"; isBad == strings.HasSuffix(same, text) {
				t.Fatalf("got %s", same)
			}
			for _, size := range []int{64, 100, 300} {
				shrink(t, size)
				if diff := cmp.Diff(same, outcome(text, false)) + cmp.Diff(changed, outcome(text, true)); diff != "" {
					t.Fatalf("in pieces of %d:\n%s", size, diff)
				}
			}
		})
	}
}

func TestOnlyAPieceIsHeld(t *testing.T) {
	shrink(t, 64)
	for _, name := range []string{"documents", "two lists", "an indented list", "JSON lines", "a JSON list", "a typed JSON list"} {
		if err := Walk(strings.NewReader(streams[name]), Limits{1 << 20, 250}, func(Object) error { return nil }); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
	err := Walk(strings.NewReader(streams["anchors"]), Limits{1 << 20, 250}, func(Object) error { return nil })
	if err == nil || !strings.Contains(err.Error(), "cannot be read item by item: it has anchors") {
		t.Errorf("got %v", err)
	}
}

func TestWalkJSONOffersItemsAsText(t *testing.T) {
	shrink(t, 64)
	for _, name := range []string{"a JSON list", "a typed JSON list"} {
		var names []string
		taken := 0
		err := WalkJSON(strings.NewReader(streams[name]), generous, func(kind metav1.TypeMeta, item []byte) bool {
			var u unstructured.Unstructured
			if json.Unmarshal(item, &u.Object) != nil || kind.Kind != "Pod" || u.GetName() == "p5" {
				return false
			}
			names = append(names, u.GetName())
			taken++
			return true
		}, func(obj Object) error {
			names = append(names, obj.GetName())
			return nil
		})
		if got := strings.Join(names, " "); err != nil || got != repeat("pN", " ") || taken != 9 {
			t.Errorf("%s: got %s, %d of them as text, and %v", name, got, taken, err)
		}
	}
}

type endless byte

func (b endless) Read(p []byte) (int, error) {
	return copy(p, bytes.Repeat([]byte{byte(b)}, len(p))), nil
}

func TestLimits(t *testing.T) {
	name := filepath.Join(t.TempDir(), "sparse")
	file, err := os.Create(name)
	if err != nil || file.Truncate(2<<30) != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	bomb := "apiVersion: v1\nkind: A\na: &a [" + strings.Repeat("x,", 1000) + "]\nb: [" + strings.Repeat("*a,", 100) + "]\n---\n"
	for want, r := range map[string]io.Reader{
		"input is larger than the limit of 1024 MiB":              file,
		"document or list item is larger than the limit of 1 MiB": endless('#'),
		"line 1: a document or list item is larger":               io.MultiReader(strings.NewReader(`{"a": "`), endless('a')),
		"aliases expand to more than the limit":                   strings.NewReader(strings.Repeat(bomb, 200)),
	} {
		if err := Walk(r, generous, func(Object) error { return nil }); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// FuzzPieces checks that what is read whole is read the same in pieces.
func FuzzPieces(f *testing.F) {
	for _, text := range streams {
		f.Add(text)
	}
	shrink(f, 64)
	f.Fuzz(func(t *testing.T, text string) {
		var got []map[string]any
		out, err := Edit(strings.NewReader(text), generous, func(obj Object) error {
			got = append(got, obj.Object)
			return nil
		})
		whole, wholeErr := Parse([]byte(text), len(text))
		if err != nil || wholeErr != nil {
			return
		}
		var want []map[string]any
		for _, obj := range whole.Objects {
			want = append(want, obj.Object)
		}
		if diff := cmp.Diff(want, got); diff != "" || text != "" && text[0] < 0xfe && string(bytes.Join(out, nil)) != text {
			t.Fatalf("wrote %q\n%s", bytes.Join(out, nil), diff)
		}
	})
}
