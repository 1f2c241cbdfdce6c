package dumpfile

import (
	"bufio"
	"bytes"
	"errors"
	"io"
)

// What kubectl cluster-info dump prints besides objects.
var (
	startOfLog = []byte("==== START logs for container ")
	lastWords  = []byte("Cluster info dumped to ")
)

// A logFilter blanks the lines of pods' logs, so that the others keep their numbers.
type logFilter struct {
	in       *bufio.Reader
	rest     []byte // of the current line
	endOfLog []byte // the marker that ends the current log, if there is one
	err      error
}

func (f *logFilter) Read(p []byte) (n int, err error) {
	for n < len(p) && (len(f.rest) > 0 || f.err == nil) {
		if len(f.rest) == 0 {
			f.nextLine()
		}
		copied := copy(p[n:], f.rest)
		f.rest = f.rest[copied:]
		n += copied
	}
	if n == 0 {
		return 0, f.err
	}
	return n, nil
}

func (f *logFilter) nextLine() {
	line, err := f.in.ReadSlice('\n')
	if !errors.Is(err, bufio.ErrBufferFull) { // a long line comes in several calls
		f.err = err
	}
	switch {
	case f.endOfLog != nil:
		if bytes.Contains(line, f.endOfLog) { // the log's last line may have no line break
			f.endOfLog = nil
		}
	case bytes.HasPrefix(line, startOfLog):
		f.endOfLog = bytes.Replace(bytes.TrimSpace(line), []byte("START"), []byte("END"), 1)
	case !bytes.HasPrefix(line, lastWords):
		f.rest = line
		return
	}
	if err == nil {
		f.rest = line[len(line)-1:]
	}
	if errors.Is(err, io.EOF) && f.endOfLog != nil {
		f.err = errors.New("the dump is cut short, in the middle of a pod's log")
	}
}
