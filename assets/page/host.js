// <scree-view> only holds a Player, so that the scripts of any number of scenes can share it. Its
// `scene` names one.
const scenes = (globalThis.screeScenes ??= []);
const warnings = (globalThis.screeWarnings ??= new Set());

// Until the window has loaded, the script that an element waits for may still come.
function warnOnce(text) {
  if (document.readyState !== 'complete' || warnings.has(text)) return;
  warnings.add(text);
  console.warn(text);
}

// A scene that is exported again keeps its name and gets another hash. So an id that no script has
// stands for a scene of the same name that no element asks for, and several pair off in order.
function sceneFor(host) {
  const wanted = host.getAttribute('scene');
  if (wanted === null) return scenes[0];
  if (scenes.includes(wanted)) return wanted;
  const nameOf = id => id.split('-')[0].trim().toLowerCase(),
    isNamesake = id => nameOf(id) === nameOf(wanted);
  const hosts = [...document.querySelectorAll('scree-view[scene]'), host],
    asked = [...new Set(hosts.map(each => each.getAttribute('scene')))].filter(isNamesake),
    stale = asked.filter(id => !scenes.includes(id)),
    namesakes = scenes.filter(isNamesake),
    free = namesakes.filter(id => !asked.includes(id));
  if (free.length === 1 && stale.length === 1) return free[0];
  const guess =
    free[stale.indexOf(wanted)] ?? (document.readyState === 'complete' ? namesakes[0] : undefined);
  const outcome = guess ? `so it shows "${guess}"` : 'so it stays empty';
  warnOnce(`scree-view: no script has the scene "${wanted}", ${outcome}. There are: ${scenes}`);
  return guess;
}

function mount(host) {
  const id = sceneFor(host);
  if (!id || host.shadowRoot?.firstChild?.localName === `scree-${id}`) return;
  const root = host.shadowRoot ?? host.attachShadow({mode: 'open'}),
    style = new CSSStyleSheet();
  style.replaceSync(`
    :host { display: block; position: relative; isolation: isolate; min-height: 1px }
    :host([hidden]) { display: none !important }
    :host([scene]) > div { aspect-ratio: 16 / 9; max-height: 100% }
    scree-${id} { position: absolute; inset: 0; z-index: -1; overflow: hidden }
    canvas { position: absolute; inset: 0; width: 100%; height: 100%; object-fit: cover }`);
  root.adoptedStyleSheets = [style];
  // The spacer gives a height to an element that holds nothing but white space.
  const [player, slot, spacer] = [`scree-${id}`, 'slot', 'div'].map(name =>
    document.createElement(name),
  );
  const space = () => (spacer.hidden = Boolean(host.firstElementChild || host.textContent.trim()));
  slot.addEventListener('slotchange', space);
  space();
  root.replaceChildren(player, slot, spacer);
}

const controls = {
  play() {
    this.removeAttribute('paused');
  },
  pause() {
    this.setAttribute('paused', '');
  },
};

function defineHost() {
  if (!customElements.get('scree-view')) {
    class ScreeView extends HTMLElement {
      static observedAttributes = ['scene'];
      connectedCallback() {
        mount(this);
      }
      attributeChangedCallback() {
        if (this.isConnected) mount(this);
      }
    }
    Object.assign(ScreeView.prototype, controls);
    customElements.define('scree-view', ScreeView);
  }
  for (const host of document.querySelectorAll('scree-view[scene]')) {
    host.disconnectedCallback?.(); // where Scree 1.0 defined the element, this stops its own land
    mount(host);
  }
}

// A script of Scree 1.0 fails unless it is the first to define the element. Its elements have no
// `scene`, and it runs before the document's content counts as loaded.
function mayPrecedeScree10() {
  if (document.readyState === 'loading') return true;
  if (performance.getEntriesByType('navigation')[0]?.domContentLoadedEventStart) return false;
  const isOld = ({text}) => text.includes("define('scree-view'") && !text.includes('screeScenes');
  return (
    [...document.scripts].some(isOld) ||
    ['[scene]', ':not([scene])'].every(kind => document.querySelector(`scree-view${kind}`))
  );
}

if (!scenes.includes(ID)) {
  scenes.push(ID);
  customElements.define(`scree-${ID}`, Player);
  for (const host of document.querySelectorAll('scree-view')) Object.assign(host, controls);
  if (document.readyState === 'complete' || !mayPrecedeScree10()) defineHost();
  for (const event of ['DOMContentLoaded', 'load']) addEventListener(event, defineHost);
}
