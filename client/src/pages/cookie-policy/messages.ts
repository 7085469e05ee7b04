import { defineMessages } from '@/lib/i18n';

export const useCookiePolicyMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
