package main

import (
	"fmt"
	"io"
	"io/fs"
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

// showProgress keeps a status on one line of a terminal, once the work has proved
// slow. The function that it returns clears the line.
func showProgress(w io.Writer, status func() string) (stop func()) {
	if !isTerminal(w) {
		return func() {}
	}
	ticker := time.NewTicker(progressInterval)
	stopping := make(chan struct{})
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		width := 0
		for {
			select {
			case <-ticker.C:
				width, _ = fmt.Fprint(w, "\r", status())
			case <-stopping:
				if width > 0 {
					fmt.Fprintf(w, "\r%*s\r", width, "")
				}
				return
			}
		}
	}()
	return func() {
		ticker.Stop()
		close(stopping)
		<-stopped
	}
}
