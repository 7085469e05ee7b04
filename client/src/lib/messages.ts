import { defineMessages } from './i18n';

/** The words that controls and forms share. */
export const useCommonMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
