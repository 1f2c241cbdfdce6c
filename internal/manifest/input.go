package manifest

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/podplacement/podplacement/internal/printable"
)

// Name returns how messages refer to the file that a user named.
func Name(name string) string {
	if name == "-" {
		return "standard input"
	}
	return printable.String(name)
}

// Use gives read the named file, or stdin for "-". Its errors name the file.
func Use(name string, stdin io.Reader, read func(io.Reader) error) error {
	if name != "-" {
		file, err := os.Open(name)
		if err != nil {
			return printablePath(err)
		}
		defer func() { _ = file.Close() }()
		stdin = file
	}
	err := read(stdin)
	if err == nil || errors.As(err, new(*fs.PathError)) {
		return printablePath(err)
	}
	return fmt.Errorf("%s: %w", Name(name), err)
}

// Read returns the content of the named file, or of stdin for "-". It stops one
// byte past the limit, which is enough for a parser to refuse.
func Read(name string, stdin io.Reader, limit int) (data []byte, err error) {
	err = Use(name, stdin, func(r io.Reader) error {
		data, err = io.ReadAll(io.LimitReader(r, int64(limit)+1))
		return err
	})
	return data, err
}

func printablePath(err error) error {
	var pathError *fs.PathError
	if errors.As(err, &pathError) {
		pathError.Path = printable.String(pathError.Path)
	}
	return err
}

// Limits bound a stream, in bytes.
type Limits struct {
	Total int64
	// Piece is for what has to be parsed at once: a document, or an item of a List.
	Piece int
}

// Usual are the limits of a manifest.
var Usual = Limits{Total: 256 << 20, Piece: 32 << 20}

// A limitedReader fails once it has given more than the limit.
type limitedReader struct {
	io.Reader
	read, limit int64
}

// limited refuses a regular file by its size, without reading it.
func limited(r io.Reader, limit int64) *limitedReader {
	l := &limitedReader{Reader: r, limit: limit}
	if file, ok := r.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Size() > limit {
			l.read = info.Size()
		}
	}
	return l
}

func (l *limitedReader) Read(p []byte) (int, error) {
	n, err := l.Reader.Read(p)
	l.read += int64(n)
	if l.read > l.limit {
		return 0, fmt.Errorf("input is larger than the limit of %d MiB", l.limit>>20)
	}
	return n, err
}
