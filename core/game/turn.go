package game

// Turn is everything that playing one turn did.
type Turn struct {
	// Next is the position afterwards.
	Next Position
	// Events are in the order in which they happened.
	Events  []Event
	Skipped []Skip
	// Forfeits holds the *SyntaxError of each side whose answer had a bad piece.
	Forfeits [2]error
	// Ending is empty while the game goes on.
	Ending Ending
	// Scores are the tiles owned, or -1 for a side that forfeited.
	Scores [2]int
}

// Ending says why a game is over.
type Ending string

// The ways in which a game ends.
const (
	EndForfeit   Ending = "forfeit"
	EndWipeout   Ending = "wipeout"
	EndCountdown Ending = "countdown"
	EndLastTurn  Ending = "lastTurn"
)

// EventKind names a step of a turn.
type EventKind string

// The kinds of event, in the order of a turn.
const (
	// Built is a new recycler.
	Built EventKind = "build"
	// Spawned is Count new robots.
	Spawned EventKind = "spawn"
	// Moved is Count robots taking one step, to (ToX, ToY).
	Moved EventKind = "move"
	// Fought is each side losing Count robots. Side has survivors, and is Nobody after a tie.
	Fought EventKind = "fight"
	// Recycled is a tile's scrap falling to Count; at 0 it is grass. Side is Nobody.
	Recycled EventKind = "recycle"
)

// Event is one thing that happened on tile (X, Y). Its Kind says what the other fields mean.
type Event struct {
	Kind     EventKind
	Side     Side
	X, Y     int
	ToX, ToY int
	Count    int
}

// Skip is a command that could not be done.
type Skip struct {
	Side    Side
	Command Command
	Reason  SkipReason
}

// SkipReason is a stable code for why a command was skipped.
type SkipReason string

// The reasons for skipping a command.
const (
	SkipOffBoard     SkipReason = "offBoard"
	SkipNotOwned     SkipReason = "notOwned"
	SkipRecycler     SkipReason = "recycler"
	SkipOccupied     SkipReason = "occupied"
	SkipNoMatter     SkipReason = "noMatter"
	SkipZeroCount    SkipReason = "zeroCount"
	SkipTooFewRobots SkipReason = "tooFewRobots"
	SkipSameTile     SkipReason = "sameTile"
	SkipNoStep       SkipReason = "noStep"
	SkipForfeited    SkipReason = "forfeited"
)

var skipSentences = map[SkipReason]string{
	SkipOffBoard:     "the tile is off the board",
	SkipNotOwned:     "the tile is not that side's",
	SkipRecycler:     "the tile has a recycler",
	SkipOccupied:     "robots stand on the tile",
	SkipNoMatter:     "there is not enough matter",
	SkipZeroCount:    "it asks for no robots",
	SkipTooFewRobots: "the tile has too few robots that are free to move",
	SkipSameTile:     "the target is the tile itself",
	SkipNoStep:       "no step leads nearer to the target",
	SkipForfeited:    "the side has forfeited",
}

// Explain says the reason in English.
func (r SkipReason) Explain() string { return skipSentences[r] }
