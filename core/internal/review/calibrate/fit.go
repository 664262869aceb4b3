package main

import (
	"math"

	"github.com/scrapline/scrapline/core/internal/review"
)

// fit finds the margin first, from the positions as they stand, since the search that gives the chance depends on it.
func fit(samples []sample, effort int) review.Calibration {
	c := review.Calibration{Trust: 1, Limit: 1, Doubt: 1, DoubtPerReach: 2}
	readings := make([]review.Reading, len(samples))
	for i := range samples {
		readings[i] = review.Read(samples[i].pos)
	}
	minimise(func() (squares float64) {
		for i, reading := range readings {
			squares += square(float64(c.Margin(reading)) - samples[i].result)
		}
		return squares
	}, &c.Trust, &c.Limit)

	search(samples, effort, c)
	minimise(func() (brier float64) {
		for i := range samples {
			if p := samples[i].prospects; !p.Exact {
				brier += square(float64(c.Chance(p.Margin, p.Reach)) - samples[i].won())
			}
		}
		return brier
	}, &c.Doubt, &c.DoubtPerReach)
	return c
}

// minimise moves each number up and down in ever smaller steps, down to the thousandths that are written.
func minimise(loss func() float64, numbers ...*float32) {
	// Both the margin and the chance divide by these numbers.
	const least, most = .1, 100
	best := loss()
	for step := .512; step > .0009; {
		before := best
		for _, number := range numbers {
			for _, change := range []float64{step, -step} {
				old := *number
				*number = float32(min(max(math.Round((float64(old)+change)*1000)/1000, least), most))
				if tried := loss(); tried < best {
					best = tried
				} else {
					*number = old
				}
			}
		}
		if best == before {
			step /= 2
		}
	}
}

func square(x float64) float64 { return x * x }
