import type { ReactElement } from 'react';
import { hash } from '../../../core/hash';
import { seededRandom } from '../../../core/random';
import { cloudPath, landPath } from '../../../island/ui/map/geometry';
import { CHEST } from '../../../island/ui/map/pieces';
import { SCENERY } from '../../../island/ui/map/scenery';
import { addressOfChapter } from '../../../learn/addresses';
import type { ChapterStanding } from '../../../learn/course/progress';
import type { Outlook } from '../outlook';

/** From west to east, which is the way that the fog clears. */
const CLOUDS = [
  [-86, 26],
  [-62, -22],
  [-40, 46],
  [-14, 4],
  [10, -38],
  [26, 48],
  [50, 0],
  [84, 36],
  [88, -26],
];

interface Props {
  chapter: ChapterStanding;
}

export function ChapterIsland({ chapter: { id, done, steps, isKnown } }: Props): ReactElement {
  const random = seededRandom(hash(id));
  const lumps = [-58, 0, 58].map((x) => ({ x: x + random.int(-6, 6), y: random.int(-38, 38) }));
  const coast = lumps.map((centre) => landPath(centre, random)).join('');
  const clouds = CLOUDS.map(([x, y]) => cloudPath({ x: x! / 0.55, y: y! / 0.55 }, random));
  // One step makes a difference that can be seen, and only the last clears them all.
  const isDone = done === steps.length;
  const cleared = isDone || isKnown ? CLOUDS.length : Math.ceil(((CLOUDS.length - 1) * done) / steps.length);
  return (
    <svg
      viewBox="-150 -115 300 230"
      aria-hidden="true"
      className="artwork w-full max-w-36 transition-transform group-hover:scale-105"
    >
      <path d={coast} className="fill-none stroke-shallows" strokeWidth="30" />
      <path d={coast} className="fill-land stroke-outline [paint-order:stroke]" strokeWidth="7" />
      <g className="fill-none stroke-outline" strokeWidth="1.6">
        {lumps.map(({ x, y }, index) => (
          <g key={index} transform={`translate(${x * 1.25} ${y + 8}) scale(2.4)`}>
            {random.pick(SCENERY)}
          </g>
        ))}
      </g>
      {isDone && CHEST}
      <path
        d={clouds.slice(cleared).join('')}
        transform="scale(.55)"
        opacity=".85"
        className="fill-fog stroke-fog-edge [paint-order:stroke]"
        strokeWidth="7"
      />
    </svg>
  );
}

function describeChapter({ done, steps, isKnown }: ChapterStanding): string {
  if (done === steps.length) return 'Done';
  return isKnown ? 'Known' : done > 0 ? `${done} of ${steps.length}` : '';
}

export function CourseChart({ outlook: { chapters, next } }: { outlook: Outlook }): ReactElement {
  return (
    <ol
      aria-label="The course"
      className="card grid grid-cols-[repeat(auto-fill,minmax(6.5rem,1fr))] border-3 border-double border-faded bg-sea p-1 roomy:grid-cols-5 roomy:p-3"
    >
      {chapters.map((chapter) => (
        <li key={chapter.id}>
          <a
            href={`#${addressOfChapter(chapter.id)}`}
            aria-current={chapter === next?.chapter ? 'step' : undefined}
            className="group flex h-full flex-col items-center rounded-lg px-0.5 pb-2 text-center -outline-offset-3 aria-[current]:bg-card aria-[current]:ring-2 aria-[current]:ring-accent aria-[current]:ring-inset"
          >
            <ChapterIsland chapter={chapter} />
            <b className="max-w-full font-serif text-sm leading-tight wrap-anywhere group-hover:underline roomy:text-base">{`${chapter.number}. ${chapter.subject}`}</b>{' '}
            <span className="text-xs">{describeChapter(chapter)}</span>
          </a>
        </li>
      ))}
    </ol>
  );
}
