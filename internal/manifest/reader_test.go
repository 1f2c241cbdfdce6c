package manifest_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/podplacement/podplacement/internal/manifest"
)

// pods returns a manifest of several parts, with five lines for each of its 600 pods.
func pods(separator string) string {
	var text strings.Builder
	for i := range 600 {
		fmt.Fprintf(&text, "apiVersion: v1\nkind: Pod\nmetadata:\n  name: p%d # a comment\n%s", i, separator)
	}
	return text.String()
}

// rename gives the pod p500 another name, and returns the manifest and that pod's line.
func rename(text string) (out string, line, parts int, err error) {
	reader := manifest.Reader{Stdin: strings.NewReader(text)}
	err = reader.Read("-", func(part *manifest.File) error {
		for _, obj := range part.Objects {
			if obj.GetName() == "p500" {
				obj.SetName("renamed")
				line = obj.Line
			}
		}
		data, err := part.Bytes()
		out += string(data)
		parts++
		return err
	})
	return out, line, parts, err
}

func TestPartsMakeUpTheFile(t *testing.T) {
	var jsonLines string
	for i := range 600 {
		jsonLines += fmt.Sprintf(`{"apiVersion":"v1","kind":"Pod","metadata":{"name":"p%d"}}`+"\n", i)
	}
	for name, c := range map[string]struct {
		text string
		line int
	}{
		"markers":      {text: pods("---\n"), line: 2501},
		"JSON lines":   {text: jsonLines, line: 501},
		"directives":   {text: pods("...\n%YAML 1.1\n--- # next\n"), line: 3501},
		"BOM and CRLF": {text: "\ufeff" + strings.ReplaceAll(pods("---\n"), "\n", "\r\n"), line: 2501},
	} {
		out, line, parts, err := rename(c.text)
		if err != nil || line != c.line || parts < 2 {
			t.Errorf("%s: got line %d, %d parts and %v", name, line, parts, err)
		}
		if diff := cmp.Diff(strings.Replace(c.text, "p500", "renamed", 1), out); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
}

func TestErrorsOfALaterPart(t *testing.T) {
	aliases := "apiVersion: v1\nkind: A\na: &a " + strings.Repeat("x", 20_000) + "\nb: [" + strings.Repeat("*a,", 100) + "]\n---\n"
	for _, c := range []struct{ rest, want string }{
		{rest: "kind: A\nkind: B", want: `standard input: line 3002: key "kind" repeats line 3001`},
		{rest: "kind: A\nb: c: d", want: "standard input: invalid YAML: line 3002: "},
		{rest: strings.Repeat(aliases, 3), want: "aliases expand to more than the limit"},
	} {
		if _, _, _, err := rename(pods("---\n") + c.rest); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestUseRefusesWhatIsTooLarge(t *testing.T) {
	name := filepath.Join(t.TempDir(), "a\x1b[2J")
	must(t, os.WriteFile(name, make([]byte, 2<<20), 0o600))
	for _, name := range []string{name, "-"} {
		_, err := manifest.Read(name, strings.NewReader(strings.Repeat("a", 2<<20)), 1<<20)
		if want := manifest.Name(name) + ": input is larger than the limit of 1 MiB"; err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
