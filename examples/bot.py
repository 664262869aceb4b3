"""A starter bot for Keep Off The Grass: the method's first steps, with its thinking drawn on the board.

    scrapline arena 'python3 examples/bot.py' random --games 2 --save games

Drop a saved game on the playground to see what it thought. Chains and recyclers are left to you.
"""

import sys
from collections import namedtuple

Tile = namedtuple("Tile", "scrap owner robots recycler can_build can_spawn in_range")
ME, FOE, COST = 1, 0, 10
NEVER = 999

width, height = map(int, input().split())
cells = [(x, y) for y in range(height) for x in range(width)]


def neighbours(cell):
    x, y = cell
    return [(a, b) for a, b in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)) if 0 <= a < width and 0 <= b < height]


def closing_turns(tiles):
    """The turn from which no robot can be on each tile: it is grass by then, or has a recycler."""
    closes = {}
    for cell, tile in tiles.items():
        eaten = any(tiles[n].recycler and tiles[n].scrap >= tile.scrap for n in neighbours(cell))
        closes[cell] = 0 if tile.recycler or tile.scrap == 0 else tile.scrap if eaten else NEVER
    return closes


def distances(closes, robots, spawn_sites=()):
    """Step 1: the first turn on which a robot can be on each tile. A spawn is there on turn 1."""
    distance = dict.fromkeys(cells, NEVER) | dict.fromkeys(robots, 0)
    wave, turn = [n for cell in robots for n in neighbours(cell)] + list(spawn_sites), 1
    while wave:
        reached = [cell for cell in dict.fromkeys(wave) if distance[cell] == NEVER and turn < closes[cell]]
        distance.update(dict.fromkeys(reached, turn))
        wave, turn = [n for cell in reached for n in neighbours(cell)], turn + 1
    return distance


def log(*words):
    """Writes to standard error, with a tile as X,Y."""
    print(*(f"{word[0]},{word[1]}" if isinstance(word, tuple) else word for word in words), file=sys.stderr)


def play(matter, tiles):
    closes = closing_turns(tiles)
    owned = {side: [c for c in cells if tiles[c].owner == side] for side in (ME, FOE)}
    me, foe = (distances(closes, [c for c in owned[side] if tiles[c].robots], owned[side]) for side in (ME, FOE))
    for name, grid in (("me", me), ("foe", foe)):
        log("@grid", name, *("-" if grid[c] == NEVER else grid[c] for c in cells))

    # Step 2: collision points, which I reach at most two turns before the foe. The most urgent come first.
    wanted = [c for c in cells if tiles[c].owner != ME and me[c] < NEVER]
    points = sorted((c for c in wanted if 0 <= foe[c] - me[c] <= 2), key=foe.get)

    # Step 3: each point takes the nearest free robot that is in time.
    ways = {c: distances(closes, [c]) for c in owned[ME] if tiles[c].robots}
    free = [c for c in ways for _ in range(tiles[c].robots)]
    moves = []
    for point in points:
        robot = min(free, key=lambda c: ways[c][point], default=None)
        if robot and ways[robot][point] <= max(foe[point] - 1, me[point]):
            free.remove(robot)
            moves.append((robot, point))
            log("@arrow", robot, point)
        else:
            log("@label", point, '"late"', "pink")
    log(f"points served: {len(moves)} of {len(points)}\nrobots left: {len(free)}")

    # The others each take the nearest tile that is not mine, towards the foe if there is a choice.
    for robot in free:
        goal = min(wanted, key=lambda c: (ways[robot][c], foe[c]), default=None)
        if goal and ways[robot][goal] < NEVER:
            wanted.remove(goal)
            moves.append((robot, goal))
    commands = [f"MOVE 1 {a[0]} {a[1]} {b[0]} {b[1]}" for a, b in moves]

    # New robots go on my border, nearest the foe first.
    lasting = {c for c in cells if tiles[c].owner != ME and closes[c] > 2}
    border = [c for c in owned[ME] if closes[c] > 1 and lasting.intersection(neighbours(c))]
    commands += [f"SPAWN 1 {x} {y}" for x, y in sorted(border, key=foe.get)[: matter // COST]]
    return ";".join(commands) or "WAIT"


for line in sys.stdin:
    my_matter = int(line.split()[0])
    print(play(my_matter, {cell: Tile(*map(int, input().split())) for cell in cells}), flush=True)
