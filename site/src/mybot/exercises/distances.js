//en Can a robot stand on this tile on this turn?
//ja そのターンに、ロボットはこのマスに立てますか？
function isOpen(tile, turn) {
  return tile.scrap > 0 && !tile.recycler;
}

//en The turn on which a wave from `starts` reaches each tile.
//ja starts から広がる波が、各マスに届くターン。
function spread(board, starts) {
  const distance = board.tiles.map(() => Infinity);
  const queue = [];
  for (const { tile, turn } of starts) {
    distance[tile.index] = turn;
    queue.push(tile);
  }
  //en This loop also visits what is pushed while it runs.
  //ja このループは、途中で push したマスも順に訪れます。
  for (const tile of queue) {
    const turn = distance[tile.index] + 1;
    //starter
    //en TODO: each of tile.neighbours that isOpen(next, turn) and
    //en has no distance yet gets `turn`, and joins the queue.
    //ja TODO: tile.neighbours のうち、isOpen(next, turn) で距離が
    //ja まだないマスに turn を入れ、queue に追加します。
    //model
    for (const next of tile.neighbours) {
      if (distance[next.index] === Infinity && isOpen(next, turn)) {
        distance[next.index] = turn;
        queue.push(next);
      }
    }
    //both
  }
  return distance;
}

//en `owner` is "me" or "foe".
//ja owner は "me" か "foe" です。
function distances(board, owner) {
  const own = board.tiles.filter((tile) => tile.owner === owner);
  const starts = [];
  for (const tile of own) {
    if (tile.robots > 0) starts.push({ tile, turn: 0 });
  }
  //starter
  //en TODO: its other open tiles start on turn 1.
  //ja TODO: そのほかの通れる自陣は、ターン1から始まります。
  //model
  for (const tile of own) {
    if (tile.robots === 0 && isOpen(tile, 1)) {
      starts.push({ tile, turn: 1 });
    }
  }
  //both
  return spread(board, starts);
}
