package notation

import (
	"cmp"
	"hash/crc32"
	"strconv"
	"strings"

	"github.com/scrapline/scrapline/core/game"
)

// A link's board is a row of numbers, written in letters and digits alone so that neither Markdown nor a chat
// app finds punctuation in it. A letter is 0 to 51 and ends a number; decimal digits before it count 52 each.
// The numbers are the size, the matter, the turn, the countdown and the tiles, and two letters check them.
const (
	linkVersionNow = 1
	defaultBase    = "http://localhost:5173/"
	alphabet       = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	radix          = len(alphabet)
	// A tile is 0 for grass, else 1 + (scrap-1)*tileKinds + its kind: nobody's, Blue's, Red's, Blue's and
	// occupied, Red's and occupied. An occupied tile is followed by its robots, or by 0 for a recycler.
	tileKinds = 5
)

// Link writes the address at which the playground at base opens a position.
func Link(pos game.Position, base string) string {
	base, _, _ = strings.Cut(cmp.Or(base, defaultBase), "#")
	numbers := []int{pos.Width, pos.Height, pos.Matter[game.Blue], pos.Matter[game.Red], pos.Turn, pos.Countdown}
	for _, tile := range pos.Tiles {
		code := 1 + (tile.Scrap-1)*tileKinds + int(tile.Owner) + 1
		switch {
		case tile.Scrap == 0:
			numbers = append(numbers, 0)
		case tile.Recycler || tile.Robots > 0:
			numbers = append(numbers, code+2, tile.Robots)
		default:
			numbers = append(numbers, code)
		}
	}
	var board []byte
	for _, number := range numbers {
		if number >= radix {
			board = strconv.AppendInt(board, int64(number/radix), 10)
		}
		board = append(board, alphabet[max(number, 0)%radix])
	}
	return base + "#v=" + strconv.Itoa(linkVersionNow) + "&board=" + string(board) + checkLetters(board)
}

func checkLetters(board []byte) string {
	sum := int(crc32.ChecksumIEEE(board) % uint32(radix*radix))
	return string([]byte{alphabet[sum/radix], alphabet[sum%radix]})
}

// findKey returns the offset of the value of an address's first key of this name, or -1. A key that opens a word
// counts only if another follows it, as in a link's state alone; else it is a variable that a bot printed.
func findKey(text, key string) int {
	for from := 0; strings.Contains(text[from:], key+"="); {
		at := from + strings.Index(text[from:], key+"=")
		from = at + len(key) + 1
		if at > 0 && strings.IndexByte("#&?", text[at-1]) >= 0 ||
			(at == 0 || !isLetter(text[at-1])) && hasByte(text, from+span(text[from:], isAlphanumeric), '&') {
			return from
		}
	}
	return -1
}

// unescapeText undoes the escapes that Markdown and JSON put on a link's punctuation, and unescapeRedirect a redirect's.
var (
	unescapeText     = strings.NewReplacer(`\#`, "#", `\&`, "&", `\=`, "=", `\_`, "_", `\/`, "/", `\u0026`, "&")
	unescapeRedirect = strings.NewReplacer("%23", "#", "%25", "%", "%26", "&", "%28", "(", "%29", ")", "%2B", "+", "%2b", "+", "%2C", ",", "%2c", ",",
		"%2F", "/", "%2f", "/", "%3A", ":", "%3a", ":", "%3D", "=", "%3d", "=", "%3F", "?", "%3f", "?")
)

// readLink reads the share link in a text, and returns the text around it. It finds no form in a link that holds only
// a seed.
func readLink(text string) (doc Document, around string, fault *Problem) {
	text = unescapeText.Replace(text)
	if findKey(text, "board") < 0 && strings.Contains(text, "%") {
		text = unescapeRedirect.Replace(text)
	}
	// Mail may have broken the line in the board's key.
	if joined := strings.ReplaceAll(text, "\n", ""); findKey(text, "board") < 0 && strings.Contains(joined, "&board=") {
		text = joined
	}
	// Other sites use the key v too, so without a board it must open the fragment.
	at := findKey(text, "board")
	anchor := cmp.Or(at+1, strings.Index(text, "#v=")+1) - 1
	if anchor < 0 {
		return doc, "", nil
	}
	// A redirect has its target last.
	start := strings.LastIndexAny(text[:anchor], " \t\n\"'`<>([") + 1
	start += max(strings.LastIndex(text[start:anchor], "https://"), strings.LastIndex(text[start:anchor], "http://"), 0)
	address, line, version := text[start:anchor+span(text[anchor:], func(c byte) bool { return c > ' ' && c != ']' })], lineAt(text, anchor), 0
	// A v in the query belongs to the host.
	if state := address[max(strings.IndexByte(address, '#'), 0):]; findKey(state, "v") >= 0 {
		value := state[findKey(state, "v"):]
		version, _ = wholeNumber(value[:span(value, isDigit)])
	}
	switch {
	case version > linkVersionNow:
		return doc, "", problem(linkVersion, line, version, linkVersionNow)
	case at < 0 && findKey(address, "seed") < 0:
		return doc, "", problem(linkEmpty, line)
	case at < 0:
		return doc, "", nil
	}
	flat, board, rest, fault := cutBoard(text[at:], line)
	doc = Document{Form: FormLink, Default: 1, Link: text[start:at] + board + keysAt(rest)}
	if fault = cmp.Or(fault, doc.addFlat(flat, line)); fault == nil {
		doc, fault = doc.withGame()
	}
	// A Markdown link may well give the same address twice.
	for key, value := range map[string]string{"board": board, "game": keyValue(doc.Link, "game")} {
		for after, next := rest, findKey(rest, key); next >= 0 && value != "" && fault == nil; next = findKey(after, key) {
			if after = after[next:]; !strings.HasPrefix(value, after[:span(after, isAlphanumeric)]) {
				fault = problem(twoLinks, lineAt(text, len(text)-len(after)))
			}
		}
	}
	return doc, text[:start] + "\n" + rest, fault
}

// cutBoard takes a link's board off the front of a text, as a flat position. It reads across line breaks, which mail
// adds. The check letters show whether that was right.
func cutBoard(text string, line int) (flat []int, board, rest string, fault *Problem) {
	const ceiling = 1 << 24
	var read []byte
	wrapped, ended := false, false
	number := func() int {
		for high := 0; text != "" && len(read) < megabyte && (isAlphanumeric(text[0]) || text[0] <= ' ' || text[0] == '>' && wrapped); {
			c := text[0]
			if text, wrapped = text[1:], wrapped || c <= ' '; isAlphanumeric(c) {
				if read = append(read, c); isLetter(c) {
					return high*radix + strings.IndexByte(alphabet, c)
				}
				high = min(high*10+int(c-'0'), ceiling)
			}
		}
		ended = true
		return 0
	}
	flat = []int{number(), number(), number(), number(), number(), number()}
	for fitsBoard(flat[0], flat[1]) && len(flat) < flatHeader+flatTile*flat[0]*flat[1] {
		code := number() + tileKinds - 1
		scrap, kind, robots := code/tileKinds, code%tileKinds*flag(code >= tileKinds), 0
		if kind > 2 {
			robots = number()
		}
		flat = append(flat, scrap, [tileKinds]int{-1, 0, 1, 0, 1}[kind], robots, flag(kind > 2 && robots == 0))
	}
	check := checkLetters(read)
	if _, _ = number(), number(); ended || !strings.HasSuffix(string(read), check) {
		fault = problem([]wording{linkDamaged, linkCutShort}[flag(ended || wrapped)], line)
	}
	return flat, string(read), text, fault
}

// keysAt returns the keys that follow a link's board, without the punctuation of a sentence around them. They go on
// after a line break if what follows can only be more of them, or may be more of a game.
func keysAt(text string) string {
	const fullLine = 40
	var out []byte
	for inGame := false; ; {
		from, depth := skipSpace(text, 0), 0
		word := text[from:][:span(text[from:], func(c byte) bool {
			depth += flag(c == '(') - flag(c == ')')
			return depth >= 0 && c > ' ' && c != '"' && c != '`' && c != '<' && c != '>' && c != ']' && c != '\\'
		})]
		goesOn := from > 0 && !strings.Contains(word, "://") && (inGame || strings.Contains(text[:from], "\n") && (strings.ContainsAny(word, "&=%") || len(word) >= fullLine || len(out) > 0 && !isAlphanumeric(out[len(out)-1]) && out[len(out)-1] != '.'))
		if word == "" || len(out) > 2*maxGameMegabytes*megabyte || out == nil && word[0] != '&' || out != nil && !goesOn {
			return strings.TrimRight(string(out), ".,;:!?'")
		}
		out, text = append(out, word...), text[from+len(word):]
		inGame = inGame && !strings.Contains(word, "&") || strings.Contains(string(out[max(len(out)-len(word)-len("&game"), 0):]), "&game=")
	}
}
