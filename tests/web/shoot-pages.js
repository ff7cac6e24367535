// Saves each page as NAME.png once its elements have drawn, and prints the errors. An argument is
// NAME:COUNT, with the number of elements, or NAME:FAULT, with what the browser is to lack.
const {report, visit} = require('./browser');

const FAULTS = {
  webgl: () => {
    window.getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind) {
      return kind === '2d' ? getContext.call(this, kind) : null;
    };
  },
  shader: () => {
    window.shaderSource = WebGL2RenderingContext.prototype.shaderSource;
    WebGL2RenderingContext.prototype.shaderSource = function (shader, text) {
      shaderSource.call(this, shader, `${text}?`);
    };
  },
};

report(async (browser, address, ...pages) => {
  const errors = [];
  for (const [name, detail] of pages.map(each => each.split(':'))) {
    const page = await visit(browser, `${address}${name}.html`, FAULTS[detail]);
    if (detail in FAULTS) while (!page.errors.length) await page.pass(200);
    else await page.drawn(Number(detail));
    await page.screenshot({path: detail in FAULTS ? `${name}-${detail}.png` : `${name}.png`});
    errors.push(...page.errors);
    await page.close();
  }
  return errors;
});
