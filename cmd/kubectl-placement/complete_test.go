package main

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestCompletion(t *testing.T) {
	const (
		files   = ":0"
		noFiles = ":4"
		noSpace = ":6"
	)
	for _, test := range []struct {
		line string
		want []string
	}{
		{line: "ro", want: []string{"rollout", noFiles}},
		{line: "crd c", want: []string{"check", "compact", noFiles}},
		{line: "why --na", want: []string{"--namespace", noFiles}},
		{line: "why -o ", want: []string{"json", "wide", noFiles}},
		{line: "why -f ", want: []string{files}},
		{line: "why " + dump + " -n ", want: []string{"shop", noFiles}},
		{line: "why " + dump + " d", want: []string{"daemonset/", "deployment/", noSpace}},
		{line: "rollout " + dump + " ", want: []string{"daemonset/", "deployment/", "statefulset/", noSpace}},
		{line: "why " + dump + " -n shop deploy/", want: []string{"deploy/web", noFiles}},
		{line: "why " + dump + " deploy/", want: []string{noFiles}},
		{line: "why " + dump + " -n shop pods db-0 d", want: []string{"db-1", "debug", noFiles}},
		{line: "drain " + dump + " general-2 g", want: []string{"general-1", "general-3", noFiles}},
		{line: "drain ", want: []string{noFiles}}, // there is no kubectl
	} {
		commandLine := append([]string{"/usr/bin/" + completerName}, strings.Split(test.line, " ")...)
		_, stdout, _ := plugin(t, "", arguments(commandLine)...)
		var got []string
		for _, line := range strings.Split(strings.TrimSpace(stdout), "\n") {
			word, _, _ := strings.Cut(line, "\t") // a description follows
			got = append(got, word)
		}
		if diff := cmp.Diff(test.want, got); diff != "" {
			t.Errorf("%q:\n%s", test.line, diff)
		}
	}
}
