import { companyFacts } from '@shared/rules/company';
import { localizedPath } from '@shared/rules/language';
import { SECTION_NAMES } from '@shared/rules/privacy';
import { romeDay } from '@shared/rules/rome-time';
import type { HeldRecord } from '@shared/schema';
import { escapeMarkup as text } from '../../../http/pages/markup';
import { inBatches } from '../../../platform/batches';
import type { Copy } from './copy';
import { describeRows, heldSections } from './describe';
import { dateInWords } from './values';
import { COPY_WORDS } from './words';

const STYLE = `
:root { color-scheme: light dark; --muted: #555c66; --line: #d5d8dc }
@media (prefers-color-scheme: dark) { :root { --muted: #aab1bb; --line: #3a4049 } }
body { max-width: 50rem; margin: 0 auto; padding: 2rem 1rem; font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
h1 { margin: 0 0 1rem; line-height: 1.15 }
h2 { margin: 2.5rem 0 .75rem; font-size: 1.25rem; break-after: avoid }
a { color: inherit }
nav ul { columns: 16rem; margin: 1.5rem 0; padding: 0; list-style: none; line-height: 2 }
dl { display: grid; grid-template-columns: 12rem minmax(0, 1fr); gap: .25rem 1rem; margin: 0; padding: .75rem 0; border-top: 1px solid var(--line) }
dt, footer, .brand { color: var(--muted) }
dd { margin: 0; white-space: pre-wrap }
footer { margin-top: 2.5rem; padding-top: 1rem; border-top: 1px solid var(--line); font-size: .875rem }
@media (max-width: 36rem) { dl { display: block } dt { font-size: .875rem } dd { margin-bottom: .5rem } }`;

const link = (href: string, label: string): string => `<a href="${text(href)}">${text(label)}</a>`;

function record({ fields }: HeldRecord, paths: Set<string>): string {
  const rows = fields.map(({ label, value }) => {
    const shown = paths.has(value) ? link(value.split('/').map(encodeURIComponent).join('/'), value) : text(value);
    return `<dt>${text(label)}</dt><dd>${shown}</dd>`;
  });
  return `<dl>${rows.join('')}</dl>`;
}

/** One page that opens from a disk: no script, and nothing to fetch. `paths` are the files beside it. */
export async function* readablePage(
  { email, name, language, held, parts, settings, publicUrl, now }: Copy,
  paths: Set<string>,
): AsyncGenerator<string> {
  const words = COPY_WORDS[language];
  const { company, contacts } = settings;
  const policy = publicUrl + localizedPath('/privacy', language);
  const sections = heldSections(held);
  const contents = sections.map(
    (section) => `<li>${link(`#${section}`, SECTION_NAMES[section][language])} (${held[section].length})</li>`,
  );
  yield `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${words.title} · ${text(company.brand)}</title>
<style>${STYLE}</style>
</head>
<body>
<main>
<p class="brand">${text([company.brand, name].filter(Boolean).join(' · '))}</p>
<h1>${words.title}</h1>
<p>${text(words.intro(company.brand, email, dateInWords(romeDay(now), language)))}</p>
<p>${words.json} ${link(words.data, words.data)}</p>
${sections.length > 0 ? `<nav aria-label="${words.contents}"><ul>${contents.join('')}</ul></nav>` : `<p><strong>${words.nothing}</strong></p>`}
`;
  for (const section of sections) {
    yield `<h2 id="${section}">${SECTION_NAMES[section][language]}</h2>\n`;
    for await (const rows of inBatches(held[section])) {
      yield describeRows(parts, section, rows, language)
        .map((each) => `${record(each, paths)}\n`)
        .join('');
    }
  }
  yield `<h2>${words.rights}</h2>
<p>${text(words.rightsText(contacts.privacyEmail))}</p>
<p>${words.policy} ${link(policy, policy)}</p>
</main>
<footer>${companyFacts(company, language).map(text).join(' · ')}</footer>
</body>
</html>
`;
}
