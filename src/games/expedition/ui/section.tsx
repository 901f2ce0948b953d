import { describeDay } from '../../../core/days';
import { plural } from '../../../core/words';
import type { Section } from '../../../logbook/ui/section';
import { hasTide, phaseOf } from '../rules/expedition';
import { type ExpeditionRecord, EXPEDITIONS, latestState } from '../rules/record';
import { scoreOf } from '../rules/score';
import { CHAPTERS } from '../rules/story';
import { addressOfVoyage } from '../rules/week';
import { BestExpeditions } from './BestExpeditions';

export const SECTION: Section<ExpeditionRecord> = {
  kind: EXPEDITIONS,
  describe: (record) => {
    const { week, practice } = record;
    const expedition = latestState(record)!;
    const { stage } = expedition.leg.plan;
    const where = `${phaseOf(expedition) === 'port' ? 'In port after' : 'On'} ${CHAPTERS[stage]!.island}`;
    const kept = hasTide(expedition)
      ? `${scoreOf(expedition)} gold`
      : `${plural(expedition.purse, 'turn')} saved`;
    return {
      title: week ? `Voyage of the week, ${describeDay(week)}${practice ? ' (practice)' : ''}` : 'Expedition',
      standing: `${where}, ${kept}`,
      address: addressOfVoyage(week),
    };
  },
  Results: BestExpeditions,
};
