package arena

import "github.com/scrapline/scrapline/core/game"

// Result is a match from A's view. Every array of two holds A's and then B's.
type Result struct {
	Players [2]string `json:"players"`
	Games   int       `json:"games"`
	Wins    int       `json:"wins"`
	Draws   int       `json:"draws"`
	Losses  int       `json:"losses"`
	// Score is A's share of the points, from 0 to 1, a draw being half a win. Interval is its 95% interval.
	Score    float64    `json:"score"`
	Interval [2]float64 `json:"interval"`
	// Pairs counts the seeds, played from both seats, on which A got 0, ½, 1, 1½ and 2 points.
	Pairs [5]int `json:"pairs"`
	// Margin is A's mean lead in tiles, over the games that nobody forfeited.
	Margin   float64 `json:"margin"`
	Forfeits [2]int  `json:"forfeits"`
	// Faults has the cause of each forfeit.
	Faults []Fault `json:"faults"`
	// Skipped counts the commands that could not be done, by reason.
	Skipped [2]map[game.SkipReason]int `json:"skipped"`
	// Blocked counts the sound moves that the foe stopped by building on the same turn. They are not among the Skipped.
	Blocked [2]int `json:"blocked"`
	// LongLines counts the answers of over 10,000 bytes with their line break. They are played here, but the official
	// runner forfeits them.
	LongLines [2]int `json:"longLines"`
	// LongLogs counts the games with a turn of over 4,096 bytes of standard error, which is all that the official
	// runner reads on a turn.
	LongLogs [2]int `json:"longLogs"`
	// OverLimits counts the games that the contest's limits would have forfeited: by a late turn, a long line, or so
	// much standard error that the player would block.
	OverLimits [2]int `json:"overLimits"`
	// FirstTurn is the time taken on turn 1, which includes a command's start, and LaterTurns that on the rest.
	FirstTurn  [2]Timing `json:"firstTurn"`
	LaterTurns [2]Timing `json:"laterTurns"`
	// WorstLosses are A's heaviest five, forfeits first.
	WorstLosses []Game `json:"worstLosses"`
	Sequential  *Test  `json:"sequential,omitempty"`
	From        *Start `json:"from,omitempty"`
	Interrupted bool   `json:"interrupted"`
}

// Start is how a match from one position went. Unlike a map, a position may favour one side.
type Start struct {
	Turn int `json:"turn"`
	// AsBlue and AsRed are A's wins, draws and losses in that seat.
	AsBlue [3]int `json:"asBlue"`
	AsRed  [3]int `json:"asRed"`
}

// Game says which game of a match is meant, and how it ended.
type Game struct {
	// Seed is text in JSON, since it does not survive a JavaScript number.
	Seed int64 `json:"seed,string"`
	// Side is A's: "blue" or "red".
	Side string `json:"side"`
	// Turns is the number of the last turn.
	Turns int `json:"turns"`
	// Scores are the tiles owned at the end, or -1 after a forfeit.
	Scores [2]int `json:"scores"`
	// File is where the game was saved, if it was.
	File string `json:"file,omitempty"`
}

// Fault is a forfeit, on its game's last turn.
type Fault struct {
	Game
	// Player is "A" or "B".
	Player string `json:"player"`
	Cause  Cause  `json:"cause"`
	// Detail says in English what the player did.
	Detail string `json:"detail"`
}

// Cause is the kind of a forfeit.
type Cause string

// The causes of a forfeit.
const (
	Crash      Cause = "crash"
	Timeout    Cause = "timeout"
	Flood      Cause = "flood"
	BadCommand Cause = "badCommand"
)

// Timing is the spread of the time that turns took, in milliseconds.
type Timing struct {
	Turns  int     `json:"turns"`
	Mean   float64 `json:"mean"`
	Median float64 `json:"median"`
	P99    float64 `json:"p99"`
	P999   float64 `json:"p999"`
	Max    float64 `json:"max"`
	// Late counts the turns that took longer than the contest allows: 1,000 ms on turn 1, else 50.
	Late int `json:"late"`
}

// Hypotheses are two scores that A might truly have, from 0 to 1.
type Hypotheses struct {
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// Test is the state of a sequential probability ratio test, which errs 5% of the time each way.
type Test struct {
	Hypotheses
	// LLR is the log-likelihood ratio of High to Low. The test ends when it reaches Bound or -Bound.
	LLR   float64 `json:"llr"`
	Bound float64 `json:"bound"`
	// Verdict is "high", "low" or "undecided".
	Verdict string `json:"verdict"`
}
