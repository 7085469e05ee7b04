import { defineMessages } from '@/lib/i18n';

export const useWebhookMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
