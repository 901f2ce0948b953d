import { type ReactElement, useMemo, useState } from 'react';
import { useArrowKeys } from '../../../../island/ui/ArrowPad';
import { Button } from '../../../../ui/Button';
import { GameTable } from '../../../../ui/GameTable';
import { HelpButton } from '../../../../ui/HelpButton';
import { Status } from '../../../../ui/Status';
import { ToolButton } from '../../../../ui/ToolButton';
import { useKeys } from '../../../../ui/useKeys';
import { CHAPTERS } from '../../rules/story';
import type { Scene } from '../../rules/tide-scene';
import { boarded, hoardsOutOfReach, runsUpTo, withGuardToggled } from '../../tide/plotting';
import { routeOf, startRun } from '../../tide/run';
import { RelicLine } from '../GearLines';
import { GiveUpButton } from '../GiveUpButton';
import { Instructions } from '../Instructions';
import { Magnifier, useMagnifier } from '../Magnifier';
import { GearBar } from './GearBar';
import { GoButton } from './GoButton';
import { Legend } from './Legend';
import { RouteLine } from './RouteLine';
import { TideChart } from './TideChart';
import { Timetable } from './Timetable';
import { Turning } from './Turning';
import { usePlotter } from './usePlotter';

/** More than this leaves a phone no room for the key, which is under Help too. */
const GEAR_IN_A_ROW = 4;

const KEYS = (
  <p className="pointer-coarse:hidden">
    The arrows take a step, <kbd>Z</kbd> undoes, <kbd>F</kbd> faces a guard, the digits take up gear, and{' '}
    <kbd>Enter</kbd> goes on.
  </p>
);

interface Props {
  id: string;
  scene: Scene;
  caption: string;
}

export function Plotting({ id, scene, caption }: Props): ReactElement {
  const { tide, plan } = scene;
  const { shore } = tide;
  const { relics, wares } = scene.kit;
  const plotter = usePlotter(id, scene);
  const { end, home, aim, message, redraw, undo } = plotter;
  const [pointed, setPointed] = useState<number | null>(null);
  const magnifier = useMagnifier(shore.size);
  const route = routeOf(boarded(end, tide) ?? end);
  const toggled = withGuardToggled(end, tide);
  const toggleGuard = (): void => toggled && redraw(toggled);
  const outOfReach = useMemo(() => hoardsOutOfReach(end, tide), [end, tide]);
  const foreseen = aim?.picked?.run ?? (pointed === null ? undefined : plotter.outcomeAt(pointed));
  const onward = foreseen ? runsUpTo(foreseen).slice(runsUpTo(end).length) : [];
  useArrowKeys(plotter.step);
  useKeys({ z: undo, Backspace: undo, f: toggleGuard, Escape: aim && plotter.putDown });

  return (
    <GameTable
      title={CHAPTERS[plan.stage]!.island}
      caption={caption}
      bar={<Timetable scene={scene} route={route} />}
      board={
        <Turning isNew={!undo}>
          <Magnifier size={shore.size} centre={shore.points[end.at]!} isOn={magnifier.isOn && !aim}>
            <TideChart
              scene={scene}
              route={route}
              outOfReach={home ? outOfReach : [...outOfReach, shore.boat]}
              lit={aim?.uses.map(({ target }) => target)}
              onChoose={plotter.choose}
              onPoint={setPointed}
              onStep={plotter.step}
            >
              {onward[0]?.before === end && (
                <RouteLine shore={shore} route={onward} from={end.at} className="stroke-faded" />
              )}
            </TideChart>
          </Magnifier>
        </Turning>
      }
    >
      <div className="flex items-center gap-1">
        <Status
          message={message}
          className={`narration min-w-0 flex-1 ${home ? '' : 'font-bold text-accent'}`}
        />
        {toggled && !aim && (
          <Button className="w-min px-2 text-sm" aria-keyshortcuts="F" onClick={toggleGuard}>
            {end.by === 'open' ? 'Pass\u00a0it by' : 'Face\u00a0the guard'}
          </Button>
        )}
      </div>
      <GearBar scene={scene} end={end} aimed={aim?.name} onPress={plotter.takeUp} />
      <Legend
        scene={scene}
        className={`hidden min-h-0 overflow-clip roomy:grid ${relics.length + wares.length <= GEAR_IN_A_ROW ? 'tall:grid' : ''}`}
      />
      <div className="hidden text-sm text-faded roomy:block">{KEYS}</div>
      <div className="mt-auto flex flex-wrap gap-1 tall:*:min-h-14 tall:*:min-w-14 roomy:*:min-h-14">
        <ToolButton icon="undo" label="Undo" disabled={!undo} onClick={() => undo?.()} />
        <ToolButton
          icon="close"
          label="Clear"
          disabled={!end.before}
          onClick={() => redraw(startRun(tide))}
        />
        {magnifier.toggle && (
          <ToolButton icon="spyglass" label="Zoom" aria-pressed={magnifier.isOn} onClick={magnifier.toggle} />
        )}
        <HelpButton>
          <div className="mb-3 grid gap-2">
            <Legend scene={scene} />
            {relics.map((name) => (
              <RelicLine key={name} name={name} />
            ))}
          </div>
          <div className="mb-3 text-sm">{KEYS}</div>
          <Instructions />
          <div className="mt-2 flex justify-end">
            <GiveUpButton />
          </div>
        </HelpButton>
        <GoButton scene={scene} plotter={plotter} />
      </div>
    </GameTable>
  );
}
