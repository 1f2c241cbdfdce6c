package controlplane

import (
	"log"
	"os"
	"slices"
	"testing"
)

// Shared is one control plane for all the tests of a package that can live with
// each other's objects. Starting one costs more than most tests do.
type Shared struct {
	Options Options

	cluster *Cluster
	stops   []func()
}

// Get returns the control plane, which the first call starts. It is not for
// parallel tests. The package's TestMain must call [Shared.Stop].
func (s *Shared) Get(t testing.TB) *Cluster {
	t.Helper()
	if s.cluster == nil {
		s.cluster = Start(outlasting{t, s}, s.Options)
	}
	return s.cluster
}

// Stop stops the control plane, if any test has asked for it.
func (s *Shared) Stop() {
	for _, stop := range slices.Backward(s.stops) {
		stop()
	}
}

// outlasting is a test whose cleanups wait for Stop. By then it has ended,
// so they report to the standard logger.
type outlasting struct {
	testing.TB
	shared *Shared
}

func (o outlasting) Cleanup(stop func()) { o.shared.stops = append(o.shared.stops, stop) }

func (outlasting) Logf(format string, args ...any) { log.Printf(format, args...) }

func (outlasting) Errorf(format string, args ...any) { log.Panicf(format, args...) }

func (o outlasting) TempDir() string {
	dir, err := os.MkdirTemp("", "controlplane")
	must(o, err)
	o.Cleanup(func() { _ = os.RemoveAll(dir) })
	return dir
}
