import * as v from 'valibot';
import { splitMoves } from '../../core/move-list';
import { type Format, stampFromVersion1 } from '../../logbook/rules/format';
import { SIDES } from './rules/position';
import { MATCHES, type MatchRecord, ownResult, replayMatch } from './rules/record';
const Version1 = v.looseObject({
  id: v.string(),
  moves: v.string(),
  undone: v.string(),
  resigned: v.nullable(v.picklist(SIDES)),
  assisted: v.boolean(),
});

export const FORMAT: Format<MatchRecord> = {
  title: 'Mug Drop',
  kind: MATCHES,
  fromVersion1: (key, value) => {
    const { id, setup, computer, moves, undone, resigned, assisted, result } = v.parse(Version1, value);
    const words = [moves, undone, undone && `@${splitMoves(moves).length}`, resigned && 'Q'];
    const record = {
      ...stampFromVersion1(MATCHES, id),
      setup,
      computer,
      opening: '',
      moves: words.filter(Boolean).join(' '),
      assisted: assisted || undefined,
    };
    if (key.startsWith('mug-drop/done/')) return { ...record, result: v.parse(v.string(), result) };
    const open = v.parse(MATCHES.schema, record);
    return { ...open, result: ownResult(open, replayMatch(open)!) };
  },
};
