// Bakes the rivers' nodes, links, channels and nearest links for the sites in a box of the world,
// and returns what the ground needs to read them. Each of the three orders has cells a third as
// wide as the last.
async function bakeRivers(gpu, values, box, spacing) {
  const {riverCell, riverMargin} = SCENE.land,
    {riverOrders, riverRatio, riverReach, riversHiddenAt} = SCENE.land.tables,
    cellOf = order => riverCell / riverRatio ** order;
  let orders = 1;
  while (orders < riverOrders && spacing < riversHiddenAt * cellOf(orders)) orders++;
  const grown = (area, by) => area.map((edge, index) => edge + (index < 2 ? -by : by));
  let nearest = grown(box, riverMargin + riverReach * riverCell).map(
    (edge, index) => Math.floor(edge / cellOf(orders)) + (index < 2 ? 0 : 2),
  );
  const areas = [];
  for (let order = orders - 1; order >= 0; order--) {
    const channel = nearest.map((edge, index) =>
      index < 2 ? Math.floor(edge / riverRatio) - 2 : Math.floor((edge - 1) / riverRatio) + 4,
    );
    const link = grown(channel, 2);
    areas[order] = {node: grown(link, 1), link, channel, nearest, nearby: nearest};
    nearest = grown(link, 2);
  }

  const widest = Math.max(
    ...areas.flatMap(Object.values).flatMap(area => [area[2] - area[0], area[3] - area[1]]),
  );
  const side = (gpu.riverSide = Math.max(2 ** Math.ceil(Math.log2(widest)), gpu.riverSide ?? 0));
  const targets = {
    node: ['t_nodes'],
    link: ['t_linkEnds', 't_linkValues'],
    channel: ['t_channelEnds', 't_channelValues'],
    nearest: ['t_nearestEnds', 't_nearestValues'],
    nearby: ['t_nearby'],
  };
  const tables = {e_tableWrap: Array(4).fill(side - 1)};
  for (const name of Object.values(targets).flat())
    tables[name] = gpu.texture(name, [side, side, riverOrders], 'RGBA32F');
  for (let layer = 0; layer < orders; layer++) {
    for (const [table, names] of Object.entries(targets)) {
      for (const {area, shift} of wrapped(areas[layer][table], [side, side])) {
        const given = {...values, ...tables, e_order: layer, e_shift: shift};
        await gpu.paint(
          table,
          names.map(name => tables[name]),
          given,
          {area, layer},
        );
      }
    }
  }
  return tables;
}
