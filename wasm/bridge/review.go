package bridge

import "github.com/scrapline/scrapline/core"

type reviewArgs struct{ Effort int }

// review judges a whole file at once, for the package. The page goes turn by turn, so that it can show progress.
func review(payload []byte, args reviewArgs) (core.GameReview, error) {
	doc, err := core.Read(payload)
	if err != nil {
		return core.GameReview{}, err
	}
	return core.Review(doc, core.ReviewSettings{Effort: args.Effort})
}
