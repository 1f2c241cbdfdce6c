package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/testing/dumptest"
)

const peakFile = "PLACEMENT_TEST_PEAK_FILE"

// TestMain makes the test binary the plugin, for a benchmark that wants its peak
// memory. The figure in a child's rusage may be its parent's.
func TestMain(m *testing.M) {
	name := os.Getenv(peakFile)
	if name == "" {
		os.Exit(m.Run())
	}
	status := (&call{stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr}).run(os.Args[1:])
	text, _ := os.ReadFile("/proc/self/status")
	_ = os.WriteFile(name, regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(text)[1], 0o600)
	os.Exit(status)
}

// spawn runs the plugin in a process of its own, and reports its peak memory.
func spawn(b *testing.B, wantStatus int, args ...string) string {
	name := filepath.Join(b.TempDir(), "peak")
	var stderr bytes.Buffer
	cmd := exec.Command(os.Args[0], args...)
	cmd.Env, cmd.Stderr = []string{peakFile + "=" + name}, &stderr
	out, _ := cmd.Output()
	if cmd.ProcessState.ExitCode() != wantStatus {
		b.Fatalf("%v: %.500s%.500s", cmd.ProcessState, out, &stderr)
	}
	kilobytes, err := strconv.ParseFloat(read(b, name), 64)
	must(b, err)
	b.ReportMetric(kilobytes*1024/1e6, "peak-MB")
	return string(out)
}

func BenchmarkDump(b *testing.B) {
	for name, indent := range map[string]string{"indented": "    ", "compact": ""} {
		b.Run(name, func(b *testing.B) {
			file, err := os.Create(filepath.Join(b.TempDir(), "dump.json"))
			must(b, err)
			must(b, dumptest.Write(file, dumptest.Cluster(*benchNodes), indent))
			info, err := file.Stat()
			must(b, errors.Join(err, file.Close()))
			workload := write(b, strings.Replace(read(b, "testdata/web.yaml"), "replicas: 12", "replicas: 5000", 1))
			var plugin, decoding cost
			for range b.N {
				plugin.add(b, syscall.RUSAGE_CHILDREN, func() { spawn(b, no, "why", "-f", workload, "--cluster", file.Name()) })
				decoding.add(b, syscall.RUSAGE_SELF, func() { decodeTyped(b, file.Name()) })
			}
			b.ReportMetric(float64(plugin.wall.Nanoseconds())/float64(b.N), "ns/op")
			b.ReportMetric(float64(info.Size())/1e6, "input-MB")
			b.ReportMetric(plugin.wall.Seconds()/decoding.wall.Seconds(), "x-json-time")
			b.ReportMetric(plugin.cpu.Seconds()/decoding.cpu.Seconds(), "x-json-cpu")
		})
	}
}

type cost struct{ wall, cpu time.Duration }

func (c *cost) add(b *testing.B, who int, work func()) {
	cpu := func() time.Duration {
		var usage syscall.Rusage
		must(b, syscall.Getrusage(who, &usage))
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	start, before := time.Now(), cpu()
	work()
	c.wall, c.cpu = c.wall+time.Since(start), c.cpu+cpu()-before
}

// decodeTyped does the least that encoding/json could do: it is told each item's
// type, and keeps none of them.
func decodeTyped(b *testing.B, name string) {
	file, err := os.Open(name)
	must(b, err)
	defer func() { _ = file.Close() }()
	decoder := json.NewDecoder(bufio.NewReader(file))
	for token := json.Token(nil); token != json.Delim('['); {
		token, err = decoder.Token()
		must(b, err)
	}
	for i := 0; decoder.More(); i++ {
		if i < *benchNodes {
			must(b, decoder.Decode(&corev1.Node{}))
		} else {
			must(b, decoder.Decode(&corev1.Pod{}))
		}
	}
}

func BenchmarkApply(b *testing.B) {
	const count = 10_000
	var documents, list strings.Builder
	list.WriteString("apiVersion: v1\nitems:\n")
	for i := range count {
		text := strings.Replace(read(b, "testdata/chart.yaml"), "name: web", fmt.Sprint("name: web-", i), 1)
		documents.WriteString("---\n" + text)
		list.WriteString("- " + strings.ReplaceAll(strings.TrimSpace(text), "\n", "\n  ") + "\n")
	}
	list.WriteString("kind: List\n")
	for name, c := range map[string]struct {
		text           string
		status, placed int
	}{
		"documents":    {text: documents.String(), status: yes, placed: count},
		"list":         {text: list.String(), status: yes, placed: count},
		"last one bad": {text: documents.String() + "kind: Again\n", status: badInput, placed: 0},
	} {
		b.Run(name, func(b *testing.B) {
			file := write(b, c.text)
			for range b.N {
				out := spawn(b, c.status, "apply", "-p", pool, "-f", file)
				if placed := strings.Count(out, "pool: batch"); placed != c.placed || placed == 0 && out != "" {
					b.Fatalf("placed %d, in %d bytes", placed, len(out))
				}
			}
			b.ReportMetric(float64(len(c.text))/1e6, "input-MB")
		})
	}
}
