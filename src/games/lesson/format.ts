import type { Format } from '../../logbook/rules/format';
import { type LessonRecord, LESSONS } from './rules/record';

export const FORMAT: Format<LessonRecord> = { title: 'Lessons', kind: LESSONS };
