import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { addressOfWork } from '../../src/classroom/rules/link';
import { workFile } from '../../src/classroom/rules/work-file';
import { noise, picturedWork, png } from '../classroom/pictured';
import * as word from '../classroom/word-sample';
import { exportFrom, importTo } from './backups';
import { arrive, button, cachedForOffline, expect, expectAccessible, otherDevice, test } from './player';
import { begin, confirm, setWork } from './teaching';

const { raw } = String;
const chart = (page) => page.getByRole('img', { name: /^Chart/ });
const upload = (buffer, name = 'chart.png') => ({ name, mimeType: '', buffer: Buffer.from(buffer) });

async function expectChart(page) {
  await expect(chart(page).first()).toHaveJSProperty('naturalWidth', 122);
}

async function stop(page) {
  for (const name of ['Close', 'Stop']) await button(page, name).click();
  await confirm(page, 'Stop');
}

async function fileOf(work, holder, site) {
  return workFile(work.title, `${site}#${await addressOfWork(work, holder)}`, holder);
}

async function openQuestion(page, text) {
  const items = [{ form: 'choice', text, options: ['$\\frac{1}{2}$', '$5 and $6'], right: [0] }];
  await page.goto(`./#${await addressOfWork({ id: 'abc-1', title: 'Sums', items }, 'pupil')}`);
  await begin(page, 'Ada');
  await button(page, 'First question').click();
}

test('TeX is drawn as maths, while money, code and hostile TeX stay as typed @main', async ({ page }) => {
  const hostile = [
    raw`\(\frac{1\)`,
    raw`\(\href{https://example.org}{x}\)`,
    raw`\(\includegraphics{https://example.org/x.png}\)`,
    raw`\(\ref{x}\)`,
    raw`\(\def\a{\a\a}\a\)`,
    raw`\(\begin{alignat}{99999999}a\end{alignat}\)`,
    `\\(${'\\cancelto{0}{'.repeat(9)}x${'}'.repeat(9)}\\)`,
  ];
  await page.setViewportSize({ width: 320, height: 568 });
  await openQuestion(
    page,
    [raw`Is $\sqrt{x^2}$ \(\ce{H2O}\)?`, `$$${'x + '.repeat(60)}1$$`, 'Not `$y$`.', ...hostile].join('\n'),
  );
  const dialog = page.getByRole('dialog');
  await expect(dialog.locator('math')).toHaveCount(4);
  for (const text of ['$y$', '$5 and $6', ...hostile]) await expect(dialog).toContainText(text);
  await expect(dialog.getByRole('link')).toHaveCount(0);
  expect(await dialog.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  const [top, bottom] = await dialog
    .locator('mfrac > *')
    .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().y));
  expect(top).toBeLessThan(bottom);
  await expectAccessible(page);
});

test('a picture is chosen, pasted or dropped, and scaled down', async ({ page }) => {
  await arrive(page, '/teach?pack');
  await button(page, 'Save').click();
  await button(page, 'Add a question').click();
  const field = page.getByRole('group', { name: 'Picture' });
  const shown = () =>
    field.getByRole('img').evaluate(async (image) => {
      // It fails if the picture changes meanwhile, and is asked again.
      await image.decode().catch(() => undefined);
      const pen = new OffscreenCanvas(1, 1).getContext('2d');
      pen.drawImage(image, 0, 0);
      const size = [image.naturalWidth, image.naturalHeight];
      const bytes = atob(image.src.split(',')[1]);
      return {
        size,
        corner: [...pen.getImageData(0, 0, 1, 1).data],
        isSmall: bytes.length <= 60_000,
        hasExif: bytes.includes('Exif'),
      };
    });
  const send = (type, bytes) =>
    page.getByRole('dialog').evaluate(
      (dialog, [name, contents]) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(contents)], 'image'));
        const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
        dialog.dispatchEvent(name === 'paste' ? new ClipboardEvent(name, init) : new DragEvent(name, init));
      },
      [type, [...bytes]],
    );

  await field.getByLabel('Add a picture').setInputFiles(upload('Not a picture'));
  await expect(field.getByRole('alert')).toContainText('not a PNG');
  const huge = noise(1, 4).fill(1, 16, 24);
  await send('drop', huge);
  await expect(field.getByRole('alert')).toContainText('megapixels');

  await send(
    'paste',
    png(2000, 1000, () => Buffer.alloc(8000)),
  );
  await expect.poll(shown).toMatchObject({ size: [900, 450], corner: [255, 255, 255, 255] });
  await field.getByLabel('Description').fill('Chart of the bay');

  const jpeg = await page.evaluate(async () => {
    const canvas = new OffscreenCanvas(40, 20);
    canvas.getContext('2d');
    return [...new Uint8Array(await (await canvas.convertToBlob({ type: 'image/jpeg' })).arrayBuffer())];
  });
  const onItsSide = Buffer.from(
    'ffd8ffe100224578696600004d4d002a00000008000101120003000000010006000000000000',
    'hex',
  );
  await send('drop', [...onItsSide, ...jpeg.slice(2)]);
  await expect.poll(shown).toMatchObject({ size: [20, 40], hasExif: false });

  await field.getByLabel('Change the picture').setInputFiles(upload(noise(1, 1200)));
  await expect.poll(async () => (await shown()).size[0]).toBeGreaterThan(300);
  expect((await shown()).isSmall).toBe(true);
  await expect(chart(field)).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Remove the picture').click();
  await expect(field.getByRole('img')).toBeHidden();
});

test('what was cropped off a picture in Word stays off', async ({ page }) => {
  const cropped = word.drawing('flag', 'Chart').replace('<a:blip', '<a:srcRect l="25000" b="50000"/><a:blip');
  const paper = word.wordDocument(word.question(word.run('Whose?') + cropped, 'Peru*', 'Togo'), noise(1, 80));
  await arrive(page, '/teach');
  await page.getByLabel('Choose a file').setInputFiles(upload(paper, 'flags.docx'));
  await expect(chart(page)).toHaveJSProperty('naturalWidth', 60);
  await expect(chart(page)).toHaveJSProperty('naturalHeight', 40);
});

test('60 pictures open from their file for a second pupil, and last until the work is removed @main', async ({
  page,
  baseURL,
}) => {
  await arrive(page, '/work');
  await page
    .getByLabel('Choose a file')
    .setInputFiles(upload(await fileOf(picturedWork(60), 'pupil', baseURL), 'Charts.html'));
  await begin(page, 'DeShawn Jones');
  await button(page, 'First question').click();
  await expectChart(page);
  await chart(page).click();
  await expectChart(page.getByRole('dialog', { name: 'Picture' }));
  await page.keyboard.press('Escape');
  await page.reload();
  await expectChart(page);

  await stop(page);
  await button(page, 'Start again').click();
  await begin(page, 'DeShawn Jones');
  await button(page, 'Try again').click();
  await button(page, 'First question').click();
  await expectChart(page);
  await stop(page);
  await button(page, 'Remove my work from this computer').click();
  await button(page, 'Remove my work').click();
  await expect(page.getByRole('heading', { name: 'Your work is removed' })).toBeVisible();
});

test('a large file opens by itself, and its pictures reach another tab and another device', async ({
  page,
  context,
  baseURL,
}, info) => {
  const work = picturedWork(60);
  async function open(holder) {
    const path = info.outputPath(`${holder}.html`);
    writeFileSync(path, await fileOf(work, holder, baseURL));
    await page.goto(pathToFileURL(path).href);
    const opened = context.waitForEvent('page');
    await page.getByRole('link').click();
    return opened;
  }
  const pupil = await open('pupil');
  await begin(pupil, 'Ada');
  await button(pupil, 'First question').click();
  await button(pupil, 'North').click();
  await button(pupil, 'Close').click();

  const backup = await exportFrom(pupil);
  for (const other of [await context.newPage(), await otherDevice(pupil)]) {
    await other.goto(baseURL);
    if (other.context() !== context) await importTo(other, backup, '1 to resume');
    await other.goto(`${baseURL}#/statistics`);
    await other.getByRole('button', { name: /^Resume/ }).click();
    await button(other, 'Next question').click();
    await expectChart(other);
  }

  const teacher = await open('teacher');
  await button(teacher, 'Open its report').click();
  await button(teacher, 'Other ways to send it').click();
  await teacher.getByRole('link', { name: 'Worksheet' }).click();
  await expect(chart(teacher)).toHaveCount(60);
});

test('maths is fetched only when a text has some, and is there offline', async ({ page, context }) => {
  const typesetter = readdirSync('dist/assets').find(
    (name) => name.endsWith('.js') && readFileSync(`dist/assets/${name}`, 'utf8').includes('mfrac'),
  );
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await setWork(page);
  await cachedForOffline(page);
  expect(fetched.join()).not.toContain(typesetter);
  await context.setOffline(true);
  await openQuestion(page, 'Which is a half?');
  await expect(page.getByRole('math', { name: '(1)/(2)' })).toBeVisible();
  expect(fetched.join()).toContain(typesetter);
});

test('a link whose # has become %23 is forwarded, or can be pasted', async ({ page }) => {
  const link = await setWork(page);
  // On another device, since the browser logs the 404 as an error.
  const pupil = await otherDevice(page);
  await pupil.goto(link.replace('#', '%23'));
  await expect(pupil.getByRole('heading', { name: 'Boats' })).toBeVisible();

  await page.goto('./#/work');
  const paste = async (text) => {
    await page.getByLabel('Or paste the link').fill(text);
    await button(page, 'Open').click();
  };
  await paste('Boats');
  await expect(page.getByRole('alert')).toContainText('not an assignment’s link');
  await paste(`https://mail.example/?url=${encodeURIComponent(link)}&data=1`);
  await expect(page.getByRole('heading', { name: 'Boats' })).toBeVisible();
});
