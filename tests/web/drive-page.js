// Opens page.html from the disk in Chromium, saves what it shows, and prints how it behaved.
const {report, visit} = require('./browser');
const {pathToFileURL} = require('url');

report(async browser => {
  const page = await visit(browser, pathToFileURL('page.html').href),
    seen = {};
  await page.drawn();
  await page.evaluate(() => {
    window.view = document.querySelector('scree-view');
  });
  const movesAfter = async action => {
    await page.evaluate(action);
    return page.moves();
  };
  const shoot = async (path, action) => {
    await page.drawsAfter(action);
    await page.pass(0);
    await page.screenshot({path});
  };
  seen.title = await page.title();
  seen.elements = await page.evaluate(() =>
    [...document.body.children].map(each => each.localName),
  );
  seen.movesWhenCalm = await page.moves();
  await page.screenshot({path: 'first.png'});
  seen.errors = page.errors.splice(0);

  await shoot('restored.png', () => {
    const control = gl.getExtension('WEBGL_lose_context');
    gl.canvas.addEventListener('webglcontextlost', () =>
      setTimeout(() => control.restoreContext()),
    );
    control.loseContext();
  });
  await shoot('centred.png', () => {
    document.body.style.textAlign = 'center';
    view.setAttribute('fps', 'fast');
    view.setAttribute('density', '-1');
  });
  await shoot('relit.png', () => {
    view.setAttribute('sun', '0.9');
    view.setAttribute('azimuth', '100');
    view.setAttribute('palette', 'Jade');
  });
  await shoot('content.png', () => {
    document.body.style.background = 'blue';
    view.innerHTML = '<p style="margin: 0; width: 20px; height: 20px; background: red"></p>';
    view.setAttribute('palette', '#000, #000, 000000 000');
  });

  await page.emulateMedia({reducedMotion: 'no-preference'});
  seen.moves = await page.moves();
  seen.movesWhenPaused = await movesAfter(() => view.pause());
  seen.movesWhenPlayed = await movesAfter(() => view.play());
  seen.movesOutOfSight = await movesAfter(() => (view.style.translate = '0 200vh'));
  await page.drawsAfter(() => (view.style.cssText = 'position: fixed; inset: 0'));
  seen.movesWhenCovered = await movesAfter(() =>
    document.body.insertAdjacentHTML(
      'beforeend',
      '<main style="position: relative; height: 100vh; background: white"></main>',
    ),
  );
  await page.drawsAfter(() => (document.querySelector('main').style.background = '#fff8'));
  seen.movesWhenHidden = await movesAfter(() => (view.hidden = true));
  await page.drawsAfter(() => (view.hidden = false));
  seen.keepsContext = await page.evaluate(() => (view.remove(), !gl.isContextLost()));
  await page.drawsAfter(() => document.body.append(view));
  // A device on which no frame is finished for 60 ms.
  await page.evaluate(() => {
    const {prototype} = WebGL2RenderingContext,
      ask = prototype.getSyncParameter;
    prototype.getSyncParameter = function (fence, what) {
      fence.due ??= performance.now() + 60;
      return performance.now() < fence.due ? this.UNSIGNALED : ask.call(this, fence, what);
    };
  });
  await page.waitForFunction(() => gl.canvas.width < 160);
  seen.movesInBackground = await movesAfter(() => {
    Object.defineProperty(document, 'hidden', {value: true});
    document.dispatchEvent(new Event('visibilitychange'));
  });
  return {...seen, requests: page.requests};
});
