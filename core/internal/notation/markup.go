package notation

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The second stage, within a line: what web pages, word processors and source code do to characters.

var withoutEntities = strings.NewReplacer("&nbsp;", " ", "&#160;", " ", "&quot;", `"`, "&#34;", `"`, "&apos;", "'", "&#39;", "'",
	"&gt;", ">", "&lt;", "<", "&minus;", "-", "&amp;", "&", "&#38;", "&", "&#038;", "&", "&#x26;", "&")

// plain gives digits, signs and spaces their ASCII forms. What cannot be read is a space, unless it stands where a
// minus sign could: then it stays, and spoils its number. 0xA0 is the no-break space of every Latin code page.
func plain(text string) string {
	// Each page that text passes through may escape it again.
	for round, length := 0, 0; round < 4 && length != len(text) && strings.Contains(text, "&"); round++ {
		text, length = withoutEntities.Replace(text), len(text)
	}
	ascii := span(text, func(c byte) bool { return c < utf8.RuneSelf })
	if ascii == len(text) {
		return text
	}
	out, text := append(make([]byte, 0, len(text)), text[:ascii]...), text[ascii:]
	for at, r := range text {
		if r < utf8.RuneSelf || r > '」' && r < '\ufe00' {
			out = utf8.AppendRune(out, r)
		} else if r != utf8.RuneError {
			out = appendPlain(out, r)
		} else if _, length := utf8.DecodeRuneInString(text[at:]); text[at] != 0xa0 && (len(out) == 0 || !isWordEnd(out[len(out)-1])) &&
			span(strings.TrimPrefix(text[at+length:], "|"), isDigit) > 0 { // The bar is half of Shift JIS's minus sign.
			out = append(out, text[at:at+length]...)
		} else {
			out = append(out, ' ')
		}
	}
	return string(out)
}

func isWordEnd(c byte) bool { return isAlphanumeric(c) || c == '*' || c == '.' }

func appendPlain(out []byte, r rune) []byte {
	const odd, usual = "−‐‑‒–—─━═‘’‚‛“”„「」、\u2028\u2029", `---------""""""""",` + "\n\n"
	switch at := strings.IndexRune(odd, r); {
	case at >= 0:
		r = rune(usual[at/len("−")])
	case r >= '！' && r <= '～':
		r += '!' - '！'
	case r >= '│' && r <= '╿':
		r = '|'
	case unicode.IsSpace(r):
		r = []rune{' ', '\n'}[flag(r == '\u0085')]
	case unicode.Is(unicode.Cf, r):
		return out
	}
	return utf8.AppendRune(out, r)
}

// lineBreak ends a line without adding to the numbers of the lines after it.
const lineBreak = `\n`

// withoutMarkup turns the ways in which HTML, Markdown, shells and source code part lines and numbers into plain ones.
func withoutMarkup(text string) string {
	text = withoutTags(text)
	for _, pair := range [][2]string{{`\*`, "*"}, {"**", " "}, {`\r`, " "}, {`\t`, "\t"}, {"`n", lineBreak}, {`\x0a`, lineBreak}, {`\x0A`, lineBreak},
		{`\u000a`, lineBreak}, {`\u000A`, lineBreak}} {
		text = strings.ReplaceAll(text, pair[0], pair[1])
	}
	// These stand in times, dates and names too, so they part numbers only where tiles are seen written with them.
	for _, mark := range []string{":", "/", "_"} {
		if strings.Contains(text, mark+"0"+mark+"0"+mark) {
			text = strings.ReplaceAll(text, mark, " ")
		}
	}
	return text
}

// tagMeanings says what an HTML tag stands for. An element that is a line ends it, and one that is a block leaves a gap.
var tagMeanings = map[string]string{
	"br": lineBreak, "/td": "|", "/th": "|", "/tr": lineBreak, "/li": lineBreak, "/div": lineBreak, "td": " ", "th": " ", "tr": " ", "li": " ",
	"div": " ", "span": " ", "code": " ", "b": " ", "i": " ", "em": " ", "strong": " ", "tbody": " ", "thead": " ", "ul": " ", "ol": " ",
	"p": lineBreak, "pre": lineBreak, "table": lineBreak, "blockquote": lineBreak, "textarea": lineBreak, "scrapline-board": lineBreak,
}

func withoutTags(text string) string {
	var out strings.Builder
	for {
		before, after, found := strings.Cut(text, "<")
		if out.Len() == 0 && (!found || strings.Count(text, "<") > maxWords) {
			return text
		} else if out.WriteString(before); !found {
			return out.String()
		}
		tag := after[:span(after, func(c byte) bool { return c != '<' && c != '>' })]
		name := strings.ToLower(strings.TrimSuffix(tag[:span(tag, func(c byte) bool { return c > ' ' })], "/"))
		if !hasByte(after, len(tag), '>') || tagMeanings[name]+tagMeanings[strings.TrimPrefix(name, "/")] == "" {
			out.WriteByte('<')
			text = after
			continue
		}
		if _, seed, named := strings.Cut(tag, "seed="); named {
			out.WriteString(lineBreak + "seed=" + seed[:span(seed, func(c byte) bool { return c > ' ' })])
		}
		out.WriteString(cmp.Or(tagMeanings[name], tagMeanings[name[1:]]) + strings.Repeat("\n", strings.Count(tag, "\n")))
		text = after[len(tag)+1:]
	}
}

// cutCode takes off the source code around a string or a list, such as `board := "` or `" +`, and a comment after it.
func (l *line) cutCode() {
	const longestCode = 80
	if open := strings.IndexAny(l.text[:min(len(l.text), longestCode)], "\"'`["); open > 0 {
		code := strings.TrimSpace(l.text[:open])
		if equals := strings.IndexByte(l.text[:min(len(l.text), longestCode)], '='); l.text[open] == '[' && equals > open {
			code = l.text[:equals+1] // lines[3] = "…"
		}
		if !isDigit(code[0]) && strings.ContainsAny(code[len(code)-1:], "=(+") && !namesAValue(code) {
			l.margin, l.text = l.raw[:len(l.margin)+len(code)], l.text[len(code):]
		}
	}
	if !strings.ContainsAny(l.text, "#/*<-+(←") {
		return
	}
	for _, mark := range []string{"#", "//", " /*", " */", " <-", " <!--", " -- ", " -->", " ←", `" +`, " ("} {
		// A spreadsheet's ",#N/A", an address, "Turn #3", "(red)" and "(3)" start no comment.
		if at := strings.Index(l.text, mark); at > 0 && !strings.ContainsAny(l.text[at-1:at], ",;:/") && !strings.Contains(l.text[:at], "://") &&
			!strings.EqualFold(l.text[:at], "turn ") && (mark != `" +` && mark != " (" || !strings.ContainsAny(l.text[at:], "0123456789") && !containsAny(asciiLower(l.text[at:]), "red", "blue", "(me)", "(foe)")) {
			l.text = strings.TrimSpace(l.text[:at])
		}
	}
}
