import type { ReactElement } from 'react';
import { groupBy } from '../../../core/lists';
import { useLogbook } from '../../../logbook/ui/useLogbook';
import { useToday } from '../../../platform/today';
import { LinkButton } from '../../../ui/Button';
import { DeadEnd } from '../../../ui/DeadEnd';
import { nextAddress, puzzleAddress, readProgress } from '../puzzle-store';
import { puzzleOn, PUZZLES, type Theme, THEMES } from '../rules/ladder';
import { describeTask, parseMugPuzzle, PUZZLES_PATH } from '../rules/puzzle';
import type { Progress } from '../rules/try';
import { Ladder } from './Ladder';
import { PuzzleTable } from './PuzzleTable';
import { Rack } from './Rack';

const ABOUT: Record<Theme, string> = {
  fork: 'They can block only one.',
  chase: 'Each threat leaves one reply.',
  knock: 'The key takes a piece away.',
  sacrifice: 'Knock out one of your own.',
  quiet: 'No threat yet, and no defence.',
  save: 'Every move but one loses.',
};

function Thumbnail({ text }: { text: string }): ReactElement {
  return (
    <div inert className="grid size-28 shrink-0 place-items-center [container-type:size] roomy:size-40">
      <Rack position={parseMugPuzzle(text)!.start} />
    </div>
  );
}

function ThemeList({ theme, progress }: { theme: Theme; progress: Progress }): ReactElement {
  const all = PUZZLES.filter((puzzle) => puzzle.theme === theme);
  const stateOf = (text: string): string =>
    progress.solved.has(text) ? 'solved' : progress.tried.has(text) ? 'missed' : 'new';
  return (
    <li className="card p-3">
      <div className="flex flex-wrap items-center gap-2">
        <div className="grow basis-40 leading-tight">
          <h3 className="text-lg">{THEMES[theme]}</h3>
          <p className="text-sm text-faded">{ABOUT[theme]}</p>
        </div>
        <LinkButton to={nextAddress(progress, theme)} aria-label={`Practise ${THEMES[theme]}`}>
          Practise
        </LinkButton>
      </div>
      <details>
        <summary className="-mb-2 cursor-pointer py-3 text-sm font-semibold">{`${all.filter(({ text }) => progress.solved.has(text)).length} of ${all.length} solved`}</summary>
        {[...groupBy(all, ({ rung }) => rung)].map(([rung, puzzles]) => (
          <div key={rung} className="mt-1">
            <h4 className="text-xs text-faded">{`Level ${rung}`}</h4>
            <div className="flex flex-wrap gap-1">
              {puzzles.map(({ text }) => {
                const [number, state] = [all.findIndex((each) => each.text === text) + 1, stateOf(text)];
                return (
                  <LinkButton
                    key={text}
                    to={puzzleAddress(text, theme)}
                    aria-label={`Puzzle ${number}, ${state}`}
                    className={`px-0 text-sm ${state === 'solved' ? 'bg-leaf/40' : ''}`}
                  >
                    {{ solved: '✓', missed: '✗' }[state] ?? number}
                  </LinkButton>
                );
              })}
            </div>
          </div>
        ))}
      </details>
    </li>
  );
}

function Menu(): ReactElement | null {
  const progress = useLogbook(null, readProgress);
  const today = useToday();
  if (!progress) return null;
  const daily = puzzleOn(today);
  const puzzle = parseMugPuzzle(daily.text)!;
  return (
    <div className="mx-auto grid w-full max-w-5xl grid-cols-1 gap-3 p-3 md:grid-cols-2 roomy:p-5">
      <div className="col-span-full flex flex-wrap items-center gap-2">
        <h1 className="grow text-2xl roomy:text-4xl">Mug Drop puzzles</h1>
        <LinkButton to="/mug-drop">Play a game</LinkButton>
      </div>
      <section className="card grid grid-cols-1 content-between gap-2 border-2 border-faded p-3">
        <h2 className="text-xl">The ladder</h2>
        <p className="text-sm leading-tight">
          Each puzzle has one first move that works. Solve it at the first try to climb a step; a miss slips
          two.
        </p>
        <Ladder steps={progress.steps} />
        <LinkButton to={nextAddress(progress)} primary>
          Next puzzle
        </LinkButton>
      </section>
      <section className="card flex flex-wrap items-center gap-3 border-2 border-faded p-3">
        <Thumbnail text={daily.text} />
        <div className="grid grow basis-36 grid-cols-1 gap-2">
          <h2 className="text-xl leading-tight">Puzzle of the day</h2>
          <p className="text-sm leading-tight">{describeTask(puzzle, puzzle.winIn)}</p>
          <LinkButton to={puzzleAddress(daily.text)}>
            {progress.solved.has(daily.text) ? 'Solved ✓' : 'Solve it'}
          </LinkButton>
        </div>
      </section>
      <details className="col-span-full">
        <summary className="cursor-pointer py-2.5 font-serif text-xl font-bold">{`By theme: ${progress.solved.size} of ${PUZZLES.length} solved`}</summary>
        <ul
          aria-label="Themes"
          className="grid grid-cols-[repeat(auto-fill,minmax(min(100%,18rem),1fr))] items-start gap-2"
        >
          {(Object.keys(THEMES) as Theme[]).map((theme) => (
            <ThemeList key={theme} theme={theme} progress={progress} />
          ))}
        </ul>
      </details>
    </div>
  );
}

export default function PuzzlesPage({ query }: { query: string }): ReactElement {
  const fields = new URLSearchParams(query.toLowerCase());
  if (!fields.has('p')) return <Menu />;
  const listed = PUZZLES.find(({ text }) => text === fields.get('p'));
  if (listed)
    return (
      <PuzzleTable
        key={listed.text}
        listed={listed}
        theme={fields.get('theme') === listed.theme ? listed.theme : undefined}
      />
    );
  return (
    <DeadEnd
      title="No such puzzle"
      reason="The link is damaged, or comes from a newer release."
      way={['All puzzles', PUZZLES_PATH]}
    />
  );
}
