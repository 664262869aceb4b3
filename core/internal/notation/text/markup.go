package text

import (
	"strings"

	"github.com/scrapline/scrapline/core/internal/notation/lex"
)

// lineBreak ends a line without adding to the numbers of the lines after it.
const lineBreak = `\n`

// escapes are how Markdown, shells and source code write a recycler, a space or a line's end.
var escapes = []struct{ written, meant string }{
	{`\*`, "*"}, {"**", " "}, {`\r`, " "}, {`\t`, "\t"},
	{"`n", lineBreak}, {`\x0a`, lineBreak}, {`\x0A`, lineBreak}, {`\u000a`, lineBreak}, {`\u000A`, lineBreak},
}

// withoutMarkup turns the ways in which HTML, Markdown, shells and source code part lines and numbers into plain ones.
func withoutMarkup(s string) string {
	s = withoutTags(s)
	for _, e := range escapes {
		s = strings.ReplaceAll(s, e.written, e.meant)
	}
	// These stand in times, dates and names too, so they part numbers only where tiles are seen written with them.
	for _, mark := range []string{":", "/", "_"} {
		if strings.Contains(s, mark+"0"+mark+"0"+mark) {
			s = strings.ReplaceAll(s, mark, " ")
		}
	}
	return s
}

// tagMeaning says what an HTML tag stands for, or "" if it is none that we know.
func tagMeaning(tag string) string {
	name := strings.ToLower(strings.TrimSuffix(lex.Leading(tag, lex.IsVisible), "/"))
	switch name {
	case "/td", "/th":
		return "|"
	case "/tr", "/li", "/div":
		return lineBreak
	}
	switch strings.TrimPrefix(name, "/") {
	case "br", "p", "pre", "table", "blockquote", "textarea", "scrapline-board":
		return lineBreak
	case "td", "th", "tr", "li", "div", "span", "code", "b", "i", "em", "strong", "tbody", "thead", "ul", "ol":
		return " "
	}
	return ""
}

func withoutTags(s string) string {
	if count := strings.Count(s, "<"); count == 0 || count > maxWords {
		return s
	}
	var out strings.Builder
	for {
		before, after, found := strings.Cut(s, "<")
		out.WriteString(before)
		if !found {
			return out.String()
		}
		tag := lex.Leading(after, func(c byte) bool { return c != '<' && c != '>' })
		meaning := tagMeaning(tag)
		if isClosed := lex.HasByte(after, len(tag), '>'); !isClosed || meaning == "" {
			out.WriteByte('<')
			s = after
			continue
		}
		if _, seed, named := strings.Cut(tag, "seed="); named {
			out.WriteString(lineBreak + "seed=" + lex.Leading(seed, lex.IsVisible))
		}
		out.WriteString(meaning)
		out.WriteString(strings.Repeat("\n", strings.Count(tag, "\n")))
		s = after[len(tag)+len(">"):]
	}
}

// cutCode takes off the source code before a string or a list, such as `board := "`.
func (l *Line) cutCode() {
	const longestCode = 80
	head := lex.Head(l.Text, longestCode)
	open := strings.IndexAny(head, "\"'`[")
	if open <= 0 {
		return
	}
	code := strings.TrimSpace(head[:open])
	if equals := strings.IndexByte(head, '='); head[open] == '[' && equals > open {
		code = head[:equals+1] // lines[3] = "…"
	}
	if !lex.IsDigit(code[0]) && lex.EndsInOneOf(code, "=(+") && !lex.NamesAValue(code) {
		l.Margin = l.Raw[:len(l.Margin)+len(code)]
		l.Text = l.Text[len(code):]
	}
}

var commentMarks = []string{"#", "//", " /*", " */", " <-", " <!--", " -- ", " -->", " ←", `" +`, " ("}

// cutComment takes off a comment after the text, or the code that joins a string to the next.
func (l *Line) cutComment() {
	if !strings.ContainsAny(l.Text, "#/*<-+(←") {
		return
	}
	for _, mark := range commentMarks {
		if at := strings.Index(l.Text, mark); at > 0 && startsComment(l.Text[:at], mark, l.Text[at:]) {
			l.Text = strings.TrimSpace(l.Text[:at])
		}
	}
}

func startsComment(before, mark, rest string) bool {
	isCell := lex.EndsInOneOf(before, ",;:/") // a spreadsheet's ",#N/A"
	isAddress := strings.Contains(before, "://")
	isTurnNumber := strings.EqualFold(before, "turn ") // "Turn #3"
	if isCell || isAddress || isTurnNumber {
		return false
	}
	if mark != `" +` && mark != " (" {
		return true
	}
	hasNumber := strings.ContainsAny(rest, "0123456789")
	return !hasNumber && !lex.ContainsAny(lex.Lower(rest), "red", "blue", "(me)", "(foe)")
}
