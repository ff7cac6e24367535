// Puts red.js and green.js, two exports of one name, into pages as people do, and prints what
// happens. The arguments are their ids.
const {report, visit} = require('./browser');
const fs = require('fs');

report(async (browser, address, red, green) => {
  const seen = {};
  const open = async (name, html) => {
    fs.writeFileSync(`${name}.html`, `<!doctype html><body style="margin: 0">${html}`);
    return visit(browser, `${address}${name}.html`);
  };
  const script = name => `<script type="module" src="${name}.js"></script>`;
  const view = (id, style = '', inside = '') =>
    `<scree-view scene="${id}" style="${style}">${inside}</scree-view>`;
  const shown = page =>
    page.$$eval('scree-view', all => all.map(each => each.shadowRoot?.firstChild.localName ?? ''));

  const stale = green.replace(/-.*/, '-000000');
  let page = await open('again', script('red') + view(red) + script('green') + view(stale));
  seen.exportedAgain = await shown(page);
  seen.quiet = page.errors;

  page = await open('unknown', script('red') + view('red.js'));
  await page.pass(0);
  seen.unknown = page.errors;

  page = await open(
    'imported',
    `<script type="module">
      import './red.js';
      document.body.appendChild(document.createElement('scree-view')).pause();
    </script>`,
  );
  seen.imported = [...page.errors, ...(await shown(page))];

  // The picture never comes, so the window never finishes loading.
  fs.writeFileSync(
    'late.html',
    `<!doctype html>${view(red)}<img src="held.png"><script>
      addEventListener('DOMContentLoaded', () => import('./red.js').then(() => (window.came = 1)));
    </script>`,
  );
  await page.route('**/held.png', () => {});
  await page.goto(`${address}late.html`, {waitUntil: 'domcontentloaded'});
  await page.waitForFunction(() => window.came);
  seen.late = await shown(page);

  const framed = 'box-sizing: border-box; height: 180px; overflow: auto; border: 20px solid blue;';
  page = await open('framed', script('red') + view(red, '', '\n  '));
  await page.drawn();
  seen.blankHeight = await page.$eval('scree-view', each => each.offsetHeight);
  await page.$eval(
    'scree-view',
    (each, style) => {
      each.style.cssText = style;
      each.innerHTML = '<div style="height: 900px"></div>';
      each.scrollTop = 500;
    },
    `${framed} border-radius: 60px`,
  );
  await page.pass(200);
  await page.screenshot({path: 'framed.png'});

  const whole = 'position: fixed; inset: 0;',
    white = `${whole} background: white;`;
  const cards = gap =>
    `<div style="${whole} display: grid; grid: repeat(2, 1fr) / repeat(3, 1fr); gap: ${gap}">
      ${'<div style="background: white"></div>'.repeat(6)}</div>`;
  page = await open(
    'covered',
    `${script('red')}${view(red, `${whole} pointer-events: none`)}<main></main>`,
  );
  await page.emulateMedia({reducedMotion: 'no-preference'});
  await page.drawn();
  seen.movesUnder = {};
  for (const [name, html] of Object.entries({
    sheet: `<div style="${white}"></div>`,
    tint: `<div style="${white} mix-blend-mode: multiply"></div>`,
    tiles: cards(0),
    fade: `<div style="${white} mask-image: linear-gradient(black, transparent)"></div>`,
    cards: cards('6px'),
  })) {
    await page.$eval('main', (main, inside) => (main.innerHTML = inside), html);
    seen.movesUnder[name] = await page.moves();
  }
  return seen;
});
