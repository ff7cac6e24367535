// <scree-view> only holds a Player, so that the scripts of any number of scenes can share it. Its
// `scene` names one. If that has been exported again, one of the same name serves, or else the
// first.
const scenes = (globalThis.screeScenes ??= []);

function mount(host) {
  const wanted = host.getAttribute('scene'),
    nameOf = id => id.split('-')[0];
  const id =
    wanted === null
      ? scenes[0]
      : (scenes.find(each => each === wanted) ??
        scenes.find(each => nameOf(each) === nameOf(wanted)));
  if (!id || host.shadowRoot?.firstChild?.localName === `scree-${id}`) return;
  const root = host.shadowRoot ?? host.attachShadow({mode: 'open'}),
    style = new CSSStyleSheet();
  style.replaceSync(`
    :host { display: block; position: relative; isolation: isolate; min-height: 1px }
    :host([hidden]) { display: none !important }
    :host([scene]) slot > div { aspect-ratio: 16 / 9; max-height: 100% }
    scree-${id} { position: absolute; inset: 0; z-index: -1 }
    scree-${id} { overflow: hidden; border-radius: inherit }
    canvas { position: absolute; inset: 0; width: 100%; height: 100%; object-fit: cover }`);
  root.adoptedStyleSheets = [style];
  root.replaceChildren(document.createElement(`scree-${id}`), document.createElement('slot'));
  root.lastChild.append(document.createElement('div')); // gives an empty element a height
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

if (!scenes.includes(ID)) {
  scenes.push(ID);
  customElements.define(`scree-${ID}`, Player);
  for (const host of document.querySelectorAll('scree-view')) Object.assign(host, controls);
  // A script of Scree 1.0 fails unless it is the first to define the element, so this waits for it.
  if (document.readyState === 'complete') defineHost();
  for (const event of ['DOMContentLoaded', 'load']) addEventListener(event, defineHost);
}
