// Whether an element's own background hides all that lies behind it.
function isOpaque(element) {
  const root = document.documentElement,
    solid = each => /^rgb\(|^(?!rgba)\w+\([^/]*$/.test(getComputedStyle(each).backgroundColor);
  // The page's background lies behind everything, and is the body's unless the root has one.
  if (element === root || (element === document.body && !solid(root)) || !solid(element))
    return false;
  for (let each = element; each; each = each.parentElement)
    if (getComputedStyle(each).opacity < 1) return false;
  return true;
}

// Whether opaque content lies over all of an element that is in the window. Browsers do not say, so
// this tries a grid of points.
function isCovered(host) {
  const SIDE = 9,
    box = host.getBoundingClientRect(),
    {clientWidth, clientHeight} = document.documentElement;
  const along = (low, high, limit, index) =>
    Math.max(low, 0) + 1 + ((Math.min(high, limit) - Math.max(low, 0) - 2) * index) / (SIDE - 1);
  for (let index = 0; index < SIDE * SIDE; index++) {
    const stack = host
      .getRootNode()
      .elementsFromPoint(
        along(box.left, box.right, clientWidth, index % SIDE),
        along(box.top, box.bottom, clientHeight, Math.floor(index / SIDE)),
      );
    if (!stack.slice(0, Math.max(stack.indexOf(host), 0)).some(isOpaque)) return false;
  }
  return true;
}
