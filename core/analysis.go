package core

import "github.com/scrapline/scrapline/core/game"

// AnalyzeSettings chooses what Analyze works out. The zero value is the whole method, for Blue.
type AnalyzeSettings struct {
	Side game.Side
	// Solver is one of Solvers(); empty means the default.
	Solver string
	// NoChains, NoSpawns and NoLate each switch off one step of the method.
	NoChains, NoSpawns, NoLate bool
	// To asks for every tile's distance to this one.
	To *XY
	// ChainGraph asks for Analysis.Chains.
	ChainGraph bool
	// PlainSearch asks, with To, for Distances.Plain.
	PlainSearch bool
	// Weights replaces the weights of the terms that it names, to the nearest 0.01. They run from 0 to 1,000,
	// except that of "matter", from -1,000 to 0.
	Weights map[string]float64
	Search  Search
	// Assign is an assignment as text, such as "4,3 7,3 7,2; spawn 5,3 7,3"; docs/formats.md has the grammar. With no
	// Solver it is the whole plan, and Analysis.Solver is "manual". With one it is pinned, and the solver does the
	// rest. What cannot be done on this board is no error, but is listed in Analysis.Missed.
	Assign string
	// Order lists the points that "nearest" serves first, such as "7,0 7,1", and Served stops it after so many points
	// of Analysis.Queue. Either makes "nearest" the default solver; the others ignore them.
	Order  string
	Served *int
	// WithRival asks for Analysis.Rival.
	WithRival bool
}

// Search tunes a solver. Each field's zero value is its default, and a solver ignores those not meant for it.
type Search struct {
	// Work bounds the search, in candidates looked at: 200,000 by default, and 50,000,000 for "exact". Each set
	// of steps has a fixed share of it, so less is done with a step off.
	Work int
	// Seed varies the random choices.
	Seed int64
	// Noise is the most, in turns, by which "random", "climb" and "anneal" shake a choice. By default it varies.
	Noise int
	// Temperature is the loss of score that "anneal" at first accepts half of the time. The default is 1.
	Temperature float64
	// Width is how many partial assignments "beam" keeps. By default it doubles while work is left.
	Width int
	// Trace asks for Analysis.Improvements.
	Trace bool
}

// XY is a tile's column and row.
type XY [2]int

// Grid holds one number a tile, as rows.
type Grid [][]int

// Analysis is the method applied to one position, from one side's view. Turn t is the end of the t-th turn
// from now. In grids of turns, -1 is never.
type Analysis struct {
	Width  int `json:"width"`
	Height int `json:"height"`
	// GrassAt is the turn on which each tile turns to grass.
	GrassAt Grid `json:"grassAt"`
	// Me and Foe are the first turn on which each side can have a robot on each tile.
	Me  Grid `json:"me"`
	Foe Grid `json:"foe"`
	// First is who gets to each tile first: 1 me, 0 the foe, 2 both at once, -1 neither.
	First Grid `json:"first"`
	// Points are the collision points, row by row.
	Points []Point `json:"points"`
	// To is nil, and Chains empty, unless the settings ask for them.
	To     *Distances  `json:"to,omitempty"`
	Chains []ChainLink `json:"chains"`
	// Holds are my tiles that the foe's robots can enter this turn, the most valuable first.
	Holds []Hold `json:"holds"`
	// Routes are the assignment: where each robot goes.
	Routes []Route `json:"routes"`
	// Score is the sum of the Terms' values.
	Score   float64 `json:"score"`
	Terms   []Term  `json:"terms"`
	Summary Summary `json:"summary"`
	// Final is nil unless the game is over, or the board is sealed and no orders can change the result.
	Final  *Scores `json:"final,omitempty"`
	Solver string  `json:"solver"`
	// Work is how much the solver did, in the units of Search.Work.
	Work int `json:"work"`
	// Improvements are the whole analysis as it stood each time that the solver found a better assignment.
	Improvements []Analysis `json:"improvements,omitempty"`
	// Optimal is true only when the solver has proved that no assignment with the same pins scores more.
	Optimal bool `json:"optimal"`
	// Limit is what "exact" ran out of before it had a proof: "work" or "memory". It is empty otherwise.
	Limit string `json:"limit,omitempty"`
	// Commands is the first turn of the Routes. Blocks are scored, but are not in it.
	Commands string `json:"commands"`
	// Assign is the whole plan. As AnalyzeSettings.Assign, with the same steps, it gives the same routes and score.
	Assign string `json:"assign"`
	// Pins are the parts of AnalyzeSettings.Assign in order, each spelled in the standard way.
	Pins []string `json:"pins"`
	// Missed is what AnalyzeSettings.Assign and Order ask for and do not get.
	Missed []Miss `json:"missed"`
	// Queue is the points in the order in which "nearest" serves them, less those that pins cover. It is whole
	// whatever AnalyzeSettings.Served is, and empty for other solvers.
	Queue []XY `json:"queue"`
	// Rival is nil unless the settings ask for it.
	Rival *Rival `json:"rival,omitempty"`
}

// Scores are the tiles that each side owns when the game ends.
type Scores struct {
	Me  int `json:"me"`
	Foe int `json:"foe"`
}

// Miss is a tile of AnalyzeSettings.Assign or Order where what was asked for does not happen.
type Miss struct {
	X int `json:"x"`
	Y int `json:"y"`
	// Route is the index in Analysis.Pins of the part that asks for it, or -1 for a tile of Order.
	Route int `json:"route"`
	// Reason, for a point, is one of:
	//
	//	late            the robot is there after the point's deadline
	//	unreachable     no way leads there
	//	throughFront    every way that is in time crosses a neutral or attack point
	//	blocked         a block of the assignment closes its path
	//	afterChainEnd   the route has ended, on a neutral or attack point or because chains are off
	//	alreadyCovered  another visit has the credit
	//	alreadyMine, notAPoint, offBoard
	//
	// For the tile on which a route starts, it is offBoard or one of:
	//
	//	noRobot         fewer robots are left there than it asks for
	//	noSpawn         the tile is not sure to be mine and open on that turn
	//	noMatter        the matter does not pay for all of it
	//	spawnTooLate    every deadline has passed by that turn
	//	spawnsOff       that step is off
	//	noBlock         the tile is not an empty one of mine with a foe beside it
	Reason string `json:"reason"`
	// From is the tile from which the robot sets out for it.
	From XY `json:"from"`
	// Arrival is the turn on which the robot can be there, and Foe that on which the foe can. Deadline is the last
	// turn that is in time. Each is -1 where there is none.
	Arrival  int `json:"arrival"`
	Foe      int `json:"foe"`
	Deadline int `json:"deadline"`
	// Supports is true if the robot is one turn late, and earns the credit for that.
	Supports bool `json:"supports"`
}

// Rival is what the solver gets with no Assign, Order or Served.
type Rival struct {
	Solver  string  `json:"solver"`
	Score   float64 `json:"score"`
	Terms   []Term  `json:"terms"`
	Summary Summary `json:"summary"`
}

// Point is a tile that both sides reach at most two turns apart.
type Point struct {
	X int `json:"x"`
	Y int `json:"y"`
	// Kind is "defence" (I am first), "neutral" or "attack".
	Kind string `json:"kind"`
	// Lead is the foe's distance less mine.
	Lead int `json:"lead"`
	// Status is "owned" (mine already), "covered" (a route is there by the Deadline), "late" (only one turn
	// after it) or "uncovered".
	Status string `json:"status"`
	// Deadline is the last turn that is in time: just before the foe on a defence point, else my distance.
	Deadline int `json:"deadline"`
	// Arrival is the turn on which the first route that counts gets there, or -1.
	Arrival int `json:"arrival"`
	// Supported is true when a second robot follows one that is in time, at most a turn after the Deadline.
	Supported bool `json:"supported"`
	// Land is how many lasting tiles of my side lie behind it.
	Land int `json:"land"`
}

// Distances holds the turns that a robot standing on each tile now needs to reach (X, Y).
type Distances struct {
	X        int  `json:"x"`
	Y        int  `json:"y"`
	Distance Grid `json:"distance"`
	// Plain is the answer of a plain search outward from (X, Y), which is wrong where grass gets in the way.
	Plain Grid `json:"plain,omitempty"`
}

// ChainLink is an edge of the chain graph: a robot that secures From on turn Leave is in time for To on turn
// Arrive. Links that only pass through another point are left out.
type ChainLink struct {
	From   XY  `json:"from"`
	To     XY  `json:"to"`
	Leave  int `json:"leave"`
	Arrive int `json:"arrive"`
}

// Hold is a tile of mine with Threat robots of the foe beside it.
type Hold struct {
	X      int `json:"x"`
	Y      int `json:"y"`
	Threat int `json:"threat"`
	// Status is "held" (by as many robots), "blocked" (by a new recycler) or "short" (by neither).
	Status string `json:"status"`
	// Staying, Arriving and Spawned are the robots that hold it.
	Staying  int `json:"staying"`
	Arriving int `json:"arriving"`
	Spawned  int `json:"spawned"`
}

// Route is the way of Count robots that travel together.
type Route struct {
	// Start is 0 for robots on the board, else the turn on which they are spawned.
	Start int `json:"start"`
	// Path[i] is their tile on turn Start + i.
	Path  []XY `json:"path"`
	Count int  `json:"count"`
	// Role is "race" (in time for a point), "late" (one turn late at best), "hold" or "rest" (heading for
	// the nearest point, or pinned and earning nothing).
	Role string `json:"role"`
	// Stops are the points for which the route earns credit, in order.
	Stops []Stop `json:"stops"`
	// Assign is its part of Analysis.Assign. If it is Pinned, that is one of Analysis.Pins.
	Assign string `json:"assign"`
	Pinned bool   `json:"pinned"`
}

// Stop is a route's visit to a point.
type Stop struct {
	X    int `json:"x"`
	Y    int `json:"y"`
	Turn int `json:"turn"`
	// Late marks late support rather than the first arrival in time.
	Late bool `json:"late"`
}

// Term is one named part of the score: Count times Weight. The names, in order, are "secured", "held",
// "contested", "attacked", "late", "land" and "matter".
type Term struct {
	Name   string  `json:"name"`
	Count  int     `json:"count"`
	Weight float64 `json:"weight"`
	Value  float64 `json:"value"`
}

// Summary counts what the analysis found.
type Summary struct {
	// Defence, Neutral and Attack count the points of each kind.
	Defence int `json:"defence"`
	Neutral int `json:"neutral"`
	Attack  int `json:"attack"`
	// ToSecure is the defence points that are not yet mine, and Secured those of them that a route covers.
	ToSecure int `json:"toSecure"`
	Secured  int `json:"secured"`
	// FirstMe, FirstFoe and FirstBoth count the tiles of Analysis.First.
	FirstMe   int `json:"firstMe"`
	FirstFoe  int `json:"firstFoe"`
	FirstBoth int `json:"firstBoth"`
	// PredictedMe and PredictedFoe count the tiles that never turn to grass and that each side gets to first.
	PredictedMe  int `json:"predictedMe"`
	PredictedFoe int `json:"predictedFoe"`
}
