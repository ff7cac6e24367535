// Opens an exported page in Chromium, saves still.png and restored.png, and prints what it saw.
const {launch} = require('./browser');
const {pathToFileURL} = require('url');

async function main(file, width, height) {
  const browser = await launch();
  const page = await browser.newPage({viewport: {width, height}, reducedMotion: 'reduce'});
  const seen = {errors: [], requests: []};
  page.on('pageerror', error => seen.errors.push(error.message));
  page.on('request', request => seen.requests.push(request.url().split(':')[0]));
  await page.addInitScript(() => {
    window.draws = 0;
    const draw = WebGL2RenderingContext.prototype.drawArrays;
    WebGL2RenderingContext.prototype.drawArrays = function(...given) {
      window.draws++;
      window.gl = this;
      return draw.apply(this, given);
    };
  });

  const draws = () => page.evaluate(() => window.draws);
  const drawsAfter = async action => {
    const before = await draws();
    await action();
    await page.waitForFunction(count => window.draws > count, before);
  };
  const passFrames = () => page.evaluate(async () => {
    for (let frame = 0; frame < 8; frame++) await new Promise(requestAnimationFrame);
  });
  const moves = async () => {
    await passFrames();
    const before = await draws();
    await passFrames();
    return await draws() > before;
  };

  await page.goto(pathToFileURL(file).href);
  await page.waitForFunction(() => window.draws > 0);
  seen.title = await page.title();
  seen.elements = await page.evaluate(() => [...document.body.children].map(each => each.localName));
  seen.movesWhenCalm = await moves();
  await page.screenshot({path: 'still.png'});

  await drawsAfter(() => page.evaluate(() => {
    const control = gl.getExtension('WEBGL_lose_context');
    gl.canvas.addEventListener('webglcontextlost', () => setTimeout(() => control.restoreContext()));
    control.loseContext();
  }));
  await passFrames();
  await page.screenshot({path: 'restored.png'});

  await page.emulateMedia({reducedMotion: 'no-preference'});
  seen.moves = await moves();
  await page.evaluate(() => document.querySelector('scree-view').style.translate = '0 200vh');
  seen.movesOutOfSight = await moves();
  await drawsAfter(() => page.evaluate(() => document.querySelector('scree-view').style.translate = ''));
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', {value: true});
    document.dispatchEvent(new Event('visibilitychange'));
  });
  seen.movesWhenHidden = await moves();

  console.log(JSON.stringify(seen));
  await browser.close();
}

main(process.argv[2], Number(process.argv[3]), Number(process.argv[4])).catch(error => {
  console.error(error);
  process.exit(1);
});
