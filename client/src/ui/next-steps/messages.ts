import { defineMessages } from '@/lib/i18n';

export const useNextStepMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
