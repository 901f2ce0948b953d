import type { ReactElement } from 'react';
import { hash } from '../../../core/hash';
import { capitalised, sentences } from '../../../core/words';
import { type Direction, hasPoint, squareName } from '../../../island/rules/grid';
import { obstacleAt } from '../../../island/rules/island';
import { describeArrival } from '../../../island/rules/narration';
import { viewOf } from '../../../island/rules/view';
import { Chart } from '../../../island/ui/map/Chart';
import Flourishes from '../../../island/ui/map/Flourishes';
import { placeAt } from '../../../island/ui/map/geometry';
import { Sheet } from '../../../island/ui/map/Sheet';
import { SearchPanel } from '../../../island/ui/SearchPanel';
import { TurnCounter } from '../../../island/ui/TurnCounter';
import { useSettings } from '../../../platform/settings';
import { GameTable } from '../../../ui/GameTable';
import { HelpButton } from '../../../ui/HelpButton';
import { Status } from '../../../ui/Status';
import { ToolButton } from '../../../ui/ToolButton';
import { ObstacleDialog, useAside } from '../obstacles/ObstacleDialog';
import { EXPEDITION_VIEWS } from '../obstacles/views';
import { hasTide, phaseOf, treasuresFound } from '../rules/expedition';
import { WARES } from '../rules/items';
import { captionOf } from '../rules/narration';
import { STAGES } from '../rules/stages';
import { CHAPTERS } from '../rules/story';
import { useExpedition, type Voyage } from '../store';
import { Arrival } from './Arrival';
import { GiveUpButton } from './GiveUpButton';
import { Instructions } from './Instructions';
import { IslandResult } from './IslandResult';
import { LOOKS } from './looks';
import { Magnifier, useMagnifier } from './Magnifier';
import { PackBar } from './PackBar';
import { ITEM_PIECES, LAMPLIGHT } from './pieces';

export interface IslandProps {
  id: string;
  voyage: Voyage;
  onContinue: () => void;
}

export function Ashore({ id, voyage, onContinue }: IslandProps): ReactElement {
  const { state: expedition } = voyage;
  const { message, play } = useExpedition();
  const { name, marks } = useSettings();
  const { leg } = expedition;
  const { game, plan, pack } = leg;
  const view = viewOf(game);
  const look = LOOKS[plan.stage]!;
  const magnifier = useMagnifier(view.size);
  const lit =
    treasuresFound(expedition) === STAGES.length &&
    !hasTide(expedition) &&
    view.terrain.find(({ kind }) => kind === 'lighthouse');
  const isTideTurning = phaseOf(expedition) === 'plotting';
  const aside = useAside(game);
  const step = aside.isOn
    ? aside.end
    : (direction: Direction): void => void play({ kind: 'step', direction });

  const finds = leg.loot
    .filter(({ at }) => hasPoint(view.seen, at))
    .map(({ at, item }) => ({
      at,
      name: WARES[item].name,
      drawing: (
        <g transform={obstacleAt(game.island, at) ? 'translate(28 26) scale(.5)' : 'scale(.85)'}>
          <circle r="46" className="fill-glow" opacity=".7" />
          {ITEM_PIECES[item]}
        </g>
      ),
    }));
  const inSight = finds.map((find) => `${capitalised(find.name)} at ${squareName(find.at, view.size)}.`);
  const result = game.outcome && !isTideTurning && <IslandResult voyage={voyage} onContinue={onContinue} />;

  return (
    <GameTable
      title={CHAPTERS[plan.stage]!.island}
      caption={captionOf(expedition)}
      bar={
        <div className="flex flex-wrap items-center gap-1">
          <TurnCounter left={game.turnsLeft} of={plan.turns} />
          {!game.outcome && <PackBar pack={pack} onUse={(item) => play({ kind: 'use', item })} />}
        </div>
      }
      board={
        <div style={look.style}>
          <Magnifier size={view.size} centre={view.player} isOn={magnifier.isOn && !game.outcome}>
            <Chart
              view={view}
              seed={hash(plan.ground.join())}
              marks={marks}
              dressing={look.dressing}
              finds={finds}
              onStep={game.outcome ? undefined : step}
            >
              <Flourishes id={id} game={game} views={EXPEDITION_VIEWS} marks={marks} />
              {lit && (
                <Sheet size={view.size}>
                  <g transform={placeAt(lit.at, view.size)}>{LAMPLIGHT}</g>
                </Sheet>
              )}
            </Chart>
          </Magnifier>
        </div>
      }
    >
      <Status
        message={message ?? { text: sentences([describeArrival(view, name), ...inSight]), serial: -1 }}
        className={result || aside.isOn ? 'sr-only' : 'narration'}
      />
      {!game.outcome && (
        <SearchPanel view={view} marks={marks} onStep={step}>
          <div className="*:[button]:border-[transparent] *:[button]:bg-[transparent]">
            <GiveUpButton />
          </div>
          <div className="*:[button]:border-[transparent] *:[button]:bg-[transparent]">
            <HelpButton>
              <Instructions />
            </HelpButton>
          </div>
          {magnifier.toggle && (
            <ToolButton
              icon="spyglass"
              label="Zoom"
              className="col-start-4 row-start-2"
              aria-pressed={magnifier.isOn}
              onClick={magnifier.toggle}
            />
          )}
        </SearchPanel>
      )}
      <Arrival id={id} leg={leg} />
      <ObstacleDialog
        id={id}
        game={game}
        aside={aside}
        onMove={play}
        onKey={pack.key > 0 ? () => play({ kind: 'use', item: 'key' }) : undefined}
        otherwise={result}
      />
    </GameTable>
  );
}
