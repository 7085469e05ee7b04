import { defineMessages } from '@/lib/i18n';

export const useTodoMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
