package notation

import (
	"net/url"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/scrapline/scrapline/core/internal/notation/board"
	"github.com/scrapline/scrapline/core/internal/notation/document"
	"github.com/scrapline/scrapline/core/internal/notation/link"
)

// pinnedLink is smallBoard on turn 57 with 3 turns to go. Links that are out there must always open.
const pinnedLink = "http://localhost:5173/#v=1&board=fcuk1fdKLAaTbtaNcUAMXA"

func TestLinks(t *testing.T) {
	want := mustRead(t, "turn 57\ncountdown 3\n"+smallBoard).Positions[0]
	if got := link.Write(want, ""); got != pinnedLink {
		t.Errorf("got %s", got)
	}
	_, state, _ := strings.Cut(pinnedLink, "#")
	if got := link.Write(want, "https://example.com/play/?v=7#old"); got != "https://example.com/play/?v=7#"+state {
		t.Errorf("got %s", got)
	}
	for name, text := range map[string]string{
		"as written":      pinnedLink,
		"the page's keys": "https://example.com/?seed=3&v=7#layers=points&" + state + "&tile=3,4",
		"in a sentence":   "See " + pinnedLink + ". Odd, no?",
		"markdown":        "[" + pinnedLink + "](" + pinnedLink + ")",
		"html":            `<a href="` + strings.ReplaceAll(pinnedLink, "&", "&amp;") + `">here</a>`,
		"redirected":      "https://example.com/out?to=" + url.QueryEscape(pinnedLink),
		"wrapped by mail": "> " + pinnedLink[:45] + "\r\n> " + pinnedLink[45:] + "\r\n> Regards",
		"state alone":     state,
	} {
		t.Run(name, func(t *testing.T) { wantPositions(t, text, document.FormLink, want) })
	}
}

// What users have stored must always open. These files are never changed, only added to.
func TestStoredFormsStillOpen(t *testing.T) {
	for name, want := range map[string]string{
		"link-v1.txt":        "stored/link-v1.board.txt",
		"arena-game-v1.json": "stored/arena-game-v1.board.txt",
		"figure-v1.svg":      "stored/figure-v1.board.txt",
		"figure-v1.png":      "stored/figure-v1.board.txt",
	} {
		doc := mustRead(t, sample(t, "stored/"+name))
		if got := board.Write(doc.Positions[doc.Len()-1]); got != sample(t, want) || len(doc.Warnings) > 0 {
			t.Errorf("%s opens, with warnings %v, as\n%s", name, doc.Warnings, got)
		}
	}
}

func TestAStoredStudyAndAGamesLinkStillOpen(t *testing.T) {
	const want = "matter 20 30\nturn 3\ncountdown 19\n8b 8b2 8r1 8r 8r\n6  6   .   6  6\n"
	for name, length := range map[string]int{"study-v1.json": 3, "game-link-v1.txt": 3} {
		doc := mustRead(t, sample(t, "stored/"+name))
		if got := board.Write(doc.Positions[doc.Default-1]); got != want || doc.Len() != length {
			t.Errorf("%s opens with %d positions, on\n%s", name, doc.Len(), got)
		}
	}
}

func TestALinkKeepsThePagesKeys(t *testing.T) {
	link := pinnedLink + "&layers=points,routes&marks=a%26b(c)"
	_, state, _ := strings.Cut(link, "#")
	escaped := replaced("&", "&amp;")
	for text, want := range map[string]string{
		link:                           link,
		"See " + link + ". Odd, no?":   link,
		"[" + link + "](" + link + ")": link,
		"(" + link + ")":               link,
		asJSON([]string{link}):         link,
		link[:45] + "\n" + link[45:]:   link,
		`<iframe src="` + escaped(link) + `"></iframe>`:                      link,
		"https://example.com/out?to=" + url.QueryEscape(link):                link,
		`<scrapline-board state="` + escaped(state) + `"></scrapline-board>`: state,
	} {
		if got := mustRead(t, text).Link; got != want {
			t.Errorf("%s gives %s", text, got)
		}
	}
}

func TestLinksRoundTripAndShowWhenCut(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pos := midGamePositions().Draw(t, "position")
		link := link.Write(pos, "")
		wantPositions(t, link, document.FormLink, pos)
		_, board, _ := strings.Cut(link, "board=")
		if strings.Trim(board, alphabet+"0123456789") != "" {
			t.Fatalf("%s has more than letters and digits", board)
		}
		cut := link[:len(link)-rapid.IntRange(1, len(board)).Draw(t, "lost")]
		if fault := problemOf(t, cut+rapid.SampledFrom([]string{"", "…", "&layers=points"}).Draw(t,
			"after")); fault.Code != "linkCutShort" {
			t.Fatalf("got %v", fault)
		}
	})
}

func TestLinkRefusals(t *testing.T) {
	rich := mustRead(t, smallBoard).Positions[0]
	rich.Matter[0] = 1000000
	wantRefusals(t, map[string]refusal{
		"newer":           {strings.Replace(pinnedLink, "v=1", "v=2", 1), "linkVersion line 1: the link is of version 2"},
		"newer, no board": {"\nhttps://example.com/#v=12&game=abc", "linkVersion line 2"},
		"newer, a query":  {"https://example.com/figure.svg?v=9&board=abc", "linkVersion"},
		"no board":        {"https://example.com/#v=1&boa", "linkEmpty"},
		"changed":         {strings.Replace(pinnedLink, "KL", "LK", 1), "linkDamaged"},
		"two":             {pinnedLink + "\n" + link.Write(rich, ""), "twoLinks line 2"},
		"past a limit":    {link.Write(rich, ""), "matterLimit"},
	})
}
