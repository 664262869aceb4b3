package main

import (
	"cmp"
	"math"
	"reflect"
	"strings"

	"github.com/scrapline/scrapline/core/internal/search"
)

// knob is a field of Params, with its range. Its step should be large enough to change a score by a point or two.
type knob struct {
	name              string
	step, least, most float64
}

var knobs = []knob{
	{"Boldness", .3, .3, 3},
	{"Caution", .15, 0, .9},
	{"Decay", .2, .1, .95},
	{"AnswerChance", 20, 0, 100},
	{"RestartChance", 30, 0, 100},
	{"Softening", .3, .01, 2},
	{"LeastTries", 15, 4, 200},
	{"LeastPromise", .5, -6, 0},
	{"Luck", .15, .05, 1},
	{"Hope", .012, 0, .2},
	{"Engagement", 1, 1, 8},
	{"Odds.Move", 15, 1, 100},
	{"Odds.Spawn", 10, 1, 100},
	{"Odds.Block", 7, 1, 100},
	{"Odds.Farm", 4, 1, 100},
	{"Odds.Storm", 6, 1, 100},
	{"Odds.Hold", 6, 1, 100},
	{"Odds.Refund", 3, 1, 100},
	{"PullChance", 12, 0, 50},
	{"RespawnChance", 10, 0, 30},
	{"PlugChance", 8, 0, 20},
	{"StackChance", 25, 0, 100},
	{"WallChance", 15, 0, 70},
	{"GatherChance", 25, 0, 100},
}

func (k knob) field(p *search.Params) reflect.Value {
	field := reflect.ValueOf(p).Elem()
	for name := range strings.SplitSeq(k.name, ".") {
		field = field.FieldByName(name)
	}
	return field
}

// present is the value that the bot plays with.
func (k knob) present() float64 {
	return k.field(new(search.Defaults())).Convert(reflect.TypeFor[float64]()).Float()
}

func (k knob) set(p *search.Params, value float64) {
	if field := k.field(p); field.CanInt() {
		field.SetInt(int64(math.Round(k.within(value))))
	} else {
		field.SetFloat(k.within(value))
	}
}

func (k knob) within(value float64) float64 { return min(max(value, k.least), k.most) }

// compareDrift orders knobs by how many steps they have moved.
func (k knob) compareDrift(other knob, values map[string]float64) int {
	drift := func(k knob) float64 { return math.Abs(values[k.name]-k.present()) / k.step }
	return cmp.Compare(drift(k), drift(other))
}
