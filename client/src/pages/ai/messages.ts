import { defineMessages } from '@/lib/i18n';

export const useAiMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
