import type { ReactElement } from 'react';
import { hash } from '../../../core/hash';
import { seededRandom } from '../../../core/random';
import { cloudPath, landPath } from '../../../island/ui/map/geometry';
import { CHEST } from '../../../island/ui/map/pieces';
import { SCENERY } from '../../../island/ui/map/scenery';
import { TOPIC_NAMES } from '../../../questions/python/exercise';
import type { Standing } from '../rules/progress';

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

function Island({ standing: { topic, learnt, total } }: { standing: Standing }): ReactElement {
  const random = seededRandom(hash(topic));
  const lumps = [-58, 0, 58].map((x) => ({ x: x + random.int(-6, 6), y: random.int(-38, 38) }));
  const coast = lumps.map((centre) => landPath(centre, random)).join('');
  const clouds = CLOUDS.map(([x, y]) => cloudPath({ x: x! / 0.55, y: y! / 0.55 }, random));
  // One lesson makes a difference that can be seen, and only the last question clears them all.
  const cleared =
    learnt === total ? CLOUDS.length : Math.ceil((CLOUDS.length - 1) * Math.sqrt(learnt / total));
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
      {learnt === total && CHEST}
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

export function CourseChart({ standings }: { standings: Standing[] }): ReactElement {
  return (
    <ol
      aria-label="The course"
      className="card grid grid-cols-[repeat(auto-fill,minmax(6.5rem,1fr))] border-3 border-double border-faded bg-sea p-1 roomy:grid-cols-5 roomy:p-3"
    >
      {standings.map((standing, index) => (
        <li key={standing.topic}>
          <a
            href={`#/learn?topic=${standing.topic}`}
            className="group flex h-full flex-col items-center rounded-lg px-0.5 pb-2 text-center -outline-offset-3 roomy:pb-4"
          >
            <Island standing={standing} />
            <b className="font-serif text-sm leading-tight group-hover:underline roomy:text-base">{`${index + 1}. ${TOPIC_NAMES[standing.topic]}`}</b>{' '}
            <span className="text-xs">
              {`${standing.learnt} of ${standing.total}`}
              <span className="sr-only"> learnt</span>
              {standing.due > 0 ? <b>{`, ${standing.due} due`}</b> : standing.isSkipped && ', skipped'}
            </span>
          </a>
        </li>
      ))}
    </ol>
  );
}
