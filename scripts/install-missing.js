// Lets `npm start` and `npm test` work on a fresh clone, and after a pull that changed the lockfile.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const installed = statSync('node_modules/.package-lock.json', { throwIfNoEntry: false });
if (!installed || installed.mtimeMs < statSync('package-lock.json').mtimeMs) {
  execSync('npm ci --include=dev --ignore-scripts --no-audit', { stdio: 'inherit' });
}
