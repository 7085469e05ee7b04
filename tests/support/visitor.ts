import { expect, type Locator, type Page } from '@playwright/test';
import { expectAccessible } from './browser';

export async function fillSender(form: Locator, email: string, [first, last] = ['Niccolò', 'D’Alì']): Promise<void> {
  await form.getByLabel('Nome', { exact: true }).fill(first);
  await form.getByLabel('Cognome').fill(last);
  await form.getByLabel('Email').fill(email);
}

/** Presses Tab until the control has the focus, and fails if the keyboard never gets there. */
export async function tabTo(control: Locator): Promise<void> {
  await expect(control).toBeVisible();
  for (let presses = 0; presses < 60; presses++) {
    if (await control.evaluate((element) => element.matches(':focus'))) return;
    await control.page().keyboard.press('Tab');
  }
  await expect(control).toBeFocused();
}

/** Fills in first name, last name and address by keyboard alone. */
export async function typeSender(form: Locator, email: string): Promise<void> {
  await tabTo(form.getByLabel('Nome', { exact: true }));
  for (const text of ['Ada', 'Neri', email]) {
    await form.page().keyboard.type(text);
    await form.page().keyboard.press('Tab');
  }
}

export async function expectToast(page: Page, title: string, description: string): Promise<void> {
  const toast = page.locator('li').filter({ has: page.getByText(title, { exact: true }) });
  await expect(toast.getByText(description, { exact: true })).toBeVisible();
}

export async function expectAccessibleInBothThemes(page: Page): Promise<void> {
  for (const theme of ['light', 'dark']) {
    await page.locator('html').evaluate((root, name) => root.setAttribute('class', name), theme);
    await expectAccessible(page);
  }
}

/** The next call to this path is answered as when the database is away. */
export async function failOnce(page: Page, path: string): Promise<void> {
  const json = { message: 'Il servizio non è disponibile.', code: 'unavailable', requestId: 'test' };
  await page.route(`**${path}`, (route) => route.fulfill({ status: 503, json }), { times: 1 });
}

/** Collects the page's POST requests to this path, from now on. */
export function watchPosts(page: Page, path: string): string[] {
  const posts: string[] = [];
  page.on('request', (request) => {
    if (request.method() === 'POST' && request.url().endsWith(path)) posts.push(request.url());
  });
  return posts;
}
