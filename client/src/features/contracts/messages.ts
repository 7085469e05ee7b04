import { defineMessages } from '@/lib/i18n';

export const useContractMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
