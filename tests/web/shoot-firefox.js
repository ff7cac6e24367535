// Saves the first frame that Firefox draws of page.html as firefox.png. Playwright drives only its
// own build of Firefox, so the page sends the frame back by itself.
const {spawn} = require('child_process');
const {once} = require('events');
const fs = require('fs');
const {serve} = require('./browser');

function sendFirstFrame() {
  const send = body => fetch('/', {method: 'POST', body}),
    draw = WebGL2RenderingContext.prototype.drawArrays;
  console.warn = window.onerror = send;
  WebGL2RenderingContext.prototype.drawArrays = function (...given) {
    draw.apply(this, given);
    if (this.getParameter(this.FRAMEBUFFER_BINDING) === null) this.canvas.toBlob(send);
  };
}

async function main() {
  const page = fs.readFileSync('page.html', 'utf8');
  fs.writeFileSync(
    'sending.html',
    page.replace(
      '<scree-view ',
      `<script>(${sendFirstFrame})()</script>
    <style>scree-view { width: 320px; height: 180px !important }</style><scree-view `,
    ),
  );
  fs.mkdirSync('profile');
  const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '640x480x24']);
  const DISPLAY = `:${(await once(screen.stdout, 'data')).toString().trim()}`;
  let firefox;
  const frame = await new Promise(async posted => {
    const address = await serve(posted);
    // The proxy is that server, which relays nothing, and so keeps Firefox from calling home.
    const settings = {
      'webgl.force-enabled': true,
      'ui.prefersReducedMotion': 1,
      'network.proxy.type': 1,
      'network.proxy.socks': '127.0.0.1',
      'network.proxy.socks_port': Number(new URL(address).port),
      'browser.shell.checkDefaultBrowser': false,
      'datareporting.policy.dataSubmissionEnabled': false,
    };
    fs.writeFileSync(
      'profile/user.js',
      Object.entries(settings)
        .map(pair => `user_pref(${JSON.stringify(pair).slice(1, -1)});\n`)
        .join(''),
    );
    firefox = spawn(
      'firefox-esr',
      ['--profile', 'profile', '--no-remote', `${address}sending.html`],
      {env: {...process.env, DISPLAY}, stdio: 'ignore'},
    );
  });
  for (const child of [firefox, screen]) await (child.kill(), once(child, 'exit'));
  if (frame.subarray(1, 4).toString() !== 'PNG') throw new Error(frame.toString());
  fs.writeFileSync('firefox.png', frame);
  console.log('true');
  process.exit();
}

main();
