import { range, sum } from '../src/core/lists';
import { seededRandom } from '../src/core/random';
import { type Lesson, rightFirstTime } from '../src/games/lesson/rules/lesson';
import { TOPICS } from '../src/questions/python/exercise';
import { questionOf } from '../src/questions/python/wording';
import { judge } from '../src/questions/rules/judge';
import { BANK, GUESSERS, learner, playLesson, progressOn, study, VARIANTS } from './learners';
import { check } from './report';

const DAYS = 120;
const RUNS = 20;

function scoreOf(lessons: Lesson[]): number {
  return (100 * sum(lessons.map(rightFirstTime))) / sum(lessons.map(({ island }) => island.stops.length));
}

console.log(
  `${BANK.size} questions, ${VARIANTS.filter(({ variant }) => variant === 5).length} with five variants or more`,
);

const untouched = progressOn('2027-01-01');
for (const [name, player] of Object.entries(GUESSERS)) {
  const random = seededRandom(1);
  const asked = range(1, RUNS).flatMap(() => [...BANK.values()].map(questionOf));
  const overall =
    (100 * asked.filter((question) => judge(question.answer, player(question, random)) === 'right').length) /
    asked.length;
  const daily = scoreOf(
    range(1, 2).flatMap((seed) => study(DAYS, () => player, seed).map(({ lesson }) => lesson)),
  );
  const byTopic = TOPICS.map((topic) =>
    range(1, RUNS).map((seed) =>
      playLesson({ mode: 'topics', topics: [topic], count: 20 }, untouched, player, seededRandom(seed))!,
    ),
  );
  const [mean, best] = [scoreOf(byTopic.flat()), Math.max(...byTopic.map(scoreOf))];
  console.log(
    `${name}: ${overall.toFixed(1)}% of the whole bank, ${daily.toFixed(1)}% in daily lessons, ${mean.toFixed(1)}% in lessons of 20 on a topic (${best.toFixed(1)}% on its best)`,
  );
  check(Math.max(overall, daily, mean) < 30, `${name} gets under 30% right first time`);
}

const LEARNERS = { Struggling: [0.3, 2], Typical: [0.55, 4], Quick: [0.85, 8] } as const;
for (const [name, [knowsAtFirst, halfLife]] of Object.entries(LEARNERS)) {
  const runs = range(1, RUNS).map((seed) => study(DAYS, learner(knowsAtFirst, halfLife), seed));
  const days = runs.flat();
  const mostDue = Math.max(...days.map(({ due }) => due));
  const longestDrought = Math.max(
    ...runs.flatMap((run) =>
      run
        .map(({ fresh }) => (fresh > 0 ? ' ' : 'x'))
        .join('')
        .split(' ')
        .map(({ length }) => length),
    ),
  );
  console.log(
    `${name}: ${scoreOf(days.map(({ lesson }) => lesson)).toFixed(0)}% right, ${(sum(days.map(({ fresh }) => fresh)) / RUNS).toFixed(0)} questions met, ` +
      `${(sum(days.map(({ due }) => due)) / days.length).toFixed(1)} due on average and ${mostDue} at most, at most ${longestDrought} days running with nothing new`,
  );
  check(longestDrought <= 14, 'something new comes at least once a fortnight');
  check(mostDue <= 30, 'no more is ever due than three lessons would clear');
}
