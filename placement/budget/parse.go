package budget

import (
	"strconv"
	"strings"
	"time"

	"github.com/robfig/cron/v3"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/podplacement/podplacement/internal/printable"
)

// These values are also in the markers and comments of the types.
const (
	maxBudgets        = 50
	maxScheduleLength = 512
	defaultPercent    = 10
)

func (b Budgets) parse(path *field.Path) ([]rule, field.ErrorList) {
	if path == nil {
		path = field.NewPath("budgets")
	}
	if len(b) > maxBudgets {
		return nil, field.ErrorList{field.TooMany(path, len(b), maxBudgets)}
	}
	var p parser
	rules := make([]rule, len(b))
	for i := range b {
		rules[i] = p.rule(&b[i], path.Index(i))
	}
	return rules, p.errs
}

// A rule is a valid Budget, parsed.
type rule struct {
	pods, percent int     // at least one of them is zero
	window        *window // nil for a budget that is always active
}

// A parser collects errors. What it returns is of use only if there are none.
type parser struct {
	errs field.ErrorList
}

func (p *parser) fail(err *field.Error) {
	p.errs = append(p.errs, err)
}

func (p *parser) rule(b *Budget, path *field.Path) rule {
	r := p.maxUnavailable(b.MaxUnavailable, path.Child("maxUnavailable"))
	zone := p.timeZone(b.TimeZone, path.Child("timeZone"))
	if b.Schedule != "" || b.Duration != "" {
		schedule := p.schedule(b.Schedule, path.Child("schedule"))
		length := p.duration(b.Duration, path.Child("duration"))
		if len(p.errs) == 0 {
			r.window = newWindow(schedule, length, zone)
		}
	}
	for i, reason := range b.Reasons {
		if reason == "" {
			p.fail(field.Required(path.Child("reasons").Index(i), "name a reason, or leave the list out to mean every reason"))
		}
	}
	return r
}

func (p *parser) maxUnavailable(value *intstr.IntOrString, path *field.Path) rule {
	if value == nil {
		return rule{percent: defaultPercent}
	}
	if value.Type == intstr.Int {
		if value.IntVal < 0 {
			p.fail(field.Invalid(path, value.IntVal, "must not be negative"))
		}
		return rule{pods: int(value.IntVal)}
	}
	digits, ok := strings.CutSuffix(value.StrVal, "%")
	n, err := strconv.ParseUint(digits, 10, 8)
	if !ok || err != nil || n > 100 {
		p.fail(field.Invalid(path, value.StrVal, `must be a whole percentage from "0%" to "100%", or a number without quotes`))
	}
	return rule{percent: int(n)}
}

func (p *parser) schedule(text string, path *field.Path) *cron.SpecSchedule {
	spec := strings.TrimSpace(text)
	switch {
	case len(text) > maxScheduleLength:
		p.fail(field.TooLong(path, "", maxScheduleLength))
	case spec == "":
		p.fail(field.Required(path, "a window needs both schedule and duration"))
	case strings.Contains(spec, "TZ="): // which can also make the cron parser panic
		p.fail(field.Invalid(path, text, "must not contain TZ or CRON_TZ: set timeZone instead"))
	default:
		return p.cron(spec, path)
	}
	return nil
}

func (p *parser) cron(spec string, path *field.Path) *cron.SpecSchedule {
	parsed, err := cron.ParseStandard(spec)
	s, ok := parsed.(*cron.SpecSchedule)
	switch {
	case err != nil:
		p.fail(field.Invalid(path, spec, printable.String(err.Error())))
	case !ok:
		p.fail(field.Invalid(path, spec, `@every has no fixed start: name the times, as in "0 */6 * * *"`))
	case s.Minute == 0 || s.Hour == 0 || s.Dom == 0 || s.Month == 0 || s.Dow == 0:
		p.fail(field.Invalid(path, spec, "a field has commas but no value"))
	}
	return s
}

func (p *parser) duration(text string, path *field.Path) time.Duration {
	length, err := time.ParseDuration(strings.TrimSpace(text))
	switch {
	case text == "":
		p.fail(field.Required(path, "a window needs both schedule and duration"))
	case err != nil || length <= 0:
		p.fail(field.Invalid(path, text, `must be a positive time in hours, minutes or seconds, as in "48h" or "1h30m"`))
	}
	return length
}

func (p *parser) timeZone(name string, path *field.Path) *time.Location {
	zone, err := time.LoadLocation(strings.TrimSpace(name))
	switch {
	case err != nil:
		p.fail(field.Invalid(path, name, `is not in the operator's time zone database: use an IANA name, as in "Europe/Berlin"`))
	case zone == time.Local || zone.String() == "localtime":
		p.fail(field.Invalid(path, name, `depends on where the operator runs: use an IANA name, as in "Europe/Berlin"`))
	}
	return zone
}
