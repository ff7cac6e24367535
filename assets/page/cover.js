// A box is [left, top, right, bottom], in CSS pixels of the window.
function boxOf(element) {
  const {left, top, right, bottom} = element.getBoundingClientRect();
  return [left, top, right, bottom];
}

const overlap = (a, b) => a.map((side, index) => (index < 2 ? Math.max : Math.min)(side, b[index]));

// Less than half a pixel is only the rounding between two boxes that meet.
const hasArea = ([left, top, right, bottom]) => right - left > 0.5 && bottom - top > 0.5;

// The boxes that are left of one when another is cut out of it.
function without(box, cut) {
  const hole = overlap(box, cut);
  if (!hasArea(hole)) return [box];
  return [
    [box[0], box[1], box[2], hole[1]],
    [box[0], hole[3], box[2], box[3]],
    [box[0], hole[1], hole[0], hole[3]],
    [hole[2], hole[1], box[2], hole[3]],
  ].filter(hasArea);
}

// Whether a style can let what lies behind an element show through any part of its box.
function letsThrough(style) {
  const shapes = ['maskImage', 'webkitMaskImage', 'clipPath', 'filter', 'rotate'];
  return (
    style.opacity < 1 ||
    style.mixBlendMode !== 'normal' ||
    shapes.some(name => (style[name] ?? 'none') !== 'none') ||
    !/^(none|matrix\([^,]+, 0, 0,.*)$/.test(style.transform)
  );
}

// The box in which an element's own background surely hides the host, if there is one.
function opaqueBox(element, host) {
  const root = document.documentElement,
    solid = each => /^rgb\(|^(?!rgba)\w+\([^/]*$/.test(getComputedStyle(each).backgroundColor);
  // The page's background lies behind everything, and is the body's unless the root has one.
  if (element === root || (element === document.body && !solid(root)) || !solid(element)) return;
  if (getComputedStyle(element).backgroundClip !== 'border-box') return;
  if (element.getClientRects().length !== 1) return; // text over several lines
  let box = boxOf(element);
  for (let each = element; each && !each.contains(host); each = each.parentElement) {
    const style = getComputedStyle(each);
    if (letsThrough(style)) return;
    if (each !== element && style.overflow === 'visible') continue;
    // Leaves out the rows in which the corners are round.
    const round = Math.max(...cornerRadii(each).map(([, down]) => down)),
      [left, top, right, bottom] = boxOf(each);
    box = overlap(box, [left, top + round, right, bottom - round]);
  }
  return box;
}

// Whether opaque content lies over all of a Player that is in the window. Browsers do not say, so
// this asks what lies over the middle of the part that is left, and cuts that out, until none is.
function isCovered(player, host) {
  const MOST_COVERS = 64,
    {clientWidth, clientHeight} = document.documentElement;
  const coverOf = box => {
    const stack = host.getRootNode().elementsFromPoint((box[0] + box[2]) / 2, (box[1] + box[3]) / 2);
    return stack
      .slice(0, Math.max(stack.indexOf(host), 0))
      .map(element => opaqueBox(element, host))
      .find(cover => cover && hasArea(overlap(box, cover)));
  };
  let open = [overlap(boxOf(player), [0, 0, clientWidth, clientHeight])];
  player.style.pointerEvents = 'auto'; // the browser lists only what the pointer can hit
  for (let count = 0; count < MOST_COVERS && open.length; count++) {
    const cover = coverOf(open[0]);
    if (!cover) break;
    open = open.flatMap(box => without(box, cover));
  }
  player.style.pointerEvents = '';
  return !open.length;
}
