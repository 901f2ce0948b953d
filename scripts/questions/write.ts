// With topics' names, it only proves those.
import { readFileSync, writeFileSync } from 'node:fs';
import { BANK, recordBank, startRecorder } from './recorder';

const [record, topics] = [await startRecorder(), process.argv.slice(2)];
const { files, problems } =
  topics.length > 0
    ? {
        files: {},
        problems: topics.flatMap((topic) => record(readFileSync(`${BANK}/${topic}.toml`, 'utf8')).problems),
      }
    : recordBank(record);
for (const problem of problems) console.error(problem);
if (problems.length > 0) process.exit(1);
for (const [path, text] of Object.entries<string>(files)) writeFileSync(path, text);
