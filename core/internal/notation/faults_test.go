package notation

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/fixture"
	"github.com/scrapline/scrapline/core/internal/mapgen"
	"github.com/scrapline/scrapline/core/internal/notation/board"
	"github.com/scrapline/scrapline/core/internal/notation/document"
	"github.com/scrapline/scrapline/core/internal/notation/link"
	"github.com/scrapline/scrapline/core/internal/notation/protocol"
)

// outcome is what a text reads as, on one line: the position on show and its warnings, or the error's code and line.
func outcome(text string) string {
	doc, fault := read([]byte(text))
	if fault != nil {
		return fmt.Sprintf("%s@%d", fault.Code, fault.Line)
	}
	pos, _ := doc.Position(doc.Default)
	shown := strings.TrimPrefix(strings.Join(strings.Fields(replaced("\n",
		" / ")(strings.TrimSpace(board.Write(pos)))), " "), "matter 10 10 / ")
	if doc.Form == document.FormSeeds {
		shown = fmt.Sprint(doc.Seeds)
	}
	if len(doc.Warnings) > 0 {
		return shown + " ! " + codes(doc.Warnings)
	}
	return shown
}

func wantOutcomes(t *testing.T, textsByOutcome map[string][]string) {
	t.Helper()
	for want, texts := range textsByOutcome {
		for _, text := range texts {
			if got := outcome(text); got != want {
				t.Errorf("%.300q\ngot  %s\nwant %s", text, got, want)
			}
		}
	}
}

const rows, rowsRead = "8b1 8 8\n8 8 8r1\n", "8b1 8 8 / 8 8 8r1"

func TestFilesThatWereOnceMisread(t *testing.T) {
	opening := outcome(board.Write(mapgen.Generate(25, false)))
	for name, want := range map[string]string{
		"board-row-comment.txt":              "8b1 8 8 / 8 8 8 / 8 8 8r1",
		"board-matter-comment.txt":           "matter 50 30 / turn 57 / countdown 3 / 8b1 8 8 8 / 8 8 8 8r1",
		"board-matter-labelled.txt":          "matter 50 30 / " + rowsRead,
		"board-line-numbers.txt":             "matter 20 10 / turn 57 / " + rowsRead,
		"board-empty-cell.csv":               "emptyCell@1",
		"board-two-boards.txt":               "twoBoards@4",
		"board-seed-title.txt":               "8 8 8 / 8 8 8",
		"protocol-endash-cp1252.txt":         "unreadableByte@3",
		"board-title-turn-colon.txt":         "turn 57 / " + rowsRead,
		"link-wrapped-with-tab.txt":          opening,
		"replay-quoted.json":                 "8b1 6 8r1 ! replayUnfinished@0",
		"replay-views-already-parsed.json":   "8b1 6 8r1 ! replayUnfinished@0",
		"replay-seed-and-frames-at-top.json": opening,
		"replay-of-older-other-game.json":    "otherGame@0",
	} {
		wantOutcomes(t, map[string][]string{want: {sample(t, "faults/"+name)}})
	}
	wantRefusals(t, map[string]refusal{
		"cell": {sample(t, "faults/board-empty-cell.csv"), "emptyCell line 1: cell 2 of this row is empty"},
		"byte": {
			sample(t, "faults/protocol-endash-cp1252.txt"),
			"unreadableByte line 3: “8 \ufffd1 0 0 0 0 0” has an unreadable byte (0x96)",
		},
	})
}

func TestRemarksBesideRows(t *testing.T) {
	wantOutcomes(t, map[string][]string{
		rowsRead: {
			"8b1 8 8 // my base is 3 wide\n8 8 8r1", "8b1 8 8#base\n8 8 8r1 # and this is where the foe is",
			"8b1 8 8 /* a b c d */\n8 8 8r1",
			"8b1 8 8 <- my base is here\n8 8 8r1 ← 敵の陣地", "8b1 8 8 -- my base is here\n8 8 8r1 <!-- x -->",
			"8b1 8 8 # 0\n8 8 8r1 # 1",
			"# a test\n" + rows + "# the end", "/* 8b1 8 8\n * 8 8 8r1 */",
			"Why does my 8b1 not move?\n\n" + rows, "Game 2\n" + rows, rows + "MOVE 1 0 0 1 0", "board: " + rows,
			"row 1: 8b1 8 8\nrow 2: 8 8 8r1",
			"8b1 8 8 (my base is here)\n8 8 8r1", "a,b,c\n8b1,8,8\n8,8,8r1",
		},
		"badWord@1": {
			"8b1 8 8 my base is right here\n8 8 8r1", "8b1 8 8 ; base\n8 8 8r1", formatted("12:30 LINE")(rows),
			"the top row is this 8b1 8 8\n8 8 8r1", "8 8 8 this is the top row\n8b1 8 8r1",
		},
		"badWord@2":  {"8b1 8 8\n8 8 8r1 the foe is right here", "8b1,8,8\n8,#N/A,8r1"},
		"strayRow@2": {"8b1 8 8\n# 8 8 8\n8 8 8r1", "before: 8b1 8 8r1\nafter: 8b 8b1 8r1"},
		"strayRow@1": {"score: 3 4\n8b1 8\n8 8r1"},
		rowsRead + " ! leftOut@1": {
			"x x x\n" + rows, "8 8 8 is the top row of it all\n\n" + rows, "8b1 8 8 # 8b2 8 8\n8 8 8r1", "# 8b 8r\n" + rows,
			"8b1_8_8\n" + rows,
		},
		"8b1 8 / 8 8 / 8 8r1 ! rowsApart@4": {"8b1 8\n8 8\n\n8 8r1", "8b1 8\n8 8\n# the foe\n8 8r1"},
	})
}

func TestHeadingsAsPeopleTypeThem(t *testing.T) {
	before := func(headings ...string) (texts []string) {
		for _, heading := range headings {
			texts = append(texts, heading+"\n"+rows)
		}
		return texts
	}
	wantOutcomes(t, map[string][]string{
		"matter 50 30 / " + rowsRead: before("Matter: 50/30", "matter = 50, 30", "matter blue=50 red=30",
			"matter: red 30, blue 50", "matter 50 (blue) 30 (red)",
			"matter 30 red, 50 blue", "matter: me 50, foe 30", "matter 50 vs 30", "matter 50-30", "**Matter:** 50 30",
			"matter 50 30 // 2 sides", "matter,50,30,,",
			"| matter | 50 | 30 |", "matter = [50, 30]", "matter 50 30 (plenty)", "matter 50 30 or so",
			"matter 50 30 ; blue, red", "# matter 50 30", "- matter: 50 30.", "ｍａｔｔｅｒ：５０、３０"),
		"turn 57 / " + rowsRead: before("TURN 57", "## Turn 57", "Turn #57", "turn=57", "turn57", "Turn 57.",
			"[turn 57]", "--- turn 57 ---", "turn 57/200", "Turn 57 of 200",
			"turn 57 (late game)", "Turn 57:\nturn 57", "My game on turn 57\nturn 57"),
		"matter 50 30 / turn 57 / countdown 3 / " + rowsRead: append(before("matter 50 30 turn 57 countdown 3",
			"Turn 57, matter 50 30, countdown 3", "turn: 57; countdown: 3; matter: 50 30"),
			"matter 50 30 / turn 57 / countdown 3 / 8b1 8 8 / 8 8 8r1", "matter 50 30\ncountdown 3\nTurn 57: 8b1 8 8 / 8 8 8r1"),
		"badHeading@1": before("matter 50", "matter 50 30 20", "matter 5030", "matter 50 red 30",
			"Blue matter: 50\nRed matter: 30", "my_matter=50 opp_matter=30", "matter lots", "matter 1,000 30",
			"turn 57 58", "turn 5.5", "countdown 3 4", "matter\n50 30", "matter 30 50 (red, blue)"),
		rowsRead + " ! leftOut@1": before("Position on turn 57", "57th turn", "ターン57", "７ターン目、入力：",
			"turn 57 blue to move", "countdown is at 3 now", "countdown about 3"),
		rowsRead:        before("Turn 7, why no build here?", "It does not matter"),
		"twoHeadings@2": before("turn 56\nturn 57"),
	})
}

func TestNumberedLines(t *testing.T) {
	var plainRows, headed []string
	for _, format := range []string{"     N\tLINE", "N\tLINE", "N: LINE", "N:LINE", "N. LINE", "N) LINE", "[N] LINE",
		"N | LINE", "> N: LINE", "N: > LINE", "10:04:NN N: LINE"} {
		plainRows = append(plainRows, formatted(format)(rows))
	}
	for _, format := range []string{"N LINE", "NN  LINE", "N,CSV", "4NN\tLINE", "1671962641 LINE"} {
		headed = append(headed, formatted(format)("matter 20 10\n\n"+rows))
	}
	wantOutcomes(t, map[string][]string{
		rowsRead: append(plainRows, "0: 8b1 8 8\n1: 8 8 8r1",
			"1 My board\n2 8b1 8 8\n3 8 8 8r1"),
		"matter 20 10 / " + rowsRead: append(headed, "matter 20 10\n0: 8b1 8 8\n1: 8 8 8r1"),
		"countingTiles@1": {
			"1 8b1 8\n2 8 8\n3 8 8r1", "0,1,2\n8b1,8,8\n8,8,8r1", "|1|2|3|\n|-|-|-|\n|8b1|8|8r1|", "41\t8b1 8 8\n42\t8 8 8r1",
		},
		"1 8b1 8 / 2 8 8r1 ! countingTiles@1":     {"1 8b1 8\n2 8 8r1"},
		"matter 5 5 / 1 8b1 / 2 8 / 3 8r1":        {"matter 5 5\n1 8b1\n2 8\n3 8r1"},
		"8 8b1 / 9 8 / 10 8r1":                    {"8 8b1\n9 8\n10 8r1", "8\t8b1\n9\t8\n10\t8r1"},
		"[25 -7]":                                 {"     1\t25\n     2\t-7", "1. 25\n2. -7", "1: seed=25\n2: seed=-7"},
		"[5713223225368061000 41677082687474904]": {"1 5713223225368061000\n2 41677082687474904"},
	})
}

func TestCellsAndRowsOnOneLine(t *testing.T) {
	wantOutcomes(t, map[string][]string{
		rowsRead: {"8b1,8,8;8,8,8r1", "[[8b1,8,8],[8,8,8r1]]", `["8b1 8 8", "8 8 8r1"]`,
			`[["8b1","8","8"],["8","8","8r1"]]`, "8b1 8 8/8 8 8r1", "8b1,8,8,\n8,8,8r1,",
			",,8b1,8,8\n,,8,8,8r1", "8b1,8.0,8\n8,8,8r1", "+---+---+---+\n|8b1| 8 | 8 |\n+---+---+---+\n| 8 | 8 |8r1|",
			"┌─┬─┐\n│8b1│8│8│\n├─┼─┤\n│8│8│8r1│",
			"<table>\n<tr><td>8b1</td><td>8</td><td>8</td></tr>\n<tr><td>8</td><td>8</td><td>8r1</td></tr>\n</table>"},
		"emptyCell@1": {
			"8b1;;8\n8;;8r1", "8b1\t\t8\n8\t\t8r1", "|8b1| |8|\n|8| |8r1|", `"8b1","","8"`, "8b1, , 8", ",8b1,8\n8,8r1,",
			"<tr><td>8b1</td><td></td><td>8</td></tr>",
		},
		"emptyCell@2": {"8b1,8,\n,8,8r1", "8b1,8,8\n8,,8r1"},
		"raggedRow@1": {"8b1 8 / 8r1"},
	})
}

func TestNoSecondPositionIsDropped(t *testing.T) {
	const turn, other = "2 1\n10 10\n8 1 1 0 0 1 0\n8 0 1 0 0 0 0\n", "1 2\n10 10\n8 1 1 0 0 1 0\n8 0 1 0 0 0 0\n"
	linked, replay := outcome(pinnedLink), viewsOnly(tinyOpening)
	wantOutcomes(t, map[string][]string{
		"twoBoards@4": {rows + "\n" + rows, rows + "---\n" + rows, rows + "# after\n" + rows, rows + "\n" + rows + "8 8 8"},
		"twoBoards@3": {rows + "turn 2\n" + rows, formatted("> LINE")(rows) + rows, "8b1 8 8r1\n\n8b 8b1 8r"},
		"twoBoards@6": {"```\n" + rows + "```\n```\n" + rows + "```"},
		"twoBoards@1": {
			"8b1 8 | 8b 8b1\n8 8r1 | 8 8r1", replaced("\n", `\n`)(rows + "\n" + rows), "<p>8b 8<br>8 8r</p><p>8b 8<br>8 8r</p>",
		},
		"brokenBoard@3": {rows + "and a turn later\n" + rows},
		"twoGames@5":    {turn + other},
		"twoGames@2":    {replay + "\n" + replay, "[" + replay + ",\n" + replay + "]", replay + "\n" + smallStudy},
		"twoLinks@2":    {pinnedLink + "\n" + link.Write(mapgen.Generate(1, true), "")},
		rowsRead:        {"8b1 8 8\n\n8 8 8r1"},
		linked:          {pinnedLink + "\n\n" + smallBoard},

		linked + " ! otherPosition@0":                    {pinnedLink + "\n\n" + rows, turn + pinnedLink},
		"8b1 8r1 ! otherPosition@0":                      {turn + "\n" + rows},
		"8b1 8r1 ! leftOut@1":                            {"3 4\n" + turn},
		"8b1 8 8r1 ! replayUnfinished@0 otherPosition@0": {rows + replay, replay + "\n" + pinnedLink},
		"turn 2 / countdown 19 / 8r 8b ! turnsApart@5": {
			"2 1\n10 10\n8 1 0 0 1 1 0\n8 0 0 0 0 0 0\n10 10\n8 0 0 0 0 0 0\n8 1 0 0 1 1 0\n",
		},
		"8b1 8r1": {strings.Replace(turn, "10 10\n", "10 10\n# 3 4\n", 1)},
	})
}

func TestSeedsAsTitlesAndInLists(t *testing.T) {
	wantOutcomes(t, map[string][]string{
		"8 8 8":           {"seed=25\n8 8 8", "8 8 8 # from seed 25", "8 8 8\n(seed: 25)"},
		"8 8 / 8 8":       {"Seed 25, corner\n8,8\n8,8", "https://example.com/?seed=25\n8 8\n8 8"},
		"[25]":            {"25 # like seed 7", "# seed=25", "> 25", "```\n25\n```", "[main] INFO seed=25", "seed #25"},
		"[4] ! leftOut@1": {"# seed=3\nseed=4"},
		"[4] ! leftOut@3": {"seed=4\nand also\n17", "seed=4\n\n5713223225368061000 was lost"},
		"badSeed@1":       {"-2,675,635,324,638,569,500", "seed=5,713,223,225,368,061,000", "seed: 2.5"},

		"[5713223225368061000 -41677082687474904]": {"Hard maps\n5713223225368061000\n-41677082687474904"},
	})
}

func TestBytesThatAreNotUTF8(t *testing.T) {
	const turn = "2 1\n10 10\n8 -1 0 0 0 0 0\n8 0 1 0 0 0 0\n"
	wantOutcomes(t, map[string][]string{
		"8 8r1": {
			"Entr\xe9e :\n" + turn, replaced(" ", "\xa0")(turn), replaced(" ", "\x00 ")(turn), "\x93" + turn + "\x94",
			formatted("\x95 LINE")(turn),
		},
		"unreadableByte@3": {
			replaced("-", "\x97")(turn), replaced("-", "\x81\x7c")(turn), replaced("-", "\ufffd")(turn),
			replaced("-", "\x96", " ", "\xa0")(turn),
		},
		"unreadableByte@1": {"\x9625", "seed=\x9625", "seed \x9625", "matter \x965 5\n8b"},
		"badTileLine@3":    {replaced("-", "?")(turn), replaced("-", "- ")(turn), replaced("-1", "(1)")(turn)},
	})
}

func TestALinkBrokenAnywhereReadsWhole(t *testing.T) {
	link := strings.TrimSpace(sample(t, "stored/game-link-v1.txt"))
	want := mustRead(t, link)
	for width := 45; width < len(link); width++ {
		for _, joint := range []string{"\n", "\r\n\t", "\n> "} {
			var text string
			for rest := link; rest != ""; rest = rest[min(width, len(rest)):] {
				text += rest[:min(width, len(rest))] + joint
			}
			if doc := mustRead(t, text+"Regards,\nAnn"); doc.Link != link || doc.Len() != want.Len() || len(doc.Warnings) > 0 {
				t.Fatalf("at width %d, the link is %s with warnings %v", width, doc.Link, doc.Warnings)
			}
		}
	}
}

func TestReplaysInOtherShapes(t *testing.T) {
	parsed, seeded := sample(t, "faults/replay-views-already-parsed.json"),
		sample(t, "faults/replay-seed-and-frames-at-top.json")
	quoted := replaced("> ", "")(sample(t, "faults/replay-quoted.json"))
	wantOutcomes(t, map[string][]string{
		outcome(parsed): {
			replaced("[0, {", "{", "}}]}", "}}}", "[1]", "null", "[2, {", "{", `0"}],`, `0"},`)(parsed),
			replaced(`"frames"`, `"views": null, "frames"`)(parsed),
			`{"data": ` + parsed + "}", `{"id": 3} is ` + parsed, "var replay = " + parsed + ";",
			replaced(`"`, "&quot;")(parsed),
			replaced("-1,\n", "-1, // first\n", "true,\n", "true, /* x */\n", "\n  ]", ",\n# end\n  ]")(quoted),
			replaced("\n  ", "\n\u00a0\u00a0")(quoted),
			replaced(`"frames"`, `"ranks": [NaN, -Infinity], "frames"`)(parsed),
		},
		outcome(seeded): {replaced(`"25"`, "25")(seeded), replaced(`"25"`, `"seed=25"`)(seeded),
			replaced(`"seed": "25"`, `"refereeInput": "seed=25"`)(seeded)},
		"otherGame@0": {
			`{"refereeInput": "seed=7", "outputs": {"0": ["LEFT", "LEFT"], "1": ["LEFT", "LEFT"]}}`,
			`{"frames": [{"view": [0, {"global": {"entitymodule": {}}}]}]}`, `{"frames": [{"view": " 0\nBoats\n{a}\n"}]}`,
		},
	})
}

func TestARealDownloadFromTheSite(t *testing.T) {
	data, err := os.ReadFile(fixture.Path("players/site_replay.json"))
	if err != nil {
		t.Skip("players' files are not part of the project")
	}
	doc := mustRead(t, string(data))
	if len(doc.Turns) != 45 || doc.Scores == nil || *doc.Scores != [2]int{25, 21} || len(doc.Warnings) > 0 ||
		len(doc.Seeds) != 1 {
		t.Errorf("got %d turns and scores %v, with warnings %v", len(doc.Turns), doc.Scores, doc.Warnings)
	}
	wantPlayable(t, doc)
}

func TestALogCutByTheRunnerSaysSo(t *testing.T) {
	const kept = 4096
	wide := mapgen.Generate(0, false)
	for seed := int64(1); wide.Width < game.MaxWidth; seed++ {
		wide = mapgen.Generate(seed, false)
	}
	text := protocol.Write(wide)
	turn := withoutFirstLine(text)
	for name, log := range map[string]string{
		"one turn": text[:kept], "no size": turn[:kept], "a log": text[:kept] + "\n" + turn[:kept],
		"windows":         replaced("\n", "\r\n")(text)[:kept],
		"after debugging": (strings.Repeat("thinking\n", 30) + text)[:kept], "quoted": formatted("> LINE")(text[:kept]),
	} {
		if fault := problemOf(t, log); fault.Code != "stderrCut" || !strings.Contains(fault.Message, "4,096 bytes") {
			t.Errorf("%s: %v", name, fault)
		}
	}
	wantOutcomes(t, map[string][]string{"cutShort@200": {strings.Join(strings.Split(text, "\n")[:200], "\n")}})
}

func TestGzipInOtherShapes(t *testing.T) {
	whole := zipped(rows)
	wantOutcomes(t, map[string][]string{
		rowsRead:       {zipped(rows[:5]) + zipped(rows[5:])},
		"badArchive@0": {whole[:len(whole)-1], whole[:len(whole)-8] + "12345678", whole + "more", whole + "\x00"},
	})
}
