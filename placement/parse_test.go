package placement_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/placement"
)

func TestParseReadsFilesAsPeopleSaveThem(t *testing.T) {
	const clean = "nodeSelector:\n  pool: a/b\ntolerations:\n- key: x\n  value: v\n- key: y\n  value: v\ndropInherited:\n- nodeAffinity\n"
	const asJSON = "{\n\t" + `"nodeSelector": {"pool": "a\/b"}, "affinity": null, "dropInherited": ["nodeAffinity"],
		"tolerations": [{"key": "x", "value": "v"}, {"key": "y", "value": "v"}]}`
	utf16 := func(ascii string) string { return "\xff\xfe" + strings.Join(strings.Split(ascii, ""), "\x00") + "\x00" }
	want := &placement.Scheduling{
		NodeSelector:  map[string]string{"pool": "a/b"},
		Tolerations:   []corev1.Toleration{{Key: "x", Value: "v"}, {Key: "y", Value: "v"}},
		DropInherited: []string{"nodeAffinity"},
	}
	for name, text := range map[string]string{
		"clean":       clean,
		"BOM":         "\ufeff" + clean,
		"UTF-16":      utf16(clean),
		"UTF-16 JSON": utf16(asJSON),
		"CRLF":        strings.ReplaceAll(clean, "\n", "\r\n"),
		"comments":    "# top\n" + strings.ReplaceAll(clean, "\n", " # note\n"),
		"markers":     "---\n# nothing\n---\n" + clean + "...\n---\n",
		"snake_case":  strings.NewReplacer("nodeS", "node_s", "dropI", "drop_i", "nodeA", "node_a").Replace(clean),
		"flow":        "{nodeSelector: {pool: a/b}, tolerations: [{key: x, value: v}, {key: y, value: v}], dropInherited: [nodeAffinity]}",
		"anchors":     "nodeSelector: {pool: a/b}\ntolerations:\n- &x {key: x, value: v}\n- {<<: *x, key: y}\ndropInherited: [nodeAffinity]",
		"JSON":        "\ufeff" + asJSON,
	} {
		got, err := placement.Parse([]byte(text))
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestParseKeepsText(t *testing.T) {
	for _, text := range []string{"1.10", "010", "on", "no", "True", "1e3", "0x1F", "2026-01-02", "1_000", ".inf"} {
		got := sample.Layer(t, fmt.Sprintf("nodeSelector: {%s: %[1]s}\ntolerations: [{value: %[1]s}]", text))
		if got.NodeSelector[text] != text || got.Tolerations[0].Value != text {
			t.Errorf("%s was read as %s", text, sample.JSON(t, got))
		}
	}
	if got := sample.Layer(t, `{"nodeSelector": {"v": 1.10}}`); got.NodeSelector["v"] != "1.10" {
		t.Errorf("1.10 in JSON was read as %s", got.NodeSelector["v"])
	}
}

func TestParseErrors(t *testing.T) {
	bomb := "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := range 30 {
		bomb += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i+1, strings.Repeat(fmt.Sprintf("*a%d, ", i), 9))
	}
	for name, c := range map[string]struct{ text, want string }{
		"unknown key": {
			text: "nodeName: a",
			want: `line 1: unknown key "nodeName": the keys here are nodeSelector, affinity,`,
		},
		"wrong case":        {text: "tolerations:\n- Key: a", want: `line 2: tolerations[0]: unknown key "Key"`},
		"nested snake_case": {text: "affinity: {node_affinity: {}}", want: `affinity: unknown key "node_affinity"`},
		"repeated key":      {text: "nodeSelector:\n  a: x\n  a: y", want: `line 3: key "a" repeats line 2, in nodeSelector`},
		"repeated in JSON":  {text: "{\"affinity\": {},\n\"affinity\": {}}", want: `line 2: key "affinity" repeats line 1`},
		"both spellings": {
			text: "nodeSelector: {}\nnode_selector: {}",
			want: `line 2: key "node_selector" repeats "nodeSelector" of line 1`,
		},
		"second document":    {text: "affinity: {}\n---\ntolerations: []", want: "line 3: a second document"},
		"second JSON object": {text: "{}\n{}", want: "line 2: a second document"},
		"empty item":         {text: "tolerations:\n- key: a\n-\n", want: "line 3: tolerations[1]: empty list item"},
		"no value":           {text: "nodeSelector:\n  gpu:\n", want: `line 2: nodeSelector[gpu]: has no value: write ""`},
		"missing dash": {
			text: "tolerations:\n  key: a",
			want: "line 2: tolerations: expected a list (- item), but found a mapping",
		},
		"flag syntax": {
			text: "nodeSelector: a=b",
			want: `nodeSelector: expected a mapping (key: value), but found "a=b"`,
		},
		"list for text": {text: "schedulerName: [a]", want: "schedulerName: expected text, but found a list"},
		"not a mapping": {text: "- a", want: "line 1: expected a mapping"},
		"octal": {
			text: "tolerations: [{tolerationSeconds: 010}]",
			want: `tolerations[0].tolerationSeconds: expected a 64-bit whole number`,
		},
		"fraction": {text: "topologySpreadConstraints: [{maxSkew: 1.5}]", want: `but found "1.5"`},
		"overflow": {
			text: "topologySpreadConstraints: [{maxSkew: 4294967297}]",
			want: "expected a 32-bit whole number",
		},
		"tag": {text: "tolerations:\n- value: !prod\n", want: `"!prod" is read as a YAML tag`},
		"template": {
			text: "nodeSelector:\n  {{ .Values.selector }}: a",
			want: "a template that has not been rendered",
		},
		"tabs":                 {text: "nodeSelector:\n\ta: b", want: "line 2: found character that cannot start any token"},
		"code fence":           {text: "```yaml\naffinity: {}\n```", want: "found character that cannot start any token"},
		"no-break space":       {text: "a:\u00a0b\nc: d", want: "line 2: mapping values are not allowed"},
		"JSON comment":         {text: "{\n// pool\n\"a\": {\n\"b\": 1}}", want: "invalid YAML: line 2"},
		"far too deep":         {text: strings.Repeat("[", 20000), want: "exceeded max depth"},
		"Latin-1 after a mark": {text: "\xef\xbb\xbf{\"schedulerName\": \"caf\xe9\"}", want: "UTF-8"},
		"Latin-1":              {text: "schedulerName: caf\xe9", want: "UTF-8"},
		"escapes in a key":     {text: "nodeSelector: {\"a\\e[2J\": []}", want: `nodeSelector[a\x1b[2J]`},
		"alias bomb":           {text: bomb, want: "aliases expand to more than the limit"},
		"alias cycle":          {text: "tolerations: &a [*a]", want: "alias *a refers to a value that contains it"},
		"too deep": {
			text: strings.Repeat(`{"a":`, 600) + "1" + strings.Repeat("}", 600),
			want: "nest deeper than the limit",
		},
		"too large": {text: "#" + strings.Repeat(" ", 1<<20), want: "larger than the limit of 1 MiB"},
	} {
		if got, err := placement.Parse([]byte(c.text)); got != nil || err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, %v; want an error with %q", name, got, err, c.want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, name := range glob(f, "../testdata/golden/*/layer-1.yaml") {
		f.Add(content(f, name))
	}
	f.Add(content(f, "../testdata/hash/every-field.yaml"))
	f.Add("tolerations:\n- &x {key: x}\n- {<<: *x, value: !!str y}")
	f.Add(`{"nodeSelector": {"a": 1.10}}`)
	f.Fuzz(func(t *testing.T, text string) {
		s, err := placement.Parse([]byte(text))
		if err != nil {
			if strings.ContainsFunc(err.Error(), unicode.IsControl) {
				t.Fatalf("control characters in %q", err)
			}
			return
		}
		saved := sample.JSON(t, s)
		again, err := placement.Parse([]byte(saved))
		if err != nil || sample.JSON(t, again) != saved {
			t.Fatalf("%s does not read back: %v", saved, err)
		}
		var spec corev1.PodSpec
		if s.ApplyTo(&spec); placement.Hash(placement.From(&spec)) != placement.Hash(s) {
			t.Fatalf("%s is not what reached the pod", saved)
		}
	})
}
