//en Step 6's assignment, for the points in any order.
//ja ステップ6の割り当てを、好きな順番の点について作ります。
function routesInOrder(board, robots, points, spawnOf) {
  const routes = robots.map((route) => ({ ...route, points: [] }));
  let matter = board.matter;
  for (const point of points) {
    let route = soonest(routes, point);
    if (!route && matter >= 10 && spawnOf(point)) {
      route = { ...spawnOf(point), points: [] };
      routes.push(route);
      matter -= 10;
    }
    if (route) extend(board, route, point.tile);
  }
  return routes;
}

//en Many assignments. The first takes the most urgent point first,
//en and chance moves each deadline a little for the others.
//ja たくさんの割り当て。最初は急ぐ点から順に回り、
//ja 残りは期限を乱数で少しずらした順に回ります。
function manyAssignments(board) {
  const [robots, points] = [robotRoutes(board), pointsToSecure(board)];
  const spawns = new Map();
  function spawnOf(point) {
    if (!spawns.has(point)) spawns.set(point, spawnFor(board, point));
    return spawns.get(point);
  }
  return Array.from({ length: 12 }, (_, i) => {
    const order = points
      .map((point) => [point.deadline + Math.random() * i, point])
      .sort((a, b) => a[0] - b[0])
      .map(([, point]) => point);
    return routesInOrder(board, robots, order, spawnOf);
  });
}

//en A point is worth 10, and a spawn costs 0.4.
//ja 点は1つ 10、スポーンは1回 -0.4 です。
function scoreOf(routes) {
  //starter
  //en TODO: count route.points, and the routes whose turn is not 0.
  //ja TODO: route.points と、turn が 0 でないルートを数えます。
  return 0;
  //model
  let score = 0;
  for (const { turn, points } of routes) {
    score += 10 * points.length - (turn > 0 ? 0.4 : 0);
  }
  return score;
  //both
}

function bestOf(assignments) {
  //starter
  //en TODO: return the one with the highest score.
  //ja TODO: スコアが最も高いものを返します。
  return assignments[0];
  //model
  return assignments.reduce((best, routes) =>
    scoreOf(routes) > scoreOf(best) ? routes : best,
  );
  //both
}

//en This replaces step 6's spawnRoutes, so your bot now searches.
//ja ステップ6の spawnRoutes を置き換えます。ボットが探索を始めます。
function spawnRoutes(board) {
  return bestOf(manyAssignments(board));
}
