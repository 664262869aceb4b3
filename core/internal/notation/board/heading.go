package board

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/notation/document"
	"github.com/scrapline/scrapline/core/internal/notation/lex"
	"github.com/scrapline/scrapline/core/internal/notation/problem"
	"github.com/scrapline/scrapline/core/internal/notation/text"
)

// heading is a matter, turn or countdown line.
type heading struct {
	from   *text.Line
	name   string
	values [2]int
}

var headingExamples = map[string]string{"matter": "matter 20 10", "turn": "turn 12", "countdown": "countdown 12"}

func isHeadingName(word string) bool {
	return len(word) <= len("countdown") && headingExamples[lex.Lower(word)] != ""
}

// The grammar of a heading: its name, one or two numbers with whose they are before or after each, and the rest.
const (
	gap      = "[\\s:=#,;|/\"'`()\\[\\]{}_*]*"
	whose    = `(?P<side>blue|red|me|my|foe|opp|b|r)?`
	fraction = `(?:\.0+)?`
	signs    = `[^\w.]*`

	headingName  = signs + `(?P<name>matter|turn|countdown)` + gap + `(?:is )?`
	firstNumber  = whose + gap + `(?P<first>-?\d+)` + fraction + gap + whose + gap
	conjunction  = `(?:(?:-|vs|and|to|of) |-)?`
	secondNumber = whose + gap + `(?:\b(?P<second>-?\d+)` + fraction + gap + whose + `)??`
	headingEnd   = `(?:` + signs + `\.?|` + signs + `(?P<rest>(?:matter|turn|countdown).*)|\s*:\s(?P<rest>.*))`
)

var (
	headingLine = regexp.MustCompile(`^` + headingName + firstNumber + conjunction + secondNumber + headingEnd + `$`)
	sideLetters = strings.NewReplacer("blue", "b", "me", "b", "my", "b", "red", "r", "foe", "r", "opp", "r")
)

// headingParts returns the groups of headingLine, with those of one name joined, or nil.
func headingParts(s string) map[string]string {
	match := headingLine.FindStringSubmatch(s)
	if match == nil {
		return nil
	}
	parts := map[string]string{}
	for i, name := range headingLine.SubexpNames() {
		parts[name] += match[i]
	}
	return parts
}

// matterBeforeRemark passes over words after the matter, unless they may say that Red's comes first.
func matterBeforeRemark(s string) map[string]string {
	end := strings.LastIndexAny(s, "0123456789") + 1
	beforeBlue, _, _ := strings.Cut(s[end:], "blue")
	parts := headingParts(s[:end])
	if parts["name"] != "matter" || lex.ContainsAny(beforeBlue, "red", "foe", "opp") {
		return nil
	}
	return parts
}

// cutHeading also returns what follows it on its line: another heading, or whatever a title's colon leads to.
func cutHeading(r row) (h heading, rest string, ok bool) {
	if len(r.text) > longestLine || !lex.NamesAValue(lex.Head(r.text, 40)) {
		return h, "", false
	}
	lower := strings.ToLower(r.text)
	parts := headingParts(lower)
	if parts == nil {
		parts = matterBeforeRemark(lower)
	}
	if parts == nil {
		return h, "", false
	}
	first, _ := lex.WholeNumber(parts["first"])
	second, hasSecond := lex.WholeNumber(parts["second"])
	sides := sideLetters.Replace(parts["side"])
	h = heading{from: r.from, name: parts["name"]}
	switch {
	case h.name != "matter":
		isOutOfAll := h.name == "turn" && second == game.LastTurn // "turn 57/200"
		h.values[0], ok = first, sides == "" && (!hasSecond || isOutOfAll)
	case sides == "rb":
		h.values, ok = [2]int{second, first}, hasSecond
	case sides == "br" || sides == "":
		h.values, ok = [2]int{first, second}, hasSecond
	}
	return h, parts["rest"], ok
}

func setHeadings(pos *game.Position, headings []heading) (fault *problem.Problem) {
	seen := map[string]heading{}
	for _, h := range headings {
		before, again := seen[h.name]
		if repeatsTitle := h.name == "turn" && before.values == h.values; again && !repeatsTitle {
			return problem.TwoHeadings.At(h.from.Number, h.name)
		}
		seen[h.name] = h
		switch h.name {
		case "matter":
			pos.Matter = h.values
		case "turn":
			pos.Turn = h.values[0]
		case "countdown":
			pos.Countdown = h.values[0]
		}
		fault = cmp.Or(fault, document.CheckHeadings(*pos, h.from.Number))
	}
	return fault
}

// The ways in which a line may mention a heading.
const (
	nameThenNumber = `(matter|\bturn|\bcountdown)\W*(?:[a-z]+\W+){0,2}\d`
	numberThenName = `\d(?:st|nd|rd|th)?\W*(matter|turns?\b)`
	spoiltMatter   = `^(matter)(?:\W+\S+\s*\S*|\W*)$`
	japaneseTurn   = `ターン ?\d|\dターン`
)

var mention = regexp.MustCompile(
	`(?i)` + strings.Join([]string{nameThenNumber, numberThenName, spoiltMatter, japaneseTurn}, "|"),
)

// checkMentions finds a heading that is not written as one.
func (b *Draft) checkMentions(doc *document.Document) *problem.Problem {
	for _, o := range b.others {
		l := o.from
		match := mention.FindStringSubmatch(lex.Head(l.Raw, 200))
		if match == nil || o.isSentence() {
			continue
		}
		name := strings.TrimSuffix(strings.ToLower(cmp.Or(match[1:]...)), "s")
		isGiven := slices.ContainsFunc(b.headings, func(h heading) bool { return h.name == name })
		if isRemark := isGiven && o.near < o.width-1; isRemark {
			continue
		}
		isNameAndNumbers := name != "" && lex.Letters(o.bad) == name && o.width > 1 && o.near == o.width-1
		if b.isLive(l) && (name == "matter" || isNameAndNumbers) {
			return l.Blame(problem.BadHeading, l.Text, headingExamples[name])
		}
		document.LeaveOut(doc, l.Number, l.Raw)
	}
	return nil
}

// isSentence holds for prose such as "Turn 7, why no build?".
func (r row) isSentence() bool {
	const fewestWords = 5
	return r.width >= fewestWords && lex.EndsInOneOf(r.from.Text, ".?!")
}
