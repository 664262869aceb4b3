package bridge

import (
	"cmp"
	"flag"
	"fmt"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/scrapline/scrapline/core"
)

const typesFile = "../../site/src/engine/bridge.ts"

var update = flag.Bool("update", false, "rewrite the site's types of the bridge")

func TestTheSiteHasTheBridgesTypes(t *testing.T) {
	want := typeScript()
	if *update {
		if err := os.WriteFile(typesFile, []byte(want), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(typesFile); err != nil || string(got) != want {
		t.Errorf("%s is out of date (%v): run `make types`", typesFile, err)
	}
}

const standingWords = "win better even draw worse loss"

// fewWords lists the values of the strings that have only a few, by type or by field. Reflection cannot see them.
var fewWords = map[string]string{
	"sideName":     "blue red",
	"Ending":       "forfeit wipeout countdown lastTurn",
	"EventKind":    "build spawn move fight recycle",
	"Point.Kind":   "defence neutral attack",
	"Point.Status": "owned covered late uncovered",
	"Hold.Status":  "held blocked short",
	"Route.Role":   "race late hold rest",
	"Miss.Reason": "late unreachable throughFront blocked afterChainEnd alreadyCovered alreadyMine notAPoint offBoard " +
		"noRobot noSpawn noMatter spawnTooLate spawnsOff noBlock",
	"Term.Name":           "secured held contested attacked late land matter",
	"Order.Kind":          "build spawn move hold",
	"RecyclerSite.Owners": "blue red nobody",
	"TurnReview.Phase":    "opening fight endgame",
	"Mistake.Kind":        "defence attack recyclers spending movement commands",
	"Mistake.Code": "forfeit skipped leftOpen missedBlock missedTile cutsOff eatsLand poorBuild missedCut missedFarm " +
		"unspent overspent onGrass idle lostRace misplaced missedSeal wrongWay countdown unpainted",
	"Trait.Code":     "blocks farms attacks takes holds spawns gathers saves plain",
	"Verdict.Grade":  " inaccuracy mistake blunder",
	"Verdict.Was":    standingWords,
	"Verdict.Became": standingWords,
	"Standing":       standingWords,
	"Cause":          "lostRace brokenThrough ateLand outFarmed stalled forfeited",
	"LostGame.Side":  "blue red",
}

// siteNames renames the types whose own names the site has for something else.
var siteNames = map[string]string{
	"Analysis": "CoreAnalysis", "pageAnalysis": "Analysis", "Problem": "CoreProblem", "Order": "ExplainedOrder",
	"frame": "FlatFrame", "reading": "FlatReading", "outcome": "FlatOutcome",
}

// declarations holds the TypeScript interface of each named struct that has been met.
type declarations map[string]string

func typeScript() string {
	declared := declarations{}
	var text strings.Builder
	text.WriteString("// Generated from wasm/bridge by `make types`. The Go types explain each field.\n\n")
	fmt.Fprintf(&text, "/** All the bot's levels. */\nexport const levels = [\"%s\"] as const;\n\n",
		strings.Join(core.Levels(), `", "`))
	fmt.Fprintf(&text, "/** Those to climb, the weakest first. */\nexport const ladder = [\"%s\"] as const;\n\n",
		strings.Join(core.Ladder(), `", "`))
	text.WriteString("export interface Operations {\n")
	for _, name := range slices.Sorted(maps.Keys(operations)) {
		op := operations[name]
		fmt.Fprintf(&text, "  %s: { args: %s; result: %s };\n", name, declared.typeOf(op.args), declared.typeOf(op.result))
	}
	text.WriteString("}\n")
	for _, name := range slices.Sorted(maps.Keys(declared)) {
		fmt.Fprintf(&text, "\nexport interface %s {\n%s}\n", name, declared[name])
	}
	return text.String()
}

func unionOf(words string) string { return `"` + strings.ReplaceAll(words, " ", `" | "`) + `"` }

func (d declarations) typeOf(t reflect.Type) string {
	if words, ok := fewWords[t.Name()]; ok {
		return unionOf(words)
	}
	switch t.Kind() {
	case reflect.Bool, reflect.String:
		return map[reflect.Kind]string{reflect.Bool: "boolean", reflect.String: "string"}[t.Kind()]
	case reflect.Pointer:
		return d.typeOf(t.Elem())
	case reflect.Slice:
		return "ReadonlyArray<" + d.typeOf(t.Elem()) + ">"
	case reflect.Array:
		return "readonly [" + strings.Join(slices.Repeat([]string{d.typeOf(t.Elem())}, t.Len()), ", ") + "]"
	case reflect.Map:
		return "Readonly<Record<string, " + d.typeOf(t.Elem()) + ">>"
	case reflect.Struct:
		return d.structOf(t)
	default:
		return "number"
	}
}

func (d declarations) structOf(t reflect.Type) string {
	if t.NumField() == 0 {
		return "Record<string, never>"
	}
	if strings.HasPrefix(t.Name(), "bySide[") {
		return "Readonly<Record<" + unionOf(fewWords["sideName"]) + ", " + d.typeOf(t.Field(0).Type) + ">>"
	}
	name := cmp.Or(siteNames[t.Name()], strings.ToUpper(t.Name()[:1])+t.Name()[1:])
	if _, met := d[name]; met {
		return name
	}
	d[name] = ""
	for _, field := range reflect.VisibleFields(t) {
		if field.IsExported() && !field.Anonymous {
			d[name] += d.fieldOf(t, field)
		}
	}
	return name
}

// fieldOf takes a field without a tag for a setting: Go reads its name in any case, and does without it.
func (d declarations) fieldOf(owner reflect.Type, field reflect.StructField) string {
	key, options, _ := strings.Cut(field.Tag.Get("json"), ",")
	if key == "" {
		key, options = strings.ToLower(field.Name[:1])+field.Name[1:], "omitempty"
	}
	if strings.HasPrefix(options, "omit") {
		key += "?"
	}
	value := d.typeOf(field.Type)
	if words := cmp.Or(fewWords[owner.Name()+"."+field.Name], fewWords[field.Name]); words != "" {
		value = strings.Replace(value, "string", unionOf(words), 1)
	}
	if field.Type.Kind() == reflect.Pointer && options == "" {
		value += " | null"
	}
	return "  readonly " + key + ": " + value + ";\n"
}
