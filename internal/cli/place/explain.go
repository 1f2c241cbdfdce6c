package place

import (
	"fmt"
	"io"
	"strings"

	"github.com/podplacement/podplacement/internal/cli"
	"github.com/podplacement/podplacement/validate"
)

// explain prints where each rule of the named pod spec comes from.
func explain(w io.Writer, name string, resolved validate.Resolved) {
	say := func(indent, text string) {
		text = strings.Replace(text, rootPath(name).String(), rootPath("its own").String(), 1)
		for _, line := range cli.Wrap(indent, indent+"    ", spell(text), 0) {
			fmt.Fprintln(w, line)
		}
	}
	say("", name)
	if len(resolved.Errors) > 0 {
		say("  ", "not explained, because of the faults above")
	}
	for _, origin := range resolved.Origins {
		say("  ", origin.Rule)
		say("    ", "from "+origin.From.String())
		if origin.OverriddenBy != nil {
			say("    ", "overridden by "+origin.OverriddenBy.String())
		}
	}
}
