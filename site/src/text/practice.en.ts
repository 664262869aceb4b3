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
  themes: {
    race: {
      name: "Win the race",
      about: "Each robot can take one point. The nearest is not always the right one.",
      hint: (tile: string) => `Begin with ${tile}. Few robots can be there in time.`,
    },
    chain: {
      name: "Chain the points",
      about: "A robot that is in time can go on to the next point.",
      hint: (tile: string) => `One chain runs through ${tile}.`,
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
      about: "A recycler trades land for matter, and matter buys robots.",
      hint: (tile: string) => `Look at the scrap around ${tile}.`,
    },
    cut: {
      name: "Cut off",
      about: "Grass in the right place keeps the foe from its land.",
      hint: (tile: string) => `What would turn to grass around ${tile}?`,
    },
    seal: {
      name: "Seal and win",
      about: "A side that is ahead wins by closing the board.",
      hint: (tile: string) => `The way in is at ${tile}.`,
    },
  },
};

export type PracticeMessages = typeof practiceEn;
