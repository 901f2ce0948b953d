// The page that holds an assignment's link, for places that would cut it.
import { type Holder, LINKS } from './envelope';

/** Chromium follows no address over 2 MB, and Firefox none over 1 MB. */
const LONGEST_ADDRESS = 1_000_000;

/** Stands in an address for an assignment that is not there. No packed one begins so. */
export const FROM_FILE = 'file';

/** What Fogbound says to the file that opened it, which answers with its link. */
export const ASKS_FOR_LINK = 'fogbound: send the link';

function escaped(text: string): string {
  return text.replace(/[&<>"#]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** A link that is too long to follow is handed over by a script. Where that cannot run, Fogbound asks for the file. */
export function workFile(title: string, link: string, holder: Holder): string {
  const [site = '', address] = link.split('#');
  const action =
    holder === 'pupil' ? 'Open this assignment in Fogbound' : 'Open the teacher’s copy in Fogbound';
  const page = `${escaped(site)}#${LINKS[holder].address}${FROM_FILE}`;
  const way =
    link.length <= LONGEST_ADDRESS
      ? `<p><a href="${escaped(site)}#${address}">${action}</a></p>
<p>If that does nothing, go to ${escaped(site)}#/${holder === 'pupil' ? 'work' : 'teach'} and choose this file there.</p>`
      : `<script type="text/plain" id="link">#${address}</script>
<p><a href="${page}" target="_blank" rel="opener">${action}</a></p>
<p>If Fogbound asks for a file, save this one and choose it there.</p>
<script>
onmessage = ({ data, origin, source }) =>
  data === '${ASKS_FOR_LINK}' && origin === document.links[0].origin &&
  source.postMessage(document.getElementById('link').text, origin);
</script>`;
  return `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>${escaped(title)}</title>
<body style="font: 1.25rem Georgia, serif; text-align: center; padding: 3rem 1rem">
<h1>${escaped(title)}</h1>
${way}
`;
}
