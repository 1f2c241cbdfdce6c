package manifest

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/internal/yamltree"
)

// Name returns how messages refer to the file that a user named.
func Name(name string) string {
	if name == "-" {
		return "standard input"
	}
	return printable.String(name)
}

// Use gives read the named file, or stdin for "-", which may have at most limit
// bytes. Its errors name the file.
func Use(name string, stdin io.Reader, limit int64, read func(io.Reader) error) error {
	in := stdin
	if name != "-" {
		file, err := os.Open(name)
		if err != nil {
			return inFile(name, err)
		}
		defer func() { _ = file.Close() }()
		if info, err := file.Stat(); err == nil && info.Size() > limit {
			return inFile(name, yamltree.TooLarge(limit))
		}
		in = file
	}
	return inFile(name, read(&limitedReader{in: in, limit: limit}))
}

// Read returns the content of the named file, as [Use] finds it.
func Read(name string, stdin io.Reader, limit int64) (data []byte, err error) {
	err = Use(name, stdin, limit, func(in io.Reader) error {
		data, err = io.ReadAll(in)
		return err
	})
	return data, err
}

// inFile starts an error, if there is one, with the printable name of its file.
func inFile(name string, err error) error {
	if err == nil {
		return nil
	}
	if pathError := (*fs.PathError)(nil); errors.As(err, &pathError) {
		err = pathError.Err
	}
	return fmt.Errorf("%s: %w", Name(name), err)
}

// A limitedReader fails past its limit, where an io.LimitedReader would just end.
type limitedReader struct {
	in          io.Reader
	read, limit int64
}

func (l *limitedReader) Read(p []byte) (int, error) {
	n, err := l.in.Read(p)
	l.read += int64(n)
	if l.read > l.limit {
		return 0, yamltree.TooLarge(l.limit)
	}
	return n, err
}
