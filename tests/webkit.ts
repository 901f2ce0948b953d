// Plays each mode's main path in WebKit, which Playwright cannot drive without its own build, so over plain WebDriver.
// The server is stopped first, so every path, with its reload, is also played offline.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { ADA } from './hunt/sample';
import { MAIN_PATHS, RECORDS } from './main-paths';

const [APP_PORT, DRIVER_PORT] = [4318, 4319];
const APP = `http://127.0.0.1:${APP_PORT}/`;
const binary = readdirSync('/usr/lib')
  .map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`)
  .find((path) => existsSync(path));
if (!binary)
  throw new Error('WebKit is missing. On Debian: apt-get install webkit2gtk-driver xvfb xauth dbus-x11');

const server = spawn(process.execPath, ['bin/fogbound.js', '--port', String(APP_PORT)]);
const driver = spawn('xvfb-run', ['-a', 'dbus-run-session', 'WebKitWebDriver', `--port=${DRIVER_PORT}`], {
  env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1', WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1' },
  detached: true,
  stdio: 'ignore',
});
process.on('exit', () => {
  server.kill();
  process.kill(-Number(driver.pid));
});
await once(server.stdout, 'data');

async function call(path, body = {}) {
  const response = await fetch(`http://127.0.0.1:${DRIVER_PORT}/session${path}`, {
    method: 'POST',
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(30_000),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error} ${value.message}`);
  return value;
}

/** Tries until it gives something. */
async function until(what, attempt) {
  let fault = '';
  for (const end = Date.now() + 30_000; Date.now() < end; await pause(100)) {
    const result = await attempt().catch((error) => void (fault = error.message));
    if (result) return result;
  }
  throw new Error(`Waited in vain for ${String(what)}. ${fault}`);
}

const capabilities = { alwaysMatch: { 'webkitgtk:browserOptions': { binary, args: ['--automation'] } } };
const { sessionId } = await until('WebKit', () => call('', { capabilities }));
const send = (path, body) => call(`/${sessionId}${path}`, body);
const run = (script, ...args) => send('/execute/sync', { script, args });

const FIND = `
  const [selector, pattern] = arguments;
  const nameOf = (each) => {
    const shown = each.cloneNode(true);
    shown.querySelectorAll('[aria-hidden]').forEach((hidden) => hidden.remove());
    return (each.ariaLabel ?? each.labels?.[0]?.textContent ?? shown.textContent).trim();
  };
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const found = [...scope.querySelectorAll(selector)].find((each) => each.offsetParent && !each.disabled && each.ariaDisabled !== 'true' && new RegExp(pattern).test(nameOf(each)));
  found?.scrollIntoView({ block: 'nearest' });
  return found;`;

/** Waits for the control, and acts on it. */
function withControl(selector, name, act) {
  const pattern = name.source ?? `^${String(name).replace(/[.?*+]/g, '\\$&')}$`;
  return until(name, async () => {
    const element = await run(FIND, selector, pattern);
    return element && ((await act(`/element/${String(Object.values(element)[0])}`, element)) ?? true);
  });
}

const player = {
  open: (address) => send('/url', { url: `${APP}#${address}` }),
  reload: () => pause(300).then(() => send('/refresh')),
  // The pause lets the screen settle, since a click goes to a place and not to a control.
  press: (name) =>
    pause(300).then(() =>
      withControl('button, a, [role=gridcell], [type=checkbox]', name, (path) => send(`${path}/click`)),
    ),
  type: (label, text) =>
    withControl('input:not([tabindex="-1"]), textarea, [role=textbox]', label, async (path) => {
      // A player reads the question first. Any sooner, W, A, S or D is taken for the tail of a walk.
      if (label === 'Your answer') await pause(350);
      // Control and A, so that it takes the place of what is there.
      if (label === 'Code') await send(`${path}/value`, { text: '\uE009a\uE000' });
      await send(`${path}/value`, { text: text.replaceAll('\n', '\uE007') });
    }),
  enter: (label) => player.type(label, '\n'),
  read: (label) =>
    withControl('input, textarea', label, (_, element) => run('return arguments[0].value', element)),
  see: (text) => until(text, () => run('return document.body.textContent.includes(arguments[0])', text)),
};

await send('/window/rect', { width: 1280, height: 900 }).catch(() => undefined);
await player.open('/');
await player.type('Your name', ADA.name);
await player.press('Start');
await player.see('Turns left');
await player.open('/layers');
await player.see('Daily shaft');
await run(
  `arguments[0].forEach((record, place) => localStorage.setItem('fogbound.journal.' + place, JSON.stringify({ record })))`,
  RECORDS.map((record) => ({ ...record, playedAt: Date.now() })),
);
await until('the service worker', () => run('return navigator.serviceWorker.controller !== null'));
await player.press('Main menu');
await player.press('Settings');
await player.press(/^Fetch Python/);
await player.see('Python is on this device');
await player.press('Close');
server.kill();
await run('sessionStorage.clear()');
await player.reload();

for (const [mode, play] of Object.entries(MAIN_PATHS)) {
  await play(player).then(
    () => console.log(`✓ ${mode}`),
    async (error) => {
      console.error(`✘ ${mode}: ${error.message}\n${await run('return document.body.innerText')}`);
      process.exitCode = 1;
    },
  );
}
process.exit();
