const {chromium} = require('playwright-core');
const {execFileSync} = require('child_process');

exports.launch = () => chromium.launch({
  executablePath: execFileSync('which', ['chromium']).toString().trim(),
  args: ['--headless=new', '--enable-unsafe-swiftshader', '--disable-quic'],
  ignoreDefaultArgs: ['--headless', '--headless=old'],
});
