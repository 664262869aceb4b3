/** The words of the puzzles and the ladder. */
export const practiceEn = {
  number: (number: number) => `Puzzle ${number}`,
  today: "Today’s puzzle",
  unknown: "There is no such puzzle, so here is another.",
  next: "Next puzzle",
  lesson: "The lesson on this",
  forPost: "Put it in a post",
  all: "All puzzles, from easy to hard",
  solved: (count: number, of: number) => `${count} of ${of} solved`,
  isSolved: "solved",
  ladder: "The ladder",
  aboutLadder: "Eight bots, each stronger than the last. Beat one, and you are offered the next.",
  botLevel: (level: number) => `Your bot has beaten level ${level}.`,
  lessons: (count: number, of: number) => `You have met the challenges of ${count} of ${of} lessons.`,
  standing: (tiles: readonly number[], matter: readonly number[]) =>
    `Blue starts with ${tiles[0]} tiles. Red starts with ${tiles[1]} tiles and ${matter[1]} matter.`,
  themes: {
    race: {
      name: "Win the race",
      about:
        "Drag robots to the shields, one to each, to be there before Red. The nearest is not always the right one.",
      hint: (tile: string) => `Begin with ${tile}, which the nearest robots leave open.`,
    },
    chain: {
      name: "Chain the points",
      about: "Drag a robot over one shield after another. It secures each that it reaches before Red.",
      hint: (tile: string) => `The longest chain starts on ${tile}.`,
    },
    hold: {
      name: "Hold the line",
      about: "A tile is safe with as many robots on it as can attack it.",
      hint: (tile: string) => `Count the robots that can reach ${tile}.`,
    },
    block: {
      name: "Block",
      about: "A recycler stops any number of robots, for 10 matter.",
      hint: (tile: string) => `What could stop the attack on ${tile}?`,
    },
    farm: {
      name: "Farm",
      about: "A recycler earns from its tile and each neighbour, a scrap a turn, until its own runs out.",
      hint: (_tile: string) => "A neighbour lasts only if it has more scrap than the recycler’s own tile.",
    },
    cut: {
      name: "Cut off",
      about: "A recycler can turn its neighbours to grass, and no robot crosses grass.",
      hint: (tile: string) => `What would turn to grass around ${tile}?`,
    },
    seal: {
      name: "Seal and win",
      about: "A side that is ahead wins by closing the board.",
      hint: (tile: string) => `Look at ${tile}, and at what would turn to grass.`,
    },
  },
};

export type PracticeMessages = typeof practiceEn;
