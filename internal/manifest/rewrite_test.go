package manifest

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/podplacement/podplacement/internal/yamltree"
)

// Each case is rewritten to hold the values of its expected text.
var rewrites = map[string]struct{ in, want string }{
	"adds a key": {
		"# top\na:\n    b: 1   # one\n\n# about c\nc: 'x'\n",
		"# top\na:\n    b: 1   # one\n    d: \"on\"\n\n# about c\nc: 'x'\n",
	},
	"removes a key":          {"a: 1\nb:\n  c: 2\n  # about c\n# about d\nd: 3\n", "a: 1\n# about c\n# about d\nd: 3\n"},
	"removes two keys":       {"a: 1\nb: 2\nc: 3\nd:   4\n", "a: 1\nd:   4\n"},
	"a list for a mapping":   {"a:\n  b: 1\n", "a:\n- b\n"},
	"removes a first key":    {"l:\n- a: 1\n  b: 2 # two\n", "l:\n- b: 2 # two\n"},
	"replaces a scalar":      {"l:\n  - a: 1 # one\n    b:   2\n", "l:\n  - a: 3 # one\n    b:   2\n"},
	"appends items":          {"l:\n  -\n    a: 1\n\nm: 1\n", "l:\n  -\n    a: 1\n  - b: 2\n\nm: 1\n"},
	"removes items":          {"l:\n- 1\n- 2\n- 3\nm: 1\n", "l:\n- 1\nm: 1\n"},
	"empties a mapping":      {"a:\n  b: 1\nc: 2\n", "a: {}\nc: 2\n"},
	"fills an empty list":    {"l: [] # none\nm:\n", "l: # none\n- a\nm:\n  b: 1\n"},
	"keeps flow style":       {"# above\na: {b: 1} # one\n# below\n", "# above\na: {b: 1, c: 2} # one\n# below\n"},
	"an empty flow value":    {"a: {b: }\n", "a: {b: null, c: 1}\n"},
	"spaces in flow style":   {"a: { é: 'x, }' , c: [ 1 ] }\n", "a: { é: 'x, }' , c: [ 1, 2 ], d: \"on\" }\n"},
	"removes in flow style":  {"a: {b: 1, c: 2, d: 3, e: 4}\n", "a: {c: 2}\n"},
	"replaces all of a flow": {"a: &x {b: 1}\n", "a: &x {c: 2}\n"},
	"an alias in flow style": {"a: &x {k: 1}\nb: [*x, 2]\n", "a: &x {k: 1}\nb: [{k: 2}, 2]\n"},
	"a flow over lines":      {"a: {b: 1, # one\n    c: 2} # two\n", "a: {b: 1, # one\n    c: 2, d: {e: 3}} # two\n"},
	"JSON among YAML": {
		"---\n{\n  \"a\": 1 # one\n}\n",
		"---\n{\n  \"a\": 1, # one\n  \"b\": [\n    {\n      \"c\": \"d\"\n    }\n  ]\n}\n",
	},
	"KYAML": {
		`---
{ # top
  a: {},
  l: [{
    k: "x", # one
  }],
  # about gone
  gone: [
    "#1", # inside
  ],
  z: "z", # last
  # end
}
`, `---
{ # top
  a: {
    b: "c",
  },
  l: [{
    k: "y", # one
  }, {
    k: "z",
  }],
  # about gone
  # inside
  z: "z", # last
  zz: [{
    v: [
      "w",
    ],
  }],
  # end
}
`},
	"comments of a removed key":   {"a: # one\n  b: '# no' # two\n  c: |\n    # text\nd: 1\n", "# one\n# two\nd: 1\n"},
	"comments of a replaced list": {"a:\n# one\n- 1 # two\n", "# one\n# two\na: 1\n"},
	"a flow document":             {"--- {a: 1}\n---\nb:   2\n", "--- {a: 2}\n---\nb:   2\n"},
	"other documents":             {"---\na:   1\n--- # two\nb: 2\n...\n---\n", "---\na:   1\n--- # two\nb: 2\nc: 3\n...\n---\n"},
	"BOM and CRLF":                {"\ufeffa: 1\r\n", "\ufeffa: 1\r\nb:\r\n  c: 2\r\n"},
	"no final newline":            {"a: 1", "a: 1\nb: 2\n"},
	"after a block scalar":        {"a: |\n  x\n  # text\n", "a: |\n  x\n  # text\nb: 2\n"},
	"a kept blank line":           {"a: |+\n  x\n\n", "a: |+\n  x\n\nb: 2\n\n"},
	"an unended scalar":           {"a: |\n  x", "a: |-\n  x\nb: 2\n"},
	"an odd line break":           {"a: \"x\u2028y\"\nb: 1\nc: 1\n", "a: \"x\u2028y\"\nb: 2\nc: 1\n"},
	"an intact anchor":            {"a: &x {k: 1}\nb: *x\n", "a: &x {k: 1}\nb: *x\nc: 1\n"},
	"a changed anchor":            {"a: &x\n  k: 1\nb: *x\n", "a: &x\n  k: 2\nb:\n  k: 1\n"},
	"a removed anchor":            {"a:\n  k: &x 1\nb: *x\n", "b: 1\n"},
	"a changed alias":             {"a: &x\n  k: 1\nb: *x\n", "a: &x\n  k: 1\nb:\n  k: 2\n"},
	"overrides a merge":           {"a: &x {j: 1, k: 1}\nb:\n  <<: *x\n", "a: &x {j: 1, k: 1}\nb:\n  <<: *x\n  k: 2\n"},
	"undoes a merge":              {"a: &x {j: 1, k: 1}\nb:\n  <<: *x\n", "a: &x {j: 1, k: 1}\nb:\n  k: 1\n"},
	"JSON": {
		"{\n\t\"z\": 1.50,\n\t\"a\": [\n\t\t\"<\"\n\t]\n}\n",
		"{\n\t\"z\": 1.50,\n\t\"a\": [\n\t\t\"<\",\n\t\tnull\n\t],\n\t\"b\": \"1\"\n}\n",
	},
	"UTF-16":     {"\xff\xfea\x00:\x00 \x001\x00\n\x00", "a: 1\nb: 2\n"},
	"JSON lines": {"{\"a\":1}\n{\"b\":true}\n", "{\"a\":2}\n{\"b\":true}\n"},
}

// values reads documents that need not be objects.
func values(text string) (*File, []any, error) {
	roots, isJSON, err := yamltree.Parse([]byte(text), 1<<20)
	all := make([]any, len(roots))
	for i := 0; i < len(roots) && err == nil; i++ {
		all[i], err = Value(roots[i])
	}
	return &File{data: []byte(text), isJSON: isJSON, keepComments: true, roots: roots}, all, err
}

func rewrite(f *File, values []any) ([]byte, error) {
	f.values = values
	return f.Bytes()
}

func TestRewrite(t *testing.T) {
	for name, c := range rewrites {
		t.Run(name, func(t *testing.T) {
			for _, want := range []string{c.in, c.want} {
				file, _, _ := values(c.in)
				_, wanted, err := values(want)
				if err != nil {
					t.Fatal(err)
				}
				got, err := rewrite(file, wanted)
				if diff := cmp.Diff(want, string(got)); err != nil || diff != "" {
					t.Errorf("%v\n%s", err, diff)
				}
			}
		})
	}
}

func TestValueReadsAsKubectlDoes(t *testing.T) {
	_, got, err := values(`[on, "on", 010, 1.5, 2026-01-02, ~, {y: n}]`)
	want := []any{[]any{true, "on", int64(8), 1.5, "2026-01-02", nil, map[string]any{"y": false}}}
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Errorf("%v\n%s", err, diff)
	}
	for text, want := range map[string]string{"a: .nan": "quote it", "<<: 1": "<< takes a mapping", "a: &x 1\n---\nb: *x": "another document"} {
		if _, _, err := values(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want an error with %q", text, err, want)
		}
	}
}

func TestRewriteKeepsToTheDepthLimit(t *testing.T) {
	file, _, _ := values("a: 1")
	var deep any
	for range 257 {
		deep = []any{deep}
	}
	if _, err := rewrite(file, []any{deep}); err == nil || !strings.Contains(err.Error(), "deeper than the limit of 256") {
		t.Errorf("got %v", err)
	}
}

// FuzzRewrite gives one file the values of another. That may be refused, but
// must never give other values.
func FuzzRewrite(f *testing.F) {
	for _, c := range rewrites {
		f.Add(c.in, c.want)
	}
	f.Fuzz(func(t *testing.T, from, to string) {
		file, old, err := values(from)
		_, wanted, toErr := values(to)
		if err != nil || toErr != nil || len(old) != len(wanted) {
			return
		}
		if out, err := rewrite(file, wanted); err == nil {
			if _, got, err := values(string(out)); err != nil || !cmp.Equal(got, wanted) {
				t.Fatalf("wrote %q: %v", out, err)
			}
		}
	})
}
