import { defineConfig } from '@playwright/test';
import { launchOptions, USER_AGENT } from './tests/support/chromium';

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  globalSetup: './tests/support/playwright-global-setup.ts',
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  reporter: 'list',
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: {
    launchOptions: launchOptions(),
    userAgent: USER_AGENT,
    locale: 'it-IT',
    timezoneId: 'Europe/Rome',
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
  },
});
