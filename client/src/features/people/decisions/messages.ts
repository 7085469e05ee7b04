import { defineMessages } from '@/lib/i18n';

export const useDecisionMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
