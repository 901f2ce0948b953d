import { type ReactElement, useState } from 'react';
import { plural } from '../../../core/words';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Emblem } from '../../../ui/Emblem';
import { RELICS } from '../relics/list';
import { type Expedition, relicsOf } from '../rules/expedition';
import { itemsIn, WARES } from '../rules/items';
import { scoreOf } from '../rules/score';
import { RelicLine, WareLine } from './GearLines';
import { ITEM_PIECES } from './pieces';
import { RelicPiece } from './RelicPiece';

/** The gold, the turns and all that is carried, which a tap explains. */
export function Hold({ expedition }: { expedition: Expedition }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const { pack } = expedition.leg;
  const relics = relicsOf(expedition);
  const wares = itemsIn(pack);
  const names = [...relics.map((name) => RELICS[name].title), ...wares.map((item) => WARES[item].name)];
  return (
    <div className="flex min-h-11 items-center justify-between gap-x-3">
      <p className="leading-none">
        <b className="block font-serif text-xl leading-none text-accent">{scoreOf(expedition)} gold</b>{' '}
        <span className="text-sm font-semibold">{plural(expedition.purse, 'turn')} to spend</span>
      </p>
      {names.length > 0 && (
        <Button
          className="flex-wrap gap-px px-1.5"
          aria-label={`What you carry: ${names.join(', ')}`}
          onClick={() => setOpen(true)}
        >
          {[
            ...relics.map((name) => <RelicPiece key={name} name={name} />),
            ...wares.map((item) => ITEM_PIECES[item]),
          ].map((piece, index) => (
            <Emblem
              key={names[index]}
              className={names.length > 6 ? 'size-[24px] md:size-[32px]' : 'size-[32px]'}
            >
              {piece}
            </Emblem>
          ))}
        </Button>
      )}
      {isOpen && (
        <Dialog title="What you carry" onDismiss={() => setOpen(false)}>
          <div className="space-y-2">
            {relics.map((name) => (
              <RelicLine key={name} name={name} />
            ))}
            {wares.map((item) => (
              <WareLine key={item} item={item} isTidal>
                × {pack[item]}
              </WareLine>
            ))}
          </div>
        </Dialog>
      )}
    </div>
  );
}
