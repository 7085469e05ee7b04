import { type APIRequestContext, expect, type Locator, type Page } from '@playwright/test';
import { fixture } from './requests';

/** Sends requests as a visitor would, each under the given first name, and answers their ids. */
export function visitorOf(request: APIRequestContext) {
  const sender = (firstName: string) => ({ firstName, lastName: 'Rossi', email: `${firstName}@example.com` });
  async function post(path: string, options: Parameters<APIRequestContext['post']>[1]): Promise<string> {
    const answer = await request.post(path, options);
    expect(answer.status()).toBe(201);
    return (await answer.json()).id;
  }
  return {
    contact: (name: string, fields = {}) =>
      post('/api/contact', { data: { ...sender(name), service: 'soc', message: 'Circa 40 PC.', ...fields } }),
    quote(name: string, fields = {}) {
      const selectedModules = [{ id: 'dns' }, { id: 'email', config: { users: 1200, sandboxing: false } }];
      return post('/api/soc-quotes', { data: { ...sender(name), endpoints: '25', selectedModules, ...fields } });
    },
    async booking(name: string, slot: number, fields = {}) {
      const days: { slots: { startsAt: string }[] }[] = await (await request.get('/api/appointments/days')).json();
      const appointmentDate = days.flatMap((day) => day.slots).at(-1 - slot)?.startsAt;
      return post('/api/appointments', { data: { ...sender(name), serviceType: 'vapt', appointmentDate, ...fields } });
    },
    application(name: string, file = 'cv.pdf', fields = {}) {
      const cv = { name: file, mimeType: 'application/octet-stream', buffer: fixture(`cv.${file.split('.').pop()}`) };
      return post('/api/job-applications', {
        multipart: { ...sender(name), position: 'soc-specialist', cv, ...fields },
      });
    },
  };
}

export const button = (within: Page | Locator, name: string) => within.getByRole('button', { name, exact: true });

export const rowOf = (page: Page, name: string) => page.getByRole('row').filter({ hasText: name });

export async function openSection(page: Page, name: string): Promise<void> {
  const link = page.getByRole('navigation', { name: 'Sezioni', exact: true }).getByRole('link', { name });
  await link.click();
  await expect(link).toHaveAttribute('aria-current', 'true');
}

export async function openTab(page: Page, name: string): Promise<void> {
  await page.getByRole('tab', { name }).click();
  await expect(page.getByRole('tabpanel', { name })).toBeVisible();
}

export async function openDrawer(page: Page, name: string): Promise<Locator> {
  await page.getByRole('link', { name }).click();
  const drawer = page.getByRole('dialog', { name });
  await expect(drawer).toBeVisible();
  return drawer;
}

/** A closed dialog takes its history entry away a moment later, which would abort a `goto` made meanwhile. */
export const entriesGone = (page: Page) => page.waitForFunction(() => !history.state?.dialogs);

export async function closeDialog(dialog: Locator): Promise<void> {
  await button(dialog, 'Chiudi').click();
  await expect(dialog).toBeHidden();
}
