package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
)

// program is a command and the packages of this module that it imports, type-checked.
type program struct {
	positions *token.FileSet
	sources   map[*token.File][]byte
	// packages holds each package's files. Every package comes after those that it imports.
	packages [][]*ast.File
	own      map[string]*types.Package
	info     types.Info
	standard types.Importer
	goroot   string
}

// listed is what `go list` says of a package.
type listed struct {
	ImportPath, Dir, Root, Export string
	Standard                      bool
	Module                        *struct{ Main bool }
	GoFiles, EmbedFiles           []string
}

func load(command string) (*program, error) {
	list := exec.Command("go", "list", "-deps", "-export",
		"-json=ImportPath,Dir,Root,Export,Standard,Module,GoFiles,EmbedFiles", command)
	list.Stderr = os.Stderr
	output, err := list.Output()
	if err != nil {
		return nil, fmt.Errorf("go list: %w", err)
	}
	p := &program{
		positions: token.NewFileSet(), sources: map[*token.File][]byte{}, own: map[string]*types.Package{},
		info: types.Info{
			Types: map[ast.Expr]types.TypeAndValue{}, Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{},
		},
	}
	exports := map[string]string{}
	p.standard = importer.ForCompiler(p.positions, "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(exports[path])
	})
	for decoder := json.NewDecoder(bytes.NewReader(output)); decoder.More(); {
		var pkg listed
		switch err := decoder.Decode(&pkg); {
		case err != nil:
			return nil, err
		case pkg.Standard:
			exports[pkg.ImportPath], p.goroot = pkg.Export, pkg.Root
		case pkg.Module == nil || !pkg.Module.Main:
			return nil, fmt.Errorf("%s is neither in this module nor in the standard library", pkg.ImportPath)
		case len(pkg.EmbedFiles) > 0:
			return nil, fmt.Errorf("%s embeds files, which one source file cannot", pkg.ImportPath)
		default:
			if err := p.add(pkg); err != nil {
				return nil, err
			}
		}
	}
	return p, nil
}

func (p *program) add(pkg listed) (err error) {
	var files []*ast.File
	for _, name := range pkg.GoFiles {
		path := filepath.Join(pkg.Dir, name)
		source, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(p.positions, path, source, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		files, p.sources[p.positions.File(file.Pos())] = append(files, file), source
	}
	p.packages = append(p.packages, files)
	p.own[pkg.ImportPath], err = (&types.Config{Importer: p}).Check(pkg.ImportPath, p.positions, files, &p.info)
	return err
}

// Import makes a program the importer of its own packages.
func (p *program) Import(path string) (*types.Package, error) {
	if pkg := p.own[path]; pkg != nil {
		return pkg, nil
	}
	return p.standard.Import(path)
}

func (p *program) owns(object types.Object) bool {
	return object != nil && object.Pkg() != nil && p.own[object.Pkg().Path()] != nil
}

// objectOf returns what an identifier stands for: for an embedded field its type, whose name it shares, and for a
// member of a generic type the one declaration.
func (p *program) objectOf(ident *ast.Ident) types.Object {
	switch object := p.info.ObjectOf(ident).(type) {
	case *types.Func:
		return object.Origin()
	case *types.Var:
		if object.Embedded() {
			return nameOf(object.Type())
		}
		return object.Origin()
	default:
		return object
	}
}

// nameOf returns the declaration of a named type, or of the one that a pointer points at.
func nameOf(t types.Type) types.Object {
	if pointer, ok := t.(*types.Pointer); ok {
		t = pointer.Elem()
	}
	if named, ok := t.(interface{ Obj() *types.TypeName }); ok {
		return named.Obj()
	}
	return types.Universe.Lookup(t.String())
}

// identifiers calls visit for each identifier under a node, but for the package names that the bundle drops.
func (p *program) identifiers(node ast.Node, visit func(*ast.Ident, types.Object)) {
	ast.Inspect(node, func(n ast.Node) bool {
		if ident, ok := n.(*ast.Ident); ok && !p.namesOwnPackage(ident) {
			visit(ident, p.objectOf(ident))
		}
		return true
	})
}

func (p *program) namesOwnPackage(ident *ast.Ident) bool {
	name, ok := p.info.Uses[ident].(*types.PkgName)
	return ok && p.own[name.Imported().Path()] != nil
}
