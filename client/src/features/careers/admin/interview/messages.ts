import { defineMessages } from '@/lib/i18n';

export const useInterviewMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
