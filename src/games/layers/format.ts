import * as v from 'valibot';
import { type Format, stampFromVersion1 } from '../../logbook/rules/format';
import { type RunRecord, RUNS } from './rules/record';
export const FORMAT: Format<RunRecord> = {
  title: '999 Layers',
  kind: RUNS,
  fromVersion1: (_, value) => {
    const run = v.parse(v.looseObject({ id: v.string() }), value);
    return { ...run, ...stampFromVersion1(RUNS, run.id) };
  },
};
