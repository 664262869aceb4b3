// A starter bot for Keep Off The Grass: the method's first steps, with its thinking drawn on the board.
//
//     scrapline arena 'node examples/bot.js' random --games 2 --save games
//
// Drop a saved game on the playground to see what it thought. Chains and recyclers are left to you.

const [ME, FOE, COST, NEVER] = [1, 0, 10, 999];

// The contest's site provides readline(). Node does not, so it gets one here.
const nextLine = typeof readline === "function" ? readline : nodeLines();

function nodeLines() {
  const { readSync } = require("node:fs");
  const chunk = Buffer.alloc(1 << 16);
  let text = "";
  return () => {
    while (!text.includes("\n")) {
      const length = readSync(0, chunk);
      if (length === 0) process.exit();
      text += chunk.toString("latin1", 0, length);
    }
    const line = text.slice(0, text.indexOf("\n"));
    text = text.slice(line.length + 1);
    return line;
  };
}

const numbers = () => nextLine().trim().split(" ").map(Number);

// A tile is known by its index, row by row.
const [width, height] = numbers();
const cells = Array.from({ length: width * height }, (_, c) => c);
const xy = (c, between = ",") => `${c % width}${between}${Math.floor(c / width)}`;
const neighbours = cells.map((c) =>
  [c % width > 0 ? c - 1 : -1, (c + 1) % width > 0 ? c + 1 : -1, c - width, c + width].filter((n) => n in cells),
);
const least = (list, cost) => list.reduce((best, item) => (cost(item) < cost(best) ? item : best), list[0]);

/** The turn from which no robot can be on each tile: it is grass by then, or has a recycler. */
function closingTurns(tiles) {
  return tiles.map(({ scrap, recycler }, c) => {
    if (recycler || scrap === 0) return 0;
    return neighbours[c].some((n) => tiles[n].recycler && tiles[n].scrap >= scrap) ? scrap : NEVER;
  });
}

/** Step 1: the first turn on which a robot can be on each tile. A spawn is there on turn 1. */
function distances(closes, robots, spawnSites = []) {
  const distance = cells.map((c) => (robots.includes(c) ? 0 : NEVER));
  let wave = [...robots.flatMap((c) => neighbours[c]), ...spawnSites];
  for (let turn = 1; wave.length > 0; turn++) {
    const reached = [...new Set(wave)].filter((c) => distance[c] === NEVER && turn < closes[c]);
    for (const c of reached) distance[c] = turn;
    wave = reached.flatMap((c) => neighbours[c]);
  }
  return distance;
}

function play(matter, tiles) {
  const closes = closingTurns(tiles);
  const owned = (side) => cells.filter((c) => tiles[c].owner === side);
  const army = (side) => owned(side).filter((c) => tiles[c].robots > 0);
  const [me, foe] = [ME, FOE].map((side) => distances(closes, army(side), owned(side)));
  for (const [name, grid] of Object.entries({ me, foe })) {
    console.error(`@grid ${name} ${grid.map((turn) => (turn === NEVER ? "-" : turn)).join(" ")}`);
  }

  // Step 2: collision points, which I reach at most two turns before the foe. The most urgent come first.
  const wanted = cells.filter((c) => tiles[c].owner !== ME && me[c] < NEVER);
  const points = wanted.filter((c) => foe[c] >= me[c] && foe[c] <= me[c] + 2).sort((a, b) => foe[a] - foe[b]);

  // Step 3: each point takes the nearest free robot that is in time.
  const ways = Object.fromEntries(army(ME).map((c) => [c, distances(closes, [c])]));
  const free = army(ME).flatMap((c) => Array(tiles[c].robots).fill(c));
  const commands = [];
  const move = (from, to) => commands.push(`MOVE 1 ${xy(from, " ")} ${xy(to, " ")}`);
  for (const point of points) {
    const robot = least(free, (c) => ways[c][point]);
    if (free.length > 0 && ways[robot][point] <= Math.max(foe[point] - 1, me[point])) {
      free.splice(free.indexOf(robot), 1);
      move(robot, point);
      console.error(`@arrow ${xy(robot)} ${xy(point)}`);
    } else {
      console.error(`@label ${xy(point)} "late" pink`);
    }
  }
  console.error(`points served: ${commands.length} of ${points.length}\nrobots left: ${free.length}`);

  // The others each take the nearest tile that is not mine, towards the foe if there is a choice.
  for (const robot of free) {
    const goal = least(wanted, (c) => ways[robot][c] * (NEVER + 1) + foe[c]);
    if (wanted.length === 0 || ways[robot][goal] === NEVER) continue;
    wanted.splice(wanted.indexOf(goal), 1);
    move(robot, goal);
  }

  // New robots go on my border, nearest the foe first.
  const isBorder = (c) => closes[c] > 1 && neighbours[c].some((n) => tiles[n].owner !== ME && closes[n] > 2);
  const border = owned(ME).filter(isBorder);
  for (const c of border.sort((a, b) => foe[a] - foe[b]).slice(0, Math.floor(matter / COST))) {
    commands.push(`SPAWN 1 ${xy(c, " ")}`);
  }
  return commands.join(";") || "WAIT";
}

for (;;) {
  const [matter] = numbers();
  const tiles = cells.map(numbers).map(([scrap, owner, robots, recycler]) => ({ scrap, owner, robots, recycler }));
  console.log(play(matter, tiles));
}
