import { arrive, button, expect, expectAccessible, latest, test } from './player';
import { begin, setWork } from './teaching';

const ENGLISH = { name: 'Daniel', lang: 'en_GB', localService: true };
const FRENCH = { name: 'Thomas', lang: 'fr-FR', localService: true };
const REMOTE = { name: 'Cloud', lang: 'fr-FR', localService: false, default: true };

const QUIZ = 'Quelle est la capitale de la France ? {=Paris ~Lyon ~Nice ~Lille ####Elle est sur la Seine.}';
const VOCABULARY = 'the summer {=un été}\n\nthe window {=la fenêtre}\n\nthe dog {=le chien}';

/** Headless browsers have no voices. These arrive late, as Chrome's do, and never finish unless they are told to. */
function withVoices(page, voices) {
  return page.addInitScript((all) => {
    let listed = [];
    let isAsked = false;
    const synthesis = Object.assign(new EventTarget(), {
      queue: [],
      getVoices() {
        if (!isAsked)
          setTimeout(() => {
            listed = all.map((voice) => ({ voiceURI: voice.name, ...voice }));
            synthesis.dispatchEvent(new Event('voiceschanged'));
          }, 50);
        isAsked = true;
        return listed;
      },
      speak: (utterance) => synthesis.queue.push(utterance),
      end: (type) => synthesis.queue.splice(0).forEach((each) => each.dispatchEvent(new Event(type))),
      cancel: () => synthesis.end('error'),
    });
    Object.defineProperty(window, 'speechSynthesis', { value: synthesis });
    window.SpeechSynthesisUtterance = function (text) {
      return Object.assign(new EventTarget(), { text });
    };
  }, voices);
}

const heard = (page) =>
  page.evaluate(() => speechSynthesis.queue.map(({ voice, text }) => `${voice.name}: ${text}`));

async function study(page, text) {
  await arrive(page, '/teach');
  await page.getByLabel('Paste questions').fill(text);
  await button(page, 'Save as a pack').click();
  await button(page, 'Read aloud in French · change').waitFor();
  await page.getByRole('link', { name: 'Study' }).click();
  await button(page, 'Start lesson').click();
  await button(page, 'First question').click();
}

test('a question is read by local voices in the screen’s order, until it is stopped or goes', async ({
  page,
}) => {
  await withVoices(page, [REMOTE, ENGLISH, FRENCH]);
  await study(page, QUIZ);
  await expect(page.getByRole('dialog').getByText('Quelle est')).toHaveAttribute('lang', 'fr');
  await button(page, 'Read aloud').click();
  const options = await page.getByRole('group', { name: 'Options' }).locator('[lang=fr]').allTextContents();
  expect(await heard(page)).toEqual([
    'Thomas: Quelle est la capitale de la France ?',
    ...options.flatMap((option, place) => [`Daniel: Option ${place + 1}.`, `Thomas: ${option}`]),
  ]);
  await expectAccessible(page);
  await button(page, 'Stop reading').click();
  expect(await heard(page)).toEqual([]);
  await button(page, 'Read aloud').press('Enter');
  await button(page, 'Lyon').click();
  await button(page, 'Continue').waitFor();
  expect(await heard(page)).toEqual([]);
  await button(page, 'Read aloud').click();
  expect(await heard(page)).toEqual([
    'Daniel: Not right.',
    'Daniel: The answer:',
    'Thomas: Paris',
    'Thomas: Elle est sur la Seine.',
  ]);
  await page.evaluate(() => speechSynthesis.end('end'));
  await expect(button(page, 'Read aloud')).toBeVisible();
});

test('vocabulary is read in both its languages, unasked if that is wanted, after a reload too', async ({
  page,
}) => {
  await withVoices(page, [ENGLISH, FRENCH]);
  await study(page, VOCABULARY);
  await button(page, 'Read aloud').click();
  await page.getByRole('checkbox', { name: 'Always' }).check();
  await page.reload();
  await expect.poll(() => heard(page)).toEqual([expect.stringMatching(/^Daniel: the /)]);
  await button(page, 'I don’t know').click();
  await expect
    .poll(() => heard(page))
    .toEqual(['Daniel: The answer:', expect.stringMatching(/^Thomas: (un|l[ae]) /)]);
  await page.getByRole('checkbox', { name: 'Always' }).uncheck();
  await button(page, 'Continue').click();
  await button(page, 'Read aloud').waitFor();
  expect(await heard(page)).toEqual([]);
});

test('with only a remote voice for its language, a question is not read, and the button says why', async ({
  page,
}) => {
  await withVoices(page, [REMOTE, ENGLISH]);
  await study(page, QUIZ);
  await button(page, 'Read aloud').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('no voice of its own for French');
  expect(await heard(page)).toEqual([]);
});

test('letters go in at the caret by touch and by keys, and fit above a small phone’s keyboard', async ({
  page,
}) => {
  await page.addInitScript(() => Object.defineProperty(window, 'speechSynthesis', { value: undefined }));
  await page.goto(await setWork(page, VOCABULARY));
  await begin(page, 'Sam');
  await button(page, 'First question').click();
  await page.setViewportSize({ width: 320, height: 300 });
  const box = page.getByLabel('Your answer');
  await box.fill('lve');
  await box.evaluate((input) => {
    input.setSelectionRange(1, 1);
    input.addEventListener('input', () => (input.dataset.told = input.value));
    input.addEventListener('blur', () => (input.dataset.blurred = 'yes'));
  });
  await expect(button(page, 'é')).toBeInViewport({ ratio: 1 });
  await expect(box).toBeInViewport({ ratio: 1 });
  expect(await button(page, 'é').boundingBox()).toMatchObject({ width: 44, height: 44 });
  await button(page, 'è').click();
  await expect(box).not.toHaveAttribute('data-blurred');
  for (const key of ['Home', 'Tab', 'Tab', 'ArrowRight', 'ArrowLeft', 'Enter'])
    await page.keyboard.press(key);
  await expect(box).toHaveAttribute('data-told', 'élève');
  await expect(box).toBeFocused();
  await expect(button(page, 'Read aloud')).toHaveCount(0);
  await expectAccessible(page);
  for (let question = 0; question < 3; question++) {
    await expect(page.getByRole('toolbar', { name: 'Letters' })).toHaveText('éèêëàâçîïôùûüœ');
    await button(page, 'I don’t know').click();
    await button(page, 'Continue').click();
  }
});

test('a language that is changed while setting work stays with the pack, and goes into its lessons', async ({
  page,
}) => {
  await arrive(page, '/teach');
  await page.getByLabel('Paste questions').fill(QUIZ);
  await page.getByLabel('Title').fill('Villes');
  await button(page, 'Set as work').click();
  await button(page, 'Read aloud in French · change').click();
  await page.getByRole('combobox', { name: 'Language' }).selectOption('French (Canada)');
  await button(page, 'Make the link').click();
  await page.getByLabel('Link for pupils').waitFor();
  await page.goto('./#/teach');
  await page.locator('a[href*="teach?pack="]').click();
  await button(page, 'Read aloud in French (Canada) · change').waitFor();
  await page.getByRole('link', { name: 'Study' }).click();
  await button(page, 'Start lesson').click();
  await button(page, 'First question').click();
  await expect.poll(async () => (await latest(page, 'lesson'))?.language).toBe('fr-CA');
});
