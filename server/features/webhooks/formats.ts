import type { Language } from '@shared/rules/language';
import type { WebhookFormat } from '@shared/rules/webhooks';
import type { News } from './news';
import { WORDS } from './words';

type Message = News & { type: string; at: Date; url: string; language: Language };

/** In Slack, angle brackets make links and call everyone in the channel. */
const escapeSlack = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

function slack({ title, lines, url }: Message): object {
  const details = escapeSlack(lines.join('\n'));
  return {
    // Beside blocks, this is only the notification.
    text: `${title}\n${details}`,
    mrkdwn: false,
    unfurl_links: false,
    blocks: [
      { type: 'section', text: { type: 'mrkdwn', text: `*<${url}|${title}>*` } },
      { type: 'section', text: { type: 'plain_text', text: details, emoji: false } },
    ],
  };
}

/** For a Workflows address. A TextBlock would read a name as Markdown, and a TextRun does not. */
function teams({ title, lines, url, language }: Message): object {
  const content = {
    type: 'AdaptiveCard',
    version: '1.4',
    body: [
      { type: 'TextBlock', text: title, weight: 'Bolder', size: 'Medium', wrap: true },
      ...lines.map((text) => ({ type: 'RichTextBlock', spacing: 'Small', inlines: [{ type: 'TextRun', text }] })),
    ],
    actions: [{ type: 'Action.OpenUrl', title: WORDS[language].open, url }],
  };
  return { type: 'message', attachments: [{ contentType: 'application/vnd.microsoft.card.adaptive', content }] };
}

const standard = ({ type, at, data, url }: Message): object => ({ type, timestamp: at, data: { ...data, url } });

export const FORMATS: Record<WebhookFormat, (message: Message) => object> = { standard, slack, teams };
