import { type Challenge, readChallenge } from '../rules/challenge';
import { ARITHMETIC } from './arithmetic/rules';
import { GUARDIAN } from './guardian/rules';
import { NUMBER } from './number/rules';
import { PYTHON } from './python/rules';

/** The obstacles that any island can have. */
export const COMMON_KINDS = { number: NUMBER, arithmetic: ARITHMETIC, python: PYTHON };

export function readGuardian(text: string): Challenge | undefined {
  return readChallenge({ guardian: GUARDIAN }, text);
}
