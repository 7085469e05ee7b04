import { defineMessages } from '@/lib/i18n';

export const useOwnInterviewMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
