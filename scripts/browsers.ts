import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

/** Without an executable of the system's, Playwright looks for its own download. */
export const CHROMIUM = {
  executablePath: process.env.CHROMIUM_PATH ?? onPath('chromium', 'chromium-browser', 'google-chrome'),
};

const firefox = process.env.FIREFOX_PATH ?? onPath('firefox-esr', 'firefox');

/** Undefined where Firefox is not installed. */
export const FIREFOX = firefox ? { executablePath: firefox } : undefined;
