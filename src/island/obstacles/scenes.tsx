import type { ReactElement } from 'react';
import type { Challenge } from '../rules/challenge';
import type { QuestionView } from '../ui/obstacle-view';
import type { Scene, SceneProps } from '../ui/scene';
import { ARITHMETIC_SCENE } from './arithmetic/scene';
import { GUARDIAN_SCENE } from './guardian/scene';
import { COMMON_KINDS } from './kinds';
import { NUMBER_SCENE } from './number/scene';
import { PYTHON_SCENE } from './python/scene';

const COMMON_SCENES: Record<keyof typeof COMMON_KINDS | 'guardian', Scene> = {
  number: NUMBER_SCENE,
  arithmetic: ARITHMETIC_SCENE,
  python: PYTHON_SCENE,
  guardian: GUARDIAN_SCENE,
};

/** Any other kind is shown as its piece, which hops when it is solved. */
export function sceneFor({ kind, name }: Challenge, { piece, title }: QuestionView): Scene {
  const Drawing = ({ isSolved }: SceneProps): ReactElement => (
    <g className={isSolved ? 'animate-hop' : ''}>{piece}</g>
  );
  return (
    (COMMON_SCENES as Partial<Record<string, Scene>>)[kind] ?? {
      title: title ?? `The ${name}`,
      Drawing,
      story: [],
    }
  );
}
