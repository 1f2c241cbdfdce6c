package main

import (
	"fmt"
	"io"
	"io/fs"
	"sync/atomic"
	"time"
)

// isTerminal reports whether a stream is a terminal, or another device such as /dev/null.
func isTerminal(stream any) bool {
	file, ok := stream.(interface{ Stat() (fs.FileInfo, error) })
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&fs.ModeCharDevice != 0
}

var progressInterval = time.Second

// showProgress keeps a count on one line of a terminal, once reading has proved
// slow. The function that it returns clears the line.
func showProgress(w io.Writer, objects *atomic.Int64) (stop func()) {
	if !isTerminal(w) {
		return func() {}
	}
	ticker, done := time.NewTicker(progressInterval), make(chan struct{})
	go func() {
		defer close(done)
		for width := 0; ; {
			select {
			case <-ticker.C:
				width, _ = fmt.Fprintf(w, "\rreading the cluster: %d objects", objects.Load())
			case <-done:
				if width > 0 {
					fmt.Fprintf(w, "\r%*s\r", width, "")
				}
				return
			}
		}
	}()
	return func() {
		ticker.Stop()
		done <- struct{}{}
		<-done
	}
}
