package api_test

import (
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/util/sets"
)

const library = "github.com/podplacement/podplacement/"

// symbols describes each package that users can import from the module in dir.
func symbols(t *testing.T, dir string) sets.Set[string] {
	list := exec.Command("go", "list", "-C", dir, "-export", "-f", `{{if ne .Name "main"}}{{.ImportPath}} {{.Export}}{{end}}`, "./...")
	list.Stderr = os.Stderr
	out, err := list.Output()
	must(t, err)

	all := sets.New[string]()
	for line := range strings.Lines(string(out)) {
		path, export, _ := strings.Cut(strings.TrimSpace(line), " ")
		if export == "" || strings.Contains(path+"/", "/internal/") {
			continue
		}
		open := func(string) (io.ReadCloser, error) { return os.Open(export) }
		pkg, err := importer.ForCompiler(token.NewFileSet(), "gc", open).Import(path)
		must(t, err)
		all = all.Union(describe(pkg))
	}
	return all
}

func describeSource(t *testing.T, source string) sets.Set[string] {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "p.go", source, 0)
	must(t, err)
	pkg, err := new(types.Config).Check("p", files, []*ast.File{file}, nil)
	must(t, err)
	return describe(pkg)
}

// A description has a line for each fact about a package on which a program can
// rely. So a change breaks no program if it loses no line.
type description struct {
	pkg   *types.Package
	lines sets.Set[string]
}

func describe(pkg *types.Package) sets.Set[string] {
	d := description{pkg, sets.New[string]()}
	for _, name := range pkg.Scope().Names() {
		if !token.IsExported(name) {
			continue
		}
		switch obj := pkg.Scope().Lookup(name).(type) {
		case *types.Const:
			d.add("const %s %s = %s", name, d.text(obj.Type()), obj.Val().ExactString())
		case *types.Var:
			d.add("var %s %s", name, d.text(obj.Type()))
		case *types.Func:
			d.add("func %s%s", name, d.signature(obj.Signature()))
		case *types.TypeName:
			d.typeName(obj)
		}
	}
	return d.lines
}

func (d description) add(format string, args ...any) {
	d.lines.Insert(strings.TrimPrefix(d.pkg.Path(), library) + ": " + fmt.Sprintf(format, args...))
}

func (d description) typeName(obj *types.TypeName) {
	t, name := obj.Type(), d.text(obj.Type())
	if obj.IsAlias() {
		d.add("type %s = %s", name, d.text(types.Unalias(t)))
	}
	if s, ok := t.Underlying().(*types.Struct); ok {
		d.add("type %s struct", name)
		d.fields(name, s)
		if types.Comparable(t) {
			d.add("type %s struct, comparable", name)
		}
	} else if !obj.IsAlias() {
		d.add("type %s %s", name, d.text(t.Underlying()))
	}
	// A method of the value is one of the pointer too, and so has both lines.
	for receiver, set := range map[string]*types.MethodSet{name: types.NewMethodSet(t), "*" + name: types.NewMethodSet(types.NewPointer(t))} {
		for method := range set.Methods() {
			if f := method.Obj().(*types.Func); f.Exported() {
				d.add("method (%s) %s%s", receiver, f.Name(), d.signature(f.Signature()))
			}
		}
	}
}

// fields adds a struct's own fields, and those that unexported structs lend it.
func (d description) fields(name string, s *types.Struct) {
	for i := range s.NumFields() {
		f := s.Field(i)
		text := f.Name() + " " + d.text(f.Type())
		if f.Embedded() {
			text = "embedded " + d.text(f.Type())
		}
		if tag := s.Tag(i); tag != "" {
			text += " `" + tag + "`"
		}
		t := f.Type()
		if pointer, ok := t.(*types.Pointer); ok {
			t = pointer.Elem()
		}
		if f.Exported() {
			d.add("type %s struct, %s", name, text)
		} else if inner, ok := t.Underlying().(*types.Struct); ok && f.Embedded() {
			d.fields(name, inner)
		}
	}
}

func (d description) signature(s *types.Signature) string {
	return strings.TrimPrefix(d.text(s), "func")
}

// An unexported type's name is no part of the API.
var unexported = regexp.MustCompile(`\bself\.[a-z]\w*`)

func (d description) text(t types.Type) string {
	prefix := ""
	if s, ok := t.(*types.Signature); ok {
		for p := range s.TypeParams().TypeParams() {
			prefix += "[" + p.String() + " " + d.text(p.Constraint()) + "]"
		}
		t = types.NewSignatureType(nil, nil, nil, unnamed(s.Params()), unnamed(s.Results()), s.Variadic())
	}
	text := types.TypeString(t, func(other *types.Package) string {
		if other == d.pkg {
			return "self"
		}
		return strings.TrimPrefix(other.Path(), library)
	})
	text = strings.ReplaceAll(unexported.ReplaceAllString(text, "_"), "self.", "")
	return strings.Replace(text, "func", "func"+prefix, 1)
}

func unnamed(tuple *types.Tuple) *types.Tuple {
	var all []*types.Var
	for v := range tuple.Variables() {
		all = append(all, types.NewParam(token.NoPos, nil, "", v.Type()))
	}
	return types.NewTuple(all...)
}
