// Draws this scene inside a <scree-view>, whose attributes it follows.
class Player extends HTMLElement {
  #host = null;
  #canvas = null;
  #calm = matchMedia('(prefers-reduced-motion: reduce)');
  #watchers = [];
  #inSight = false;
  #stale = true;
  #wake = () => {};
  #seconds = 0;
  #quality = 1; // the share of the pixels along each side that this device keeps up with
  #costs = [];

  connectedCallback() {
    this.#host = this.getRootNode().host;
    if (!this.firstChild) this.#addStill();
    const sight = new IntersectionObserver(seen => {
      this.#inSight = seen.at(-1).isIntersecting;
      if (this.#inSight && !this.#canvas) this.#start();
      this.#change();
    });
    this.#watchers = [sight, new ResizeObserver(this.#change), new MutationObserver(this.#change)];
    this.#watchers.forEach(watcher => watcher.observe(this.#host, {attributes: true}));
    this.#host.addEventListener('scroll', this.#scroll);
    this.#calm.addEventListener('change', this.#change);
    document.addEventListener('visibilitychange', this.#change);
  }

  disconnectedCallback() {
    this.#watchers.forEach(watcher => watcher.disconnect());
    this.#host.removeEventListener('scroll', this.#scroll);
    this.#calm.removeEventListener('change', this.#change);
    document.removeEventListener('visibilitychange', this.#change);
    this.#stop()?.getContext('webgl2')?.getExtension('WEBGL_lose_context')?.loseContext();
  }

  // On a canvas, since a Content-Security-Policy may forbid an image from data.
  async #addStill() {
    const still = this.appendChild(document.createElement('canvas'));
    const image = await createImageBitmap(new Blob([bytesOf(SCENE.still)]));
    [still.width, still.height] = [image.width, image.height];
    still.getContext('2d').drawImage(image, 0, 0);
  }

  #scroll = () => followScroll(this, this.#host);

  #change = () => {
    fitCorners(this, this.#host);
    this.#scroll();
    this.#stale = true;
    this.#wake();
  };

  #stop() {
    const canvas = this.#canvas;
    this.#canvas = null;
    canvas?.remove();
    this.#wake();
    return canvas;
  }

  // A lost context leaves the still, until the browser restores it or the element comes into sight
  // again.
  #start() {
    const canvas = (this.#canvas = document.createElement('canvas'));
    canvas.addEventListener('webglcontextlost', event => {
      if (this.#canvas !== canvas) return;
      event.preventDefault();
      this.#stop();
    });
    canvas.addEventListener('webglcontextrestored', () => {
      canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext();
      if (this.isConnected && !this.#canvas) this.#start();
    });
    this.#play(canvas).catch(error => {
      if (this.#canvas === canvas) console.warn(`scree-view shows a still: ${error.message}`);
      canvas.remove();
    });
  }

  // A value that is no number, or lies under the range, counts as not given.
  #number(name, usual, least, most) {
    const value = parseFloat(this.#host.getAttribute(name));
    return value >= least ? Math.min(value, most) : usual;
  }

  #light() {
    const given = (this.#host.getAttribute('palette') ?? '').trim().toLowerCase();
    const coloursIn = text => `${text}`.match(/\b([\da-f]{6}|[\da-f]{3})\b/g);
    const colours = [SCENE.palettes[given], given, SCENE.palette]
      .map(coloursIn)
      .find(found => found?.length === 4);
    const channels = hex =>
      hex
        .match(hex.length === 3 ? /./g : /../g)
        .map(digits => parseInt(digits.padEnd(2, digits), 16) / 255);
    return {
      sun: this.#number('sun', SCENE.land?.sun ?? 0, -0.25, 1),
      azimuth: this.#number('azimuth', SCENE.land?.azimuth ?? 0, -1e6, 1e6),
      palette: colours.flatMap(channels),
    };
  }

  #size(moving) {
    const MOST_PIXELS = 4096; // on a side
    const sides = [this.clientWidth, this.clientHeight];
    const density = Math.min(
      devicePixelRatio,
      this.#number('density', 1.5, 0.01, 4),
      MOST_PIXELS / Math.max(...sides),
    );
    return sides.map(points =>
      Math.max(1, Math.round(points * density * (moving ? this.#quality : 1))),
    );
  }

  // Another size means baking anew, so it goes by the median of several frames.
  #adapt(milliseconds) {
    const FRAMES = 5,
      SLOW = 45,
      WANTED = 28,
      FAST = 10,
      LOWEST = 0.25;
    if (this.#costs.push(milliseconds) < FRAMES) return;
    const median = this.#costs.splice(0).sort((a, b) => a - b)[FRAMES >> 1];
    if (median > SLOW || median < FAST)
      this.#quality = clamp(this.#quality * Math.min(Math.sqrt(WANTED / median), 1.4), LOWEST, 1);
  }

  async #play(canvas) {
    const LOOK_AGAIN = 300,
      LONGEST_STEP = 1000; // milliseconds
    const painter = await Painter.on(canvas);
    let drawnAt = null,
      lookedAt = -Infinity,
      covered = false;
    this.#stale = true;
    while (this.#canvas === canvas) {
      const now = await new Promise(requestAnimationFrame);
      const moving = SCENE.animated && !this.#calm.matches && !this.#host.hasAttribute('paused');
      const wanted = this.#inSight && !document.hidden && (moving || this.#stale);
      if (wanted && now > lookedAt + LOOK_AGAIN) {
        covered = getComputedStyle(this).visibility === 'hidden' || isCovered(this, this.#host);
        lookedAt = now;
      }
      if (!wanted || covered) {
        drawnAt = null; // time stands still until it wakes, so the land never jumps
        await new Promise(wake => {
          this.#wake = wake;
          if (wanted) setTimeout(wake, LOOK_AGAIN);
        });
      } else if (this.#stale || now - drawnAt > 1000 / this.#number('fps', 30, 0.01, 240) - 2) {
        if (moving) this.#seconds += Math.min(now - (drawnAt ?? now), LONGEST_STEP) / 1000;
        drawnAt = now;
        this.#stale = false;
        const cost = await painter.draw(this.#size(moving), this.#seconds, this.#light(), () => {
          if (this.#canvas === canvas && !canvas.isConnected) this.append(canvas);
        });
        if (moving) this.#adapt(cost);
      }
    }
  }
}
