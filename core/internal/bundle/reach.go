package main

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// unit is a declaration that is kept or dropped whole.
type unit struct {
	node ast.Node
	// keyword goes before a spec that was taken out of its group.
	keyword string
	defines []types.Object
	// isInit marks an init function, and isRoot whatever runs although nothing refers to it.
	isInit, isRoot bool
}

// units lists the declarations in the order in which they must be initialised: package by package, with the
// init functions last in each.
func (p *program) units() (all []*unit) {
	for _, files := range p.packages {
		var inits []*unit
		for _, file := range files {
			for _, decl := range file.Decls {
				function, ok := decl.(*ast.FuncDecl)
				switch {
				case !ok:
					all = append(all, p.split(decl.(*ast.GenDecl))...)
				case function.Recv == nil && function.Name.Name == "init":
					inits = append(inits, &unit{node: function.Body, isInit: true, isRoot: true})
				default:
					isMain := function.Recv == nil && function.Name.Name == "main" && file.Name.Name == "main"
					all = append(all, &unit{node: decl, defines: []types.Object{p.info.Defs[function.Name]}, isRoot: isMain})
				}
			}
		}
		all = append(all, inits...)
	}
	return all
}

func (p *program) split(group *ast.GenDecl) (units []*unit) {
	whole, counts := &unit{node: group}, false
	for _, spec := range group.Specs {
		u := &unit{node: spec, keyword: group.Tok.String()}
		switch spec := spec.(type) {
		case *ast.TypeSpec:
			u.defines = append(u.defines, p.info.Defs[spec.Name])
		case *ast.ValueSpec:
			for _, name := range spec.Names {
				u.defines = append(u.defines, p.info.Defs[name])
				u.isRoot = u.isRoot || name.Name == "_" && group.Tok == token.VAR
			}
			counts = counts || group.Tok == token.CONST && len(spec.Values) == 0
			p.identifiers(spec, func(_ *ast.Ident, object types.Object) {
				counts = counts || object == types.Universe.Lookup("iota")
			})
		default:
			continue
		}
		units, whole.defines = append(units, u), append(whole.defines, u.defines...)
	}
	if counts {
		return []*unit{whole} // A constant's value depends on its place in the group.
	}
	return units
}

// reachable drops what the command can never use. A method stays if it is called by name, or if its type stays and
// an interface might call it.
func (p *program) reachable() []*unit {
	all := p.units()
	home := map[types.Object]*unit{}
	for _, u := range all {
		for _, object := range u.defines {
			home[object] = u
		}
	}
	kept, dynamic := map[*unit]bool{}, p.standardMethods()
	var keep func(u *unit)
	keep = func(u *unit) {
		if u == nil || kept[u] {
			return
		}
		kept[u] = true
		p.identifiers(u.node, func(_ *ast.Ident, object types.Object) {
			if receiver := receiverOf(object); receiver != nil && types.IsInterface(receiver) {
				dynamic[object.Name()] = true
			}
			keep(home[object])
		})
	}
	mayBeCalled := func(method types.Object) bool {
		receiver := receiverOf(method)
		return receiver != nil && dynamic[method.Name()] && kept[home[nameOf(receiver)]]
	}
	for before := -1; before < len(kept); {
		before = len(kept)
		for _, u := range all {
			if u.isRoot || mayBeCalled(u.defines[0]) {
				keep(u)
			}
		}
	}
	return slices.DeleteFunc(all, func(u *unit) bool { return !kept[u] })
}

// receiverOf returns nil for anything but a method.
func receiverOf(object types.Object) types.Type {
	if function, ok := object.(*types.Func); ok && function.Signature().Recv() != nil {
		return function.Signature().Recv().Type()
	}
	return nil
}

// standardMethods returns the names by which the standard library may call a method of ours.
func (p *program) standardMethods() map[string]bool {
	names := map[string]bool{"Error": true, "Unwrap": true, "Is": true, "As": true}
	seen := map[*types.Package]bool{}
	var visit func(pkg *types.Package)
	visit = func(pkg *types.Package) {
		if seen[pkg] {
			return
		}
		seen[pkg] = true
		for _, imported := range pkg.Imports() {
			visit(imported)
		}
		for _, name := range pkg.Scope().Names() {
			object := pkg.Scope().Lookup(name)
			if methods, ok := object.Type().Underlying().(*types.Interface); ok && !p.owns(object) {
				for method := range methods.Methods() {
					names[method.Name()] = true
				}
			}
		}
	}
	for _, pkg := range p.own {
		visit(pkg)
	}
	return names
}
