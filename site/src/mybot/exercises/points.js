//en Returns a list of { tile, lead, deadline }.
//ja { tile, lead, deadline } の配列を返します。
function collisionPoints(board) {
  const mine = distances(board, "me");
  const theirs = distances(board, "foe");
  const points = [];
  for (const tile of board.tiles) {
    const lead = theirs[tile.index] - mine[tile.index];
    //starter
    //en TODO: these are only the ties. Add the leads from -2 to 2,
    //en and give each its deadline.
    //ja TODO: これでは同着のマスだけです。リードが -2 から 2 の
    //ja マスを加え、それぞれの期限を求めます。
    if (lead === 0) {
      points.push({ tile, lead, deadline: mine[tile.index] });
    }
    //model
    //en A tile that nobody reaches has a lead of NaN, and fails this.
    //ja どちらも届かないマスはリードが NaN になり、ここで外れます。
    if (Math.abs(lead) <= 2) {
      const deadline =
        lead > 0 ? theirs[tile.index] - 1 : mine[tile.index];
      points.push({ tile, lead, deadline });
    }
    //both
  }
  return points;
}
