import { writeFileSync } from 'node:fs';
import { recordBank, startRecorder } from './recorder';

const { files, problems } = recordBank(await startRecorder());
for (const problem of problems) console.error(problem);
if (problems.length > 0) process.exit(1);
for (const [path, text] of Object.entries(files)) writeFileSync(path, text);
