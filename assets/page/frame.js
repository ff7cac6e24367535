const CORNERS = [
  ['Top', 'Left'],
  ['Top', 'Right'],
  ['Bottom', 'Right'],
  ['Bottom', 'Left'],
];

// The radii of an element's corners in CSS pixels, each across and down.
function cornerRadii(element) {
  const style = getComputedStyle(element),
    sides = [element.offsetWidth, element.offsetHeight];
  return CORNERS.map(([row, column]) => {
    const radii = style[`border${row}${column}Radius`].split(' ');
    return sides.map((side, axis) => {
      const radius = radii[axis] ?? radii[0];
      return (parseFloat(radius) || 0) * (radius.endsWith('%') ? side / 100 : 1);
    });
  });
}

// Rounds a Player as the inner edge of its host's border is rounded.
function fitCorners(player, host) {
  const SEAM = 1, // pixels by which the land reaches under a curve, whose edge is blended
    style = getComputedStyle(host);
  cornerRadii(host).forEach((radii, corner) => {
    const [row, column] = CORNERS[corner];
    player.style[`border${row}${column}Radius`] = [column, row]
      .map(side => parseFloat(style[`border${side}Width`]) || 0)
      .map((border, axis) => `${Math.max(radii[axis] - border - (border && SEAM), 0)}px`)
      .join(' ');
  });
}

// Holds a Player in place while its host's content scrolls.
function followScroll(player, host) {
  const {scrollLeft, scrollTop} = host;
  player.style.translate = scrollLeft || scrollTop ? `${scrollLeft}px ${scrollTop}px` : '';
}
