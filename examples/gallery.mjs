// Eight figures of the method. With the package installed: node gallery.mjs FOLDER
import { mkdir, writeFile } from "node:fs/promises";
import { render } from "scrapline";

const bridge = "8b1 8 8 . 8 8 8 / 8 . 8 8 8 . 8 / 8 8 8 2 8 8 8 / . . . 2b* . . .";
const fork = "matter 10 0 / 8 8 8 8 8 8 8 8 / 8 8 8 8 8 8 8 8 / 8 8b1 8 8 8 8 8 8r1 / 8 8 8 8 8 8 8 8 / 8 8 8 8 8 8 8 8";
const north = { input: "25", crop: "2,0 9,4" };

const figures = {
  search: {
    ...north,
    layers: "blue",
    spread: 2,
    heading: "Distances",
    caption: "One search spreads from all of Blue’s tiles at once. It has got as far as turn 2.",
  },
  grass: {
    input: bridge,
    layers: "grass",
    way: "0,2 6,2",
    heading: "Grass closes ways",
    caption: "The straight way is grass after two turns, so a robot must go round.",
  },
  points: {
    input: "25",
    crop: "4,0 11,4",
    layers: "points blue red",
    heading: "Collision points",
    caption: "The race is decided where the two distances differ by at most 2.",
  },
  wrong: {
    ...north,
    assign: "4,3 7,3; 3,2 7,2; 3,4 7,0",
    marks: 'label 4,0 "one turn too late" red',
    heading: "A wrong assignment",
    caption: "The last robot reaches 7,0 on turn 8, when Red can be there too.",
  },
  nearest: {
    ...north,
    order: "7,3 7,2 7,1",
    served: 3,
    heading: "The nearest robot",
    caption: "Each point takes the nearest free robot, until none is left that is in time.",
  },
  chain: {
    ...north,
    assign: "4,3 7,3 7,2 7,1 7,0; 3,4 6,4",
    focus: "A",
    heading: "A chain",
    caption: "No foe can meet a robot on a point that it reaches first, so it goes on to the next.",
  },
  spawn: {
    input: fork,
    heading: "A spawn forks a chain",
    caption: "A robot is made on a tile that the first has just painted, and takes the other way.",
  },
  land: {
    input: "25",
    crop: "3,0 10,4",
    layers: "points",
    marks: 'region 3,0 7,3 blue; region 3,4 6,4 blue; label 5,1 "Blue’s to fill" blue',
    heading: "What the points protect",
    caption: "Once every defence point is held, all the land behind them is safe.",
  },
};

const folder = process.argv[2] ?? ".";
await mkdir(folder, { recursive: true });
for (const [name, { input, ...options }] of Object.entries(figures)) {
  const svg = await render(input, { layers: "points routes", hide: "legend scrap spare", ...options });
  await writeFile(`${folder}/${name}.svg`, svg);
}
