import { defineMessages } from '@/lib/i18n';

export const useProofMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
