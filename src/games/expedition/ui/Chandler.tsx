import type { ReactElement } from 'react';
import { plural } from '../../../core/words';
import { Button } from '../../../ui/Button';
import { firstTap } from '../../../ui/first-tap';
import { Status } from '../../../ui/Status';
import { type Expedition, hasTide, treasuresFound } from '../rules/expedition';
import { ITEMS, WARES } from '../rules/items';
import type { Route } from '../rules/stages';
import { CHAPTERS } from '../rules/story';
import { useExpedition } from '../store';
import { WareLine } from './GearLines';
import { useSailingOn } from './useSailing';

/** The last call in port: the wares, and the way out. */
export function Chandler({ expedition, route }: { expedition: Expedition; route: Route }): ReactElement {
  const { play, message } = useExpedition();
  const [sailing, sail] = useSailingOn(route);
  const { purse, bought, leg } = expedition;
  return (
    <>
      <div className="grid grid-cols-1 gap-1 md:grid-cols-2 tall:gap-1.5">
        {ITEMS.map((item) => {
          const { price } = WARES[item];
          return (
            <Button
              key={item}
              className="px-1.5 py-1 aria-disabled:border-dashed aria-disabled:bg-transparent aria-disabled:opacity-100"
              aria-disabled={bought.includes(item) || price > purse}
              disabled={sailing}
              onClick={firstTap(() => play({ kind: 'buy', item, price }))}
            >
              <WareLine item={item} isTidal={hasTide(expedition)} isCramped>
                <b className={price > purse || bought.includes(item) ? 'text-faded' : 'text-accent'}>
                  {bought.includes(item) ? 'bought' : `costs ${plural(price, 'turn')}`}
                </b>{' '}
                {leg.pack[item] > 0 && <span className="ml-auto text-xs">You have {leg.pack[item]}</span>}
              </WareLine>
            </Button>
          );
        })}
      </div>
      <div className="sticky bottom-1 grid gap-1">
        {message && (
          <Status
            message={message}
            className={
              message.isRoutine
                ? 'sr-only'
                : 'card p-1 text-center text-sm leading-tight font-semibold text-accent'
            }
          />
        )}
        <Button primary className="text-lg" disabled={sailing} onClick={firstTap(sail)}>
          {sailing ? 'Sailing…' : `Sail for ${CHAPTERS[treasuresFound(expedition)]!.island}`}
        </Button>
      </div>
    </>
  );
}
