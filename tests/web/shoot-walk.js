// Saves index.html, the page of the manual's walk, as page.png, and prints its errors.
const {report, visit} = require('./browser');

report(async (browser, address) => {
  const page = await visit(browser, `${address}index.html`);
  await page.drawn();
  await page.setViewportSize({width: 960, height: 540});
  await page.pass(3000);
  await page.screenshot({path: 'page.png'});
  return page.errors;
});
