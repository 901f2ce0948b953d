import { range } from '../../src/core/lists';
import { arrive, button } from './player';

const SHEET = [
  'Question\tRight answer\tWrong answer 1\tWrong answer 2',
  'Which side is port?\tLeft\tRight\t<svg onload=alert(1)>',
  'A fathom is six feet.\tTRUE',
  'How many metres in a kilometre?\t1,000',
].join('\r\n');

export const RIGHT = { port: 'Left', fathom: 'True', kilometre: '1000' };

export const cards = (page) => page.getByRole('list', { name: 'Questions' }).getByRole('listitem');
export const confirm = (page, name) =>
  page.getByRole('dialog').last().getByRole('button', { name, exact: true }).click();

/** The file that a button saves. Firefox tells its driver nothing of downloads, so it is caught in the page. */
export async function saved(page, name) {
  await page.evaluate(() => {
    URL.createObjectURL = (blob) => void (window.saved = blob);
    HTMLAnchorElement.prototype.click = function () {
      window.savedAs = this.download;
    };
  });
  await button(page, name).last().click();
  const [savedAs, bytes] = await page.evaluate(async () => [
    window.savedAs,
    [...new Uint8Array(await window.saved.arrayBuffer())],
  ]);
  return { name: savedAs, mimeType: '', buffer: Buffer.from(bytes) };
}

export async function setWork(page, text = SHEET) {
  await arrive(page, '/teach');
  await page.getByLabel('Paste questions').fill(text);
  await page.getByLabel('Title').fill('Boats');
  await button(page, 'Set as work').click();
  await button(page, 'Make the link').click();
  return page.getByLabel('Link for pupils').inputValue();
}

export async function begin(page, name) {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Start').click();
}

export async function answerOne(page, answers) {
  const dialog = page.getByRole('dialog');
  await page.getByRole('button', { name: /I don’t know|Skip the guardian/ }).waitFor();
  const text = await dialog.textContent();
  const [topic, answer] = Object.entries(answers).find(([word]) => text.includes(word));
  if (topic === 'kilometre') {
    await page.getByLabel('Your answer').fill(answer);
    await button(page, 'Answer').click();
  } else await button(page, answer).click();
  await button(page, 'Continue').click();
}

/** Plays to the chest, and gives the code. */
export async function play(page, misses = {}, left = 3) {
  if (left === 3) await button(page, 'First question').click();
  for (const _ of range(1, left)) await answerOne(page, { ...RIGHT, ...misses });
  for (const _ of Object.keys(misses)) await answerOne(page, RIGHT);
  return page.getByLabel('Your code').inputValue();
}
