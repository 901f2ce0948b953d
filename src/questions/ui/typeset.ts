// The only file that imports temml, so that it is fetched only for a text that has maths.
import temml from 'temml';
import './maths.css';

const REFUSED = [
  // Definitions can expand without end.
  /\\([gex]?def|(future)?let|(re)?newcommand|providecommand|expandafter)(?![a-z])/i,
  // These make links, or a style that the policy forbids.
  /\\((eq)?ref|label|sideset)(?![a-z])/i,
  // An `alignat` makes as many columns as it is told to.
  /\\begin(?![a-z])(?!\s*\{[a-z]+(?<!at)\*?\}|\s*\{[a-z]+\*?\}\s*\{\d\})/i,
  // These draw their argument more than once, so the work multiplies as they nest.
  /\\((math)?llap|equilibrium|bgroup|begingroup)/,
  /^(?:(?:(?!\\cancelto).)*\\cancelto){5}/s,
];

const DEEPEST = 10;
const MOST_ELEMENTS = 4000;

function isTooDeep(tex: string): boolean {
  let depth = 0;
  return (tex.match(/[{}]/g) ?? []).some((brace) => (depth += brace === '{' ? 1 : -1) > DEEPEST);
}

/** Undefined if it is not TeX that can be drawn. */
export function typeset(tex: string, isDisplayed: boolean): Node | undefined {
  if (REFUSED.some((pattern) => pattern.test(tex)) || isTooDeep(tex)) return undefined;
  const holder = document.createElement('span');
  try {
    // To TeX a bare % begins a comment, which would hide the rest of "50% of 80".
    temml.render(tex.replace(/\\?%/g, '\\%'), holder, {
      displayMode: isDisplayed,
      throwOnError: true,
      maxSize: [10, 120],
      macros: { '\\pmb': '\\boldsymbol' },
    });
  } catch {
    return undefined;
  }
  return holder.querySelectorAll('*').length > MOST_ELEMENTS ? undefined : holder.firstChild!;
}
