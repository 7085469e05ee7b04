import { defineMessages } from '@/lib/i18n';

export const useSpreadsheetMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
