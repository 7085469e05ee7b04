import { expect, type Locator, type Page } from '@playwright/test';
import { fixture } from './requests';
import { expectToast, fillSender } from './visitor';

const SENT = {
  contact: ['Richiesta inviata con successo!', 'Ti contatteremo al più presto per discutere delle tue esigenze.'],
  quote: [
    'Richiesta inviata!',
    'La tua richiesta di preventivo personalizzato è stata inviata. Ti contatteremo presto.',
  ],
  booking: ['Appuntamento Prenotato', 'Il tuo appuntamento è stato confermato.'],
  application: ['Candidatura Inviata!', 'Grazie per il tuo interesse. Ti contatteremo presto.'],
} as const;

export async function expectSent(page: Page, kind: keyof typeof SENT): Promise<void> {
  const [title, description] = SENT[kind];
  await expectToast(page, title, description);
}

export const freeChoices = (page: Page, name: 'Giorno' | 'Orario') =>
  page.getByRole('radiogroup', { name }).getByRole('radio', { disabled: false });

/** Takes the first free slot of the last day in the open picker, and answers its instant. */
export async function confirmFreeSlot(page: Page): Promise<string> {
  await freeChoices(page, 'Giorno').last().check();
  await freeChoices(page, 'Orario').first().check();
  const startsAt = await freeChoices(page, 'Orario').first().inputValue();
  await page.getByRole('button', { name: 'Conferma' }).click();
  return startsAt;
}

/** Sends requests through the site's own forms, each under the given first name, from whichever page is open. */
export function formsOf(page: Page) {
  const press = (name: string) => page.getByRole('button', { name }).first().click();
  const follow = (name: string) => page.getByRole('contentinfo').getByRole('link', { name }).click();
  const dialog = page.getByRole('dialog');

  async function send(form: Locator, firstName: string, kind: keyof typeof SENT): Promise<void> {
    await fillSender(form, `${kind}@example.com`, [firstName, 'Rossi']);
    await form.getByRole('button', { name: /^(Invia|Prenota)/ }).click();
    await expectSent(page, kind);
    await expect(dialog).toHaveCount(0);
  }

  return {
    async contact(name: string) {
      await press('Scrivici');
      await press('Preventivo per il SOC');
      await send(page.getByRole('form', { name: 'Modulo di contatto' }), name, 'contact');
    },
    async quote(name: string) {
      await follow('SOC gestito');
      await press('Configura 10 endpoint');
      await page.getByRole('checkbox', { name: 'Sicurezza email' }).check();
      await page.getByLabel('Caselle di posta').fill('1.200');
      await press('Richiedi preventivo');
      await send(dialog, name, 'quote');
    },
    async booking(name: string) {
      await press('Prenota una consulenza');
      await confirmFreeSlot(page);
      await send(page.getByRole('dialog', { name: 'I tuoi dati' }), name, 'booking');
    },
    async application(name: string, file: string) {
      await follow('Lavora con noi');
      await press('Candidatura spontanea');
      await dialog.getByLabel('Posizione di interesse').selectOption('soc-specialist');
      const buffer = fixture(`cv.${file.split('.').pop()}`);
      await dialog.getByLabel('CV', { exact: true }).setInputFiles({ name: file, mimeType: '', buffer });
      await send(dialog, name, 'application');
    },
  };
}
