import { existsSync } from 'node:fs';
import { chromium, type LaunchOptions } from '@playwright/test';
import { aptPlan, findOnPath, install, isRoot } from '../../server/platform/cluster/programs';

// The headless shell draws no interface of its own, which saves a third of the tests' time and keeps audits honest.
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

function findChromium(): string | undefined {
  const elsewhere = [chromium.executablePath(), '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'];
  return process.env.CHROMIUM_PATH ?? NAMES.map(findOnPath).find(Boolean) ?? elsewhere.find(existsSync);
}

export async function ensureChromium(): Promise<void> {
  if (findChromium()) return;
  // Ubuntu's package is only a pointer to a snap, so there, as on macOS, Playwright fetches its own build.
  const isDebian = existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release');
  const plan = isDebian
    ? aptPlan('chromium-headless-shell', isRoot())
    : [['npx', 'playwright', 'install', '--with-deps', 'chromium']];
  await install('Chromium', plan, console.error);
}

export function launchOptions(): LaunchOptions {
  return { executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] };
}

/** Analytics ignore a browser that calls itself headless. */
export const USER_AGENT =
  'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36';
