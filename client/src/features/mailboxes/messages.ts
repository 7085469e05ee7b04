import { defineMessages } from '@/lib/i18n';

export const useMailboxMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
