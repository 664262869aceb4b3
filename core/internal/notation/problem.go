package notation

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Problem is an error or a warning about what was read.
type Problem struct {
	// Code is stable; docs/formats.md lists the codes and their arguments.
	Code string `json:"code"`
	// Line counts from 1, and is 0 where no line is to blame.
	Line int `json:"line"`
	// Args are the values in Message, by name, for those who word it in another language.
	Args map[string]string `json:"args"`
	// Message is the cause in English, without the line.
	Message string `json:"message"`
}

func (p *Problem) Error() string {
	if p.Line == 0 {
		return p.Message
	}
	return fmt.Sprintf("line %d: %s", p.Line, p.Message)
}

// wording is a Problem's code, and its English with each argument's name in braces.
type wording struct{ code, english string }

// Errors.
var (
	empty          = wording{"empty", "there is nothing to read"}
	notText        = wording{"notText", "this is not a text file"}
	badArchive     = wording{"badArchive", "the gzip file is damaged or cut short"}
	unknownForm    = wording{"unknownForm", "“{text}” is not a seed, protocol text, board text, a link or a replay"}
	unreadableByte = wording{"unreadableByte", "“{text}” has an unreadable byte ({byte}), which may be a minus sign; save the file as UTF-8"}
	twoGames       = wording{"twoGames", "a second game starts here; bring one game at a time"}
	noSuchTurn     = wording{"noSuchTurn", "there is no turn {turn}; the range is 1 to {last}"}
	fileLimit      = wording{"fileLimit", "the file is larger than the limit of {limit} MB"}
	lineLimit      = wording{"lineLimit", "the text has more than the limit of {limit} lines of numbers"}
	wordLimit      = wording{"wordLimit", "this line has more than the limit of {limit} words"}
	textLimit      = wording{"textLimit", "the text has more than the limit of {limit} words"}
	marginLimit    = wording{"marginLimit", "the text has more than the limit of {limit} times, tags and lines of prose; bring the position by itself"}
	jsonLimit      = wording{"jsonLimit", "the JSON has more than the limit of {limit} values, or is nested more than {depth} deep"}
	gameLimit      = wording{"gameLimit", "the link's game unpacks to more than the limit of {limit} MB"}
	commandsLimit  = wording{"commandsLimit", "the game has more than the limit of {limit} commands, or {moves} moves with no views"}
	turnsLimit     = wording{"turnsLimit", "a game has at most {limit} turns, and this goes on; bring one game at a time"}
	noSuchGameTurn = wording{"noSuchGameTurn", "there is no turn {turn}; the range is {first} to {last}"}
	sizeLimit      = wording{"sizeLimit", "the board is {width} × {height}; the limit is 1 × 1 to {maxWidth} × {maxHeight}"}
	scrapLimit     = wording{"scrapLimit", "tile ({x}, {y}) has {value} scrap; the limit is 0 to {limit}"}
	robotsLimit    = wording{"robotsLimit", "tile ({x}, {y}) has {value} robots; the limit is 0 to {limit}"}
	matterLimit    = wording{"matterLimit", "the matter is {value}; the limit is 0 to {limit}"}
	turnRange      = wording{"turnRange", "the turn is {value}; the limit is 1 to {limit}"}
	countdownRange = wording{"countdownRange", "the countdown is {value}; the limit is 0 to {limit}"}

	badSeed = wording{"badSeed", "“{text}” is not a seed: a seed is a whole number that fits 64 signed bits"}

	badOwner    = wording{"badOwner", "tile ({x}, {y}) has owner {value}; an owner is 1, 0 or -1"}
	badRecycler = wording{"badRecycler", "tile ({x}, {y}) has recycler {value}; that is 0 or 1"}
	badTileLine = wording{"badTileLine", "“{text}” is not a tile: a tile is 7 whole numbers"}
	noMatter    = wording{"noMatter", "the line with both sides' matter is missing before these tiles"}
	noSize      = wording{"noSize", "there is no size line and no official map has {count} tiles: the text is cut short, or needs a first line with the width and height"}
	cutShort    = wording{"cutShort", "turn {turn} is cut short: it has {count} of {expected} tiles, so {missing} are missing"}
	stderrCut   = wording{"stderrCut", "turn {turn} is cut short after {count} tiles, where the official runner cuts a log: it keeps 4,096 bytes of stderr a turn. Print less, or bring the replay"}
	extraTiles  = wording{"extraTiles", "turn {turn} has {count} tiles, but a {width} × {height} board has {expected}"}

	badWord       = wording{"badWord", "“{text}” is not a tile: write . for grass, or the scrap, then b or r, then the robots or *"}
	badHeading    = wording{"badHeading", "“{text}” should look like “{example}”"}
	twoHeadings   = wording{"twoHeadings", "“{name}” is given twice; bring one board at a time"}
	raggedRow     = wording{"raggedRow", "this row has {count} tiles, but the first has {expected}"}
	brokenBoard   = wording{"brokenBoard", "“{text}” stands between two rows of tiles; bring one board at a time"}
	twoBoards     = wording{"twoBoards", "a second board seems to start here, so there are two; bring one at a time, with nothing between its rows"}
	emptyCell     = wording{"emptyCell", "cell {cell} of this row is empty; write . for grass"}
	countingTiles = wording{"countingTiles", "“{text}” may be tiles, or may number the rows or columns; remove the numbering, or start with a matter line and write . for grass"}
	strayRow      = wording{"strayRow", "“{text}” could be a row, but is commented out or labelled unlike the others; remove it, or write it as they are"}
	noRows        = wording{"noRows", "no rows of tiles follow"}
	linkVersion   = wording{"linkVersion", "the link is of version {version}, and this Scrapline reads up to version {known}; open it in a newer one"}
	linkEmpty     = wording{"linkEmpty", "the link holds no board and no seed; it may be cut short"}
	linkCutShort  = wording{"linkCutShort", "the link is cut short; copy all of it"}
	linkDamaged   = wording{"linkDamaged", "the link was changed on its way; copy it again"}
	twoLinks      = wording{"twoLinks", "here is a second link with another board; bring one at a time"}
	plainPicture  = wording{"plainPicture", "this picture holds no position: only those that Scrapline exports do, and some sites strip it"}
	studyDamaged  = wording{"studyDamaged", "the study is damaged or cut short"}
	studyLimit    = wording{"studyLimit", "the study has more than the limit of {limit} positions"}
	longLine      = wording{"longLine", "a line of play has more than the limit of {limit} positions"}
	studyVersion  = wording{"studyVersion", "the study is of version {version}, and this Scrapline reads up to version {known}; open it in a newer one"}
	worksFile     = wording{"worksFile", "this is a file of works, for the page: drop it on the playground to bring them back"}

	assignLimit  = wording{"assignLimit", "an assignment or an order has at most {limit} bytes"}
	badRouteTile = wording{"badRouteTile", "“{text}” is not a tile: a tile is X,Y, as in 7,3, and a ; parts one route from the next"}
	badRouteWord = wording{"badRouteWord", "“{text}” cannot open a route: write a tile such as 4,3, with spawn, spawn@2, block, rest, only or a count such as 2x before it if need be"}
	routeNoTile  = wording{"routeNoTile", "the route “{text}” has no tile to start from"}
	routeOneTile = wording{"routeOneTile", "the route “{text}” has several tiles, but {word} takes one"}

	badJSON        = wording{"badJSON", "the replay is not valid JSON at “{text}”"}
	replayCutShort = wording{"replayCutShort", "the replay is cut short; copy all of it"}
	replayVersion  = wording{"replayVersion", "the game was saved in version {version}, and this Scrapline reads up to version {known}; open it in a newer one"}
	replayField    = wording{"replayField", "the replay's “{field}” holds the wrong kind of value"}
	replayEmpty    = wording{"replayEmpty", "the replay has no views, and no seed with commands"}
	otherGame      = wording{"otherGame", "the replay does not open with a map of Keep Off The Grass"}
	badView        = wording{"badView", "the view of turn {turn} cannot be read"}
	replayDiffers  = wording{"replayDiffers", "turn {turn} of the replay does not follow the rules; a frame may be missing"}
	replayNoLine   = wording{"replayNoLine", "the replay has no views, and lacks a side's commands from turn {turn} on"}
	replayOverruns = wording{"replayOverruns", "the game ends on turn {turn} but its commands go on, so they do not belong to its seed"}
	scoresDiffer   = wording{"scoresDiffer", "the replay states a score of {statedBlue} to {statedRed}, but its turns give {blue} to {red}"}
)

// Warnings.
var (
	mendedGrass      = wording{"mendedGrass", "tile ({x}, {y}) is grass, so its owner, robots and recycler were removed"}
	mendedUnowned    = wording{"mendedUnowned", "tile ({x}, {y}) has no owner, so its robots and recycler were removed"}
	mendedCrowded    = wording{"mendedCrowded", "tile ({x}, {y}) has a recycler, so its robots were removed"}
	turnsApart       = wording{"turnsApart", "turn {turn} cannot follow the one before it, so turn numbers and the countdown may be wrong"}
	danglingMatter   = wording{"danglingMatter", "this looks like the start of another turn, but no tiles follow; it was left out"}
	leftOut          = wording{"leftOut", "“{text}” could be data, but has no place in what was read; it was left out"}
	otherPosition    = wording{"otherPosition", "the text holds another position too, which was left out; bring it by itself"}
	rowsApart        = wording{"rowsApart", "this row stands apart from those above it, but was read as part of the same board"}
	gameDamaged      = wording{"gameDamaged", "the link's game is cut short, or was changed on its way; copy all of it"}
	commandsDiffer   = wording{"commandsDiffer", "the commands of turn {turn} do not ask for what its view shows, so they were rebuilt from the view"}
	replayUnfinished = wording{"replayUnfinished", "the replay stops after turn {turn}, before the game is over"}
	studyLines       = wording{"studyLines", "of the study's {count} lines, only the one that was on show when it was saved was read"}
	moreWarnings     = wording{"moreWarnings", "further warnings were left out"}
)

// problem fills in a wording. The values are in the order in which the English names them.
func problem(w wording, line int, values ...any) *Problem {
	p := &Problem{Code: w.code, Line: line, Args: map[string]string{}}
	rest := w.english
	for _, value := range values {
		var before, name string
		before, rest, _ = strings.Cut(rest, "{")
		name, rest, _ = strings.Cut(rest, "}")
		p.Args[name] = excerpt(fmt.Sprint(value))
		p.Message += before + p.Args[name]
	}
	p.Message += rest
	return p
}

// blame is the error for some text on a line, unless a byte in it that cannot be read is the likelier cause.
func blame(w wording, l *line, text string, values ...any) *Problem {
	if at := strings.IndexRune(text, utf8.RuneError); at >= 0 {
		_, length := utf8.DecodeRuneInString(text[at:])
		return problem(unreadableByte, l.number, text, fmt.Sprintf("0x%X", text[at:at+length]))
	}
	return problem(w, l.number, append([]any{text}, values...)...)
}

// excerpt makes a user's text short, and safe to print on a terminal.
func excerpt(text string) string {
	const longest = 60
	short := fmt.Sprintf("%.*s", longest, strings.TrimSpace(text))
	if len(short) < len(strings.TrimSpace(text)) {
		short += "…"
	}
	return strings.Map(func(r rune) rune { return []rune{r, ' '}[flag(unicode.IsControl(r))] }, short)
}
