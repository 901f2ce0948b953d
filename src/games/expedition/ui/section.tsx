import { plural } from '../../../core/words';
import type { Section } from '../../../logbook/ui/section';
import { phaseOf } from '../rules/expedition';
import { type ExpeditionRecord, EXPEDITIONS, latestState } from '../rules/record';
import { CHAPTERS } from '../rules/story';
import { BestExpeditions } from './BestExpeditions';

export const SECTION: Section<ExpeditionRecord> = {
  kind: EXPEDITIONS,
  invitation: 'No expedition finished yet. Five islands, and a lamp to light.',
  describe: (record) => {
    const expedition = latestState(record)!;
    const { stage } = expedition.leg.plan;
    const where = `${phaseOf(expedition) === 'port' ? 'In port after' : 'On'} ${CHAPTERS[stage]!.island}`;
    return {
      title: 'Expedition',
      standing: `${where}, ${plural(expedition.purse, 'turn')} saved`,
      address: '/expedition',
    };
  },
  Results: BestExpeditions,
};
