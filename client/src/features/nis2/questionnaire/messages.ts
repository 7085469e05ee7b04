import { defineMessages } from '@/lib/i18n';

export const useQuestionMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
