package main

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strconv"
)

// shortening says which names give way to short ones.
type shortening int

const (
	shortenNothing shortening = iota
	shortenLocals
	shortenAll
)

func (s shortening) String() string {
	return [...]string{"every name kept", "local names shortened", "every name shortened"}[s]
}

// names decides what everything is called once all packages share one scope.
type names struct {
	*program
	shortened shortening
	// globals are the new names of package-level objects, and imports those of standard packages, by path.
	globals map[types.Object]string
	imports map[string]string
	// members renames fields and methods by their spelling alone, so that types which matched still match.
	members map[string]string
	taken   map[string]bool
}

// census counts uses, and remembers the order of first use to settle ties.
type census[K comparable] struct {
	keys []K
	uses map[K]int
}

func (c *census[K]) count(key K) {
	if c.uses == nil {
		c.uses = map[K]int{}
	}
	if c.uses[key]++; c.uses[key] == 1 {
		c.keys = append(c.keys, key)
	}
}

func (c *census[K]) commonestFirst() []K {
	slices.SortStableFunc(c.keys, func(a, b K) int { return cmp.Compare(c.uses[b], c.uses[a]) })
	return c.keys
}

func (p *program) isGlobal(object types.Object) bool {
	return p.owns(object) && object.Parent() == object.Pkg().Scope()
}

func isMember(object types.Object) bool {
	field, ok := object.(*types.Var)
	return ok && field.IsField() || receiverOf(object) != nil
}

func (p *program) chooseNames(units []*unit, shortened shortening) *names {
	n := &names{
		program: p, shortened: shortened, taken: map[string]bool{"main": true, "init": true},
		globals: map[types.Object]string{}, imports: map[string]string{}, members: map[string]string{},
	}
	for _, name := range types.Universe.Names() {
		n.taken[name] = true
	}
	var globals census[types.Object]
	var members census[string]
	var embedded []types.Object
	fixed := p.standardMethods()
	for _, u := range units {
		p.identifiers(u.node, func(ident *ast.Ident, object types.Object) {
			if field, ok := p.info.Defs[ident].(*types.Var); ok && field.Embedded() {
				embedded = append(embedded, object)
			}
			switch pkg, isPackage := object.(*types.PkgName); {
			case isPackage && n.imports[pkg.Imported().Path()] == "":
				n.imports[pkg.Imported().Path()] = claim(n.taken, pkg.Imported().Name(), false)
			case p.isGlobal(object) && object.Name() == "main" && object.Pkg().Name() == "main":
				n.globals[object] = "main"
			case p.isGlobal(object):
				globals.count(object)
			case isMember(object) && p.owns(object):
				members.count(object.Name())
			case isMember(object):
				fixed[object.Name()] = true
			}
		})
	}
	for _, object := range globals.commonestFirst() {
		// An embedded type is a field too, and that name must stay clear of the other members'.
		n.globals[object] = claim(n.taken, object.Name(), shortened == shortenAll && !slices.Contains(embedded, object))
	}
	if shortened == shortenAll {
		n.shortenMembers(members.commonestFirst(), fixed, embedded)
	}
	return n
}

// shared returns the name of anything but a local.
func (n *names) shared(object types.Object) (name string, ok bool) {
	if pkg, isPackage := object.(*types.PkgName); isPackage {
		return n.imports[pkg.Imported().Path()], true
	}
	switch {
	case object == nil:
		return "", false // The variable of a type switch.
	case n.isGlobal(object):
		return n.globals[object], true
	case !n.owns(object) || isMember(object) && n.members[object.Name()] == "":
		return object.Name(), true
	case isMember(object):
		return n.members[object.Name()], true
	}
	return "", false
}

// rename gives every identifier of a unit its new name. Locals that were spelt alike stay alike, so that each
// hides just what it hid, and none takes a name that the unit needs from outside.
func (n *names) rename(u *unit, edits map[token.Pos]edit, reserved map[string]bool) {
	taken := maps.Clone(reserved)
	var locals census[string]
	var idents []*ast.Ident
	n.identifiers(u.node, func(ident *ast.Ident, object types.Object) {
		name, ok := n.shared(object)
		switch {
		case ident.Name == "_":
		case !ok:
			locals.count(ident.Name)
			idents = append(idents, ident)
		default:
			edits[ident.Pos()] = edit{name, ident.End()}
			taken[name] = taken[name] || !isMember(object)
		}
	})
	renamed := map[string]string{}
	for _, name := range locals.commonestFirst() {
		renamed[name] = claim(taken, name, n.shortened >= shortenLocals)
	}
	for _, ident := range idents {
		edits[ident.Pos()] = edit{renamed[ident.Name], ident.End()}
	}
}

// claim takes the shortest name that is free, or else the original, numbered if need be.
func claim(taken map[string]bool, original string, shorten bool) string {
	for attempt := 1; ; attempt++ {
		name := original
		if shorten {
			name = nthName(attempt)
		} else if attempt > 1 {
			name += strconv.Itoa(attempt)
		}
		if !taken[name] && !token.IsKeyword(name) {
			taken[name] = true
			return name
		}
	}
}

// nthName counts a, b, … Z, aa, ba, … from 1.
func nthName(n int) (name string) {
	const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	for ; n > 0; n = (n - 1) / len(letters) {
		name += string(letters[(n-1)%len(letters)])
	}
	return name
}

// shortenMembers renames the fields and methods whose names are not fixed.
func (n *names) shortenMembers(members []string, fixed map[string]bool, embedded []types.Object) {
	taken := maps.Clone(fixed)
	for _, object := range embedded {
		taken[cmp.Or(n.globals[object], object.Name())] = true
	}
	for _, name := range members {
		if !fixed[name] && name != "_" {
			n.members[name] = claim(taken, name, true)
		}
	}
}
