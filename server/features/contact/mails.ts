import { checkRows } from '@shared/rules/checks';
import { describeScope } from '@shared/rules/scope';
import { SERVICE_NAMES } from '@shared/rules/services';
import { notifyTeam, sendReceipt } from '../../intake/notices';
import type { RequestRow } from '../../intake/requests';
import type { Context } from '../../platform/context';
import type { Tx } from '../../platform/database';
import { button, details, paragraph } from '../../platform/mail/blocks';
import { documentPath } from './campaign';

const NOTICE = {
  it: { title: 'Nuovo messaggio', service: 'Servizio', campaign: 'Pagina di campagna' },
  en: { title: 'New message', service: 'Service', campaign: 'Campaign page' },
};

const RECEIPT = {
  it: {
    title: 'Abbiamo ricevuto il tuo messaggio',
    text: 'Grazie per averci scritto. Lo leggiamo e ti rispondiamo a questo indirizzo. Se vuoi aggiungere qualcosa, rispondi pure a questa email.',
    topic: 'Argomento',
    document: 'Ecco il documento che hai chiesto.',
    download: 'Scarica il PDF',
  },
  en: {
    title: 'We have received your message',
    text: 'Thank you for writing. We will read it and answer you at this address. If you would like to add anything, just reply to this email.',
    topic: 'Topic',
    document: 'Here is the document that you asked for.',
    download: 'Download the PDF',
  },
};

export async function mailNewContact(tx: Tx, ctx: Context, contact: RequestRow<'contact'>): Promise<void> {
  const service = SERVICE_NAMES[contact.service];
  await notifyTeam(tx, ctx, 'contact', contact, ({ language }) => ({
    title: NOTICE[language].title,
    rows: [
      { label: NOTICE[language].service, value: service[language] },
      { label: NOTICE[language].campaign, value: contact.campaignTitle },
      ...describeScope(contact.scope, language),
      ...checkRows(contact.checks, language),
    ],
    message: contact.message,
  }));
  const { title, text, topic, document, download } = RECEIPT[contact.language];
  const blocks = [details([{ label: topic, value: service[contact.language] }])];
  if (contact.documentToken) {
    blocks.push(paragraph(document), button(download, ctx.config.publicUrl + documentPath(contact.documentToken)));
  }
  await sendReceipt(tx, ctx, 'contact', contact, { title, text, blocks });
}
