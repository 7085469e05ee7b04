import { defineMessages } from '@/lib/i18n';

export const useConversationMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
