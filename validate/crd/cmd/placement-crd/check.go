package main

import (
	"bufio"
	"encoding/json"
	"fmt"

	"github.com/podplacement/podplacement/internal/manifest"
	"github.com/podplacement/podplacement/validate/crd"
)

type finding struct {
	File string `json:"file"`
	crd.Finding
}

// check goes on past a file that it cannot read, so that one run shows all.
func (c command) check(files []string, asJSON bool) int {
	status, all := exitOK, []finding{}
	for _, name := range files {
		_, findings, err := process(name, c.stdin, crd.Check)
		if err != nil {
			status = c.fail(err)
		}
		for _, f := range findings {
			status, all = max(status, exitFindings), append(all, finding{manifest.Name(name), f})
		}
	}
	if err := c.print(all, asJSON); err != nil {
		return c.fail(err)
	}
	return status
}

func (c command) print(findings []finding, asJSON bool) error {
	if asJSON {
		encoder := json.NewEncoder(c.stdout)
		encoder.SetIndent("", "  ")
		return encoder.Encode(findings)
	}
	out := bufio.NewWriter(c.stdout)
	for _, f := range findings {
		fmt.Fprintf(out, "%s: %s\n", f.File, f.Finding)
	}
	return out.Flush()
}
