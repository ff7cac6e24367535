const {chromium} = require('playwright-core');
const {execFileSync} = require('child_process');
const fs = require('fs');
const http = require('http');
const path = require('path');

const THREE = path.join(path.dirname(require.resolve('three')), '..');
const IMPORTS =
  '<script type="importmap">{"imports": {"three": "/three/build/three.module.js"}}</script>';
const TYPES = {'.js': 'text/javascript', '.css': 'text/css'};

exports.launch = () =>
  chromium.launch({
    executablePath: execFileSync('which', ['chromium']).toString().trim(),
    args: ['--headless=new', '--enable-unsafe-swiftshader', '--disable-quic'],
    ignoreDefaultArgs: ['--headless', '--headless=old'],
  });

// Serves the working folder, with three.js under /three, and returns its address. A file whose name
// starts with "strict" forbids inline code. `posted` gets the body of each POST.
exports.serve = async (posted = () => {}) => {
  const server = http.createServer(async (request, response) => {
    const name = request.url.slice(1),
      file = name.startsWith('three/') ? path.join(THREE, name.slice(6)) : name;
    if (request.method === 'POST') return posted(Buffer.concat(await request.toArray()));
    response.setHeader('Content-Type', TYPES[path.extname(name)] ?? 'text/html');
    if (name.startsWith('strict'))
      response.setHeader('Content-Security-Policy', "default-src 'self'");
    response.end(fs.existsSync(file) ? fs.readFileSync(file) : IMPORTS);
  });
  await new Promise(ready => server.listen(0, '127.0.0.1', ready).unref());
  return `http://127.0.0.1:${server.address().port}/`;
};

// Prints, as JSON, what `drive` finds in a browser that has the folder's address.
exports.report = async drive => {
  const [browser, address] = await Promise.all([exports.launch(), exports.serve()]);
  console.log(JSON.stringify(await drive(browser, address, ...process.argv.slice(2))));
  await browser.close();
};

// Opens an exported page, at 320 x 180 and with motion reduced, and counts what it draws.
exports.visit = async (browser, address, prepare = () => {}) => {
  const page = await browser.newPage({
    viewport: {width: 320, height: 180},
    reducedMotion: 'reduce',
  });
  page.setDefaultTimeout(240000);
  page.errors = [];
  page.requests = [];
  page.on('pageerror', error => page.errors.push(error.message));
  page.on('console', message => {
    const complains = ['error', 'warning'].includes(message.type());
    // Headless Chromium reads each canvas back, and warns of that itself.
    if (complains && !message.text().includes('ReadPixels')) page.errors.push(message.text());
  });
  page.on('request', request => page.requests.push(request.url().split(':')[0]));
  await page.addInitScript(() => {
    window.shown = 0;
    window.contexts = new Set();
    const draw = WebGL2RenderingContext.prototype.drawArrays;
    WebGL2RenderingContext.prototype.drawArrays = function (...given) {
      if (this.getParameter(this.FRAMEBUFFER_BINDING) === null) {
        window.shown++;
        window.contexts.add((window.gl = this));
      }
      return draw.apply(this, given);
    };
  });
  await page.addInitScript(prepare);
  page.shown = () => page.evaluate(() => window.shown);
  page.pass = milliseconds =>
    page.evaluate(async wait => {
      await new Promise(wake => setTimeout(wake, wait));
      for (let frame = 0; frame < 8; frame++) await new Promise(requestAnimationFrame);
    }, milliseconds);
  page.drawsAfter = async action => {
    const before = await page.shown();
    await page.evaluate(action);
    await page.waitForFunction(count => window.shown > count, before);
  };
  page.drawn = async (count = 1) => {
    while ((await page.evaluate(() => window.contexts.size)) < count) await page.pass(50);
    await page.pass(0);
  };
  // The element looks for what covers it every 300 ms.
  page.moves = async () => {
    await page.pass(700);
    const before = await page.shown();
    await page.pass(200);
    return (await page.shown()) > before;
  };
  await page.goto(address);
  return page;
};
