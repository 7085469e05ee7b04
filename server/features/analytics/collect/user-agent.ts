import Bowser from 'bowser';
import { isbot } from 'isbot';

type Agent = { userAgent: string | null; device: string | null; browser: string | null };

const MAX_LENGTH = 300;
const MAX_REMEMBERED = 2000;
const BROWSERS = new Set(Object.values(Bowser.BROWSER_MAP));

// Parsing costs more than the rest of a page view, and a few hundred strings make up nearly all traffic.
const remembered = new Map<string, Agent | null>();

function parse(userAgent: string): Agent | null {
  if (!userAgent) return { userAgent: null, device: null, browser: null };
  if (isbot(userAgent)) return null;
  const { platform, browser } = Bowser.parse(userAgent);
  // For a browser that it doesn't know, the library repeats what the header says.
  const name = browser.name && BROWSERS.has(browser.name) ? browser.name : null;
  return { userAgent, device: platform.type ?? null, browser: name };
}

/** Null for a bot. */
export function readUserAgent(header = ''): Agent | null {
  const userAgent = header.slice(0, MAX_LENGTH);
  let agent = remembered.get(userAgent);
  if (agent === undefined) {
    if (remembered.size >= MAX_REMEMBERED) remembered.clear();
    agent = parse(userAgent);
    remembered.set(userAgent, agent);
  }
  return agent;
}
