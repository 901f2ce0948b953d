import type { ViewsFor } from '../ui/obstacle-view';
import { ARITHMETIC_VIEW } from './arithmetic/view';
import { GUARDIAN_VIEW } from './guardian/view';
import { COMMON_KINDS } from './kinds';
import { NUMBER_VIEW } from './number/view';
import { PYTHON_VIEW } from './python/view';

export const COMMON_VIEWS: ViewsFor<typeof COMMON_KINDS> = {
  number: NUMBER_VIEW,
  arithmetic: ARITHMETIC_VIEW,
  python: PYTHON_VIEW,
  guardian: GUARDIAN_VIEW,
};
