package problem

// Errors.
var (
	Empty       = Wording{"empty", "there is nothing to read"}
	NotText     = Wording{"notText", "this is not a text file"}
	BadArchive  = Wording{"badArchive", "the gzip file is damaged or cut short"}
	UnknownForm = Wording{"unknownForm",
		"“{text}” is not a seed, protocol text, board text, a link or a replay"}
	UnreadableByte = Wording{"unreadableByte",
		"“{text}” has an unreadable byte ({byte}), which may be a minus sign; save the file as UTF-8"}
	TwoGames    = Wording{"twoGames", "a second game starts here; bring one game at a time"}
	NoSuchTurn  = Wording{"noSuchTurn", "there is no turn {turn}; the range is 1 to {last}"}
	FileLimit   = Wording{"fileLimit", "the file is larger than the limit of {limit} MB"}
	LineLimit   = Wording{"lineLimit", "the text has more than the limit of {limit} lines of numbers"}
	WordLimit   = Wording{"wordLimit", "this line has more than the limit of {limit} words"}
	TextLimit   = Wording{"textLimit", "the text has more than the limit of {limit} words"}
	MarginLimit = Wording{"marginLimit",
		"the text has more than the limit of {limit} times, tags and lines of prose; bring the position by itself"}
	JSONLimit = Wording{"jsonLimit",
		"the JSON has more than the limit of {limit} values, or is nested more than {depth} deep"}
	GameLimit     = Wording{"gameLimit", "the link's game unpacks to more than the limit of {limit} MB"}
	CommandsLimit = Wording{"commandsLimit",
		"the game has more than the limit of {limit} commands, or {moves} moves with no views"}
	TurnsLimit = Wording{"turnsLimit",
		"a game has at most {limit} turns, and this goes on; bring one game at a time"}
	NoSuchGameTurn = Wording{"noSuchGameTurn", "there is no turn {turn}; the range is {first} to {last}"}
	SizeLimit      = Wording{"sizeLimit",
		"the board is {width} × {height}; the limit is 1 × 1 to {maxWidth} × {maxHeight}"}
	ScrapLimit     = Wording{"scrapLimit", "tile ({x}, {y}) has {value} scrap; the limit is 0 to {limit}"}
	RobotsLimit    = Wording{"robotsLimit", "tile ({x}, {y}) has {value} robots; the limit is 0 to {limit}"}
	MatterLimit    = Wording{"matterLimit", "the matter is {value}; the limit is 0 to {limit}"}
	TurnRange      = Wording{"turnRange", "the turn is {value}; the limit is 1 to {limit}"}
	CountdownRange = Wording{"countdownRange", "the countdown is {value}; the limit is 0 to {limit}"}

	BadSeed = Wording{"badSeed",
		"“{text}” is not a seed: a seed is a whole number that fits 64 signed bits"}

	BadOwner    = Wording{"badOwner", "tile ({x}, {y}) has owner {value}; an owner is 1, 0 or -1"}
	BadRecycler = Wording{"badRecycler", "tile ({x}, {y}) has recycler {value}; that is 0 or 1"}
	BadTileLine = Wording{"badTileLine", "“{text}” is not a tile: a tile is 7 whole numbers"}
	NoMatter    = Wording{"noMatter", "the line with both sides' matter is missing before these tiles"}
	NoSize      = Wording{"noSize",
		"there is no size line and no official map has {count} tiles: the text is cut short, or needs a first line" +
			" with the width and height"}
	CutShort = Wording{"cutShort",
		"turn {turn} is cut short: it has {count} of {expected} tiles, so {missing} are missing"}
	StderrCut = Wording{"stderrCut",
		"turn {turn} is cut short after {count} tiles, where the official runner cuts a log: it reads 4,096 bytes " +
			"of stderr a turn. Print less, or bring the replay"}
	ExtraTiles = Wording{"extraTiles",
		"turn {turn} has {count} tiles, but a {width} × {height} board has {expected}"}

	BadWord = Wording{"badWord",
		"“{text}” is not a tile: write . for grass, or the scrap, then b or r, then the robots or *"}
	BadHeading  = Wording{"badHeading", "“{text}” should look like “{example}”"}
	TwoHeadings = Wording{"twoHeadings", "“{name}” is given twice; bring one board at a time"}
	RaggedRow   = Wording{"raggedRow", "this row has {count} tiles, but the first has {expected}"}
	BrokenBoard = Wording{"brokenBoard",
		"“{text}” stands between two rows of tiles; bring one board at a time"}
	TwoBoards = Wording{"twoBoards",
		"a second board seems to start here, so there are two; bring one at a time, with nothing between its rows"}
	EmptyCell     = Wording{"emptyCell", "cell {cell} of this row is empty; write . for grass"}
	CountingTiles = Wording{"countingTiles",
		"“{text}” may be tiles, or may number the rows or columns; remove the numbering, or start with a matter " +
			"line and write . for grass"}
	StrayRow = Wording{"strayRow",
		"“{text}” could be a row, but is commented out or labelled unlike the others; remove it, or write it as " +
			"they are"}
	NoRows          = Wording{"noRows", "no rows of tiles follow"}
	BracketedNumber = Wording{"bracketedNumber",
		"the {text} in brackets may be a tile, or a note on its row; remove the notes, or their brackets"}
	LinkVersion = Wording{"linkVersion",
		"the link is of version {version}, and this Scrapline reads up to version {known}; open it in a newer one"}
	LinkEmpty    = Wording{"linkEmpty", "the link holds no board and no seed; it may be cut short"}
	LinkCutShort = Wording{"linkCutShort", "the link is cut short; copy all of it"}
	LinkDamaged  = Wording{"linkDamaged", "the link was changed on its way; copy it again"}
	TwoLinks     = Wording{"twoLinks", "here is a second link with another board; bring one at a time"}
	PlainPicture = Wording{"plainPicture",
		"this picture holds no position: only those that Scrapline exports do, and some sites strip it"}
	StudyDamaged = Wording{"studyDamaged", "the study is damaged or cut short"}
	StudyLimit   = Wording{"studyLimit", "the study has more than the limit of {limit} positions"}
	LongLine     = Wording{"longLine", "a line of play has more than the limit of {limit} positions"}
	StudyVersion = Wording{"studyVersion",
		"the study is of version {version}, and this Scrapline reads up to version {known}; open it in a newer one"}
	WorksFile = Wording{"worksFile",
		"this is a file of works, for the page: drop it on the playground to bring them back"}

	AssignLimit  = Wording{"assignLimit", "an assignment or an order has at most {limit} bytes"}
	BadRouteTile = Wording{"badRouteTile",
		"“{text}” is not a tile: a tile is X,Y, as in 7,3, and a ; parts one route from the next"}
	BadRouteWord = Wording{"badRouteWord",
		"“{text}” cannot open a route: write a tile such as 4,3, with spawn, spawn@2, block, rest, only or a count" +
			" such as 2x before it if need be"}
	RouteNoTile  = Wording{"routeNoTile", "the route “{text}” has no tile to start from"}
	RouteOneTile = Wording{"routeOneTile", "the route “{text}” has several tiles, but {word} takes one"}

	BadJSON        = Wording{"badJSON", "the replay is not valid JSON at “{text}”"}
	ReplayCutShort = Wording{"replayCutShort", "the replay is cut short; copy all of it"}
	ReplayVersion  = Wording{"replayVersion",
		"the game was saved in version {version}, and this Scrapline reads up to version {known}; open it in a " +
			"newer one"}
	ReplayAddress = Wording{"replayAddress",
		"this is the address of CodinGame's replay {id}, which cannot be fetched from elsewhere; use the bookmarklet " +
			"on that page. The playground has it under Open, “From CodinGame”, and docs/what-if.md explains it"}
	ReplayField   = Wording{"replayField", "the replay's “{field}” holds the wrong kind of value"}
	ReplayEmpty   = Wording{"replayEmpty", "the replay has no views, and no seed with commands"}
	OtherGame     = Wording{"otherGame", "the replay does not open with a map of Keep Off The Grass"}
	BadView       = Wording{"badView", "the view of turn {turn} cannot be read"}
	ReplayDiffers = Wording{"replayDiffers",
		"turn {turn} of the replay does not follow the rules; a frame may be missing"}
	ReplayNoLine = Wording{"replayNoLine",
		"the replay has no views, and lacks a side's commands from turn {turn} on"}
	ReplayOverruns = Wording{"replayOverruns",
		"the game ends on turn {turn} but its commands go on, so they do not belong to its seed"}
	ScoresDiffer = Wording{"scoresDiffer",
		"the replay states a score of {statedBlue} to {statedRed}, but its turns give {blue} to {red}"}
)

// Warnings.
var (
	MendedGrass = Wording{"mendedGrass",
		"tile ({x}, {y}) is grass, so its owner, robots and recycler were removed"}
	MendedUnowned = Wording{"mendedUnowned",
		"tile ({x}, {y}) has no owner, so its robots and recycler were removed"}
	MendedCrowded = Wording{"mendedCrowded", "tile ({x}, {y}) has a recycler, so its robots were removed"}
	TurnsApart    = Wording{"turnsApart",
		"turn {turn} cannot follow the one before it, so turn numbers and the countdown may be wrong"}
	DanglingMatter = Wording{"danglingMatter",
		"this looks like the start of another turn, but no tiles follow; it was left out"}
	LeftOut = Wording{"leftOut",
		"“{text}” could be data, but has no place in what was read; it was left out"}
	OtherPosition = Wording{"otherPosition",
		"the text holds another position too, which was left out; bring it by itself"}
	RowsApart = Wording{"rowsApart",
		"this row stands apart from those above it, but was read as part of the same board"}
	GameDamaged = Wording{"gameDamaged",
		"the link's game is cut short, or was changed on its way; copy all of it"}
	CommandsDiffer = Wording{"commandsDiffer",
		"the commands of turn {turn} do not ask for what its view shows, so they were rebuilt from the view"}
	ReplayUnfinished = Wording{"replayUnfinished", "the replay stops after turn {turn}, before the game is over"}
	StudyLines       = Wording{"studyLines",
		"of the study's {count} lines, only the one that was on show when it was saved was read"}
	MoreWarnings = Wording{"moreWarnings", "further warnings were left out"}
)
