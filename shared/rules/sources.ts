/** A service's name, and the hosts, Android apps and usual `utm_source` values under which its visits arrive. */
const ALIASES: [name: string, aliases: RegExp][] = [
  ['LinkedIn', /^(([\w-]+\.)?linkedin\.com|linkedin|lnkd\.in|com\.linkedin\.android)$/],
  // Not every host of Google's: a link in a mail or a document is no search.
  ['Google', /^(google(\.(com|[a-z]{2}|com?\.[a-z]{2}))?|com\.google\.android\.googlequicksearchbox)$/],
  ['Gmail', /^(gmail|mail\.google\.com|com\.google\.android\.gm)$/],
  ['Facebook', /^(([\w-]+\.)?facebook\.com|facebook|fb(\.com|\.me)?|com\.facebook\.katana)$/],
  ['Instagram', /^((l\.)?instagram\.com|instagram|ig|com\.instagram\.android)$/],
  ['X', /^((mobile\.)?(twitter|x)\.com|twitter|x|t\.co|com\.twitter\.android)$/],
  ['YouTube', /^((m\.)?youtube\.com|youtube|youtu\.be|com\.google\.android\.youtube)$/],
  ['Bing', /^(([\w-]+\.)?bing\.com|bing)$/],
  ['DuckDuckGo', /^duckduckgo(\.com)?$/],
  ['Yahoo', /^(([\w-]+\.)?search\.yahoo\.com|yahoo)$/],
  ['ChatGPT', /^(chatgpt(\.com)?|chat\.openai\.com)$/],
];

/** The name under which a stored source is shown. Sources are stored as they came, so this holds for old visits too. */
export function sourceName(source: string): string {
  const bare = source.replace(/^www\./, '');
  return ALIASES.find(([, aliases]) => aliases.test(bare))?.[0] ?? source;
}
