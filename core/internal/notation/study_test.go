package notation

import (
	"fmt"
	"strings"
	"testing"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/notation/board"
	"github.com/scrapline/scrapline/core/internal/notation/document"
)

// smallStudy has an original, a variation that leaves it after turn 8, and one that leaves that for another board.
const smallStudy = `{"scraplineStudy": 1, "names": ["Ann", "<b>"], "line": 1, "index": 1, "lines": [
 {"number": 0, "name": "seed=4 \"views\"", "shared": 0, "frames": [
  {"position": [2, 1, 10, 10, 7, 20, 8, 0, 1, 0, 6, 1, 0, 0]},
  {"changes": [3, 20, 0, 8, 0, 19, 2, 2], "commands": ["SPAWN 1 0 0", "WAIT"], "messages": ["", "hello"]},
  {"changes": [2, 20, 0, 30, 0, 9, 0, 18], "commands": ["WAIT", "WAIT"]}]},
 {"number": 1, "parent": 0, "shared": 2, "frames": [
  {"changes": [2, 20, 0, 30, 0, 9, 3, 0, 2, 0, 0, 2], "commands": ["MOVE 2 0 0 1 0", "WAIT"], "ending": ` +
	`"wipeout", "scores": [2, 0]}]},
 {"number": 4, "parent": 1, "shared": 1, "frames": [{"position": [1, 1, 0, 0, 8, 20, 5, 1, 0, 1], "drawn": true}]}]}`

func TestAStudyReadsAsTheLineOnShow(t *testing.T) {
	want := []game.Position{
		mustRead(t, "turn 7\n8b1 6r").Positions[0],
		mustRead(t, "matter 10 20\nturn 8\ncountdown 19\n8b2 6r").Positions[0],
		mustRead(t, "matter 20 30\nturn 9\ncountdown 19\n8b 6b2").Positions[0],
	}
	for name, text := range map[string]string{
		"plain": smallStudy, "fenced": "My {best} game:\n```json\n" + smallStudy + "\n```", "zipped": zipped(smallStudy),
		"windows": "\ufeff" + replaced("\n", "\r\n")(smallStudy),
	} {
		doc := mustRead(t, text)
		got := fmt.Sprintln(doc.Form, doc.Default, doc.Names, doc.Turns, doc.Ending, doc.Scores, len(doc.Warnings),
			doc.Warnings[0].Args)
		if got != "study 2 [Ann <b>] [{[SPAWN 1 0 0 WAIT] [ hello]} {[MOVE 2 0 0 1 0 WAIT] [ ]}] wipeout &[2 0] 1 "+
			"map[count:3]\n" ||
			fmt.Sprint(doc.Positions) != fmt.Sprint(want) {
			t.Errorf("%s: got %s%v", name, got, doc.Positions)
		}
	}
	for line, want := range map[string]string{
		"4": "matter 0 0\nturn 8\n5r*\n",
		"0": "matter 20 30\nturn 9\ncountdown 18\n8b2 6r\n",
		"9": "matter 20 30\nturn 9\ncountdown 18\n8b2 6r\n",
	} {
		doc := mustRead(t, replaced(`"line": 1, "index": 1`, `"index": 50, "line": `+line)(smallStudy))
		if got := board.Write(doc.Positions[doc.Default-1]); got != want || doc.Scores != nil {
			t.Errorf("line %s ends with %v on\n%s", line, doc.Scores, got)
		}
	}
}

func TestStudyRefusals(t *testing.T) {
	with := func(old, changed string) string { return replaced(old, changed)(smallStudy) }
	long := with(`{"changes": [3,`, strings.Repeat(`{"changes": []},`, 900)+`{"changes": [3,`)
	var branches strings.Builder
	for number := 10; number < 70; number++ {
		fmt.Fprintf(&branches, `{"number": %d, "parent": 0, "shared": 900, "frames": []},`, number)
	}
	wantRefusals(t, map[string]refusal{
		"newer":           {with(`Study": 1`, `Study": 2`), "studyVersion"},
		"cut":             {smallStudy[:len(smallStudy)-1], "studyDamaged"},
		"no lines":        {`{"scraplineStudy": 1}`, "studyDamaged"},
		"lost parent":     {with(`"parent": 0`, `"parent": 7`), "studyDamaged"},
		"one number":      {with(`"number": 4`, `"number": 1`), "studyDamaged"},
		"short position":  {with(`6, 1, 0, 0]`, `6, 1, 0]`), "studyDamaged"},
		"no such owner":   {with(`6, 1, 0, 0]`, `6, 2, 0, 0]`), "studyDamaged"},
		"change past end": {with(`2, 2]`, `9, 2]`), "studyDamaged"},
		"half a change":   {with(`2, 2]`, `2]`), "studyDamaged"},
		"no scores":       {with(`"scores"`, `"score"`), "studyDamaged"},
		"scrap":           {with(`6, 1, 0, 0]`, `100, 1, 0, 0]`), "scrapLimit"},
		"endless": {
			with(`{"changes": [3,`, strings.Repeat(`{"changes": []},`, document.MaxTurn)+`{"changes": [3,`),
			"longLine a line of play has more than the limit of 999",
		},
		"large": {replaced(`{"number": 1,`, branches.String()+`{"number": 1,`)(long), "studyLimit"},
	})
}

func TestAFileOfWorksIsSentToThePage(t *testing.T) {
	works := `{"scraplineWorks": 1, "works": [` + smallStudy + `]}`
	wantRefusals(t, map[string]refusal{
		"plain":     {works, "worksFile"},
		"zipped":    {zipped(works), "worksFile"},
		"reordered": {`{"works": [` + smallStudy + `], "scraplineWorks" : 1}`, "worksFile"},
		"no works":  {`{"scraplineWorks": 1, "works": []}`, "worksFile"},
	})
	for _, name := range []string{`scraplineWorks`, `\"scraplineWorks\": 1`} {
		if doc := mustRead(t, replaced("Ann", name)(smallStudy)); doc.Form != document.FormStudy {
			t.Errorf("a study by %s is read as %s", name, doc.Form)
		}
	}
}
