//en The turn on which a tile turns to grass: 0 if it is grass
//en already, and Infinity if it never will be.
//ja マスが草になるターン。すでに草なら 0、
//ja ずっと草にならないなら Infinity。
function grassTurn(tile) {
  //starter
  if (tile.scrap === 0) return 0;
  //en TODO: look for a recycler on the tile or beside it.
  //ja TODO: このマスと隣のマスのリサイクラーを調べます。
  return Infinity;
  //model
  if (tile.scrap === 0 || tile.recycler) return tile.scrap;
  for (const next of tile.neighbours) {
    if (next.recycler && next.scrap >= tile.scrap) return tile.scrap;
  }
  return Infinity;
  //both
}

//en This replaces step 1's isOpen, so your search now uses it.
//ja ステップ1の isOpen を置き換えます。探索はこちらを使います。
function isOpen(tile, turn) {
  //starter
  //en TODO: it must not be grass yet on `turn`.
  //ja TODO: turn の時点で、まだ草でないことを確かめます。
  return tile.scrap > 0 && !tile.recycler;
  //model
  return !tile.recycler && turn < grassTurn(tile);
  //both
}
