package budget

import (
	"iter"
	"math/bits"
	"slices"
	"time"

	"github.com/robfig/cron/v3"
)

const (
	day = 24 * time.Hour

	// Dates and weekdays repeat every 28 years, so what does not happen within
	// that time never does.
	calendarCycle = (28*365 + 7) * day
)

// A window opens each time that the clocks of its zone show a time on its
// schedule, and stays open for length. It also opens when the clocks jump over
// such a time, since daylight saving must not cancel a restriction.
//
// The cron package skips the times that clocks jump over, so it is asked only
// about dates. A wall time is what the zone's clocks show, stored as if in UTC.
type window struct {
	dates   cron.SpecSchedule // fires at midnight on each scheduled date
	times   []time.Duration   // the scheduled times of day, in order; at least one
	gapless bool              // the window never closes between two of them
	length  time.Duration
	zone    *time.Location
}

func newWindow(s *cron.SpecSchedule, length time.Duration, zone *time.Location) *window {
	w := &window{dates: *s, gapless: true, length: length, zone: zone}
	w.dates.Hour = 1 << 0 // a field of a schedule has a bit for each value
	w.dates.Minute = 1 << 0
	w.dates.Location = time.UTC
	w.times = make([]time.Duration, 0, bits.OnesCount64(s.Hour)*bits.OnesCount64(s.Minute))
	for hour := range time.Duration(24) {
		if s.Hour&(1<<hour) == 0 {
			continue
		}
		for minute := range time.Duration(60) {
			if s.Minute&(1<<minute) != 0 {
				w.times = append(w.times, hour*time.Hour+minute*time.Minute)
			}
		}
	}
	for i := 1; i < len(w.times); i++ {
		w.gapless = w.gapless && w.times[i]-w.times[i-1] <= length
	}
	return w
}

func (w *window) isOpen(now time.Time) bool {
	for range w.openings(now.Add(-w.length), now) {
		return true
	}
	return false
}

// nextChange returns when the window next opens or closes, if it ever does.
func (w *window) nextChange(now time.Time) (change time.Time, ok bool) {
	horizon := now.Add(calendarCycle)
	openUntil := now
	for first, last := range w.openings(now.Add(-w.length), horizon) {
		if first.After(openUntil) {
			if openUntil.After(now) {
				break
			}
			return first, true
		}
		openUntil = last.Add(w.length)
	}
	return openUntil, openUntil.After(now) && openUntil.Before(horizon)
}

// openings yields, in order, the times in (after, until] at which the window
// opens. Where the window stays open between several openings, it may yield just
// the first and the last of them. Otherwise first and last are the same.
func (w *window) openings(after, until time.Time) iter.Seq2[time.Time, time.Time] {
	return func(yield func(first, last time.Time) bool) {
		stop := until.Add(time.Nanosecond)
		for start := after.Add(time.Nanosecond); start.Before(stop); {
			// Each round covers a span in which the clocks do not change.
			offset := w.offset(start)
			end := w.offsetEnd(start, stop)
			// If the clocks jumped forward at start, begin with what they skipped.
			from := start.UTC().Add(min(offset, w.offset(start.Add(-time.Nanosecond))))
			for first, last := range w.wallOpenings(from, end.UTC().Add(offset)) {
				if !yield(later(start, first.Add(-offset)), later(start, last.Add(-offset))) {
					return
				}
			}
			start = end
		}
	}
}

// wallOpenings is openings for the wall times in [from, to).
func (w *window) wallOpenings(from, to time.Time) iter.Seq2[time.Time, time.Time] {
	return func(yield func(first, last time.Time) bool) {
		for date := w.nextDate(from.Truncate(day), to); date.Before(to); date = w.nextDate(date.Add(day), to) {
			first := date.Add(w.times[0])
			last := date.Add(w.times[len(w.times)-1])
			if w.gapless && !first.Before(from) && last.Before(to) {
				if !yield(first, last) {
					return
				}
				continue
			}
			skip, _ := slices.BinarySearch(w.times, from.Sub(date))
			for _, sinceMidnight := range w.times[skip:] {
				if t := date.Add(sinceMidnight); !t.Before(to) || !yield(t, t) {
					return
				}
			}
		}
	}
}

// nextDate returns the first scheduled date from the given one on, or else a
// date that is not before limit.
func (w *window) nextDate(date, limit time.Time) time.Time {
	// The cron package gives up after five years; 29 February can take eight.
	for ; date.Before(limit); date = date.AddDate(5, 0, 0) {
		if next := w.dates.Next(date.Add(-time.Second)); !next.IsZero() {
			return next
		}
	}
	return date
}

// offset returns how far the zone's clocks are ahead of UTC at t.
func (w *window) offset(t time.Time) time.Duration {
	_, seconds := t.In(w.zone).Zone()
	return time.Duration(seconds) * time.Second
}

// offsetEnd returns a time after t, at most limit, before which the zone's
// clocks do not change.
func (w *window) offsetEnd(t, limit time.Time) time.Time {
	_, end := t.In(w.zone).ZoneBounds()
	if !end.IsZero() && !end.After(t) {
		// Where a zone follows a yearly rule, ZoneBounds ends a leap year a day early.
		end = end.Add(day)
	}
	if end.IsZero() || end.After(limit) {
		return limit
	}
	return end
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
