package place

import (
	"fmt"
	"io"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/podplacement/podplacement/internal/cli"
	"github.com/podplacement/podplacement/internal/cli/layers"
	"github.com/podplacement/podplacement/validate"
)

// explain prints where each rule of the named pod spec comes from.
func explain(w io.Writer, name string, resolved validate.Resolved) {
	spell := func(path *field.Path) string {
		return layers.Message(strings.Replace(path.String(), layers.Path(name).String(), "its own"+layers.Path("").String(), 1))
	}
	say := func(indent, text string) {
		for _, line := range cli.Wrap(indent, indent+"    ", text, 0) {
			fmt.Fprintln(w, line)
		}
	}
	say("", name)
	if len(resolved.Errors) > 0 {
		say("  ", "not explained, because of the faults above")
	}
	for _, origin := range resolved.Origins {
		say("  ", origin.Rule)
		say("    ", "from "+spell(origin.From))
		if origin.OverriddenBy != nil {
			say("    ", "overridden by "+spell(origin.OverriddenBy))
		}
	}
}
