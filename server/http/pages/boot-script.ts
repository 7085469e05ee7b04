import { createHash } from 'node:crypto';
import { STORAGE_KEYS } from '@shared/rules/storage-keys';

/**
 * Before the first paint: a visitor who chose English goes to `/en`, and one who chose Italian and pressed Back leaves
 * it, unless the page has no translation. The theme is set, and the cookie bar shows.
 */
const PREFERENCES = `
const saved = (key) => { try { return localStorage.getItem(key); } catch {} };
const { pathname, search, hash } = location;
const language = dataset.other !== '' && saved('${STORAGE_KEYS.language}');
const leaveFor = (path) => { root.hidden = true; location.replace((dataset.other ?? path) + search + hash); };
const arrival = performance.getEntriesByType('navigation')[0]?.type;
if (language === 'en' && root.lang !== 'en') return leaveFor('/en' + (pathname === '/' ? '' : pathname));
if (language === 'it' && root.lang === 'en' && arrival === 'back_forward') {
  return leaveFor('/' + pathname.slice(3).replace(/^[/]+/, ''));
}
const theme = saved('${STORAGE_KEYS.theme}');
if (theme === 'light' || (theme === 'system' && matchMedia('(prefers-color-scheme: light)').matches)) {
  root.className = 'light';
}
if (!saved('${STORAGE_KEYS.consent}')) root.dataset.undecided = '';`;

/** The scripts are fetched, all at once, after a prerendered page has painted, so that they can't delay it. */
const MODULES = `
let isLoading;
const load = () => {
  if (isLoading) return;
  isLoading = true;
  const add = (tag, props) => document.head.append(Object.assign(document.createElement(tag), props));
  const [entry, ...imports] = dataset.modules.split(' ');
  for (const href of [entry, ...imports]) add('link', { rel: 'modulepreload', href });
  const run = () => add('script', { type: 'module', src: entry });
  if (document.readyState === 'loading') addEventListener('DOMContentLoaded', run);
  else run();
};
if ('shell' in dataset || document.hidden) load();
else {
  setTimeout(load, 1000);
  new PerformanceObserver(load).observe({ type: 'paint', buffered: true });
}`;

/**
 * Most of a page hydrates once the visitor has shown interest in it. Someone who comes back to it, follows a link to
 * one of its parts or comes from a campaign already has.
 */
const ENGAGEMENT = `
const engage = () => {
  if ('engaged' in root.dataset) return;
  root.dataset.engaged = '';
  dispatchEvent(new Event('engaged'));
};
addEventListener('pointermove', ({ movementX, movementY }) => (movementX || movementY) && engage());
for (const type of ['pointerdown', 'scroll', 'keydown', 'focusin', 'click', 'input']) {
  addEventListener(type, engage, { capture: true, once: true, passive: true });
}
if (search || hash || arrival !== 'navigate') engage();`;

/**
 * Whatever is pressed, ticked or typed before its part of the page has hydrated is done again, in order, when it has.
 * React notices a value only if it differs from the last one assigned, hence the detour through another.
 */
const EARLY_INPUT = `
const actions = new Map();
const remember = (control, action) => { actions.delete(control); actions.set(control, action); };
const waits = (control) => !('ready' in root.dataset) || control.closest('[data-waiting]');
addEventListener('click', (event) => {
  const control = event.target.closest('button, a[hreflang]');
  if (!control || !waits(control)) return;
  event.preventDefault();
  event.stopPropagation();
  remember(control, () => { control.focus({ preventScroll: true }); control.click(); });
}, true);
addEventListener('input', (event) => {
  const control = event.target;
  if (!waits(control)) return;
  const { type, checked, value } = control;
  if (type === 'checkbox' || type === 'radio') {
    remember(control, () => {
      if (type === 'checkbox' && checked === control.defaultChecked) return;
      control.checked = !checked;
      control.click();
    });
  } else if (type !== 'file') {
    remember(control, () => {
      control.value = '';
      Reflect.set(Object.getPrototypeOf(control), 'value', value, control);
      for (const name of ['input', 'change']) control.dispatchEvent(new Event(name, { bubbles: true }));
    });
  }
}, true);
addEventListener('ready', async () => {
  for (const [control, action] of actions) {
    if (!waits(control) && actions.delete(control)) await Promise.resolve().then(action);
  }
});`;

/** The only inline script. It is the same on every page, which lets the content security policy allow it by hash. */
export const BOOT_SCRIPT = `(({ dataset }, root) => {${PREFERENCES}${MODULES}${ENGAGEMENT}${EARLY_INPUT}
})(document.currentScript, document.documentElement)`.replace(/\n\s*/g, '');

export const BOOT_SCRIPT_HASH = `'sha256-${createHash('sha256').update(BOOT_SCRIPT).digest('base64')}'`;
