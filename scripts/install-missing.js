// Lets the npm scripts work on a fresh clone, and after a pull that changed the lockfile.
import { execSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';

const installed = statSync('node_modules/.package-lock.json', { throwIfNoEntry: false });
if (
  !existsSync('node_modules/vite') ||
  !installed ||
  installed.mtimeMs < statSync('package-lock.json').mtimeMs
) {
  // A global install from git runs this too, and would otherwise pass its `--global` down.
  execSync('npm ci --global=false --prefix . --include=dev --ignore-scripts --no-audit', {
    stdio: ['ignore', 2, 2],
  });
}
